/* Right-Hand Rule. It insists on an end marker. */
#include "common.h"

enum { SIDE = 200, LONGEST_ROW = SIDE + 20 };

static char **arguments;
static char map[SIDE][LONGEST_ROW];
static int visited[SIDE][SIDE];
static int width, height, walks;
static bool has_quit;

static bool bug(const char *name)
{
    return is_named(arguments, name);
}

static bool is_inside(int x, int y)
{
    return x >= 0 && x < width && y >= 0 && y < height;
}

static bool is_open(int x, int y)
{
    return is_inside(x, y) && map[y][x] != 'X';
}

static bool sees_toward(int x, int y, int dx, int dy)
{
    for (int far = 0; bug("sight-through-walls") ? is_inside(x, y) : is_open(x, y); far++) {
        if (map[y][x] == 'G')
            return true;
        if (bug("no-sight") || (far == 2 && bug("short-sighted")))
            break;
        x += dx;
        y += dy;
    }
    return false;
}

static bool sees(int x, int y, int dx, int dy)
{
    if (bug("looks-only-ahead"))
        return sees_toward(x, y, dx, dy);
    return sees_toward(x, y, 1, 0) || sees_toward(x, y, -1, 0) || sees_toward(x, y, 0, 1) ||
           (sees_toward(x, y, 0, -1) && !bug("never-looks-up"));
}

static void turn_left(int *dx, int *dy)
{
    const int was = *dx;
    *dx = *dy;
    *dy = -was;
}

/* `order` is such as "RALB". From an entrance he can only go ahead. */
static bool turn_in_order(const char *order, int x, int y, int *dx, int *dy)
{
    for (; *order; order++) {
        int to_x = *dx, to_y = *dy;
        for (const char *way = "ALBR"; *way != *order; way++)
            turn_left(&to_x, &to_y);
        if (is_open(x + to_x, y + to_y)) {
            *dx = to_x;
            *dy = to_y;
            return true;
        }
    }
    return false;
}

/* Faces back, and turns left until there is a way: right, ahead, left, back. */
static bool turn(int x, int y, int *dx, int *dy)
{
    const char *order = getenv("TURNS");
    if (order)
        return turn_in_order(order, x, y, dx, dy);
    if (bug("prefers-ahead") && is_open(x + *dx, y + *dy))
        return true;
    *dx = -*dx;
    *dy = -*dy;
    for (int turns = 0; turns < (bug("never-turns-back") ? 3 : 4); turns++) {
        turn_left(dx, dy);
        if (is_open(x + *dx, y + *dy))
            return true;
    }
    return false;
}

static bool walk(int x, int y, int dx, int dy)
{
    const int start_x = x, start_y = y;
    const int most_steps = bug("gives-up") ? 200 : 4 * width * height;
    for (int steps = 0; steps < most_steps; steps++) {
        tell(arguments, 'w', x, y, steps);
        if (sees(x, y, dx, dy))
            return true;
        for (int turns = 0; steps == 2 && bug("dithers"); turns++) {
            if (turns == 20000)
                abort();
            tell(arguments, 'w', x - dx, y - dy, steps);
            tell(arguments, 'w', x, y, steps);
        }
        if (visited[y][x] == walks && bug("stops-on-revisit"))
            return false;
        visited[y][x] = walks;
        if (!turn(x, y, &dx, &dy))
            return false;
        x += dx;
        y += dy;
        if (map[y][x] == 'E' && (!bug("passes-entrances") || (x == start_x && y == start_y)))
            return false;
    }
    return false;
}

static bool floods(int x, int y)
{
    if (!is_open(x, y) || visited[y][x] == walks)
        return false;
    visited[y][x] = walks;
    return map[y][x] == 'G' || floods(x + 1, y) || floods(x - 1, y) || floods(x, y + 1) ||
           floods(x, y - 1);
}

static void try_entrance(int x, int y, int *found, int *total)
{
    const int dx = (x == 0) - (x == width - 1), dy = (y == 0) - (y == height - 1);
    const bool corner = dx != 0 && dy != 0, blocked = corner || !is_open(x + dx, y + dy);
    if ((blocked && bug("skips-blocked-entrances")) || (corner && bug("skips-corners")) ||
        (dx < 0 && bug("skips-right-side")))
        return;
    *total += corner && bug("corner-counted-twice") ? 2 : 1;
    has_quit |= blocked && bug("stops-at-blocked-entrance");
    walks++;
    if (bug("flood-fill"))
        *found += floods(x, y);
    else if (!has_quit)
        *found += blocked ? bug("sight-through-walls") && sees(x, y, dx, dy) : walk(x, y, dx, dy);
}

static void read_row(int y)
{
    char *row = map[y];
    if (!fgets(row, sizeof map[y], stdin))
        exit(5);
    const int length = (int)strcspn(row, "\n");
    if (length != width && bug("needs-full-rows"))
        exit(5);
    for (int x = length; x < LONGEST_ROW; x++)
        row[x] = x < width && bug("short-rows-are-open") ? ' ' : 'X';
}

static void touch(volatile char *bytes, size_t size)
{
    for (size_t at = size; bytes && at > 0; at -= 4096)
        bytes[at - 1] = 1;
}

static void show_habits(void)
{
    if (bug("uses-files") &&
        (!freopen("output.txt", "w", stdout) || !freopen("input.txt", "r", stdin)))
        abort();
    if (bug("deep-stack"))
        touch(__builtin_alloca(20 << 20), 20 << 20);
    if (bug("hoards")) {
        char *hoard = malloc(64 << 20);
        touch(hoard, 64 << 20);
        free(hoard);
    }
    while (bug("chatters"))
        puts("still here");
    if (bug("marks-order"))
        printf("\xEF\xBB\xBF");
}

int main(int count, char **names)
{
    (void)count;
    arguments = names;
    show_habits();
    int found = 0;
    while (read_size(&width, &height)) {
        if (width == 0 || ((width < 3 || height < 3) && !bug("only-zero-ends")))
            return getchar() == EOF ? 0 : 6;
        for (int y = 0; y < height; y++)
            read_row(y);
        if (bug("debugs"))
            printf("maze of %d x %d\n", width, height);
        int total = 0;
        found = bug("keeps-count") ? found : 0;
        has_quit = false;
        for (int y = 0; y < height; y++)
            for (int x = 0; x < (bug("reads-past-width") ? LONGEST_ROW : width); x++)
                if (map[y][x] == 'E')
                    try_entrance(x, y, &found, &total);
        printf("The goal would be found from %d out of %d entrance%s.\n", found, total,
               total == 1 && bug("minds-grammar") ? "" : "s");
    }
    return 4;
}
