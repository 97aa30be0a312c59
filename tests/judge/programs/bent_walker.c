/* A solution of Right-Hand Rule that shares no code with Hedgehop. Each argument bends a rule:
 *
 *     turns=arlb      the turns that he tries: right, ahead, left, back
 *     blind=w         ways that he never looks, of "nesw"
 *     range=N         how far he sees
 *     skip-blocked    entrances with no way in do not count
 *     steps=N         he gives up after so many, which no rules file can say
 *     not-behind      he does not look behind him or to his left; nor can it say this */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 256 };

static const int across[] = {0, 1, 0, -1}, down[] = {-1, 0, 1, 0};
static char turns[8] = "ralb", blind[16], rows[SIDE][SIDE];
static int width, height, range = SIDE, most_steps = 4 * SIDE * SIDE;
static bool skips_blocked, not_behind;

static int at(int x, int y)
{
    return x < 0 || y < 0 || x >= width || y >= height || !rows[y][x] ? 'X' : rows[y][x];
}

static bool sees(int x, int y, int facing)
{
    for (int way = 0; way < 4; way++) {
        if (strchr(blind, "nesw"[way]) || (not_behind && (way - facing + 4) % 4 >= 2))
            continue;
        for (int far = 1; far <= range && at(x + far * across[way], y + far * down[way]) != 'X';
             far++)
            if (at(x + far * across[way], y + far * down[way]) == 'G')
                return true;
    }
    return at(x, y) == 'G';
}

static int next_way(int x, int y, int facing)
{
    static const char clockwise[] = "arbl";
    for (const char *turn = turns; *turn; turn++) {
        const int way = (facing + (int)(strchr(clockwise, *turn) - clockwise)) % 4;
        if (at(x + across[way], y + down[way]) != 'X')
            return way;
    }
    return -1;
}

static bool finds(int x, int y, int facing)
{
    for (int step = 0; !sees(x, y, facing); step++) {
        if (step > 0 && (at(x, y) == 'E' || (facing = next_way(x, y, facing)) < 0))
            return false;
        if (step == most_steps || step > 4 * width * height)
            return false;
        x += across[facing];
        y += down[facing];
    }
    return true;
}

static void answer(void)
{
    int found = 0, total = 0;
    for (int i = 0; i < width * height; i++) {
        const int x = i % width, y = i / width;
        const int facing = y == 0 ? 2 : y == height - 1 ? 0 : x == 0 ? 1 : 3;
        const bool blocked = at(x + across[facing], y + down[facing]) == 'X';
        if (at(x, y) != 'E' || (blocked && skips_blocked))
            continue;
        total++;
        found += !blocked && finds(x, y, facing);
    }
    printf("The goal would be found from %d out of %d entrances.\n", found, total);
}

int main(int count, char **arguments)
{
    for (int i = 1; i < count; i++) {
        sscanf(arguments[i], "turns=%4s", turns);
        sscanf(arguments[i], "blind=%4s", blind + strlen(blind));
        sscanf(arguments[i], "range=%d", &range);
        sscanf(arguments[i], "steps=%d", &most_steps);
        skips_blocked |= !strcmp(arguments[i], "skip-blocked");
        not_behind |= !strcmp(arguments[i], "not-behind");
    }
    char line[SIDE];
    while (fgets(line, SIDE, stdin) && sscanf(line, "%d %d", &width, &height) == 2 && width >= 3 &&
           height >= 3) {
        for (int y = 0; y < height; y++) {
            memset(rows[y], 0, SIDE);
            if (fgets(rows[y], SIDE, stdin))
                rows[y][strcspn(rows[y], "\r\n")] = '\0';
        }
        answer();
    }
}
