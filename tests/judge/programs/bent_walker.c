/* A solution of Right-Hand Rule that shares no code with Hedgehop. Each argument bends a rule:
 *
 *     turns=arlb      the turns that he tries: right, ahead, left, back
 *     blind=w         ways that he never looks, of "nesw"
 *     range=N         how far he sees
 *     skip-blocked    entrances with no way in do not count
 *
 * No rules file can say the rest:
 *
 *     steps=N         he gives up after so many, or after w+h
 *     not-behind      he does not look behind him or to his left
 *     x-ray=w, near=w ways that he sees through walls, or only the next cell
 *     seeks=wX        looking that way he seeks this tile, or "." for open; "*" takes any for the
 * goal twice=n, fails=n, stuck=n sides whose entrances count twice, never find, or are never left
 *     found=N, total=N
 *                     where the counts start
 *     least-width=N   a narrower maze ends the input
 *     always, stays-found, finds-once, shares-visited, shuns-top, steps-first
 *     opens-east      the walls east of the goal are taken away
 *     from-row-2      entrances in row 1 are not noticed */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 256 };

static const int across[] = {0, 1, 0, -1}, down[] = {-1, 0, 1, 0};
static char turns[8] = "ralb", blind[16], rows[SIDE][SIDE];
static int width, height, range = SIDE, most_steps = 4 * SIDE * SIDE;
static char x_ray[8], near[8], seeks[4], twice[8], fails[8], stuck[8];
static int first_found, first_total, least_width = 3;
static bool skips_blocked, not_behind, limits_steps, always, stays_found, finds_once;
static bool shares_visited, shuns_top, steps_first, opens_east, from_row_2, visited[SIDE][SIDE];

static int at(int x, int y)
{
    return x < 0 || y < 0 || x >= width || y >= height || !rows[y][x] ? 'X' : rows[y][x];
}

static bool looks(int x, int y, int way)
{
    const char name = "nesw"[way];
    for (int far = 1; far <= (strchr(near, name) ? 1 : range); far++) {
        const int tile = at(x + far * across[way], y + far * down[way]);
        const bool is_inside = x + far * across[way] >= 0 && x + far * across[way] < width &&
                               y + far * down[way] >= 0 && y + far * down[way] < height;
        if (is_inside && tile == (seeks[0] != name ? 'G' : seeks[1] == '.' ? ' ' : seeks[1]))
            return true;
        if (!is_inside || (tile == 'X' && !strchr(x_ray, name)))
            break;
    }
    return false;
}

static bool sees(int x, int y, int facing)
{
    for (int way = 0; way < 4; way++)
        if (!strchr(blind, "nesw"[way]) && !(not_behind && (way - facing + 4) % 4 >= 2) &&
            looks(x, y, way))
            return true;
    return at(x, y) == 'G' || (seeks[0] == '*' && at(x, y) == ' ');
}

static int next_way(int x, int y, int facing)
{
    static const char clockwise[] = "arbl";
    for (const char *turn = turns; *turn; turn++) {
        const int way = (facing + (int)(strchr(clockwise, *turn) - clockwise)) % 4;
        if (shuns_top && y + down[way] == 0)
            break;
        if (at(x + across[way], y + down[way]) != 'X')
            return way;
    }
    return -1;
}

static bool finds(int x, int y, int facing, bool is_stuck)
{
    for (int step = 0; (steps_first && step == 0) || !sees(x, y, facing); step++) {
        if (is_stuck || (step > 0 && (at(x, y) == 'E' || (facing = next_way(x, y, facing)) < 0)))
            return false;
        if (step == (limits_steps ? width + height : most_steps) || step > 4 * width * height ||
            (shares_visited && visited[y][x]))
            return false;
        visited[y][x] = true;
        x += across[facing];
        y += down[facing];
    }
    return true;
}

static void answer(void)
{
    int found = first_found, total = first_total;
    for (int y = 0; y < height; y++)
        memset(visited[y], 0, (size_t)width);
    for (int i = 0; i < width * height; i++) {
        const int x = i % width, y = i / width;
        const int facing = y == 0 ? 2 : y == height - 1 ? 0 : x == 0 ? 1 : 3;
        const char side = "swne"[facing];
        const bool blocked = at(x + across[facing], y + down[facing]) == 'X';
        if (at(x, y) != 'E' || (blocked && skips_blocked) || (from_row_2 && y == 1))
            continue;
        const int times = strchr(twice, side) ? 2 : 1;
        total += times;
        if (always || (stays_found && found > 0) ||
            (!strchr(fails, side) && finds(x, y, facing, blocked || strchr(stuck, side))))
            found = finds_once ? 1 : found + times;
    }
    printf("The goal would be found from %d out of %d entrances.\n", found, total);
}

static void open_east(char *row)
{
    const char *goal = memchr(row, 'G', (size_t)width);
    for (int x = goal ? (int)(goal - row) + 1 : width; x < width - 1; x++)
        row[x] = ' ';
}

int main(int count, char **arguments)
{
    for (int i = 1; i < count; i++) {
        sscanf(arguments[i], "turns=%4s", turns);
        sscanf(arguments[i], "blind=%4s", blind + strlen(blind));
        sscanf(arguments[i], "range=%d", &range);
        sscanf(arguments[i], "steps=%d", &most_steps);
        skips_blocked |= !strcmp(arguments[i], "skip-blocked");
        sscanf(arguments[i], "x-ray=%4s", x_ray);
        sscanf(arguments[i], "near=%4s", near);
        sscanf(arguments[i], "seeks=%2s", seeks);
        sscanf(arguments[i], "twice=%4s", twice);
        sscanf(arguments[i], "fails=%4s", fails);
        sscanf(arguments[i], "stuck=%4s", stuck);
        sscanf(arguments[i], "found=%d", &first_found);
        sscanf(arguments[i], "total=%d", &first_total);
        sscanf(arguments[i], "least-width=%d", &least_width);
        limits_steps |= !strcmp(arguments[i], "steps=w+h");
        always |= !strcmp(arguments[i], "always");
        stays_found |= !strcmp(arguments[i], "stays-found");
        finds_once |= !strcmp(arguments[i], "finds-once");
        shares_visited |= !strcmp(arguments[i], "shares-visited");
        shuns_top |= !strcmp(arguments[i], "shuns-top");
        steps_first |= !strcmp(arguments[i], "steps-first");
        opens_east |= !strcmp(arguments[i], "opens-east");
        from_row_2 |= !strcmp(arguments[i], "from-row-2");
        not_behind |= !strcmp(arguments[i], "not-behind");
    }
    char line[SIDE];
    while (fgets(line, SIDE, stdin) && sscanf(line, "%d %d", &width, &height) == 2 &&
           width >= least_width && height >= 3) {
        for (int y = 0; y < height; y++) {
            memset(rows[y], 0, SIDE);
            if (fgets(rows[y], SIDE, stdin))
                rows[y][strcspn(rows[y], "\r\n")] = '\0';
            if (opens_east)
                open_east(rows[y]);
        }
        answer();
    }
}
