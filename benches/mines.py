#!/usr/bin/env python3
"""Times mines as a whole process, checks its answers, and races whichever peers are installed.

The peers: pip install highspy pyscipopt ortools
"""

import argparse
import itertools
import statistics
from collections.abc import Callable, Sequence

import minefields
import mines_peers
from harness import build, installed, print_heading, print_row, require, run
from minefields import HARD, ORDINARY, Field, generate

PEER_LIMIT = 60.0
# Below these seconds we would time the start of a process, which the peer is spared.
WORTH_A_RACE = 0.02
OWN_LIMIT = ["--time-limit", "60"]


class Bench:
    def __init__(self, seeds: int) -> None:
        self.program = build("mines")
        self.seeds = range(seeds)
        self.peers = [peer for peer, (package, _) in mines_peers.PEERS.items() if installed(package)]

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

    def race(self, families: Sequence[str], side: int, seeds: range) -> None:
        columns = ["--any", "one thread", "fastest peer", "ratio", "on one thread", "worst ratio"]
        print_heading(f"{side}x{side}, geometric means", "Family", *columns)
        races: dict[str, list[tuple[float, float, float]]] = {}
        for family in families:
            for seed in seeds:
                field = generate(family, side, side, seed)
                (mines, seconds), (again, alone) = self.solve(field, "--any"), self.solve(field, "--any", "--threads=1")
                require(mines == again, f"{family}: the threads change the count")
                races.setdefault(family, []).append((seconds, alone, self.fastest_peer(field, mines)))
            self.print_race(family, races[family])
        self.print_race("all", list(itertools.chain(*races.values())))

    def print_race(self, name: str, races: list[tuple[float, float, float]]) -> None:
        ours, alone, peer = map(statistics.geometric_mean, zip(*races, strict=True))
        worst = min(theirs / seconds for seconds, _, theirs in races)
        against = [duration(peer), *(f"{ratio:.1f}x" for ratio in (peer / ours, peer / alone, worst))]
        print_row(name, duration(ours), duration(alone), *(against if self.peers else ["-"] * 4))

    def ordinary(self) -> None:
        self.race(ORDINARY, 100, self.seeds)

    def hard(self) -> None:
        self.race(HARD, 30, range(3 * len(self.seeds)))

    def large(self) -> None:
        self.race([family for family in ORDINARY if family != "twos"], 300, range(1))

    def first(self) -> None:
        print_heading("The default output; random fields in all eight views", "Fields", "runs", "median", "worst")
        for families, rows, cols in [(ORDINARY, 45, 55), (HARD, 19, 22), (ORDINARY, 100, 100)]:
            fields = [generate(family, rows, cols, seed) for family in families for seed in self.seeds]
            self.time_views(f"{'hard' if families is HARD else 'ordinary'} {rows}x{cols}", fields, 8)
        squares, strips = [(20, 20), (21, 21), (22, 22), (19, 22)], [(4, 400), (3000, 5), (8, 100)]
        for name, shapes in [("20x20", squares), ("strips", strips)]:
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

    def typed(self) -> None:
        """Also times the slow ones on one thread."""
        print_heading("Typed patterns", "Fields", "median", "over 2 s", "over 10 s", "all cores against one")
        fields = [minefields.typed(seed) for seed in range(1000 * len(self.seeds))]
        times = [self.within_ten_seconds(field) for field in fields]
        slow = [(field, seconds) for field, seconds in zip(fields, times, strict=True) if 0.5 < seconds < 5]
        gains = [self.within_ten_seconds(field, "--threads=1") / seconds for field, seconds in slow]
        gain = f"{statistics.geometric_mean(gains):.2f}x on {len(gains)}" if gains else "-"
        late = [sum(seconds >= limit for seconds in times) for limit in (2, 10)]
        print_row(len(fields), duration(statistics.median(times)), *late, gain)

    def patterned(self) -> None:
        """The default output against HiGHS, which is stopped once it is five times as slow, or after 10 s."""
        columns = ["number", "median", "over 2 s", "over 10 s", "HiGHS within 5x", "HiGHS faster", "worst ratio"]
        print_heading("The default output against HiGHS in a loop", "Fields", *columns)
        for pattern in [minefields.typed, minefields.slanted]:
            races = [self.race_for_the_first(pattern(seed)) for seed in range(50 * len(self.seeds))]
            times, ratios = [seconds for seconds, _ in races], [ratio for _, ratio in races if ratio is not None]
            late = [sum(seconds >= limit for seconds in times) for limit in (2, 10)]
            against = [len(ratios), sum(ratio < 1 for ratio in ratios), f"{min(ratios):.2f}x" if ratios else "-"]
            print_row(pattern.__name__, len(races), duration(statistics.median(times)), *late, *against)

    def race_for_the_first(self, field: Field) -> tuple[float, float | None]:
        """Our seconds, and how many times as long HiGHS takes if it finishes."""
        ran = run([self.program, "--time-limit=10"], minefields.text(field))
        require(minefields.mines_in(field, ran.stdout) is not None, f"no legal field for\n{minefields.text(field)}")
        seconds = ran.seconds if ran.code == 0 else 10
        if seconds < WORTH_A_RACE or "HiGHS" not in self.peers:
            return seconds, None
        theirs, peer_seconds = mines_peers.first(field, min(10, 5 * seconds))
        if theirs is None:
            return seconds, None
        ours = [sign == "*" for sign in ran.stdout if sign in ".*"]
        require(ran.code != 0 or ours == theirs, f"HiGHS has another first optimum for\n{minefields.text(field)}")
        return seconds, peer_seconds / seconds

    def within_ten_seconds(self, field: Field, *options: str) -> float:
        ran = run([self.program, "--time-limit=10", *options], minefields.text(field))
        require(minefields.mines_in(field, ran.stdout) is not None, f"no legal field for\n{minefields.text(field)}")
        return ran.seconds if ran.code == 0 else 10

    def scale(self) -> None:
        print_heading("--any, per cell", "Family", "300x300", "1000x1000", "the whole 1000x1000")
        for family in ["uniform", "tight"]:
            small, large = (self.solve(generate(family, side, side, 0), "--any")[1] for side in (300, 1000))
            print_row(family, f"{small / 300**2 * 1e9:.0f} ns", f"{large / 1000**2 * 1e9:.0f} ns", duration(large))

    def limit(self) -> None:
        print_heading("Mines found in 5 s on 60x60", "Family", "mines", "one thread", "CP-SAT")
        for family in HARD:
            field = generate(family, 60, 60, 0)
            commands = [[self.program, "--time-limit=5", *options] for options in ([], ["--threads=1"])]
            found = [minefields.mines_in(field, run(command, minefields.text(field)).stdout) for command in commands]
            require(None not in found, f"{family}: no legal field")
            print_row(family, *found, mines_peers.solve("CP-SAT", field, 5).best if "CP-SAT" in self.peers else "-")


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


TABLES: dict[str, Callable[[Bench], None]] = {
    table.__name__: table
    for table in (
        Bench.ordinary,
        Bench.hard,
        Bench.first,
        Bench.typed,
        Bench.patterned,
        Bench.scale,
        Bench.limit,
        Bench.large,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES), help="default: all")
    parser.add_argument("--seeds", type=int, default=3, help="fields per family (default: 3)")
    args = parser.parse_args()
    bench = Bench(args.seeds)
    for table in args.tables:
        TABLES[table](bench)


if __name__ == "__main__":
    main()
