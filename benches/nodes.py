#!/usr/bin/env python3
"""Counts the nodes of the textbook algorithms on the graded cases, and of the searches that those must stop.

Size says little about what a case costs, so this is the way to judge a new one. It fails if the textbook
needs many nodes on some case, or if no case stops the slow search.
"""

import math
import random
import time
from dataclasses import dataclass
from itertools import product

from harness import PROJECT, print_heading, print_row, require

MOST_NODES = 1_000_000
FACTOR = 10_000
GREEDY_HITS = 100
Cell = tuple[int, int]


@dataclass
class Search:
    """Branch and bound over the empty cells."""

    flags_around: list[list[Cell]]
    # The bound: how many more mines it allows for, once that many cells are decided.
    to_come: list[int]
    room: dict[Cell, int]
    mine_first: bool
    nodes: int = 0
    best: int = -1
    best_found_at: int = 0

    def branch(self, cell: int, mines: int) -> None:
        self.nodes += 1
        if mines + self.to_come[cell] <= self.best:
            return
        if cell == len(self.flags_around):
            self.best, self.best_found_at = mines, self.nodes
            return
        if not self.mine_first:
            self.branch(cell + 1, mines)
        flags = self.flags_around[cell]
        if all(self.room[flag] > 0 for flag in flags):
            for flag in flags:
                self.room[flag] -= 1
            self.branch(cell + 1, mines + 1)
            for flag in flags:
                self.room[flag] += 1
        if self.mine_first:
            self.branch(cell + 1, mines)


def search(field: list[str], mine_first: bool, loose: bool = False) -> Search:
    """The textbook's bound has a mine on every undecided cell. A loose one counts the flags to come as well."""
    signs = {(row, col): sign for row, line in enumerate(field) for col, sign in enumerate(line)}
    room = {cell: int(sign) for cell, sign in signs.items() if sign != "."}
    empty = [cell for cell in signs if cell not in room]
    flags = [[(r, c) for r, c in room if abs(r - row) <= 1 and abs(c - col) <= 1] for row, col in empty]
    counted = list(signs) if loose else empty
    to_come = [len(counted) - counted.index(cell) for cell in empty]
    result = Search(flags, [*to_come, 0], room, mine_first)
    result.branch(0, 0)
    return result


def restarts_needed(solved: Search) -> float:
    """How often, on average, a greedy filling in random order must be tried to reach the optimum."""
    rng, tries, hits = random.Random(1), 0, 0
    while hits < GREEDY_HITS:
        room, mines = dict(solved.room), 0
        for flags in rng.sample(solved.flags_around, len(solved.flags_around)):
            if all(room[flag] > 0 for flag in flags):
                room.update((flag, room[flag] - 1) for flag in flags)
                mines += 1
        tries += 1
        hits += mines == solved.best
    return tries / hits


def orientations(field: list[str]) -> list[list[str]]:
    """Reading these in order takes the cells from each corner, by rows and by columns."""
    transposed = ["".join(column) for column in zip(*field, strict=True)]
    turns = product([field, transposed], [1, -1], [1, -1])
    return [list(turned) for turned in sorted({tuple(line[::x] for line in grid[::y]) for grid, x, y in turns})]


def count_mines() -> None:
    columns = ["Case", "Textbook, at most", "Seconds", "Loose bound", "Optimum found, earliest", "No bound, at least"]
    print_heading("mines: nodes in eight orders, with a mine or an empty cell first", *columns, "Greedy restarts")
    factors = []
    for case in sorted((PROJECT / "cases/mines").glob("*.in")):
        start = time.process_time()
        orders = list(product(orientations(case.read_text().split()[2:]), (True, False)))
        searches = [search(*order) for order in orders]
        seconds = (time.process_time() - start) / len(searches)
        golden = int(case.with_suffix(".out").read_text().split()[0])
        nodes = max(each.nodes for each in searches)
        require(all(each.best == golden for each in searches) and nodes <= MOST_NODES, case.stem)
        loose = max(search(*order, loose=True).nodes for order in orders)
        require(loose <= 10 * MOST_NODES, f"{case.stem}, with a loose bound")
        # Every subset of the optimum is legal, and so a leaf of the search with no bound.
        unbounded = 2**golden
        factors.append(unbounded / nodes)
        earliest = min(each.best_found_at for each in searches)
        counts = [f"{nodes:,}", f"{seconds:.2f}", f"{loose:,}", f"{earliest:,}", f"{unbounded:.1e}"]
        print_row(case.stem, *counts, f"{restarts_needed(searches[0]):,.0f}")
    require(max(factors) >= FACTOR, "no case stops a search with no bound")


def count_manhattan() -> None:
    print_heading("manhattan: crossings worked out", "Case", "With a table", "With none, at least")
    factors = []
    for case in sorted((PROJECT / "cases/manhattan").glob("*.in")):
        rows, cols = map(int, case.read_text().split()[:2])
        routes = math.comb(rows + cols - 2, rows - 1)
        factors.append(routes / (rows * cols))
        print_row(case.stem, rows * cols, f"{routes:.1e}")
    require(max(factors) >= FACTOR, "no case stops recursion with no table")


if __name__ == "__main__":
    count_mines()
    count_manhattan()
