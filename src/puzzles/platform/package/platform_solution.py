#!/usr/bin/env python3
"""Floods each level once for each brother."""
from __future__ import annotations

import sys
from typing import Any

RULES: dict[str, Any] = {}
HEADINGS: list[str] = []

MARGIN = 4  # of platform round the level, so that no move needs a test of bounds
GOALS = [goal["symbol"] for goal in RULES["goals"]]


def moves_of(brother: dict[str, Any], stride: int) -> list[tuple[set[str], list[int]]]:
    """Each as the set of what it needs, and the offsets of its cells."""
    moves = []
    for move in RULES["moves"]:
        name = move["name"]
        ways = [(name + "-right", 1), (name + "-left", -1)] if move.get("mirrored") else [(name, 1)]
        for key, side in ways:
            if name in brother["moves"] or key in brother["moves"]:
                offsets = [y * stride + x * side for x, y in move["cells"]]
                moves.append((set(move.get("needs", ["held"])), offsets))
    return moves


def stance(here: str, below: str) -> set[str]:
    """What is true of a brother in this cell. Under the bottom row is "_"."""
    held = (
        here == "#"
        or below == "="
        or (below == "#" and RULES.get("ladder_top_holds", True))
        or (below == "_" and RULES.get("bottom") == "floor")
        or (below in GOALS and RULES.get("goals_hold", False))
    )
    if not held:
        return {"falling"}
    truths = {"held"}
    if here == "#":
        truths.add("in-ladder")
    if below == "#":
        truths.add("above-ladder")
    return truths


def reached(cells: str, stride: int, brother: dict[str, Any]) -> str:
    moves = moves_of(brother, stride) + [({"falling"}, [stride])]
    free = [cell not in "=_" for cell in cells]
    choices = {}
    for here in set(cells):
        for below in set(cells):
            truths = stance(here, below)
            choices[here + below] = [offsets for needs, offsets in moves if needs & truths]

    waiting = [cells.index(brother["symbol"])]
    seen = set(waiting)
    while waiting:
        at = waiting.pop()
        for offsets in choices[cells[at] + cells[at + stride]]:
            end = at + offsets[-1]
            if end not in seen and all(free[at + offset] for offset in offsets):
                seen.add(end)
                waiting.append(end)

    def counts(goal: str) -> bool:
        at = cells.index(goal)
        is_held = "held" in stance(goal, cells[at + stride])
        return at in seen and (is_held or RULES.get("goals_count_mid_fall", True))

    return "".join(filter(counts, GOALS))


def main() -> None:
    words = iter(sys.stdin.read().split())
    for width in words:
        stride = int(width) + MARGIN
        rows = [next(words) + "=" * MARGIN for _ in range(int(next(words)))]
        cells = "=" * stride * (MARGIN + 1) + "".join(rows) + "_" * stride * (MARGIN + 1)
        for heading, brother in zip(HEADINGS, RULES["brothers"]):
            goals = reached(cells, stride, brother)
            sys.stdout.buffer.write((heading + (" " + goals if goals else "") + "\n").encode())


main()
