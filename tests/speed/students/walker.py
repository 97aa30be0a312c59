# A right solution in a student's style. infer_bench.c makes slips in copies of it.
STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def sees(x, y):
    for dx, dy in STEPS:
        a, b = x, y
        while 0 <= a < w and 0 <= b < h and maze[b][a] != "X":
            if maze[b][a] == "G":
                return True
            a, b = a + dx, b + dy
    return False


def walk(x, y):
    d = 2 if y == 0 else 0 if y == h - 1 else 1 if x == 0 else 3
    if maze[y + STEPS[d][1]][x + STEPS[d][0]] == "X":
        return False
    for _ in range(4 * w * h):
        x, y = x + STEPS[d][0], y + STEPS[d][1]
        if sees(x, y):
            return True
        if maze[y][x] == "E":
            return False
        for turn in (1, 0, 3, 2):
            dx, dy = STEPS[(d + turn) % 4]
            if maze[y + dy][x + dx] != "X":
                d = (d + turn) % 4
                break
        else:
            return False
    return False


while True:
    w, h = map(int, input().split())
    if w < 3 or h < 3:
        break
    maze = [input().ljust(w, "X")[:w] for _ in range(h)]
    doors = [(x, y) for y in range(h) for x in range(w) if maze[y][x] == "E"]
    found = sum(walk(x, y) for x, y in doors)
    print(f"The goal would be found from {found} out of {len(doors)} entrances.")
