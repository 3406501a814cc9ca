"""A random class, written in each layout, comes back as the same students with the same files."""

from __future__ import annotations

import random
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

from kit import download
from kit.exercises import exercise_named
from tests.support import KitTest, write_files, zipped

FILE = "DynamicManhattan.java"
FIRST_NAMES = ["Ann", "Zoë", "Jean-Luc", "Łukasz", "Noor", "İpek", "Mary Jo", "明"]
LAST_NAMES = ["Lee", "de Smet", "O'Neil", "Van den Broeck", "Nuñez", "Smith - Jones", "St. John", "李"]
HELPERS = ["Sums.java", "Table_2.java", "report - final.pdf", "notes_1_2_3.txt"]
DUTCH_MONTHS = ["jan", "feb", "mrt", "apr", "mei", "jun", "jul", "aug", "sep", "okt", "nov", "dec"]


@dataclass(frozen=True)
class Upload:
    time: datetime
    # It grows with the time, over the whole class.
    number: int
    files: dict[str, str]


@dataclass(frozen=True)
class Student:
    name: str
    id: int
    uploads: list[Upload]

    def latest_files(self) -> dict[str, str]:
        return {name: text for upload in self.uploads for name, text in upload.files.items()}


def random_class(rng: random.Random) -> list[Student]:
    """No two files have the same text. Numbers cross from 99 to 100, and times from one year to the next."""
    names = [f"{first} {last}" for first in FIRST_NAMES for last in LAST_NAMES]
    # Most names must look like names, and one with " - " does not.
    chosen = rng.sample([name for name in names if " - " not in name], rng.randint(2, 6)) + [rng.choice(names)]
    students, number = [], 95
    for place, name in enumerate(dict.fromkeys(chosen)):
        uploads, time = [], datetime(2026, 12, 28, tzinfo=timezone.utc)
        for turn in range(rng.randint(1, 3)):
            number += 1
            time += timedelta(minutes=rng.choice([1, 50, 700, 9000, 50_000]))
            files = rng.sample([FILE, *HELPERS], rng.randint(1, 3)) + ([FILE] if turn == 0 else [])
            uploads.append(Upload(time, number, {file: f"class {file[:-5]} {{}} // {number}" for file in files}))
        students.append(Student(name, 2001 + place, uploads))
    return students


# A file as a layout writes it: its path, its text, and its student's row, or None if it must not be graded.
Written = Iterator[tuple[str, str, "str | None"]]


def moodle(rng: random.Random, students: list[Student]) -> Written:
    separator = rng.choice(["/", "_/", "_"])
    for student in students:
        row = "Default group" if student is students[0] else f"{student.name}_{student.id}"
        for name, text in student.latest_files().items():
            yield f"{row}_assignsubmission_file{separator}{name}", text, row
        if rng.random() < 0.5:
            yield f"{row}_assignsubmission_onlinetext{separator}onlinetext.html", "<p>", row


def brightspace(rng: random.Random, students: list[Student]) -> Written:
    dates: list[Callable[[datetime], str]] = [
        lambda time: f"{time:%b} {time.day}, {time.year} {int(f'{time:%I%M}')} {time:%p}",
        lambda time: f"{time.day} {time:%B %Y %H%M}",
        lambda time: f"{time.day} {DUTCH_MONTHS[time.month - 1]}. {time.year} {time.hour}{time:%M}",
        lambda time: f"{time:%Y-%m-%d %H_%M}",
    ]
    date, separator = rng.choice(dates), rng.choice(["/", " - "])
    yield "index.html", "<p>", None
    for student in students:
        row = f"{student.name}_{student.id}"
        for upload in student.uploads:
            start = f"{student.id}-5001 - {student.name} - {date(upload.time)}"
            for name, text in upload.files.items():
                yield f"{start}{separator}{name}", text, row if student.latest_files()[name] == text else None


def blackboard(rng: random.Random, students: list[Student]) -> Written:
    title, user = rng.choice(["Lab_4", "Lab 4", "w_1_2_x"]), rng.choice(["{}", "s_{}", "a.lee{}"])
    word = rng.choice(["attempt", "poging"])
    for student in students:
        row = user.format(student.id)
        for upload in student.uploads:
            start = f"{title}_{row}_{word}_{upload.time:%Y-%m-%d-%H-%M-%S}"
            yield f"{start}.txt", f"Name: {student.name} ({row})\r\n", row if upload is student.uploads[-1] else None
            for name, text in upload.files.items():
                yield f"{start}_{name}", text, row if student.latest_files()[name] == text else None


def canvas(rng: random.Random, students: list[Student]) -> Written:
    is_anonymous = rng.random() < 0.5
    for student in students:
        # Everyone shares one name.
        row, late = f"leeann_{student.id}", rng.choice(["", "LATE_"])
        start = f"leeann_{late}{student.id}"
        if is_anonymous:
            row = f"anon_{rng.choice(['aB3', '123'])}{student.id}"
            start = late + row
        for turn, upload in enumerate(student.uploads):
            for name, text in upload.files.items():
                numbered = name.replace(".", f"-{turn}.") if turn else name
                yield f"{start}_{upload.number}_{numbered}", text, row if student.latest_files()[name] == text else None


def dodona(rng: random.Random, students: list[Student]) -> Written:
    order = rng.choice(["{exercise}/{student}", "{student}/{exercise}"])
    title, has_all = rng.choice(["manhattan", "De Toerist"]), rng.random() < 0.5
    info = '"filename","full_name","submission_id"\n'
    for student in students:
        attempts = [(upload.number, upload.files[FILE]) for upload in student.uploads if FILE in upload.files]
        work = {(title, "java"): attempts, ("Sorting Cards", "py"): [(student.id, "print()")]}
        if student is students[-1] and len(students) > 2:
            work[title, "java"] = [(0, "")]
        for (exercise, suffix), submissions in work.items():
            for number, text in submissions if has_all else submissions[-1:]:
                path = order.format(exercise=exercise, student=student.name)
                path += f"/{number}.{suffix}" if has_all and text else f".{suffix}"
                info += f'"{path}","{student.name}","{number or ""}"\n'
                yield path, text, student.name if number == submissions[-1][0] else None
    if rng.random() < 0.5:
        yield "info.csv", info, None


def folders(rng: random.Random, students: list[Student]) -> Written:
    pattern = rng.choice(["{0.name}", "manhattan-{0.id}", "lab_4_{0.id}_x"])
    for student in students:
        row, inner = pattern.format(student), rng.choice(["", "src/", "Lab/src/"])
        for name, text in student.latest_files().items():
            yield f"{row}/{inner}{name}", text, row


class LayoutTest(KitTest):
    def test_a_random_class_comes_back_from_each_layout(self) -> None:
        for layout in (moodle, brightspace, blackboard, canvas, dodona, folders):
            for seed in range(40):
                with self.subTest(layout=layout.__name__, seed=seed):
                    rng = random.Random(seed)
                    self.check(rng, f"{layout.__name__}{seed}", list(layout(rng, random_class(rng))))

    def check(self, rng: random.Random, name: str, written: list[tuple[str, str, str | None]]) -> None:
        rng.shuffle(written)
        wrapper, is_from_a_mac = rng.choice(["", "", "Week 4/", "course/work/"]), rng.random() < 0.5
        files = {
            unicodedata.normalize("NFD" if is_from_a_mac else "NFC", wrapper + path): text for path, text, _ in written
        }
        path = self.folder / name
        if rng.random() < 0.5:
            write_files(path, files)
        else:
            path.write_bytes(zipped(files))
        with download.opened(path, exercise_named("manhattan"), None) as found:
            came = [(row, file.read().decode()) for row, own in found.students.items() for file in own if file.name]
            self.assertEqual(sorted(came), sorted((row, text) for _, text, row in written if row))
            self.assertEqual(set(found.students), {row for row, _ in came})
            self.assertEqual(found.strays, [])
