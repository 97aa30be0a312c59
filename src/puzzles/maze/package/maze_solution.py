#!/usr/bin/env python3
"""Walks from each entrance, a step at a time."""
from __future__ import annotations

import sys
from typing import Any, Tuple

RULES: dict[str, Any] = {}

Point = Tuple[int, int]

# Clockwise, so that the next one is a right turn.
WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
STEPS = list(WAYS.values())
TURNS = [
    ["ahead", "right", "back", "left"].index(turn)
    for turn in RULES.get("turns", ["right", "ahead", "left", "back"])
]


def cells_with_a_view(cells: dict[Point, str]) -> set[Point]:
    goal = next(at for at, tile in cells.items() if tile == "G")
    view = {goal}
    reach = RULES.get("sight_range")
    for way in RULES.get("sight", WAYS):
        (x, y), (dx, dy) = goal, WAYS[way]
        for _ in range(len(cells) if reach is None else reach):
            x, y = x - dx, y - dy
            if (x, y) not in cells:
                break
            view.add((x, y))
    return view


def finds_goal(
    cells: dict[Point, str], view: set[Point], start: Point, width: int, height: int
) -> bool:
    x, y = start
    heading = 2 if y == 0 else 0 if y == height - 1 else 1 if x == 0 else 3
    in_corner = x in (0, width - 1) and y in (0, height - 1)
    if in_corner or (x + STEPS[heading][0], y + STEPS[heading][1]) not in cells:
        return False
    been = set()
    while (x, y) not in view:
        x, y = x + STEPS[heading][0], y + STEPS[heading][1]
        if (x, y) in view:
            break
        if cells[x, y] == "E" or (x, y, heading) in been:
            return False
        been.add((x, y, heading))
        ways = ((heading + turn) % 4 for turn in TURNS)
        heading = next((w for w in ways if (x + STEPS[w][0], y + STEPS[w][1]) in cells), -1)
        if heading < 0:
            return False
    return True


def main() -> None:
    lines = iter(sys.stdin.buffer.read().decode("latin-1").split("\n"))
    for size in lines:
        width, height = map(int, size.split())
        if min(width, height) < 3:
            break
        rows = [next(lines)[:width] for _ in range(height)]
        # Only the open cells: whatever a short row leaves out is hedge.
        cells = {(x, y): t for y, row in enumerate(rows) for x, t in enumerate(row) if t != "X"}
        view = cells_with_a_view(cells)
        doors = [at for at, tile in cells.items() if tile == "E"]
        found = sum(finds_goal(cells, view, door, width, height) for door in doors)
        print(f"The goal would be found from {found} out of {len(doors)} entrances.")


main()
