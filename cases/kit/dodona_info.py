"""Dodona's info.csv, which says whose file is whose."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import PurePosixPath

from kit.exercises import TeacherError
from kit.files import File

COLUMNS = ("filename", "full_name", "submission_id")


@dataclass(frozen=True)
class Row:
    student: str
    # From the folder that holds info.csv.
    path: str
    # Submissions that replace each other have the same task.
    task: str
    number: int


def is_info(file: File) -> bool:
    """A teacher's own list may have this name too."""
    return file.name == "info.csv" and bool(re.search(rb"(?i)file.?name", file.start(1 << 10).replace(b"\0", b"")))


def normal(name: str) -> str:
    """macOS spells an accent in a file name as a character of its own."""
    return unicodedata.normalize("NFC", name)


def read_rows(file: File) -> list[Row]:
    records = read_records(file)
    people = {(record["full_name"], record.get("id", "")) for record in records}
    namesakes = Counter(name for name, _ in people)
    rows = []
    for record in records:
        name, path = record["full_name"], PurePosixPath(normal(record["filename"]))
        student = f"{name}_{record['id']}" if namesakes[name] > 1 else name
        # Asked for all submissions, Dodona writes ID.java in a folder where the one file would be.
        task = record.get("exercise_id") or str(path.parent if path.stem.isdecimal() else path)
        rows.append(Row(student, str(path), task, int(record["submission_id"] or 0)))
    return rows


def read_records(file: File) -> list[dict[str, str]]:
    def refusal(cause: str) -> TeacherError:
        return TeacherError(f"{file}: {cause}; use the file as Dodona wrote it")

    try:
        text = file.read().decode("utf-8-sig")
        # A spreadsheet saves it again with the separator of its own language.
        separator = max(",;\t", key=text.strip().splitlines()[0].count)
        lines = csv.reader(io.StringIO(text, newline=None), delimiter=separator)
        table = [(lines.line_num, cells) for line in lines if any(cells := [cell.strip() for cell in line])]
    except (UnicodeError, csv.Error) as error:
        raise refusal(f"not CSV in UTF-8 ({error})") from error
    (first, header), *body = table
    header = [re.sub("[ -]", "_", title.lower()) for title in header]
    if missing := [column for column in COLUMNS if column not in header]:
        raise refusal(f"line {first} has no column '{missing[0]}'")
    records = []
    for line, cells in body:
        if len(cells) != len(header):
            raise refusal(f"line {line} has {len(cells)} fields, not {len(header)}")
        record = dict(zip(header, cells))
        record["full_name"] = " ".join(normal(record["full_name"]).split())
        if not record["full_name"]:
            raise refusal(f"line {line} has no full_name")
        if not (record["submission_id"] or "0").isdecimal():
            raise refusal(f"line {line} has a submission_id that is no whole number")
        records.append(record)
    return records


def last_submissions(rows: list[Row]) -> list[Row]:
    latest = {(row.student, row.task): row for row in sorted(rows, key=lambda row: row.number)}
    return list(latest.values())
