#!/usr/bin/env python3
"""Exits with 42 for one to a hundred legal mazes and an end marker, and with 43 otherwise."""
from __future__ import annotations

import re
import sys
from typing import Any

RULES: dict[str, Any] = {}
MOST_SIDE: int = 0


def require(holds: object, what: str) -> None:
    if not holds:
        print("expected", what, file=sys.stderr)
        sys.exit(43)


def check_maze(rows: list[str], width: int) -> None:
    text = "".join(rows)
    require(set(text) <= set("XEG "), "only X, E, G and spaces")
    require(text.count("G") == 1 and "E" in text, "one goal, and an entrance")
    sides = [rows[0], rows[-1]] + ["".join(row[x] for row in rows) for x in (0, width - 1)]
    require(all(set(side) <= set("XE") for side in sides), "a rim of hedge and entrances")
    require(all("EE" not in side for side in sides), "no entrance beside another")
    require(all("E" not in row[1:-1] for row in rows[1:-1]), "entrances only on the rim")


def main() -> None:
    text = sys.stdin.buffer.read().decode("latin-1")
    require(re.fullmatch(r"[ -~\n]*\n", text), "whole lines of plain text")
    lines = iter(text.split("\n")[:-1])
    for count in range(101):
        size = next(lines, "")
        require(re.fullmatch(r"(0|[1-9][0-9]{0,4}) (0|[1-9][0-9]{0,4})", size), "a size line")
        width, height = map(int, size.split())
        if min(width, height) < 3:
            require(count > 0 and not list(lines), "a maze before the end, and nothing after it")
            sys.exit(42)
        require(max(width, height) <= MOST_SIDE, "a smaller maze")
        rows = [row[:width].ljust(width, "X") for _, row in zip(range(height), lines)]
        require(len(rows) == height, "as many rows as the size line gives")
        check_maze(rows, width)
    require(False, "at most a hundred mazes")


main()
