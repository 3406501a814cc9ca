#!/usr/bin/env python3
"""Races `takuzu` against CaDiCaL and Unruly, and times its other work. Every answer is checked.

Needs `pip install python-sat` and Debian's `sgt-puzzles`. Times are processor time. Exits 1 on a wrong answer.
`takuzu.py SIZE SEED` prints one of the nearly empty boards instead.
"""

import itertools
import random
import resource
import shutil
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pysat.card import CardEnc, EncType
from pysat.solvers import Solver

import harness
from harness import Run, build, print_heading, print_row, require

Board = list[str]

PUZZLES_PER_FAMILY = 3
# A batch runs for about this long, so that starting the process does not count.
BATCH_SECONDS = 0.1


def run(command: Sequence[str], stdin: str = "", repeats: int = 1) -> Run:
    """The fastest of `repeats` runs, by processor time."""

    def once() -> Run:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        ran = harness.run(command, stdin)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return replace(ran, seconds=after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)

    return min((once() for _ in range(repeats)), key=lambda ran: ran.seconds)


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
        start = time.process_time()
        found = solver.solve()
        seconds = time.process_time() - start
        require(found, "CaDiCaL finds no solution")
        model = solver.get_model()[: size * size]
        digits = "".join("1" if cell > 0 else "0" for cell in model)
        require(solves([digits[at : at + size] for at in range(0, size * size, size)], puzzle), "CaDiCaL's solution")
        if unique:
            solver.add_clause([-cell for cell in model])
            start = time.process_time()
            another = solver.solve()
            seconds += time.process_time() - start
            require(not another, "a generated puzzle has a second solution")
    return seconds


def is_unsolvable(puzzle: Board) -> bool:
    with Solver(name="cadical195", bootstrap_with=clauses(puzzle)) as solver:
        return not solver.solve()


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


def split_mix(state: int) -> Iterator[int]:
    """SplitMix64, which gives the same numbers in every version of Python."""
    while True:
        state = mixed = (state + 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        yield mixed ^ mixed >> 31


def nearly_empty(size: int, seed: int) -> Board:
    """Random digits in 2 to 8% of the cells, no two side by side."""
    numbers, givens = split_mix(seed), {}
    percent = 2 + next(numbers) % 7
    for row in range(size):
        for col in range(size):
            if next(numbers) % 100 < percent and (row - 1, col) not in givens and (row, col - 1) not in givens:
                givens[row, col] = str(next(numbers) % 2)
    return ["".join(givens.get((row, col), ".") for col in range(size)) for row in range(size)]


def spread(seconds: Sequence[float]) -> str:
    return f"{statistics.median(seconds) * 1000:.3f} / {max(seconds) * 1000:.3f}"


def race_cadical(takuzu: str) -> None:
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
    for name, families in (("generated", unique), ("sparse", open_ended)):
        ratios: list[float] = []
        for family, puzzles in families.items():
            ours = [our_seconds(takuzu, puzzle, families is unique) for puzzle in puzzles]
            theirs = [cadical_seconds(puzzle, families is unique) for puzzle in puzzles]
            family_ratios = [slow / fast for slow, fast in zip(theirs, ours)]
            print_row(family, spread(ours), spread(theirs), f"{statistics.geometric_mean(family_ratios):.0f}")
            ratios += family_ratios
        print_row(f"all {name}, geometric mean", "", "", f"**{statistics.geometric_mean(ratios):.0f}**")


def race_unruly(takuzu: str) -> None:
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
    print_row("30x30, medium", spread(fast), spread(slow), f"**{ratio:.0f}**")


def empty_boards(takuzu: str) -> None:
    print_heading("Empty boards", "Command", "Size", "Seconds")
    for options, size, count in (
        (["--count"], 10, "117925227108"),
        (["--count", "--distinct"], 8, "4111116"),
        (["--count", "--distinct"], 10, "48183195384"),
        ([], 40, None),
        (["--any"], 64, None),
    ):
        ran = run([takuzu, "solve", *options], text(empty(size)))
        require(ran.stdout.strip() == count if count else solves(ran.stdout.split(), empty(size)), f"{options} {size}")
        print_row(f"`{' '.join(['solve', *options])}`", f"{size}x{size}", f"{ran.seconds:.3f}")


def distinct_counts(takuzu: str) -> None:
    """No count of these boards is published, so each must equal that of its board turned over the diagonal."""
    print_heading("`solve --count --distinct --odd`", "Board", "Solutions", "Seconds")
    for name, board, solvable in (
        ("10x10, 12% given", sparse(takuzu, 10, 12, 1), True),
        ("10x10, first two rows given", sparse(takuzu, 10, 100, 1)[:2] + empty(10)[2:], True),
        ("empty 10x8", ["." * 8] * 10, True),
        ("empty 9x7", ["." * 7] * 9, True),
        ("empty 16x6", ["." * 6] * 16, False),
        ("empty 36x8", ["." * 8] * 36, False),
        ("empty 15x5", ["." * 5] * 15, False),
    ):
        command = [takuzu, "solve", "--count", "--distinct", "--odd"]
        ran, turned = (run(command, f"{len(rows)} {len(rows[0])}\n{text(rows)}") for rows in (board, columns(board)))
        require(ran.code == 0 and ran.stdout == turned.stdout and (int(ran.stdout) > 0) == solvable, name)
        print_row(name, ran.stdout.strip(), f"{ran.seconds:.3f}")


def first_solutions(takuzu: str) -> None:
    titles = ("Size", "Boards", "Median ms", "Limit in s", "Over it", "Slowest seed", "Its seconds")
    print_heading("The first solution of nearly empty boards", *titles)
    for size, boards, limit in ((30, 1000, 2), (40, 1000, 2), (64, 80, 3), (100, 10, 10)):
        seconds = []
        for seed in range(1, boards + 1):
            puzzle = nearly_empty(size, seed)
            ran = run(["sh", "-c", f'ulimit -t {limit + 1}; exec "$0" solve', takuzu], text(puzzle))
            is_right = is_unsolvable(puzzle) if ran.stdout == "no solution\n" else solves(ran.stdout.split(), puzzle)
            require(is_right or ran.seconds > limit, f"size {size}, seed {seed}")
            seconds.append(ran.seconds)
        median, over, worst = statistics.median(seconds), sum(each > limit for each in seconds), max(seconds)
        slowest = (seconds.index(worst) + 1, f"{worst:.2f}") if over == 0 else ("", "")
        print_row(f"{size}x{size}", boards, f"{median * 1000:.0f}", limit, over, *slowest)


def unequal_quarters(takuzu: str) -> None:
    """Opposite quarters of a solution hold equally many ones, so these boards have none. Only counting shows it."""
    print_heading("Two opposite quarters given, of which one has a 1 more", "Size", "ms")
    for size in (20, 40, 100):
        half, blank = size // 2, "." * (size // 2)
        boards = (sparse(takuzu, size, 100, seed) for seed in itertools.count(1))
        top = [row[:half] + blank for row in next(boards)[:half]]
        bottoms = ([blank + row[half:] for row in board[half:]] for board in boards)
        bottom = next(rows for rows in bottoms if abs(text(rows).count("1") - text(top).count("1")) == 1)
        ran = run([takuzu, "solve"], text(top + bottom))
        require(ran.stdout == "no solution\n", "unequal quarters")
        print_row(f"{size}x{size}", f"{ran.seconds * 1000:.0f}")


def large_puzzles(takuzu: str) -> None:
    print_heading("`gen --level hard --seed 1`", "Size", "Seconds")
    for size in ("64", "100"):
        ran = run([takuzu, "gen", size, "--level", "hard", "--seed", "1"])
        require(run([takuzu, "solve", "--count"], ran.stdout).stdout == "1\n", "a puzzle's count")
        print_row(f"{size}x{size}", f"{ran.seconds:.1f}")


def main() -> None:
    if len(sys.argv) == 3:
        print(text(nearly_empty(int(sys.argv[1]), int(sys.argv[2]))), end="")
        return
    takuzu = build("takuzu")
    for table in race_cadical, race_unruly, empty_boards, distinct_counts, unequal_quarters, first_solutions:
        table(takuzu)
    large_puzzles(takuzu)


if __name__ == "__main__":
    main()
