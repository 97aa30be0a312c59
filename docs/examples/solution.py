"""Hop, Skip and Jump, with one mistake. docs/judge.md finds it."""

from collections.abc import Iterator

Cell = tuple[int, int]
Level = dict[Cell, str]

SIDEWAYS = {
    "walk": [(1, 0)],
    "hop": [(0, -1), (1, -1)],
    "skip": [(1, 0), (2, 0)],
    "long jump": [(1, 0), (2, 0), (3, 0)],
    "high jump": [(1, 0), (0, -1), (1, -1), (2, -1)],
}
UPWARD = {"hop": [(0, -1)], "spring": [(0, -1), (0, -2)]}
BROTHERS = [
    ("HOP", "h", {"walk", "hop"}),
    ("SKIP", "s", {"walk", "skip"}),
    ("JUMP", "j", {*SIDEWAYS, *UPWARD}),
]


def moves(level: Level, x: int, y: int, skills: set[str]) -> Iterator[list[Cell]]:
    """Each move is the list of cells that it needs, counted from the brother."""
    here, below = level[x, y], level.get((x, y + 1))
    if here != "#" and below not in ("=", "#"):
        yield [(0, 1)]
        return
    if here == "#":
        yield [(0, -1)]
    if below == "#":
        yield [(0, 1)]
    for skill in skills & UPWARD.keys():
        yield UPWARD[skill]
    for skill in skills & SIDEWAYS.keys():
        yield SIDEWAYS[skill]
        yield [(-dx, dy) for dx, dy in SIDEWAYS[skill]]


def goals(level: Level, marker: str, skills: set[str]) -> str:
    waiting = [cell for cell, tile in level.items() if tile == marker]
    seen = set(waiting)
    while waiting:
        x, y = waiting.pop()
        for move in moves(level, x, y, skills):
            cells = [(x + dx, y + dy) for dx, dy in move]
            if cells[-1] not in seen and all(level.get(cell, "=") != "=" for cell in cells):
                seen.add(cells[-1])
                waiting.append(cells[-1])
    return "".join(sorted({level[cell] for cell in seen} & set("CFT")))


for _ in range(10):
    width, height = map(int, input().split())
    level = {(x, y): tile for y in range(height) for x, tile in enumerate(input())}
    for name, marker, skills in BROTHERS:
        print(name, goals(level, marker, skills))
