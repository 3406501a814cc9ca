"""Families of minefields for the benchmark, as lists of rows."""

import random
from collections.abc import Callable, Iterator

Field = list[str]
Pattern = Callable[[int, int], bool]

# The share of the cells that hold a flag, and the numbers from which each draws its own.
SCATTERED = {
    "uniform": (0.40, "012345678"),
    "tight": (0.30, "1234"),
    "dense": (0.40, "23"),
    "ones": (0.40, "1"),
    "twos": (0.40, "2"),
    "threes": (0.35, "3"),
}
PATTERNS: dict[str, Pattern] = {
    "every second cell": lambda row, col: (row + col) % 2 == 1,
    "every third cell": lambda row, col: (row + col) % 3 == 0,
    "every third cell, shifted": lambda row, col: (row + col) % 3 == 2,
    "every second row": lambda row, _: row % 2 == 1,
    "every third row": lambda row, _: row % 3 == 1,
    "every second column": lambda _, col: col % 2 == 0,
    "every second row and column": lambda row, col: row % 2 == col % 2 == 1,
    "knight's moves": lambda row, col: (row + 2 * col) % 5 == 0,
    "bricks": lambda row, col: (row + col // 2) % 2 == 1,
}
DISTANCES: dict[str, Callable[[int, int], int]] = {
    "diamonds": lambda down, right: abs(down) + abs(right),
    "chevrons": lambda down, right: down + abs(right),
    "rings": lambda down, right: max(abs(down), abs(right)),
}
# Where the flags stand, and the numbers from which each draws its own.
PATTERNED = {
    "lattice": ("every second row and column", "1234567"),
    "checker": ("every second cell", "123"),
    "kings": ("every second cell", "1" * 17 + "2" * 3),
    "pairs": ("every second cell", "2" * 34 + "13" * 3),
    "stripes": ("every second row", "23"),
}
HARD = ["kings", "pairs", "stripes"]
ORDINARY = [*SCATTERED, "lattice", "checker", "sweeper"]


def draw(rows: int, cols: int, sign: Callable[[int, int], str]) -> Field:
    return ["".join(sign(row, col) for col in range(cols)) for row in range(rows)]


def around(row: int, col: int) -> list[tuple[int, int]]:
    return [(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def generate(family: str, rows: int, cols: int, seed: int) -> Field:
    rng = random.Random(f"{family} {rows} {cols} {seed}")
    if family in SCATTERED:
        share, numbers = SCATTERED[family]
        return draw(rows, cols, lambda _row, _col: rng.choice(numbers) if rng.random() < share else ".")
    if family in PATTERNED:
        pattern, numbers = PATTERNED[family]
        return draw(rows, cols, lambda row, col: rng.choice(numbers) if PATTERNS[pattern](row, col) else ".")

    # A half-played game of Minesweeper.
    hidden = {(row, col) for row in range(rows) for col in range(cols) if rng.random() < 0.21}

    def revealed(row: int, col: int) -> str:
        is_shown = (row, col) not in hidden and rng.random() < 0.45
        return str(len(hidden.intersection(around(row, col)))) if is_shown else "."

    return draw(rows, cols, revealed)


def regular(pattern: str, number: int, rows: int, cols: int) -> Field:
    """A field as a person would type it: the same flag all over."""
    return draw(rows, cols, lambda row, col: str(number) if PATTERNS[pattern](row, col) else ".")


def typed(seed: int, sides: range = range(20, 31)) -> Field:
    """A random pattern all over: mostly a repeated tile, otherwise lines around the middle."""
    rng = random.Random(f"typed {seed}")
    rows, cols, numbers = rng.choice(sides), rng.choice(sides), rng.choices("1234", k=2)
    if rng.random() < 5 / 8:
        tile = draw(rng.randint(1, 4), rng.randint(2, 5), lambda _row, _col: numbers[0] if rng.random() < 0.4 else ".")
        return draw(rows, cols, lambda row, col: tile[row % len(tile)][col % len(tile[0])])
    distance, gap = rng.choice(list(DISTANCES.values())), "." * rng.randint(1, 3)
    lines, shift = numbers[0] + gap + numbers[1] + gap, rng.randint(0, len(gap))
    return draw(rows, cols, lambda row, col: lines[(distance(row - rows // 2, col - cols // 2) + shift) % len(lines)])


def slanted(seed: int, sides: range = range(30, 41)) -> Field:
    """Stripes at a slant, and bricks: each row is the one above it, shifted."""
    rng = random.Random(f"slanted {seed}")
    rows, cols, number, period = rng.choice(sides), rng.choice(sides), rng.choice("1234"), rng.randint(3, 6)
    shift, thickness = rng.randrange(1, period), rng.randint(1, 2)
    return draw(rows, cols, lambda row, col: number if (col + shift * row) % period < thickness else ".")


def views(field: Field) -> Iterator[Field]:
    """The field itself, and then its seven turned and mirrored images."""
    for _ in range(4):
        yield field
        field = ["".join(column) for column in zip(*field, strict=True)]
        yield field
        field = field[::-1]


def text(field: Field) -> str:
    return f"{len(field)} {len(field[0])}\n" + "".join(f"{row}\n" for row in field)


def places(field: Field, signs: str) -> list[tuple[int, int]]:
    return [(row, col) for row, line in enumerate(field) for col, sign in enumerate(line) if sign in signs]


def flags(field: Field) -> list[tuple[list[tuple[int, int]], int]]:
    """For each flag the places around it, and its number."""
    return [(around(row, col), int(field[row][col])) for row, col in places(field, "0123456789")]


def mines_in(field: Field, output: str) -> int | None:
    """The number of mines in `output`, unless it is not a legal filling of `field` under its count."""
    count, *filled = output.splitlines() or [""]
    mines = set(places(filled, "*"))
    is_same_field = [row.replace("*", ".") for row in filled] == field
    is_legal = all(len(mines.intersection(cells)) <= number for cells, number in flags(field))
    return len(mines) if is_same_field and is_legal and count == str(len(mines)) else None
