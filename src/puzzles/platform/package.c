/* Hop, Skip and Jump as a problem for an online judge. */
#include "base/array.h"
#include "explain/words.h"
#include "generate/examiner.h"
#include "generate/setter.h"
#include "hedgehop/json.h"
#include "puzzles/platform/platform.h"

#include <string.h>

static void list_markers(const struct marker *markers, int count, const char *article,
                         struct buffer *out)
{
    for (int i = 0; i < count; i++) {
        buffer_printf(out, "%s%s", words_separator((size_t)i, (size_t)count), article);
        latex_append(out, markers[i].name);
        buffer_puts(out, " (");
        latex_append_symbol(out, markers[i].symbol);
        buffer_putc(out, ')');
    }
}

static void write_holding(const struct platform_rules *rules, struct buffer *out)
{
    buffer_printf(
        out,
        "A brother is \\emph{held} when he is in a ladder, or when the cell under him is "
        "a platform%s%s. Otherwise he is \\emph{falling}, and may drop one cell, as often "
        "as he needs and unhurt. He may start in mid-air. ",
        rules->ladder_top_holds ? " or a ladder" : "", rules->goal_holds ? " or a goal" : "");
    buffer_puts(out, rules->bottom_edge_holds
                         ? "Under the bottom row is a floor, which holds him too."
                         : "Under the bottom row is a pit, which holds nobody: whoever drops into "
                           "it is lost.");
    buffer_puts(out, " The top and the sides are closed, and the brothers never block each "
                     "other.\n\n");
}

static void write_move(const struct rules *rules, const struct move_rule *move, struct buffer *out)
{
    static const struct {
        unsigned stance;
        const char *words;
    } needs[] = {{STANCE_HELD, "held"},
                 {STANCE_IN_LADDER, "in a ladder"},
                 {STANCE_ABOVE_LADDER, "held just above a ladder"},
                 {STANCE_FALLING, "falling"}};
    buffer_puts(out, "\\item \\textbf{");
    latex_append(out, move->name);
    buffer_puts(out, "}, for ");
    size_t told = 0;
    for (int actor = 0; actor < rules->actor_count; actor++) {
        if (move->actors & 1U << actor) {
            buffer_puts(out, words_separator(told++, (size_t)__builtin_popcount(move->actors)));
            latex_append(out, rules->actors[actor].name);
        }
    }
    const char *separator = ", when ";
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        if (move->needs & needs[i].stance) {
            buffer_printf(out, "%s%s", separator, needs[i].words);
            separator = " or ";
        }
    }
    for (int i = 0; i < move->cell_count; i++)
        buffer_printf(out, "%s $(%d, %d)$", i > 0 ? "," : ":", move->cells[i].x, move->cells[i].y);
    buffer_puts(out, ".\n");
}

static void write_statement(const struct rules *rules, int most_side, struct buffer *out)
{
    buffer_puts(out, "A level is a grid seen from the side, made of air (\\texttt{.}), platforms "
                     "(\\texttt{=}) and ladders (\\texttt{\\#}). In it ");
    list_markers(rules->actors, rules->actor_count, "", out);
    buffer_puts(out, rules->actor_count > 1 ? ", who are brothers, look for " : " looks for ");
    list_markers(rules->goals, rules->goal_count, "the ", out);
    buffer_puts(out, ". A cell with a letter in it is air. Who can reach what?\n\n");
    write_holding(as_platform_rules(rules), out);
    buffer_puts(out,
                "Each move below lists cells as $(x, y)$ from where he is, with $x$ growing to "
                "the right and $y$ growing downward. He may make the move if every one of them "
                "is inside the grid and is not a platform, and he ends in the last.\n\n"
                "\\begin{itemize}\n\\item \\textbf{Fall}, for all, when falling: $(0, 1)$.\n");
    for (int i = 0; i < rules->move_count; i++)
        if (!rules->moves[i].is_free && rules->moves[i].actors)
            write_move(rules, &rules->moves[i], out);
    buffer_printf(
        out,
        "\\end{itemize}\n\nHe reaches a goal by ending a move in its cell, %s. Passing through it "
        "in the middle of a move does not count. Each goal is a question of its own, asked from "
        "his start.\n\n"
        "\\section*{Input}\n\nThe input has exactly ten levels. Each starts with a line with its "
        "width $W$ and its height $H$ ($1 \\le W, H \\le %d$). Then come $H$ lines of $W$ "
        "characters, from the top row down. Each brother and each goal appears exactly once.\n\n"
        "\\section*{Output}\n\nFor each level, print a line for each brother, in the order above: "
        "his name in capitals and, if he can reach any goals, a space and their letters, in the "
        "order above and with nothing between them.\n",
        as_platform_rules(rules)->goals_count_mid_fall ? "a fall included"
                                                       : "but only if he is held there",
        most_side);
}

/* Python's capitals are not ours in every alphabet, so the solution is given them. */
static void write_constants(const struct rules *rules, struct buffer *out)
{
    struct buffer heading = {0};
    cJSON *headings = cJSON_CreateArray();
    bool ok = true;
    for (int i = 0; ok && i < rules->actor_count; i++) {
        buffer_clear(&heading);
        platform_append_heading(rules, i, &heading);
        ok = !heading.failed && json_add(headings, NULL, json_text(heading.data, heading.size));
    }
    buffer_free(&heading);
    buffer_puts(out, "HEADINGS = ");
    if (!json_print(out, json_keep_if(ok, headings), &(struct error){0}))
        out->failed = true;
    buffer_putc(out, '\n');
}

enum { SIDE = LARGEST_TEST_SIDE };

/* The brothers go in the bottom corridor, and the goals in the top one. The last is walled in, so
 * that no search can stop early. */
static bool add_with_markers(const struct rules *rules, struct grid *grid, struct case_list *cases,
                             struct error *error)
{
    for (int i = 0; i < rules->actor_count; i++)
        grid_set(grid, (struct point){SIDE / 2 + i, SIDE - 2}, rules->actors[i].symbol);
    for (int i = 0; i < rules->goal_count; i++)
        grid_set(grid, (struct point){SIDE / 2 + i, 0}, rules->goals[i].symbol);
    if (rules->goal_count > 1) {
        grid_set(grid, (struct point){SIDE / 2 + rules->goal_count - 1, 0}, PLATFORM_CLEAR);
        grid_set(grid, (struct point){0, SIDE - 1}, rules->goals[rules->goal_count - 1].symbol);
        grid_set(grid, (struct point){0, SIDE - 2}, PLATFORM_SOLID);
    }
    return cases_take(cases, grid, error);
}

static bool add_demanding(const struct rules *rules, struct case_list *cases, struct error *error)
{
    /* Corridors joined at alternate ends: one route of some twenty thousand cells. */
    struct grid grid;
    if (!grid_create(&grid, SIDE, SIDE, PLATFORM_SOLID, error))
        return false;
    for (int y = 0; y < SIDE; y += 2) {
        memset(grid_row(&grid, y), PLATFORM_CLEAR, SIDE);
        for (int rung = 0; y > 0 && rung < 2; rung++)
            grid_set(&grid, (struct point){y % 4 == 0 ? 0 : SIDE - 1, y - rung}, PLATFORM_LADDER);
    }
    if (!add_with_markers(rules, &grid, cases, error))
        return false;
    /* Ladders everywhere: every cell is reached, and has every move. */
    if (!grid_create(&grid, SIDE, SIDE, PLATFORM_LADDER, error))
        return false;
    memset(grid_row(&grid, SIDE - 1), PLATFORM_SOLID, SIDE);
    return add_with_markers(rules, &grid, cases, error);
}

const struct setter platform_setter = {
    .write_statement = write_statement,
    .solution = "platform_solution.py",
    .validator = "platform_validator.py",
    .write_constants = write_constants,
    .add_demanding = add_demanding,
    .sample_size = {9, 5},
    .sample_count = 10,
};
