#!/usr/bin/env python3
"""Races `takuzu` against CaDiCaL and Unruly, and times its other targets. Every answer is checked.

Needs `pip install python-sat` and Debian's `sgt-puzzles`. Exits 1 on a wrong answer or a missed target.
"""

import random
import shutil
import statistics
import sys
import time
from collections.abc import Iterator, Sequence

from harness import build, print_heading, print_row, require, run
from pysat.card import CardEnc, EncType
from pysat.solvers import Solver

Board = list[str]

PUZZLES_PER_FAMILY = 3
SPEEDUP = 20
# A batch runs for about this long, so that starting the process does not count.
BATCH_SECONDS = 0.1


def text(board: Board) -> str:
    return "\n".join(board) + "\n"


def empty(size: int) -> Board:
    return ["." * size] * size


def columns(board: Board) -> Board:
    return ["".join(column) for column in zip(*board)]


def solves(solution: Board, puzzle: Board) -> bool:
    size = len(puzzle)
    lines = solution + columns(solution)
    legal = all(
        "000" not in line and "111" not in line and line.count("0") == line.count("1") == size // 2 for line in lines
    )
    kept = all(given in (".", found) for given, found in zip("".join(puzzle), "".join(solution)))
    return len(lines) == 2 * size and legal and kept


def clauses(puzzle: Board) -> Iterator[list[int]]:
    """The rules, with a sequential counter for each line's balance, and the givens."""
    size = len(puzzle)
    rows = [[row * size + col + 1 for col in range(size)] for row in range(size)]
    top = size * size
    for line in rows + [list(column) for column in zip(*rows)]:
        for start in range(size - 2):
            yield line[start : start + 3]
            yield [-cell for cell in line[start : start + 3]]
        balance = CardEnc.equals(line, size // 2, top_id=top, encoding=EncType.seqcounter)
        top = balance.nv
        yield from balance.clauses
    yield from ([cell if sign == "1" else -cell] for cell, sign in enumerate("".join(puzzle), 1) if sign != ".")


def cadical_seconds(puzzle: Board, unique: bool) -> float:
    """Times only the solve calls: one for a solution, and if `unique` one to prove that there is no other."""
    size = len(puzzle)
    with Solver(name="cadical195", bootstrap_with=clauses(puzzle)) as solver:
        start = time.perf_counter()
        found = solver.solve()
        seconds = time.perf_counter() - start
        require(found, "CaDiCaL finds no solution")
        model = solver.get_model()[: size * size]
        digits = "".join("1" if cell > 0 else "0" for cell in model)
        require(solves([digits[at : at + size] for at in range(0, size * size, size)], puzzle), "CaDiCaL's solution")
        if unique:
            solver.add_clause([-cell for cell in model])
            start = time.perf_counter()
            another = solver.solve()
            seconds += time.perf_counter() - start
            require(not another, "a generated puzzle has a second solution")
    return seconds


def images(puzzle: Board) -> list[Board]:
    """The puzzle turned, mirrored and with its digits swapped, so that a batch is no single puzzle repeated."""
    boards = [puzzle, columns(puzzle)]
    boards += [board[::-1] for board in boards]
    boards += [[row[::-1] for row in board] for board in boards]
    return boards + [[row.translate(str.maketrans("01", "10")) for row in board] for board in boards]


def our_seconds(takuzu: str, puzzle: Board, unique: bool) -> float:
    """Reading, solving and printing one puzzle, as its share of a batch of its images in one process."""
    command = [takuzu, "solve"] + ([] if unique else ["--any"])
    boards = images(puzzle)
    batch, rounds = "".join(map(text, boards)), 1
    for _ in range(2):
        rounds = max(1, round(rounds * BATCH_SECONDS / run(command, batch * rounds).seconds))
    ran = run(command, batch * rounds, repeats=2)
    answers = ran.stdout.split("\n\n")
    require(ran.code == 0 and ran.stderr == "" and len(answers) == rounds * len(boards), f"solve: {ran.stderr}")
    pairs = {(answer, nth % len(boards)) for nth, answer in enumerate(answers)}
    require(all(solves(answer.split(), boards[nth]) for answer, nth in pairs), "our solution")
    return ran.seconds / len(answers)


def generated(takuzu: str, size: int, level: str, seed: int) -> Board:
    return run([takuzu, "gen", str(size), "--level", level, "--seed", str(seed)]).stdout.split()[1:]


def sparse(takuzu: str, size: int, percent: int, seed: int) -> Board:
    """Some cells of a random full board."""
    full = run([takuzu, "solve"], text(generated(takuzu, size, "easy", seed))).stdout.split()
    chance = random.Random(seed)
    return ["".join(sign if chance.random() < percent / 100 else "." for sign in row) for row in full]


def spread(seconds: Sequence[float]) -> str:
    return f"{statistics.median(seconds) * 1000:.3f} / {max(seconds) * 1000:.3f}"


def race_cadical(takuzu: str) -> bool:
    print_heading("Solving, in ms per puzzle (median / worst)", "Puzzles", "takuzu", "CaDiCaL", "Times as fast")
    seeds = range(1, PUZZLES_PER_FAMILY + 1)
    unique = {
        f"{level} {size}x{size}": [generated(takuzu, size, level, seed) for seed in seeds]
        for level in ("easy", "medium", "hard")
        for size in (14, 20, 30, 40)
    }
    open_ended = {
        f"`--any` 40x40, {percent}% given": [sparse(takuzu, 40, percent, seed) for seed in seeds]
        for percent in (5, 10, 20)
    }
    means = []
    for name, families in (("generated", unique), ("sparse", open_ended)):
        ratios: list[float] = []
        for family, puzzles in families.items():
            ours = [our_seconds(takuzu, puzzle, families is unique) for puzzle in puzzles]
            theirs = [cadical_seconds(puzzle, families is unique) for puzzle in puzzles]
            family_ratios = [slow / fast for slow, fast in zip(theirs, ours)]
            print_row(family, spread(ours), spread(theirs), f"{statistics.geometric_mean(family_ratios):.0f}")
            ratios += family_ratios
        means.append(statistics.geometric_mean(ratios))
        print_row(f"all {name}, geometric mean", "", "", f"**{means[-1]:.0f}** (target {SPEEDUP})")
    return min(means) >= SPEEDUP


def race_unruly(takuzu: str) -> bool:
    unruly = (
        shutil.which("sgt-unruly") or shutil.which("sgt-unruly", path="/usr/games") or sys.exit("sgt-unruly is missing")
    )
    ours, theirs = [], []
    for seed in range(1, 4):
        ours.append(run([takuzu, "gen", "30", "--level", "medium", "--seed", str(seed)], repeats=3))
        theirs.append(run([unruly, "--generate", "1", f"30x30dn#{seed}"]))
    require(all("level: medium" in run([takuzu, "solve", "--steps"], ran.stdout).stdout for ran in ours), "gen's level")
    require(
        all(run([takuzu, "solve", "--count"], ran.stdout).stdout == "1\n" for ran in ours + theirs), "a puzzle's count"
    )
    fast, slow = ([ran.seconds for ran in runs] for runs in (ours, theirs))
    ratio = statistics.geometric_mean(slow) / statistics.geometric_mean(fast)
    print_heading("Generating, in ms per process (median / worst)", "Puzzle", "takuzu", "Unruly", "Times as fast")
    print_row("30x30, medium", spread(fast), spread(slow), f"**{ratio:.0f}** (target {SPEEDUP})")
    return ratio >= SPEEDUP


def empty_boards(takuzu: str) -> bool:
    print_heading("Empty boards", "Command", "Size", "Seconds", "Target")
    met = True
    for options, size, count, target in (
        (["--count"], 10, "117925227108", 15),
        (["--count", "--distinct"], 8, "4111116", 1),
        (["--count", "--distinct"], 10, "48183195384", 30),
        ([], 40, None, 3),
        (["--any"], 64, None, 3),
    ):
        ran = run([takuzu, "solve", *options], text(empty(size)))
        require(ran.stdout.strip() == count if count else solves(ran.stdout.split(), empty(size)), f"{options} {size}")
        print_row(f"`{' '.join(['solve', *options])}`", f"{size}x{size}", f"{ran.seconds:.3f}", target)
        met &= ran.seconds <= target
    return met


def distinct_counts(takuzu: str) -> bool:
    """No count of these boards is published, so each must equal that of its board turned over the diagonal."""
    print_heading("`solve --count --distinct --odd`", "Board", "Solutions", "Seconds", "Target")
    met = True
    for name, board, solvable, target in (
        ("10x10, 12% given", sparse(takuzu, 10, 12, 1), True, 10),
        ("10x10, first two rows given", sparse(takuzu, 10, 100, 1)[:2] + empty(10)[2:], True, 5),
        ("empty 10x8", ["." * 8] * 10, True, 3),
        ("empty 9x7", ["." * 7] * 9, True, 3),
        ("empty 16x6", ["." * 6] * 16, False, 0.1),
        ("empty 36x8", ["." * 8] * 36, False, 0.1),
        ("empty 15x5", ["." * 5] * 15, False, 0.1),
    ):
        command = [takuzu, "solve", "--count", "--distinct", "--odd"]
        ran, turned = (run(command, f"{len(rows)} {len(rows[0])}\n{text(rows)}") for rows in (board, columns(board)))
        require(ran.code == 0 and ran.stdout == turned.stdout and (int(ran.stdout) > 0) == solvable, name)
        print_row(name, ran.stdout.strip(), f"{ran.seconds:.3f}", target)
        met &= ran.seconds <= target
    return met


def first_solutions(takuzu: str) -> None:
    limit, boards = 3, 9
    print_heading(
        f"The first solution of sparse boards (2 to 18% given), {limit} s each", "Size", "Solved", "ms (median / worst)"
    )
    for size in (30, 40, 64, 100):
        seconds = []
        for seed in range(1, boards + 1):
            puzzle = sparse(takuzu, size, 2 * seed, seed)
            ran = run([takuzu, "solve", "--time-limit", str(limit)], text(puzzle))
            if ran.code != 3:
                require(solves(ran.stdout.split(), puzzle), "a first solution")
                seconds.append(ran.seconds)
        print_row(f"{size}x{size}", f"{len(seconds)} of {boards}", spread(seconds) if seconds else "")


def main() -> int:
    takuzu = build("takuzu")
    met = [race_cadical(takuzu), race_unruly(takuzu), empty_boards(takuzu), distinct_counts(takuzu)]
    first_solutions(takuzu)
    print("\nEvery target is met." if all(met) else "\nA target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
