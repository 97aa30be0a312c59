/* Right-Hand Rule in writing. */
#include "core/text/dialect.h"
#include "base/text.h"
#include "puzzles/maze/maze.h"

static bool fill_run(cJSON *walk, const struct rules *rules, const struct run *run)
{
    (void)rules;
    return json_add(walk, "entrance", json_point(run->start)) &&
           json_add(walk, "found", cJSON_CreateBool(run->outcome == OUTCOME_REACHED)) &&
           (run->outcome != OUTCOME_STUCK || json_add(walk, "stuck", cJSON_CreateTrue())) &&
           (run->outcome != OUTCOME_LOOPED ||
            json_add(walk, "loops_from", cJSON_CreateNumber((double)run_loop_start(run))));
}

/* A line for each straight stretch. */
static size_t trace_steps(struct buffer *out, const struct rules *rules, const struct run *run,
                          size_t first, size_t line)
{
    static const char *const compass[DIRECTION_COUNT] = {"north", "east", "south", "west"};
    (void)line;
    const int heading = run->steps[first].move;
    const size_t end = trace_skip_moves(run, first, heading);
    buffer_printf(out, "%s: %zu %s%s %s", rules_name_step(rules, run, first), end - first,
                  rules->puzzle->unit, text_plural(end - first), compass[heading]);
    trace_append_arrival(out, run, end);
    return end;
}

static const char import_help[] =
    "Usage: hedgehop import FILE -o OUT [OPTION]...\n\n"
    "Converts a maze to contest format, and says what had to change. Gaps in the rim become\n"
    "entrances. '-' is standard input, or standard output.\n\n"
    "Formats:\n"
    "  A picture of a maze on an upright grid: PNG, JPEG, GIF or BMP\n"
    "  Text with a character or number a cell, S for the start and G for the goal\n"
    "  A +--+, box or underscore drawing\n"
    "  A micromouse .num or Moving AI .map file\n\n"
    "Options:\n"
    "  -o, --output OUT  Where to write the maze\n"
    "  --goal X,Y        Put the goal here, in cells of the result, from 0,0 at the top left\n"
    "  --entrance X,Y    Add an entrance here on the rim; may be repeated\n"
    "  --wall WHAT       The colour of the walls as RRGGBB, or in text their characters\n"
    "  --invert          Swap walls and passages\n"
    "  --crop X,Y,W,H    Read only this part of a picture, in pixels\n"
    "  --pixels          Take each pixel for a cell\n\n"
    "Examples:\n"
    "  hedgehop import maze.png -o maze.in --goal 19,21\n"
    "  hedgehop import micromouse.txt -o - | hedgehop solve\n";

static const struct help_text help[] = {
    {"run", "walk"},
    {"one-run", "entrance"},
    {"solve-examples", "  hedgehop solve --trace --spaced mazes.txt\n"},
    {"check-examples", "  ./my-generator | hedgehop check --kind maze -\n"},
    {"explain-why", "the walker from an entrance never\nsees it"},
    {"explain-options", "  --entrance N    counted from 1 in reading order\n"},
    {"explain-examples", "  hedgehop explain maze.txt --entrance 2 --json\n"},
    {"search-options",
     "  --entrance N           where in a maze to start; it stops at the others\n"},
    {"export-options", "  --entrance N            Only the walk from this entrance of a maze\n"},
    {"export-examples", "  hedgehop export mazes.txt -o worksheet.svg --blank --theme print\n"
                        "  hedgehop export mazes.txt -o walk.gif --entrance 2\n"},
    {"import-summary", "Convert a picture or another text maze to contest format"},
    {"import-help", import_help},
    {"judge-examples", "  hedgehop judge --kind maze test0.in -o failure -- python3 maze.py\n"},
    {0},
};

const struct dialect maze_dialect = {
    .has_end_marker = true,
    .has_loose_rows = true,
    .untidy_words =
        {
            [UNTIDY_NO_END_MARKER] =
                "the end marker is missing; expected '0 0' after the last maze",
            [UNTIDY_DOUBLE_SPACING] =
                "an empty line follows every line; expected only the maze's rows",
        },
    .runs_key = "walks",
    .fill_run = fill_run,
    .trace_steps = trace_steps,
    .actor_option = "entrance",
    .help = help,
};
