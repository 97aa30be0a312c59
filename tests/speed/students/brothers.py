# A right solution in a student's style. infer_bench.c makes slips in copies of it.
import sys
from collections import deque


def free(x, y):
    return 0 <= x < w and 0 <= y < h and grid[y][x] != "="


def neighbours(who, x, y):
    below = grid[y + 1][x] if y + 1 < h else " "
    if grid[y][x] != "#" and below not in "=#":
        return [(x, y + 1)]
    out = [(x - 1, y), (x + 1, y), (x, y + 1)]
    if grid[y][x] == "#":
        out.append((x, y - 1))
    if who in "hj" and free(x, y - 1):
        out += [(x, y - 1), (x - 1, y - 1), (x + 1, y - 1)]
    if who in "sj":
        if free(x + 1, y):
            out.append((x + 2, y))
        if free(x - 1, y):
            out.append((x - 2, y))
    if who == "j":
        for d in (-1, 1):
            if free(x + d, y) and free(x + 2 * d, y):
                out.append((x + 3 * d, y))
            if free(x + d, y) and free(x, y - 1) and free(x + d, y - 1):
                out.append((x + 2 * d, y - 1))
        if free(x, y - 1):
            out.append((x, y - 2))
    return out


words = iter(sys.stdin.read().split())
for width in words:
    w, h = int(width), int(next(words))
    grid = [next(words) for _ in range(h)]
    for who, name in zip("hsj", ("HOP", "SKIP", "JUMP")):
        start = [(row.index(who), y) for y, row in enumerate(grid) if who in row]
        seen, queue = set(start), deque(start)
        while queue:
            for cell in neighbours(who, *queue.popleft()):
                if free(*cell) and cell not in seen:
                    seen.add(cell)
                    queue.append(cell)
        found = {grid[y][x] for x, y in seen}
        print(name, "".join(goal for goal in "CFT" if goal in found))
