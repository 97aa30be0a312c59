/* The habits that a program for Right-Hand Rule may have, and each in words. */
#include "puzzles/maze/theory/theory.h"

#include "puzzles/maze/words.h"

#define SETS(...) ((const uint16_t[]){__VA_ARGS__, 0})

static const uint16_t just_so[] = {1, 0};
enum {
    N = 1 << DIRECTION_UP,
    E = 1 << DIRECTION_RIGHT,
    S = 1 << DIRECTION_DOWN,
    W = 1 << DIRECTION_LEFT
};
enum {
    NE = N << PLACE_CORNER,
    SE = E << PLACE_CORNER,
    SW = S << PLACE_CORNER,
    NW = W << PLACE_CORNER
};
enum { LEFT = 1 << MAZE_TURN_LEFT, RIGHT = 1 << MAZE_TURN_RIGHT, BACK = 1 << MAZE_TURN_BACK };

static const uint16_t ways[] = {N, E, S, W, N | S, E | W, N | E | S | W, 0};
/* clang-format off */
static const uint16_t places[] = {
    /* What a loop along the rim covers, without its ends and with them. */
    N, E, S, W, N | S, E | W,
    NW | N | NE, NE | E | SE, SE | S | SW, SW | W | NW,
    N | S | PLACES_CORNERS, E | W | PLACES_CORNERS, PLACES_SIDES | PLACES_CORNERS,
    /* Its ends alone. */
    NE, SE, SW, NW, NW | NE, NE | SE, SE | SW, SW | NW, PLACES_CORNERS,
    /* What it misses when it leaves out the corners, and one cell more. */
    N << PLACE_FIRST, E << PLACE_FIRST, S << PLACE_FIRST, W << PLACE_FIRST,
    N << PLACE_LAST, E << PLACE_LAST, S << PLACE_LAST, W << PLACE_LAST,
    0};
/* clang-format on */

static void list_set(unsigned set, const char *const *names, const char *conjunction,
                     struct buffer *out)
{
    while (set != 0) {
        buffer_puts(out, names[__builtin_ctz(set)]);
        set &= set - 1;
        buffer_puts(out, set == 0 ? "" : set & (set - 1) ? ", " : conjunction);
    }
}

static void name_places(unsigned set, struct buffer *out)
{
    static const char *const names[] = {"on the top side",
                                        "on the right side",
                                        "on the bottom side",
                                        "on the left side",
                                        "in the top right corner",
                                        "in the bottom right corner",
                                        "in the bottom left corner",
                                        "in the top left corner",
                                        "on the top side, next to the right corner",
                                        "on the right side, next to the bottom corner",
                                        "on the bottom side, next to the left corner",
                                        "on the left side, next to the top corner",
                                        "on the top side, next to the left corner",
                                        "on the right side, next to the top corner",
                                        "on the bottom side, next to the right corner",
                                        "on the left side, next to the bottom corner"};
    if (set == (PLACES_SIDES | PLACES_CORNERS))
        buffer_puts(out, "anywhere");
    else if (set == PLACES_CORNERS)
        buffer_puts(out, "in any corner");
    else
        list_set(set, names, " or ", out);
}

static void name_ways(unsigned set, struct buffer *out)
{
    maze_list_ways(set, " or ", out);
}

static void name_turns(unsigned set, struct buffer *out)
{
    static const char *const names[] = {"ahead", "to his right", "behind him", "to his left"};
    list_set(set, names, " or ", out);
}

static void name_limit(unsigned set, struct buffer *out)
{
    buffer_printf(out, "width %c height%s", set & LIMIT_SUM ? '+' : 'x',
                  set & LIMIT_LESS_ONE ? " - 1" : "");
}

/* A sentence is the words, and for a habit that has sets, the name of its own and the rest. A
 * habit with no words is latent. */
static const struct {
    const char *words;
    const uint16_t *sets; /* that are tried; ends with 0 */
    void (*name)(unsigned set, struct buffer *out);
    const char *rest;
} habits[MAZE_HABIT_COUNT] = {
    [HABIT_NEVER_FINDS] = {.words = "Your walker never finds the goal, even when he stands on it."},
    [HABIT_ALWAYS_FINDS] =
        {.words = "Your program finds the goal from every entrance, even a blocked one."},
    [HABIT_EVERY_WALK_FINDS] = {.words =
                                    "Your walker finds the goal from every entrance that has a way "
                                    "in, wherever the goal is."},
    [HABIT_ONE_MORE_FOUND] = {.words =
                                  "Your count of those who find the goal is always one too high."},
    [HABIT_ONE_FEWER_FOUND] = {.words =
                                   "Your count of those who find the goal is always one too low."},
    [HABIT_ONE_MORE_ENTRANCE] = {.words = "Your count of the entrances is always one too high."},
    [HABIT_ONE_FEWER_ENTRANCE] = {.words = "Your count of the entrances is always one too low."},
    [HABIT_STAYS_FOUND] =
        {.words = "Once one of your walkers has found the goal, so has every later one. "
                  "Look for a flag that is not cleared between entrances."},
    [HABIT_FINDS_ONCE] = {.words =
                              "Your program finds the goal from one entrance at most. Look for a "
                              "break, or a count that is set where it should be added to."},
    [HABIT_SHARES_VISITED] = {.words =
                                  "Your walker gives up at a cell that he or an earlier walker has "
                                  "been in. He may enter any cell again."},
    [HABIT_PASSES_EXITS] = {.words =
                                "Your walker turns round at another entrance and walks on. Any "
                                "entrance ends his walk."},
    [HABIT_BLIND_IN_ENTRANCE] = {.words =
                                     "Your walker does not look until he has left his entrance."},
    [HABIT_SKIPS_ENTRANCES] = {"Your program never notices an entrance ", places, name_places,
                               ". Look at the loops that find them."},
    [HABIT_REPEATS_ENTRANCES] = {"Your program counts an entrance twice if it is ", places,
                                 name_places, ". Look at the loops that find them."},
    [HABIT_FAILS_FROM] = {"Your walker never finds the goal from an entrance ", ways, name_places,
                          ". Look at the bounds, and at the way he faces there."},
    [HABIT_STUCK_AT] = {"Your walker looks from an entrance ", ways, name_places,
                        ", but never walks in. Look at the way he faces there."},
    [HABIT_ENDS_NEAR] = {"Your walker gives up as soon as he tries a cell of the rim ", ways,
                         name_places, ". Look at the bounds."},
    [HABIT_SEES_THROUGH_WALLS] = {"Your walker sees through walls when he looks ", ways, name_ways,
                                  "."},
    [HABIT_OPENS_WALLS] = {"Your walker sees through walls when he looks ", ways, name_ways,
                           ", and can enter a wall from which he would see the goal. Stop marking "
                           "the goal's line of sight at a wall."},
    [HABIT_SEES_NEXT_CELL] = {"When your walker looks ", ways, name_ways,
                              ", an open cell ends his view."},
    [HABIT_TAKES_WALL_FOR_GOAL] = {"When your walker looks ", ways, name_ways,
                                   ", he looks for a wall instead of the goal."},
    [HABIT_TAKES_ENTRANCE_FOR_GOAL] = {"When your walker looks ", ways, name_ways,
                                       ", he looks for an entrance instead of the goal."},
    [HABIT_TAKES_OPEN_FOR_GOAL] = {"When your walker looks ", ways, name_ways,
                                   ", he looks for an open cell instead of the goal."},
    [HABIT_BLIND_TO] = {"Your walker never looks ",
                        SETS(LEFT, RIGHT, LEFT | RIGHT, LEFT | BACK, RIGHT | BACK), name_turns,
                        ". From each cell he should look all four ways."},
    [HABIT_COUNTS_STEPS] = {"Your walker gives up after ",
                            SETS(LIMIT_SUM, LIMIT_SUM | LIMIT_LESS_ONE, LIMIT_AREA,
                                 LIMIT_AREA | LIMIT_LESS_ONE),
                            name_limit, " steps. A walk may be longer, and needs no limit."},
};

void maze_list_habits(const struct rules *right, struct change_list *list)
{
    (void)right;
    for (int kind = 0; kind < MAZE_HABIT_COUNT; kind++)
        for (const uint16_t *set = habits[kind].sets ? habits[kind].sets : just_so; *set; set++)
            change_list_add(list, (struct change){.lines = 1,
                                                  .kind = kind,
                                                  .value = *set,
                                                  .is_habit = true,
                                                  .is_latent = !habits[kind].words});
}

bool maze_add_habit(const struct rules *right, const struct change *habit, struct rules *rules)
{
    (void)right;
    struct maze_habits *own = &((struct maze_rules *)rules)->habits;
    const unsigned former = own->sets[habit->kind];
    own->any = true;
    own->sets[habit->kind] |= (uint16_t)habit->value;
    return !(former & habit->value);
}

void maze_tell_habit(const struct rules *right, const struct change *habit, struct buffer *out)
{
    (void)right;
    buffer_puts(out, habits[habit->kind].words);
    if (!habits[habit->kind].name)
        return;
    habits[habit->kind].name(habit->value, out);
    buffer_puts(out, habits[habit->kind].rest);
}
