/* How a program's walker differs from the right one, in words and pictures. */
#include "puzzles/maze/theory/theory.h"

#include "base/number.h"
#include "explain/words.h"
#include "puzzles/maze/words.h"

#include <string.h>

/* Sight */

static unsigned ways_looked(const struct maze_rules *rules)
{
    return rules->sight == SIGHT_NONE ? 0 : rules->sight_ways;
}

/* He stands at a crossroads, and the cells that he sees are marked. */
static bool draw_sight(struct lesson *picture, const struct maze_rules *rules, int arm,
                       struct error *error)
{
    const struct point centre = {arm, arm}, size = {2 * arm + 1, 2 * arm + 1};
    if (!difference_start_picture(picture, &rules->base, size, 0, centre, error))
        return false;
    struct grid *grid = &picture->level.grid;
    for (size_t cell = 0; cell < grid_area(grid); cell++)
        if (grid_point(grid, cell).x != arm && grid_point(grid, cell).y != arm)
            grid->cells[cell] = MAZE_WALL;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        struct point at = centre;
        for (int i = 0; ways_looked(rules) & 1U << way && i < int_min(arm, rules->sight_range);
             i++) {
            at = point_step(at, way);
            picture->marks[grid_index(grid, at)] = 1;
        }
    }
    return true;
}

/* Returns the sentence to fill in, or NULL on failure. */
static struct buffer *add_sight(const struct maze_rules *right, const struct maze_rules *followed,
                                int arm, struct difference_list *list, struct error *error)
{
    enum { LONGEST_ARM = 5 };
    struct difference *difference = difference_add(list, error);
    if (!difference || arm > LONGEST_ARM)
        return difference ? &difference->sentence : NULL;
    difference->title = label_format("What he sees");
    difference->legend = "@ the walker, o a cell that he sees";
    return draw_sight(&difference->ruled, right, arm, error) &&
                   draw_sight(&difference->made, followed, arm, error)
               ? &difference->sentence
               : NULL;
}

static bool compare_ways(const struct maze_rules *right, const struct maze_rules *followed,
                         struct difference_list *list, struct error *error)
{
    const unsigned lost = ways_looked(right) & ~ways_looked(followed);
    const unsigned gained = ways_looked(followed) & ~ways_looked(right);
    if (!lost && !gained)
        return true;
    struct buffer *out = add_sight(right, followed, 2, list, error);
    if (!out)
        return false;
    buffer_printf(out, "Your walker %s looks ", lost ? "never" : "also");
    maze_list_ways(lost, " or ", out);
    buffer_puts(out, lost && gained ? ", and does look " : "");
    maze_list_ways(gained, " and ", out);
    buffer_putc(out, '.');
    return true;
}

static struct label name_range(int range)
{
    return range == SIGHT_ANY_RANGE ? label_format("any distance")
                                    : words_count((size_t)range, "cell");
}

static bool compare_ranges(const struct maze_rules *right, const struct maze_rules *followed,
                           struct difference_list *list, struct error *error)
{
    const int ruled = right->sight_range, made = followed->sight_range;
    if (ruled == made)
        return true;
    struct buffer *out = add_sight(right, followed, int_min(ruled, made) + 1, list, error);
    if (out)
        buffer_printf(out, "Your walker sees %s%s, where he should see %s.",
                      made < ruled ? "only " : "", name_range(made).text, name_range(ruled).text);
    return out != NULL;
}

/* Turns */

/* `open` has a bit for each enum maze_turn. -1 when he is stuck. */
static int first_open(const struct maze_rules *rules, unsigned open)
{
    for (int rank = 0; rank < rules->turn_count; rank++)
        if (open & 1U << rules->turns[rank])
            return (int)rules->turns[rank];
    return -1;
}

/* He comes up from the south to a junction with these ways open. */
static bool draw_junction(struct lesson *picture, const struct maze_rules *rules, unsigned open,
                          struct error *error)
{
    enum { SIDE = 5 };
    const struct point centre = {SIDE / 2, SIDE / 2};
    if (!difference_start_picture(picture, &rules->base, (struct point){SIDE, SIDE}, 0,
                                  (struct point){centre.x, SIDE - 1}, error))
        return false;
    struct grid *grid = &picture->level.grid;
    memset(grid->cells, MAZE_WALL, grid_area(grid));
    for (int turn = 0; turn < DIRECTION_COUNT; turn++)
        for (struct point at = centre; open & 1U << turn && grid_contains(grid, at);
             at = point_step(at, direction_turned(DIRECTION_UP, turn)))
            grid_set(grid, at, MAZE_OPEN);
    const int turn = first_open(rules, open);
    const enum direction ways[] = {DIRECTION_UP, DIRECTION_UP,
                                   direction_turned(DIRECTION_UP, turn)};
    struct run *run = picture->solution.runs;
    picture->words = label_format("%s", turn < 0 ? "Gives up" : "");
    for (size_t i = 0; i < (turn < 0 ? 2 : 3); i++) {
        const struct point to = point_step(run_position(run, i), ways[i]);
        picture->marks[grid_index(grid, to)] = 1;
        if (!run_append(run, (struct step){to, (int)ways[i]}, error))
            return false;
    }
    return true;
}

static bool compare_turns(const struct maze_rules *right, const struct maze_rules *followed,
                          struct difference_list *list, struct error *error)
{
    enum { BACK = 1 << MAZE_TURN_BACK };
    int ways = (1 << DIRECTION_COUNT) - 1;
    while (ways >= 0 &&
           first_open(right, (unsigned)ways | BACK) == first_open(followed, (unsigned)ways | BACK))
        ways--;
    if (ways < 0)
        return true;
    struct difference *difference = difference_add(list, error);
    if (!difference)
        return false;
    buffer_printf(&difference->sentence, "Your walker tries %s",
                  followed->turn_count < right->turn_count ? "only " : "");
    maze_list_turns(followed, &difference->sentence);
    buffer_puts(&difference->sentence, "; he should try ");
    maze_list_turns(right, &difference->sentence);
    buffer_putc(&difference->sentence, '.');
    difference->title = label_format("Where he turns");
    difference->legend = "@ where he starts, o his way, * where he gets to";
    return draw_junction(&difference->ruled, right, (unsigned)ways | BACK, error) &&
           draw_junction(&difference->made, followed, (unsigned)ways | BACK, error);
}

bool maze_compare_rules(const struct rules *right, const struct rules *followed, unsigned lines,
                        struct difference_list *list, struct error *error)
{
    (void)lines;
    const struct maze_rules *ruled = as_maze_rules(right), *made = as_maze_rules(followed);
    return compare_ways(ruled, made, list, error) && compare_ranges(ruled, made, list, error) &&
           compare_turns(ruled, made, list, error);
}
