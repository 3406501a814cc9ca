#!/usr/bin/env python3
"""Races `takuzu` against CaDiCaL and Unruly, and times its other work. It takes under four minutes.

It needs `pip install python-sat` and Debian's `sgt-puzzles`. Times are processor time. Every answer is checked, and a
wrong one ends the script with exit code 1. `takuzu.py SIZE SEED` prints one of the nearly empty boards instead.
"""

import itertools
import math
import random
import resource
import shutil
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pysat.card import CardEnc, EncType
from pysat.solvers import Solver

import harness
from harness import Run, build, duration, print_heading, print_row, require

Board = list[str]

# Each kind and size of puzzle is made with these seeds.
SEEDS = (1, 2, 3)
# A batch runs for about this long, so that starting the process does not count.
BATCH_SECONDS = 0.1
# The search for a first solution is stopped after this long.
LIMIT_SECONDS = 5
OUT_OF_TIME = 3
# The side of the nearly empty boards, and how many of them are solved.
NEARLY_EMPTY = ((40, 300), (64, 30), (100, 4))
# The share of slow boards varies with the seeds, and the lowest seeds give too good a picture.
FIRST_NEARLY_EMPTY_SEED = 500_001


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


def text_with_size(board: Board) -> str:
    return f"{len(board)} {len(board[0])}\n{text(board)}"


def empty(rows: int, cols: int) -> Board:
    return ["." * cols] * rows


def columns(board: Board) -> Board:
    return ["".join(column) for column in zip(*board)]


def is_legal(line: str) -> bool:
    return "000" not in line and "111" not in line and 2 * line.count("0") == 2 * line.count("1") == len(line)


def solves(solution: Board, puzzle: Board) -> bool:
    has_the_shape = [len(row) for row in solution] == [len(row) for row in puzzle]
    keeps_the_givens = all(given in (".", found) for given, found in zip("".join(puzzle), "".join(solution)))
    return has_the_shape and keeps_the_givens and all(map(is_legal, solution + columns(solution)))


def has_distinct_lines(board: Board) -> bool:
    return all(len(set(lines)) == len(lines) for lines in (board, columns(board)))


def clauses(puzzle: Board) -> Iterator[list[int]]:
    """A square puzzle as a formula. A sequential counter keeps each line balanced."""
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
    """The time to read, solve and print one puzzle. It is the mean over a batch of the puzzle's images."""
    command = [takuzu, "solve"] + ([] if unique else ["--any"])
    boards = images(puzzle)
    batch, rounds = "".join(map(text, boards)), 1
    # Two trial runs find how many rounds take BATCH_SECONDS.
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
    """A random full board, of which about `percent` in 100 cells are kept."""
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
    """A board with random digits in 2 to 8% of its cells, of which no two are neighbours."""
    numbers, givens = split_mix(seed), {}
    percent = 2 + next(numbers) % 7
    for row in range(size):
        for col in range(size):
            if next(numbers) % 100 < percent and (row - 1, col) not in givens and (row, col - 1) not in givens:
                givens[row, col] = str(next(numbers) % 2)
    return ["".join(givens.get((row, col), ".") for col in range(size)) for row in range(size)]


@dataclass(frozen=True)
class Race:
    """The seconds that we and the peer need for one puzzle."""

    ours: float
    theirs: float


def print_races(name: str, races: Sequence[Race]) -> None:
    ours = statistics.geometric_mean(race.ours for race in races)
    theirs = statistics.geometric_mean(race.theirs for race in races)
    worst = min(race.theirs / race.ours for race in races)
    print_row(name, len(races), duration(ours), duration(theirs), f"{theirs / ours:.0f}", f"{worst:.1f}")


def print_race_heading(title: str, peer: str) -> None:
    print_heading(f"{title}, geometric means", "Puzzles", "Number", "`takuzu`", peer, "Times as fast", "Worst puzzle")


def race_cadical(takuzu: str) -> None:
    def race(puzzle: Board, unique: bool) -> Race:
        return Race(our_seconds(takuzu, puzzle, unique), cadical_seconds(puzzle, unique))

    print_race_heading("Solving", "CaDiCaL")
    all_levels = []
    for level in "easy", "medium", "hard":
        puzzles = [generated(takuzu, size, level, seed) for size in (14, 20, 30, 40) for seed in SEEDS]
        races = [race(puzzle, unique=True) for puzzle in puzzles]
        print_races(f"{level}, 14x14 to 40x40", races)
        all_levels += races
    print_races("**all three levels**", all_levels)
    puzzles = [sparse(takuzu, 40, percent, seed) for percent in (5, 10, 20) for seed in SEEDS]
    print_races("`--any` on 40x40, 5 to 20% given", [race(puzzle, unique=False) for puzzle in puzzles])


def race_unruly(takuzu: str) -> None:
    unruly = shutil.which("sgt-unruly") or shutil.which("sgt-unruly", path="/usr/games")
    if not unruly:
        sys.exit("sgt-unruly is missing")
    print_race_heading("Generating", "Unruly")
    races = []
    for seed in SEEDS:
        ours = run([takuzu, "gen", "30", "--level", "medium", "--seed", str(seed)], repeats=3)
        theirs = run([unruly, "--generate", "1", f"30x30dn#{seed}"])
        require("level: medium" in run([takuzu, "solve", "--steps"], ours.stdout).stdout, "gen's level")
        require_one_solution(takuzu, ours.stdout)
        require_one_solution(takuzu, theirs.stdout)
        races.append(Race(ours.seconds, theirs.seconds))
    print_races("medium, 30x30", races)


def require_one_solution(takuzu: str, puzzle: str) -> None:
    require(run([takuzu, "solve", "--count"], puzzle).stdout == "1\n", "a generated puzzle's count")


def counts(takuzu: str) -> None:
    print_heading("Counting with `solve --count`", "Board", "Rules", "Solutions", "Time")

    def count(board: Board, options: Sequence[str]) -> tuple[int, float]:
        ran = run([takuzu, "solve", "--count", *options], text_with_size(board))
        require(ran.code == 0, f"--count: {ran.stderr}")
        return int(ran.stdout), ran.seconds

    # A board of 6 columns has only 14 legal rows, so 16 distinct ones do not exist.
    for rows, cols, options, known in (
        (10, 10, [], 117_925_227_108),
        (8, 8, ["--distinct"], 4_111_116),
        (10, 10, ["--distinct"], 48_183_195_384),
        (16, 6, ["--distinct"], 0),
    ):
        solutions, seconds = count(empty(rows, cols), options)
        require(solutions == known, f"the count of the empty {rows}x{cols}")
        print_row(f"empty {rows}x{cols}", "`--distinct`" if options else "plain", f"{solutions:,}", duration(seconds))

    # The count of this board is not known, but swapping its rows and columns must not change it.
    board = sparse(takuzu, 10, 12, seed=1)
    solutions, seconds = count(board, ["--distinct"])
    require(0 < solutions == count(columns(board), ["--distinct"])[0], "the count of a board with givens")
    print_row("10x10, 12% given", "`--distinct`", f"{solutions:,}", duration(seconds))


def solve_within_limit(takuzu: str, puzzle: Board, *options: str) -> float:
    """The seconds that `solve` takes, or infinity if it runs out of time."""
    ran = run([takuzu, "solve", "--time-limit", str(LIMIT_SECONDS), *options], text_with_size(puzzle))
    if ran.code == OUT_OF_TIME:
        return math.inf
    if ran.stdout == "no solution\n":
        # CaDiCaL's formula has the plain rules only, and our boards with `--distinct` all have a solution.
        require("--distinct" not in options and is_unsolvable(puzzle), f"there is a solution of\n{text(puzzle)}")
    else:
        solution = ran.stdout.split()
        keeps_the_options = "--distinct" not in options or has_distinct_lines(solution)
        require(solves(solution, puzzle) and keeps_the_options, f"our solution of\n{text(puzzle)}")
    return ran.seconds


def duration_or_limit(seconds: float) -> str:
    return duration(seconds) if math.isfinite(seconds) else f"over {LIMIT_SECONDS} s"


def nearly_empty_boards(takuzu: str) -> None:
    titles = ("Size", "Boards", "Median", "Over 2 s", "Slowest", "Its seed", "Slowest with `--any`")
    print_heading("The first solution of a nearly empty board", *titles)
    for size, number in NEARLY_EMPTY:
        seeds = range(FIRST_NEARLY_EMPTY_SEED, FIRST_NEARLY_EMPTY_SEED + number)
        boards = [nearly_empty(size, seed) for seed in seeds]
        times = [solve_within_limit(takuzu, board) for board in boards]
        slowest = max(times)
        print_row(
            f"{size}x{size}",
            number,
            duration_or_limit(statistics.median(times)),
            sum(seconds > 2 for seconds in times),
            duration_or_limit(slowest),
            seeds[times.index(slowest)],
            duration_or_limit(max(solve_within_limit(takuzu, board, "--any") for board in boards)),
        )


def unequal_quarters(takuzu: str, size: int) -> Board:
    """A board with its top left and bottom right quarters given, of which one has a 1 more than the other.

    In a solution these quarters hold equally many ones, so the board has none. No single line shows that.
    """
    half, blank = size // 2, "." * (size // 2)
    boards = (sparse(takuzu, size, 100, seed) for seed in itertools.count(1))
    top = [row[:half] + blank for row in next(boards)[:half]]
    bottoms = ([blank + row[half:] for row in board[half:]] for board in boards)
    return top + next(rows for rows in bottoms if abs(text(rows).count("1") - text(top).count("1")) == 1)


def other_work(takuzu: str) -> None:
    print_heading("Other work", "Command", "Board", "Time")
    for rows, cols, options in (
        (40, 40, []),
        (10, 60, ["--distinct"]),
        (10, 60, ["--distinct", "--any"]),
    ):
        seconds = solve_within_limit(takuzu, empty(rows, cols), *options)
        print_row(f"`{' '.join(['solve', *options])}`", f"empty {rows}x{cols}", duration_or_limit(seconds))

    ran = run([takuzu, "solve"], text(unequal_quarters(takuzu, 100)))
    require(ran.stdout == "no solution\n", "unequal quarters")
    print_row("`solve`", "100x100, impossible only by a count over many lines", duration(ran.seconds))

    for size in 64, 100:
        ran = run([takuzu, "gen", str(size), "--level", "hard", "--seed", "1"])
        require_one_solution(takuzu, ran.stdout)
        print_row("`gen --level hard`", f"{size}x{size}", duration(ran.seconds))


def main() -> None:
    if len(sys.argv) == 3:
        print(text(nearly_empty(int(sys.argv[1]), int(sys.argv[2]))), end="")
        return
    takuzu = build("takuzu")
    for print_table in race_cadical, race_unruly, counts, nearly_empty_boards, other_work:
        print_table(takuzu)


if __name__ == "__main__":
    main()
