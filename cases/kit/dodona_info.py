"""Reads Dodona's info.csv, which says whose file is whose."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from pathlib import PurePosixPath

from kit.exercises import TeacherError
from kit.files import UNREADABLE, File, normal
from kit.layouts import Claim
from kit.level import Level

COLUMNS = {"filename", "full_name", "submission_id"}
# A spreadsheet saves the file again with the separator of its own language.
SEPARATORS = ",;\t"


def find(level: Level) -> File | None:
    """A teacher's own list may have the same name, so only a file with Dodona's columns counts."""
    for file in level.files:
        if level.is_loose(file) and file.name == "info.csv":
            start = file.start(1 << 12).decode("utf-8-sig", errors="replace")
            if separator_of_header(start.splitlines()):
                return file
    return None


def separator_of_header(lines: list[str]) -> str | None:
    """The separator of a line that names Dodona's columns. A title may stand above that line."""
    return next((mark for line in lines for mark in SEPARATORS if is_header(line.split(mark))), None)


def is_header(cells: list[str]) -> bool:
    return COLUMNS <= set(map(column_name, cells))


def column_name(title: str) -> str:
    return re.sub("[ -]", "_", title.strip(' "').lower())


def claims(info: File, level: Level) -> list[Claim]:
    """A claim for each row. A file that is listed but missing is claimed without a name, so its student gets a row."""
    records = read_records(info)
    people = {(record["full_name"], record.get("id", "")) for record in records}
    namesakes = Counter(name for name, _ in people)
    files = {level.path_of(file): file for file in level.files}
    found = []
    for record in records:
        name, path = record["full_name"], PurePosixPath(record["filename"])
        student = f"{name}_{record['id']}" if namesakes[name] > 1 else name
        # Asked for all submissions, Dodona writes ID.java in a folder where the one file would be.
        exercise = record.get("exercise_id") or str(path.parent if path.stem.isdecimal() else path)
        file = files.get(str(path)) or File((*info.path[:-1], *path.parts, ""), "")
        found.append(Claim(file, student, exercise, (int(record["submission_id"] or 0),)))
    return found


def read_records(file: File) -> list[dict[str, str]]:
    """The rows below the header, each by the names of the columns."""

    def refusal(cause: str) -> TeacherError:
        return TeacherError(f"{file}: {cause}; use the file as Dodona wrote it, or remove it")

    try:
        text = normal(file.read().decode("utf-8-sig"))
        lines = csv.reader(io.StringIO(text, newline=None), delimiter=separator_of_header(text.splitlines()) or ",")
        header = [column_name(title) for title in next(filter(is_header, lines), [])]
        body = [(lines.line_num, cells) for line in lines if any(cells := [cell.strip() for cell in line])]
    except (*UNREADABLE, csv.Error) as error:
        raise refusal(f"not CSV in UTF-8 ({error})") from error
    records = []
    for line, cells in body:
        if len(cells) != len(header):
            raise refusal(f"line {line} has {len(cells)} fields, not {len(header)}")
        record = dict(zip(header, cells))
        record["full_name"] = " ".join(record["full_name"].split())
        if not record["full_name"]:
            raise refusal(f"line {line} has no full_name")
        if not (record["submission_id"] or "0").isdecimal():
            raise refusal(f"line {line} has a submission_id that is no whole number")
        records.append(record)
    return records
