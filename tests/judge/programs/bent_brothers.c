/* A solution of Hop, Skip and Jump that shares no code with Hedgehop. Each argument bends a rule:
 *
 *     WHO:MOVE:WAY:HOW      such as  s:skip:l:drop  or  hj:hop:lr:test=1,0
 *     floor, no-top, goal-ground, no-mid-fall, wrap
 *
 * WHO has letters of "hsj", and WAY of "lr". HOW is one of:
 *
 *     drop, give      he lacks the move, or has it
 *     air, held       he may make it in mid-air too, or wherever he is held
 *     untest=N        its Nth cell, from 0, is not tested
 *     test=X,Y        this cell is tested too
 *     end=X,Y         it ends here
 *     safe, even      only onto a foothold, or from an even column: no rules file can say these */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 256, MOVES = 9, BROTHERS = 3 };
enum need { HELD, IN_LADDER, AT_LADDER, ANYWHERE };

struct move {
    const char *name, *who;
    enum need need;
    int end[2], tests, test[8][2];
    bool has, safe, even;
};

static const struct move table[MOVES] = {
    {"walk", "hsj", HELD, {1, 0}, .tests = 0},
    {"climb-up", "hsj", IN_LADDER, {0, -1}, .tests = 0},
    {"climb-down", "hsj", AT_LADDER, {0, 1}, .tests = 0},
    {"hop-up", "hj", HELD, {0, -1}, .tests = 0},
    {"hop", "hj", HELD, {1, -1}, 1, .test = {{0, -1}}},
    {"skip", "sj", HELD, {2, 0}, 1, .test = {{1, 0}}},
    {"long-jump", "j", HELD, {3, 0}, 2, .test = {{1, 0}, {2, 0}}},
    {"high-jump", "j", HELD, {2, -1}, 3, .test = {{1, 0}, {0, -1}, {1, -1}}},
    {"spring-jump", "j", HELD, {0, -2}, 1, .test = {{0, -1}}},
};

static struct move moves[BROTHERS][MOVES][2]; /* to the left, and to the right */
static bool has_floor, no_top, goal_ground, no_mid_fall, wraps;
static char rows[SIDE][SIDE];
static bool seen[SIDE][SIDE];
static int width, height;

static void bend_move(struct move *move, const char *how)
{
    int x, y;
    if (sscanf(how, "untest=%d", &x) == 1)
        move->test[x][0] = move->test[x][1] = 0;
    if (sscanf(how, "test=%d,%d", &x, &y) == 2)
        memcpy(move->test[move->tests++], (int[]){x, y}, sizeof move->end);
    if (sscanf(how, "end=%d,%d", &x, &y) == 2)
        memcpy(move->end, (int[]){x, y}, sizeof move->end);
    move->has = (move->has || !strcmp(how, "give")) && strcmp(how, "drop") != 0;
    move->need = !strcmp(how, "air") ? ANYWHERE : !strcmp(how, "held") ? HELD : move->need;
    move->safe |= !strcmp(how, "safe");
    move->even |= !strcmp(how, "even");
}

static void bend(const char *argument)
{
    char who[8], name[16], way[8], how[32];
    has_floor |= !strcmp(argument, "floor");
    no_top |= !strcmp(argument, "no-top");
    goal_ground |= !strcmp(argument, "goal-ground");
    no_mid_fall |= !strcmp(argument, "no-mid-fall");
    wraps |= !strcmp(argument, "wrap");
    if (sscanf(argument, "%7[^:]:%15[^:]:%7[^:]:%31s", who, name, way, how) != 4)
        return;
    for (int i = 0; i < BROTHERS * MOVES * 2; i++) {
        struct move *move = &moves[i / (2 * MOVES)][i / 2 % MOVES][i % 2];
        if (strchr(who, "hsj"[i / (2 * MOVES)]) && !strcmp(name, move->name) &&
            strchr(way, "lr"[i % 2]))
            bend_move(move, how);
    }
}

static int wrapped(int index, int size)
{
    return wraps && index < 0 ? index + size : index;
}

static int at(int x, int y)
{
    x = wrapped(x, width);
    y = wrapped(y, height);
    return x < 0 || y < 0 || x >= width || y >= height ? 0 : rows[y][x];
}

static bool is_free(int x, int y)
{
    return at(x, y) && at(x, y) != '=';
}

static bool is_held(int x, int y)
{
    const int below = at(x, y + 1);
    return at(x, y) == '#' || below == '=' || (below == '#' && !no_top) || (!below && has_floor) ||
           (goal_ground && below && strchr("CFT", below));
}

static bool may_make(const struct move *move, int x, int y, int sign)
{
    const bool held = is_held(x, y), in_ladder = at(x, y) == '#';
    const bool ready[] = {held, in_ladder, in_ladder || (held && at(x, y + 1) == '#'), true};
    bool ok = move->has && ready[move->need] && !(move->even && x % 2) &&
              (!move->safe || is_held(x + sign * move->end[0], y + move->end[1]));
    for (int i = 0; i < move->tests; i++)
        ok = ok && is_free(x + sign * move->test[i][0], y + move->test[i][1]);
    return ok;
}

static void visit(int brother, int x, int y)
{
    x = wrapped(x, width);
    y = wrapped(y, height);
    if (x < 0 || y < 0 || !is_free(x, y) || seen[y][x])
        return;
    seen[y][x] = true;
    if (!is_held(x, y))
        visit(brother, x, y + 1);
    for (int i = 0; i < MOVES * 2; i++) {
        const struct move *move = &moves[brother][i / 2][i % 2];
        const int sign = i % 2 ? 1 : -1;
        if (may_make(move, x, y, sign))
            visit(brother, x + sign * move->end[0], y + move->end[1]);
    }
}

static void answer(int brother)
{
    for (int y = 0; y < height; y++)
        memset(seen[y], 0, (size_t)width);
    for (int i = 0; i < width * height; i++)
        if (at(i % width, i / width) == "hsj"[brother])
            visit(brother, i % width, i / width);
    const char *gap = " ";
    fputs((const char *[]){"HOP", "SKIP", "JUMP"}[brother], stdout);
    for (const char *goal = "CFT"; *goal; goal++)
        for (int i = 0; i < width * height; i++) {
            const int x = i % width, y = i / width;
            if (at(x, y) == *goal && seen[y][x] && (!no_mid_fall || is_held(x, y))) {
                printf("%s%c", gap, *goal);
                gap = "";
            }
        }
    putchar('\n');
}

int main(int count, char **arguments)
{
    for (int i = 0; i < BROTHERS * MOVES * 2; i++) {
        struct move *move = &moves[i / (2 * MOVES)][i / 2 % MOVES][i % 2];
        *move = table[i / 2 % MOVES];
        move->has = strchr(move->who, "hsj"[i / (2 * MOVES)]);
    }
    for (int i = 1; i < count; i++)
        bend(arguments[i]);
    while (scanf("%d %d", &width, &height) == 2) {
        for (int y = 0; y < height; y++)
            if (scanf("%255s", rows[y]) != 1)
                return 1;
        for (int brother = 0; brother < BROTHERS; brother++)
            answer(brother);
    }
}
