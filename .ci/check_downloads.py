"""Gives grade.sh classes as a teacher downloads them, and reads its feedback: check_downloads.py WORK."""

from __future__ import annotations

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from classroom import FILE, HELPED, HELPER, RIGHT, WRONG, Files, changed, few_cases, grade, require, write_files, zipped
from kit.exercises import exercise_named
from kit.samples import java_samples

OTHER_EXERCISE = "public class Takuzu {}\n"


def info_csv(*rows: tuple[str, int, str, int | str]) -> str:
    lines = [("filename", "id", "full_name", "submission_id"), *rows]
    return "".join(",".join(f'"{cell}"' for cell in line) + "\r\n" for line in lines)


def within(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


FOLDERS: Files = {f"a/{FILE}": RIGHT, f"b/src/{FILE}": WRONG, "index.html": "<p>"}
BY_EXERCISE: Files = {
    "manhattan/Student A.java": RIGHT,
    "manhattan/Student B.java": WRONG,
    "takuzu/Student A.java": OTHER_EXERCISE,
    "takuzu/Student C.java": OTHER_EXERCISE,
}
# Each is graded as a folder and as a zip.
CLASSES: dict[str, tuple[Files, dict[str, str]]] = {
    "mixed": (
        {
            "lone.java": RIGHT,
            "zipped.zip": zipped({FILE: WRONG}),
            "cut.zip": b"PK",
            "report.pdf": "%PDF",
            "pasted.txt": RIGHT,
            "empty/": "",
            "littered/.DS_Store": "?",
            f"Zo\u00eb A_101_assignsubmission_file_/{FILE}": RIGHT,
            f"Student B_102_assignsubmission_file_{FILE}": HELPED,
            "Student B_102_assignsubmission_file_Sums.java": HELPER,
            f"Student B_103_assignsubmission_file_{FILE}": WRONG,
            f"studentc_11_901_{FILE}": HELPED,
            "studentc_11_902_Sums-1.java": HELPER,
            "studentc_LATE_12_903_work.zip": zipped({FILE: WRONG}),
            "studentd_13_link.html": "<a>",
            **dict.fromkeys(["index.html", "Class list.xlsx", "namen.txt", "marks.tsv", "info.csv", "Thumbs.db"], "?"),
        },
        {
            "lone.java": "ok",
            "zipped.zip": "wrong",
            **dict.fromkeys(["cut.zip", "report.pdf", "pasted.txt", "empty", "littered", "studentd_13"], "unclear"),
            "Zo\u00eb A_101_assignsubmission_file_": "ok",
            "Student B_102": "ok",
            "Student B_103": "wrong",
            "studentc_11": "ok",
            "studentc_12": "wrong",
        },
    ),
    "all submissions": (
        {
            "manhattan/Zoe\u0308 A/9.java": WRONG,
            "manhattan/Zoe\u0308 A/10.java": RIGHT,
            "takuzu/Zoe\u0308 A/11.java": OTHER_EXERCISE,
            "manhattan/Student B/12.java": RIGHT,
            "manhattan/Student B/13.java": WRONG,
            "manhattan/Student B1/14.java": RIGHT,
            "manhattan/Student C.java": "",
            "manhattan/late.java": RIGHT,
            "info.csv": info_csv(
                ("manhattan/Zo\u00eb A/10.java", 1, "Zo\u00eb A", 10),
                ("manhattan/Zo\u00eb A/9.java", 1, "Zo\u00eb A", 9),
                ("takuzu/Zo\u00eb A/11.java", 1, "Zo\u00eb A", 11),
                ("manhattan/Student B/12.java", 2, "Student B", 12),
                ("manhattan/Student B/13.java", 2, "Student B", 13),
                ("manhattan/Student B1/14.java", 3, "Student B", 14),
                ("manhattan/Student C.java", 4, "Student C", ""),
                ("manhattan/Student D.java", 5, "Student D", 15),
            ),
        },
        {
            "Zo\u00eb A": "ok",
            "Student B_2": "wrong",
            "Student B_3": "ok",
            "Student C": "unclear (empty)",
            "Student D": "unclear no files",
            "manhattan/late.java": "ok",
        },
    ),
    "by exercise": (BY_EXERCISE, {"Student A": "ok", "Student B": "wrong", "Student C": "unclear no file declares"}),
}
ZIPS: dict[str, tuple[Files, dict[str, str]]] = {
    "wrapped": ({**within("course/week 4", FOLDERS), "__MACOSX/course/._a": "?"}, {"a": "ok", "b": "wrong"}),
    "zipped twice": ({"submissions.zip": zipped(FOLDERS)}, {"a": "ok", "b": "wrong"}),
    "one student": ({f"a/work/src/{FILE}": RIGHT, "a/work/pom.xml": "<project/>"}, {"a": "ok"}),
}


def check_layouts(work: Path, cases: Path) -> None:
    def check(download: Path, expected: dict[str, str]) -> None:
        grade("--cases", cases, "manhattan", download).require(expected)

    downloads = {write_files(work / name, files): expected for name, (files, expected) in CLASSES.items()}
    for name, (files, expected) in {**CLASSES, **ZIPS}.items():
        downloads[write_files(work, {f"{name}.zip": zipped(files)}) / f"{name}.zip"] = expected
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(check, downloads, downloads.values()))
    # Equal copies leave nothing unclear, so only this line tells the teacher.
    wrapped = write_files(work / "wrapped", {f"week 4/a/{FILE}": RIGHT, f"week 4/b/{FILE}": RIGHT, "text.pdf": "?"})
    table = grade("--cases", cases, "manhattan", wrapped)
    require("week 4' seems to hold the whole class" in table.stderr, str(table))


def notes(work: Path, program: str, students: Files, *cases: str) -> dict[str, str]:
    exercise = exercise_named(program)
    folder = write_files(work / program, {f"{name}/{exercise.java_file}": text for name, text in students.items()})
    grade(
        "--cases", few_cases(work / f"{program} cases", program, *cases), "--feedback", work / "notes", program, folder
    )
    return {name: (work / "notes" / f"{name}.txt").read_text("utf-8") for name in students}


def sample(program: str, name: str) -> str:
    return next(each.source for each in java_samples(exercise_named(program)) if each.name == name)


def require_in(note: str, *parts: str) -> None:
    require(all(part in note for part in parts), f"{parts} in\n{note}")


def check_feedback(work: Path) -> None:
    two_errors = changed(changed(RIGHT, "return route;", "return rout;"), "int rows =", "String rows =")
    students = {"errors": two_errors, "backwards": sample("manhattan", "route_backwards")}
    note = notes(work, "manhattan", students, "example", "needs-a-table")
    require_in(note["errors"], f"errors/{FILE}:14: error", "String rows =", "return rout;\n", "^\n")
    require_in(
        note["backwards"], "Your answer:\n    Crossing[north=5, west=3]\n", "A right answer:\n    13\n", "more lines"
    )
    require(len(note["backwards"]) < 8000, "a long input is not cut")

    note = notes(work, "mines", {"careless": sample("mines", "four_neighbours")}, "example")
    require_in(
        note["careless"], "illegal 1 2", "Input:\n    3 6\n    3.4..1\n", "Your answer:\n    3*4**1\n    2*21..\n"
    )

    students = {name: sample("takuzu", name) for name in ("columns_not_checked", "board_only_if_made")}
    note = notes(work, "takuzu", students, "dead_ends_without_overwriting")
    moves = "Input:\n    size 2\n    1,1 0   2,1 0\n  Your answer:\n"
    theirs, right = (f"    \u2551{row}\u2551\n    \u255a\u2550\u2550\u255d\n" for row in ("0.", ".."))
    require_in(note["columns_not_checked"], moves, theirs + "  A right answer:")
    require_in(note["board_only_if_made"], moves, "(0 of 1).\n    Kies een vakje")
    require(all(text.endswith(right) for text in note.values()), f"the right board in {note}")


def main(work: Path) -> None:
    check_layouts(work / "layouts", few_cases(work / "cases", "manhattan", "example"))
    check_feedback(work / "feedback")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
