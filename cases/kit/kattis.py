"""A problem package in Kattis's legacy format, which problemtools and DOMjudge read."""

import html
import re
import shutil
from pathlib import Path

from kit.exercises import CASES, Exercise
from kit.rubric import default_rubric
from kit.samples import write, write_rust_submissions

# DOMjudge unpacks only `build` and `run` as executables, and builds as a user who may not chmod
# the program. That user does own a copy.
BUILD = """#!/bin/sh
cd "$(dirname "$0")" && cp -f {program} {program}.built && chmod +x {program}.built
"""
RUN = """#!/bin/sh
program=$(dirname "$0")/{program}
[ -x "$program" ] || program=$program.built
exec "$program" {verb} --kattis "$@"
"""
# All the LaTeX that the statements use.
TEX_TO_HTML = [
    (r"\\problemname\{(.*)\}", r"<h1>\1</h1>"),
    (r"\\section\*\{(.*)\}", r"<h2>\1</h2>"),
    (r"\\texttt\{(.*?)\}", r"<code>\1</code>"),
    (r"\$", ""),
    (r"\\le\b", "&le;"),
    (r"\n\n(?!<h)", "\n\n<p>"),
]


def write_package(exercise: Exercise, package: Path) -> None:
    tex = (CASES / "statements" / f"{exercise.program}.tex").read_text("utf-8")
    title = tex.partition("{")[2].partition("}")[0]
    # `check` ignores these flags. They tell BAPCtools that a transcript's case and spacing matter.
    flags = "validator_flags: case_sensitive space_change_sensitive\n" if exercise.program == "takuzu" else ""
    write(package / "problem.yaml", f"name: {title}\nvalidation: custom\n{flags}")
    write(package / "problem_statement/problem.en.tex", tex)
    write(package / "problem.html", web_page(exercise, title, tex))
    for case in default_rubric(exercise).cases():
        group = package / "data" / ("sample" if case.stem == "example" else "secret")
        group.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(case, group / case.name)
        shutil.copyfile(case.with_suffix(".out"), group / f"{case.stem}.ans")
    write_validator(exercise, "validate", package / "input_validators/validate")
    write_validator(exercise, "check", package / "output_validators/check")
    write_rust_submissions(exercise, package / "submissions")


def write_validator(exercise: Exercise, verb: str, folder: Path) -> None:
    for name, script in [("build", BUILD), ("run", RUN)]:
        write(folder / name, script.format(program=exercise.program, verb=verb))
        (folder / name).chmod(0o755)
    shutil.copy(exercise.installed(), folder / exercise.program)


def web_page(exercise: Exercise, title: str, tex: str) -> str:
    """The statement with its sample, for DOMjudge, which imports no LaTeX."""
    body = html.escape(tex, quote=False)
    for pattern, replacement in TEX_TO_HTML:
        body = re.sub(pattern, replacement, body)
    for heading, file in [("Sample input", "example.in"), ("Sample output", "example.out")]:
        sample = (CASES / exercise.program / file).read_text("utf-8")
        body += f"\n<h2>{heading}</h2>\n<pre>{html.escape(sample)}</pre>\n"
    return f'<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n<title>{title}</title>\n{body}</html>\n'
