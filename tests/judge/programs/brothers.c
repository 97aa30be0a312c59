/* Hop, Skip and Jump. Like most contest entries, it expects exactly ten cases. */
#include "common.h"

#include <unistd.h>

enum { SIDE = 200 };

static char **arguments;
static char map[SIDE][SIDE + 2];
static bool seen[SIDE][SIDE];
static struct cell {
    int x, y;
} stack[SIDE * SIDE];
static int width, height, waiting;
static struct cell start;

static bool bug(const char *name)
{
    return is_named(arguments, name);
}

static int tile(int x, int y)
{
    if (x < 0 && (bug("wraps-left") || bug("wraps-around")))
        x += width;
    if (y < 0 && bug("wraps-around"))
        y += height;
    return x >= 0 && x < width && y >= 0 && y < height ? map[y][x] : '?';
}

static bool is_goal(int x, int y)
{
    return strchr("CFT", tile(x, y));
}

static bool is_free(int x, int y)
{
    if ((bug("misses-edge") && x == width - 1) || (bug("misses-top") && y == 0))
        return false;
    return tile(x, y) != '=' && tile(x, y) != '?';
}

/* A cell that a leap passes through. */
static bool is_passable(int x, int y)
{
    return is_free(x, y) && !(is_goal(x, y) && bug("goals-stop-leaps"));
}

static bool is_under_start(int x)
{
    for (int y = start.y; y < height; y++)
        if (x != start.x || strchr("=#", tile(x, y)))
            return false;
    return true;
}

static bool is_held(int x, int y)
{
    if (y == height - 1 && bug("start-over-pit") && is_under_start(x))
        return true;
    const int below = tile(x, y + 1);
    return below == '=' || (tile(x, y) == '#' && !(y == height - 1 && bug("pit-takes-ladders"))) ||
           (below == '#' && !bug("no-ladder-top")) || (below == '?' && bug("solid-floor")) ||
           (is_goal(x, y + 1) && bug("goal-is-ground")) ||
           (strchr("hsj", below) && bug("stands-on-brothers"));
}

static void go(int x, int y)
{
    if (!is_free(x, y) || (strchr("hsj", tile(x, y)) && bug("brothers-block")))
        return;
    x = (x + width) % width;
    y = (y + height) % height;
    if (!seen[y][x])
        stack[waiting++] = (struct cell){x, y};
    seen[y][x] = true;
}

static void leap(int x, int y, int way, int length)
{
    for (int i = 1; i < length && !bug("leaps-through-platforms"); i++)
        if (!is_passable(x + way * i, y))
            return;
    if (bug("leaps-need-headroom") && !is_free(x + way, y - 1))
        return;
    go(x + way * length, y);
}

static void jump_sideways(int x, int y, int way)
{
    if (way > 0 || !bug("no-long-jump-left"))
        leap(x, y, way, bug("long-jump-too-long") ? 4 : 3);
    if (!bug("no-high-jump") && is_free(x + way, y) &&
        (is_free(x, y - 1) || bug("high-jump-ignores-ceiling")) &&
        (is_free(x + way, y - 1) || bug("high-jump-ignores-corner")))
        go(x + 2 * way, y - 1);
}

static void move_sideways(int brother, int x, int y, int way)
{
    go(x + way, y);
    if (brother != 's' && (is_free(x, y - 1) || bug("hop-through-ceiling")) &&
        (is_free(x + way, y) || !bug("hop-needs-side")))
        go(x + way, y - 1);
    if (brother == 's' || (brother == 'j' && !bug("jump-cannot-skip")))
        leap(x, y, way, 2);
    if (brother == 'j')
        jump_sideways(x, y, way);
}

static void move_upward(int brother, int x, int y)
{
    if (tile(x, y) == '#' ? !bug("stays-in-ladder") || tile(x, y - 1) == '#' || brother != 's'
                          : brother != 's' && !bug("no-hop-up"))
        go(x, y - 1);
    if (tile(x, y - 1) == '#' && bug("grabs-ladder-overhead"))
        go(x, y - 1);
    if (brother != 'j' || !(is_free(x, y - 1) || bug("spring-through-ceiling")))
        return;
    if (!bug("spring-too-high"))
        go(x, y - 2);
    else if (is_free(x, y - 2))
        go(x, y - 3);
}

static void move(int brother, int x, int y)
{
    if (!is_held(x, y)) {
        go(x, y + 1);
        if (bug("steers-while-falling")) {
            go(x - 1, y);
            go(x + 1, y);
        }
        return;
    }
    if (tile(x, y + 1) == '#' ? tile(x, y) == '#' || !bug("no-way-into-ladder-top")
                              : tile(x, y) == '#' && !bug("no-drop-off-ladder"))
        go(x, y + 1);
    move_upward(brother, x, y);
    move_sideways(brother, x, y, -1);
    move_sideways(brother, x, y, 1);
}

static struct cell find(int marker)
{
    for (int y = 0; y < height; y++)
        if (strchr(map[y], marker))
            return (struct cell){(int)(strchr(map[y], marker) - map[y]), y};
    abort();
}

static void answer(const char *name, int brother)
{
    static bool before[SIDE][SIDE];
    start = stack[0] = find(brother);
    if (brother == 'h' || !bug("shares-visited"))
        memset(seen, 0, height * sizeof *seen);
    memcpy(before, seen, height * sizeof *seen);
    if (bug("tells-starts"))
        fprintf(stderr, "%c starts at %d %d\n", brother, start.x, start.y);
    seen[start.y][start.x] = true;
    waiting = 1;
    while (waiting > 0) {
        waiting--;
        tell(arguments, (char)brother, stack[waiting].x, stack[waiting].y, waiting);
        move(brother, stack[waiting].x, stack[waiting].y);
    }
    printf("%s ", name);
    for (const char *goal = bug("goals-out-of-order") ? "CTF" : "CFT"; *goal; goal++) {
        const struct cell at = find(*goal);
        if (seen[at.y][at.x] && !before[at.y][at.x] &&
            (width * height < 700 || !bug("small-array")) &&
            (is_held(at.x, at.y) || !bug("misses-goals-mid-fall")))
            putchar(*goal);
    }
    printf("\r\n");
}

static bool has_tall_ladder(void)
{
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (tile(x, y) == '#' && tile(x, y + 1) == '#')
                return true;
    return false;
}

static void break_down(int former_height)
{
    if (bug("hangs-on-ladders") && has_tall_ladder())
        pause();
    if ((bug("crashes-on-ladders") && has_tall_ladder()) ||
        (bug("crashes-when-wide") && width > 100) || (bug("below-200") && width >= 200) ||
        (bug("crashes-after-taller") && former_height > height + 1)) {
        fprintf(stderr, "index out of range\n");
        abort();
    }
}

int main(int count, char **names)
{
    (void)count;
    arguments = names;
    if (bug("tells-starts"))
        fprintf(stderr, "hello\n");
    if (bug("opens-file") && !freopen("DATA41.txt", "r", stdin))
        return 3;
    for (int i = 0; i < (bug("first-case-only") ? 1 : 10); i++) {
        const int former_height = height;
        if (!read_size(&width, &height))
            return 4;
        for (int y = 0; y < height; y++)
            if (!fgets(map[y], sizeof map[y], stdin) || (int)strlen(map[y]) != width + 1)
                return 5;
        if (bug("keeps-old-rows") && former_height > height)
            height = former_height;
        break_down(former_height);
        answer("HOP", 'h');
        answer("SKIP", 's');
        answer("JUMP", 'j');
        puts("");
    }
    return bug("first-case-only") || getchar() == EOF ? 0 : 6;
}
