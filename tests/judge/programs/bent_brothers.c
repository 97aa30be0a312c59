/* A solution of Hop, Skip and Jump that shares no code with Hedgehop. Each argument bends a rule:
 *
 *     WHO:MOVE:WAY:HOW      such as  s:skip:l:drop  or  hj:hop:lr:test=1,0
 *     floor, no-top, goal-ground, no-mid-fall
 *     wrap-left, wrap-top, open-top, starts-block, loose-ladders, walks-on-air, no-fall
 *     stop-at-goal, blind-fall, fall-first, keep-goals, take-goals
 *     stuck-at-top, hovers-near-pit, peeks-at-old-rows
 *
 * WHO has letters of "hsj", and WAY of "lr". HOW is one of:
 *
 *     drop, give      he lacks the move, or has it
 *     air, held       he may make it in mid-air too, or wherever he is held
 *     untest=N        its Nth cell, from 0, is not tested
 *     test=X,Y        this cell is tested too
 *     end=X,Y         it ends here
 *
 * No rules file can say these:
 *
 *     safe, even      only onto a foothold, or from an even column
 *     into-any, into-clear
 *                     it may end in a platform, or may not end in a ladder
 *     off-ladder, on-platform, else
 *                     only from outside a ladder, from a platform, or with the other way blocked
 *     rises           it may end above the top row
 *     inside=X,Y      this cell must be in the level
 *     peek=X,Y        its first cell is not tested, but this one, unless it is outside
 *     lands=X,Y       it is tested as usual, and ends here */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 256, MOVES = 9, BROTHERS = 3, SKY = 4 };
enum need { HELD, IN_LADDER, AT_LADDER, ANYWHERE };

struct move {
    const char *name, *who;
    enum need need;
    int end[2], tests, test[8][2];
    bool has, safe, even, into_any, into_clear, off_ladder, on_platform, only_else, rises;
    int inside[2], peek[2], slip[2];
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
static bool has_floor, no_top, goal_ground, no_mid_fall;
static bool wrap_left, wrap_top, open_top, starts_block, loose_ladders, walks_on_air, no_fall,
    stop_at_goal, blind_fall, fall_first, keep_goals, take_goals, has_sky, stuck_at_top,
    hovers_near_pit, peeks_at_old_rows;
static char rows[SIDE][SIDE];
static bool seen[SKY + SIDE][SIDE], got[256];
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
    move->into_any |= !strcmp(how, "into-any");
    move->into_clear |= !strcmp(how, "into-clear");
    move->off_ladder |= !strcmp(how, "off-ladder");
    move->on_platform |= !strcmp(how, "on-platform");
    move->only_else |= !strcmp(how, "else");
    move->rises |= !strcmp(how, "rises");
    has_sky |= move->rises;
    sscanf(how, "inside=%d,%d", &move->inside[0], &move->inside[1]);
    if (sscanf(how, "peek=%d,%d", &move->peek[0], &move->peek[1]) == 2)
        move->test[0][0] = move->test[0][1] = 0;
    if (sscanf(how, "lands=%d,%d", &x, &y) == 2)
        memcpy(move->slip, (int[]){x - move->end[0], y - move->end[1]}, sizeof move->slip);
}

static void bend(const char *argument)
{
    char who[8], name[16], way[8], how[32];
    has_floor |= !strcmp(argument, "floor");
    no_top |= !strcmp(argument, "no-top");
    goal_ground |= !strcmp(argument, "goal-ground");
    no_mid_fall |= !strcmp(argument, "no-mid-fall");
    wrap_left |= !strcmp(argument, "wrap-left");
    wrap_top |= !strcmp(argument, "wrap-top");
    open_top |= !strcmp(argument, "open-top");
    starts_block |= !strcmp(argument, "starts-block");
    loose_ladders |= !strcmp(argument, "loose-ladders");
    walks_on_air |= !strcmp(argument, "walks-on-air");
    no_fall |= !strcmp(argument, "no-fall");
    stop_at_goal |= !strcmp(argument, "stop-at-goal");
    blind_fall |= !strcmp(argument, "blind-fall");
    fall_first |= !strcmp(argument, "fall-first");
    keep_goals |= !strcmp(argument, "keep-goals");
    take_goals |= !strcmp(argument, "take-goals");
    stuck_at_top |= !strcmp(argument, "stuck-at-top");
    hovers_near_pit |= !strcmp(argument, "hovers-near-pit");
    peeks_at_old_rows |= !strcmp(argument, "peeks-at-old-rows");
    has_sky |= open_top;
    if (sscanf(argument, "%7[^:]:%15[^:]:%7[^:]:%31s", who, name, way, how) != 4)
        return;
    for (int i = 0; i < BROTHERS * MOVES * 2; i++) {
        struct move *move = &moves[i / (2 * MOVES)][i / 2 % MOVES][i % 2];
        if (strchr(who, "hsj"[i / (2 * MOVES)]) && !strcmp(name, move->name) &&
            strchr(way, "lr"[i % 2]))
            bend_move(move, how);
    }
}

static int wrapped(int index, int size, bool wraps)
{
    return wraps && index < 0 ? index + size : index;
}

static int at(int x, int y)
{
    x = wrapped(x, width, wrap_left);
    y = wrapped(y, height, wrap_top);
    if (x < 0 || y < (has_sky ? -SKY : 0) || x >= width || y >= height)
        return 0;
    return y < 0 ? '.' : rows[y][x];
}

static bool is_free(int x, int y)
{
    return at(x, y) && at(x, y) != '=' && !(starts_block && strchr("hsj", at(x, y)));
}

static bool is_held(int x, int y)
{
    const int below = at(x, y + 1);
    return (at(x, y) == '#' && !loose_ladders) || below == '=' || (below == '#' && !no_top) ||
           (hovers_near_pit && y == height - 2) ||
           (below ? walks_on_air || (goal_ground && strchr("CFT", below)) : has_floor);
}

static int peek(int x, int y)
{
    return peeks_at_old_rows && x >= 0 && y >= 0 ? rows[y][x] : at(x, y);
}

static bool passes_odd_tests(const struct move *move, int x, int y, int sign)
{
    const int end_x = x + sign * move->end[0], end_y = y + move->end[1];
    return !(move->even && x % 2) && (!move->safe || is_held(end_x, end_y)) &&
           (!has_sky || open_top || move->rises || end_y >= 0 || end_y >= y) &&
           !(move->into_clear && at(end_x, end_y) == '#') &&
           !(move->off_ladder && at(x, y) == '#') && (!move->on_platform || at(x, y + 1) == '=') &&
           !(move->only_else && is_free(x - sign, y)) &&
           at(x + sign * move->inside[0], y + move->inside[1]) &&
           (!move->peek[1] || peek(x + sign * move->peek[0], y + move->peek[1]) != '=');
}

static bool may_make(const struct move *move, int x, int y, int sign)
{
    const bool held = is_held(x, y), in_ladder = held && at(x, y) == '#';
    const bool ready[] = {held, in_ladder, in_ladder || (held && at(x, y + 1) == '#'), true};
    bool ok = move->has && ready[move->need] && passes_odd_tests(move, x, y, sign) &&
              (move->into_any || is_free(x + sign * move->end[0], y + move->end[1]));
    for (int i = 0; i < move->tests; i++)
        ok = ok && is_free(x + sign * move->test[i][0], y + move->test[i][1]);
    return ok;
}

static void visit(int brother, int x, int y, bool has_fallen)
{
    x = wrapped(x, width, wrap_left);
    y = wrapped(y, height, wrap_top);
    if (x < 0 || y < -SKY || (y < 0 && !has_sky) || !at(x, y))
        return;
    got[at(x, y)] |= is_held(x, y) || !(no_mid_fall || (has_fallen ? blind_fall : fall_first));
    if (seen[SKY + y][x] || (stop_at_goal && strchr("CFT", at(x, y))) || (stuck_at_top && y == 0))
        return;
    seen[SKY + y][x] = true;
    if (!is_held(x, y) && is_free(x, y + 1) && !no_fall)
        visit(brother, x, y + 1, true);
    for (int i = 0; i < MOVES * 2; i++) {
        const struct move *move = &moves[brother][i / 2][i % 2];
        const int sign = i % 2 ? 1 : -1;
        if (may_make(move, x, y, sign))
            visit(brother, x + sign * (move->end[0] + move->slip[0]),
                  y + move->end[1] + move->slip[1], false);
    }
}

static void answer(int brother)
{
    for (int y = 0; y < SKY + height; y++)
        memset(seen[y], 0, (size_t)width);
    if (brother == 0 || !keep_goals)
        memset(got, 0, sizeof got);
    for (int i = 0; i < width * height; i++)
        if (at(i % width, i / width) == "hsj"[brother])
            visit(brother, i % width, i / width, false);
    const char *gap = " ";
    fputs((const char *[]){"HOP", "SKIP", "JUMP"}[brother], stdout);
    for (const char *goal = "CFT"; *goal; goal++)
        if (got[(int)*goal]) {
            printf("%s%c", gap, *goal);
            gap = "";
        }
    putchar('\n');
    for (int i = 0; take_goals && i < width * height; i++)
        if (strchr("CFT", at(i % width, i / width)) && got[at(i % width, i / width)])
            rows[i / width][i % width] = '.';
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
