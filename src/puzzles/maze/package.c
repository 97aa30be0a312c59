/* Right-Hand Rule as a problem for an online judge. */
#include "base/text.h"
#include "generate/examiner.h"
#include "generate/setter.h"
#include "puzzles/maze/maze.h"
#include "puzzles/maze/words.h"

static void write_sight(const struct maze_rules *rules, struct buffer *out)
{
    buffer_puts(out, "He has found the goal as soon as he stands on it");
    if (rules->sight_ways != 0 && rules->sight_range > 0) {
        buffer_puts(out, " or sees it. Whichever way he faces, he looks ");
        maze_list_ways(rules->sight_ways, " and ", out);
        buffer_puts(out, " (north is up), in a straight line as far as the first hedge");
        if (rules->sight_range != SIGHT_ANY_RANGE)
            buffer_printf(out, ", but no further than %d cell%s", rules->sight_range,
                          text_plural((size_t)rules->sight_range));
        buffer_puts(out, ". He looks from the entrance where he starts, too");
    }
    buffer_puts(out, ".\n\n");
}

static void write_statement(const struct rules *base, int most_side, struct buffer *out)
{
    const struct maze_rules *rules = as_maze_rules(base);
    buffer_puts(out,
                "A garden maze is a grid seen from above, made of hedge (\\texttt{X}) and path "
                "(a space). It has one goal (\\texttt{G}), and entrances (\\texttt{E}) in its "
                "rim; both are path. From how many of the entrances does a walker find the "
                "goal?\n\nHe starts in an entrance, and his first step is inward. After that, "
                "he tries these ways in order, and steps into the first that is not hedge: ");
    maze_list_turns(rules, out);
    buffer_puts(out, ". Right and left are his own, and he faces the way of his last step.\n\n");
    write_sight(rules, out);
    buffer_puts(out, "Otherwise he has failed once he steps into any entrance, his own included. ");
    if (!maze_keeps_a_hand(rules))
        buffer_puts(out, "He also fails if none of his ways is open, or if he would go round for "
                         "ever. ");
    buffer_printf(
        out,
        "An entrance that is in a corner, or that faces a hedge, fails at once, but still counts "
        "as one.\n\n"
        "\\section*{Input}\n\nThe input has from 1 to 100 mazes. Each starts with a line with its "
        "width $W$ and its height $H$ ($3 \\le W, H \\le %d$). Then come $H$ lines, from the top "
        "row down. Only the first $W$ characters of a line count, and any that are missing are "
        "hedge, so an empty line is a whole row of hedge. The rim is all hedge and entrances; "
        "there is at least one entrance, and no two are side by side. The input ends with a line "
        "of two numbers of which one or both are below 3.\n\n"
        "\\section*{Output}\n\nFor each maze, print the line ``\\texttt{The goal would be found "
        "from} $K$ \\texttt{out of} $N$ \\texttt{entrances.}'', in these words whatever the "
        "numbers.\n",
        most_side);
}

/* One corridor that winds through the whole maze, with entrances that lead to both its ends. */
static bool add_winding(bool is_turned, struct case_list *cases, struct error *error)
{
    enum { SIDE = LARGEST_TEST_SIDE, LAST = SIDE - 3 };
    struct grid grid;
    if (!grid_create(&grid, SIDE, SIDE, MAZE_WALL, error))
        return false;
    for (int along = 0; along <= LAST; along++) {
        for (int across = 0; across < SIDE - 1; across++) {
            const bool is_open = along % 2 == 1 || across == (along % 4 == 0 ? 1 : SIDE - 2);
            char tile = along > 0 && across > 0 && is_open ? MAZE_OPEN : MAZE_WALL;
            if (across == 0 && (along == 1 || along == LAST))
                tile = MAZE_ENTRANCE;
            else if (along == SIDE / 2 + 1 && across == SIDE / 2)
                tile = MAZE_GOAL;
            grid_set(&grid,
                     is_turned ? (struct point){along, across} : (struct point){across, along},
                     tile);
        }
    }
    return cases_take(cases, &grid, error);
}

static bool add_demanding(const struct rules *rules, struct case_list *cases, struct error *error)
{
    (void)rules;
    return add_winding(false, cases, error) && add_winding(true, cases, error);
}

const struct setter maze_setter = {
    .write_statement = write_statement,
    .solution = "maze_solution.py",
    .validator = "maze_validator.py",
    .add_demanding = add_demanding,
    .sample_size = {11, 7},
    .sample_count = 3,
};
