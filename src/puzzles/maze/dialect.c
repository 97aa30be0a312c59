/* Right-Hand Rule in writing. */
#include "core/text/dialect.h"
#include "base/text.h"
#include "puzzles/maze/maze.h"

static bool fill_run(cJSON *walk, const struct rules *rules, const struct run *run)
{
    (void)rules;
    return json_add(walk, "entrance", json_point(run->start)) &&
           json_add(walk, "found", cJSON_CreateBool(run->outcome == OUTCOME_REACHED)) &&
           json_add(walk, "path", json_path(run));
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
};
