#!/usr/bin/env python3
"""Times mines as a whole process, checks its answers, and races whichever peers are installed.

The peers: pip install highspy pyscipopt ortools
"""

import argparse
import itertools
import statistics
from collections.abc import Callable

import minefields
import mines_peers
from harness import Run, build, duration, installed, print_heading, print_row, require, run
from minefields import HARD, ORDINARY, Field, generate

PEER_LIMIT = 60.0
# Below these seconds we would time the start of a process, which the peer is spared.
WORTH_A_RACE = 0.02
MOST_RACES = 25
OWN_LIMIT = ["--time-limit", "60"]
PATTERN_LIMIT = 5
SCALE_LIMIT = 15
# Each side has ten times the cells of the one before.
SIDES = [100, 316, 1000]


class Bench:
    def __init__(self, first_seed: int) -> None:
        self.program = build("mines")
        self.first_seed = first_seed
        self.peers = [peer for peer, (package, _) in mines_peers.PEERS.items() if installed(package)]

    def seeds(self, count: int) -> range:
        return range(self.first_seed, self.first_seed + count)

    def solve(self, field: Field, *options: str) -> tuple[int, float]:
        """The proved maximum, and the seconds that it took."""
        ran = run([self.program, *OWN_LIMIT, *options], minefields.text(field))
        if ran.seconds < 0.2:
            ran = run([self.program, *OWN_LIMIT, *options], minefields.text(field), repeats=3)
        mines = minefields.mines_in(field, ran.stdout)
        require(ran.code == 0 and mines is not None, f"exit {ran.code} on\n{minefields.text(field)}{ran.stderr}")
        return mines or 0, ran.seconds

    def fastest_peer(self, field: Field, mines: int) -> float:
        """A peer is stopped once it is slower than another. If none proves it, the limit counts."""
        seconds = PEER_LIMIT
        for peer in self.peers:
            result = mines_peers.solve(peer, field, seconds)
            require(result.best <= mines <= result.bound, f"{mines} mines, but {peer} has {result}")
            if result.best == result.bound:
                seconds = min(seconds, result.seconds)
        return seconds

    def maximum(self) -> None:
        columns = ["Number", "Fastest peer", "`--any`", "Times as fast", "Worst field", "Default", "Times as fast"]
        print_heading("Proving the maximum, geometric means", "Fields", *columns)
        for name, families, side, seeds in [("ordinary", ORDINARY, 100, 3), ("hard", HARD, 30, 9)]:
            races = [self.race(generate(family, side, side, seed)) for family in families for seed in self.seeds(seeds)]
            peer, some, first = map(statistics.geometric_mean, zip(*races, strict=True))
            worst = min(theirs / ours for theirs, ours, _ in races)
            ratios = [f"{ratio:.1f}" if self.peers else "-" for ratio in (peer / some, worst, peer / first)]
            theirs = duration(peer) if self.peers else "-"
            print_row(
                f"{name} {side}x{side}", len(races), theirs, duration(some), *ratios[:2], duration(first), ratios[2]
            )

    def race(self, field: Field) -> tuple[float, float, float]:
        """The seconds of the fastest peer, of `--any` and of the default output."""
        (mines, some), (again, first) = self.solve(field, "--any"), self.solve(field)
        require(mines == again, f"--any changes the count of\n{minefields.text(field)}")
        return self.fastest_peer(field, mines), some, first

    def scale(self) -> None:
        columns = [f"{side}x{side}" for side in SIDES]
        print_heading("`--any` / the default output, as the field grows", "Family", *columns)
        for family in ORDINARY:
            cells: list[str] = []
            for side in SIDES:
                # A family that has run out of time would do so again.
                is_hopeless = any("over" in cell for cell in cells)
                cells.append("-" if is_hopeless else self.time_both(generate(family, side, side, self.first_seed)))
            print_row(family, *cells)

    def time_both(self, field: Field) -> str:
        command, text = [self.program, f"--time-limit={SCALE_LIMIT}"], minefields.text(field)
        some = run([*command, "--any"], text)
        if some.code != 0:
            return f"over {SCALE_LIMIT} s"
        first = run(command, text)
        if first.code != 0:
            return f"{duration(some.seconds)} / over {SCALE_LIMIT} s"
        require(minefields.mines_in(field, first.stdout) == int(some.stdout.split()[0]), "two different maxima")
        return f"{duration(some.seconds)} / {duration(first.seconds)}"

    def lattices(self) -> None:
        columns = ["Number on the flags", "`mines`", "HiGHS", "Times as fast"]
        print_heading("The default output on flags that lie a knight's move apart", "Size", *columns)
        for side, number in itertools.product([40, 50], [2, 3, 4]):
            field = minefields.regular("knight's moves", number, side, side)
            ran = run([self.program], minefields.text(field), repeats=3)
            theirs = self.first_by_highs(field, ran, PEER_LIMIT)
            against = [duration(theirs), f"{theirs / ran.seconds:.1f}"] if theirs else ["-", "-"]
            print_row(f"{side}x{side}", number, duration(ran.seconds), *against)

    def first_by_highs(self, field: Field, ours: Run, limit: float) -> float | None:
        """The seconds in which HiGHS gives the same field, unless it is missing or takes over `limit`."""
        if "HiGHS" not in self.peers:
            return None
        theirs, seconds = mines_peers.first(field, limit)
        if theirs is None:
            return None
        mines = [sign == "*" for sign in ours.stdout if sign in ".*"]
        require(ours.code != 0 or mines == theirs, f"HiGHS has another first optimum for\n{minefields.text(field)}")
        return seconds

    def views(self) -> None:
        print_heading("The default output; random fields in all eight views", "Fields", "Runs", "Median", "Worst")
        for families, rows, cols in [(ORDINARY, 45, 55), (HARD, 19, 22), (ORDINARY, 100, 100)]:
            fields = [generate(family, rows, cols, self.first_seed) for family in families]
            self.time_views(f"{'hard' if families is HARD else 'ordinary'} {rows}x{cols}", fields, 8)
        squares, strips = [(20, 20), (21, 21), (22, 22), (19, 22)], [(4, 400), (3000, 5), (8, 100)]
        for name, shapes in [("fields of about 20x20", squares), ("strips", strips)]:
            kinds = itertools.product(minefields.PATTERNS, range(1, 7), shapes)
            fields = [minefields.regular(pattern, number, *shape) for pattern, number, shape in kinds]
            self.time_views(f"regular {name}", fields, 1)

    def time_views(self, name: str, fields: list[Field], views: int) -> None:
        times: list[float] = []
        for field in fields:
            runs = [self.solve(view) for view in itertools.islice(minefields.views(field), views)]
            counts = {mines for mines, _ in runs} | {self.solve(field, "--any")[0]}
            require(len(counts) == 1, f"the counts {counts} for\n{minefields.text(field)}")
            times.extend(seconds for _, seconds in runs)
        print_row(name, len(times), duration(statistics.median(times)), duration(max(times)))

    def patterns(self) -> None:
        """HiGHS is stopped once it is five times as slow."""
        late = ["Over 2 s", f"Unfinished after {PATTERN_LIMIT} s"]
        print_heading("The default output on patterns", "Fields", "Number", "Median", *late, "Raced", "HiGHS faster")
        for name, pattern, count in [("typed", minefields.typed, 1000), ("slanted", minefields.slanted, 100)]:
            times, ratios, raced = [], [], 0
            for field in map(pattern, self.seeds(count)):
                ran = run([self.program, f"--time-limit={PATTERN_LIMIT}"], minefields.text(field))
                require(minefields.mines_in(field, ran.stdout) is not None, f"illegal for\n{minefields.text(field)}")
                times.append(ran.seconds if ran.code == 0 else PATTERN_LIMIT)
                if ran.seconds > WORTH_A_RACE and raced < MOST_RACES:
                    raced += 1
                    if theirs := self.first_by_highs(field, ran, min(PATTERN_LIMIT, 5 * ran.seconds)):
                        ratios.append(theirs / times[-1])
            slow = [sum(seconds >= limit for seconds in times) for limit in (2, PATTERN_LIMIT)]
            against = [raced, sum(ratio < 1 for ratio in ratios)] if "HiGHS" in self.peers else ["-", "-"]
            print_row(name, count, duration(statistics.median(times)), *slow, *against)

    def limit(self) -> None:
        print_heading("Mines found in 5 s on 60x60", "Family", "`mines`", "CP-SAT")
        for family in HARD:
            field = generate(family, 60, 60, self.first_seed)
            found = minefields.mines_in(field, run([self.program, "--time-limit=5"], minefields.text(field)).stdout)
            require(found is not None, f"{family}: no legal field")
            print_row(family, found, mines_peers.solve("CP-SAT", field, 5).best if "CP-SAT" in self.peers else "-")


TABLES: dict[str, Callable[[Bench], None]] = {
    table.__name__: table
    for table in (Bench.maximum, Bench.scale, Bench.lattices, Bench.views, Bench.patterns, Bench.limit)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES), help="default: all")
    parser.add_argument("--seed", type=int, default=0, help="the first seed of the random fields (default: 0)")
    args = parser.parse_args()
    bench = Bench(args.seed)
    for table in args.tables:
        TABLES[table](bench)


if __name__ == "__main__":
    main()
