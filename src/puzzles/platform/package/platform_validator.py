#!/usr/bin/env python3
"""Exits with 42 for ten legal levels, and with 43 for anything else."""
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


def main() -> None:
    markers = [marker["symbol"] for marker in RULES["brothers"] + RULES["goals"]]
    lines = iter(sys.stdin.buffer.read().decode("latin-1").split("\n"))
    for _ in range(10):
        size = next(lines, "")
        require(re.fullmatch(r"[1-9][0-9]{0,4} [1-9][0-9]{0,4}", size), "a size line")
        width, height = map(int, size.split())
        require(max(width, height) <= MOST_SIDE, "a smaller level")
        rows = [next(lines, "") for _ in range(height)]
        require(all(len(row) == width for row in rows), "rows of the level's width")
        found = [cell for cell in "".join(rows) if cell not in ".=#"]
        require(sorted(found) == sorted(markers), "each brother and goal once, and no other letter")
    require(list(lines) == [""], "the end, after one newline")
    sys.exit(42)


main()
