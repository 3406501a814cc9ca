"""Reads the date of a Brightspace upload, which is written in the teacher's language.

A date that could be read in two ways, such as 03-04-2026, is not read at all.
"""

from __future__ import annotations

import re

# Each month in English, Dutch, French, German and Spanish. Three letters or more of a name stand for it.
MONTHS = [
    "january januari janvier januar enero",
    "february februari février februar febrero",
    "march maart mrt mars märz mrz marzo",
    "april avril abril",
    "may mei mai mayo",
    "june juni juin junio",
    "july juli juillet julio",
    "august augustus août agosto",
    "september septembre septiembre",
    "october oktober octobre octubre",
    "november novembre noviembre",
    "december décembre dezember diciembre",
]
YEAR = r"(?P<year>\d{4})"
DAY = r"(?P<day>\d\d?)"
MONTH_NAME = r"(?P<month>[^\W\d]{3,})"
# Between two parts of a date there may be a small word, as in `9 oktober 2026 om 2130`.
GAP = r"[\s.,-]+(?:(?:at|om|à|um|de) )?"
# A file's name cannot hold a colon, so half past nine is mostly written 930.
TIME = r"(?P<hour>\d\d?)\s?[:._hu]?\s?(?P<minute>\d\d)\s?(?:(?P<half>[ap])\.?\s?m\.?|uur|uhr)?"
FORMS = [
    GAP.join([MONTH_NAME, DAY, YEAR, TIME]),
    GAP.join([DAY, MONTH_NAME, YEAR, TIME]),
    GAP.join([YEAR, r"(?P<month>\d\d)", DAY, TIME]),
]


def moment(text: str) -> tuple[int, ...] | None:
    """The year, month, day, hour and minute of a text such as `Oct 9, 2026 930 PM` or `9 okt 2026 2130`."""
    for form in FORMS:
        if (date := re.fullmatch(form, text.lower())) and (month := month_number(date["month"])):
            hour = int(date["hour"])
            if date["half"]:
                hour = hour % 12 + (12 if date["half"] == "p" else 0)
            return int(date["year"]), month, int(date["day"]), hour, int(date["minute"])
    return None


def month_number(word: str) -> int | None:
    """A word that starts the names of two months, as `jui` does in French, gives None."""
    if word.isdecimal():
        return int(word)
    numbers = [number for number, names in enumerate(MONTHS, 1) if f" {word}" in f" {names}"]
    return numbers[0] if len(numbers) == 1 else None
