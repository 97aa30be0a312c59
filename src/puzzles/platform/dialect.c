/* Hop, Skip and Jump in writing. */
#include "core/text/dialect.h"
#include "puzzles/platform/platform.h"

static bool fill_run(cJSON *route, const struct rules *rules, const struct run *run)
{
    return json_add(route, "brother", cJSON_CreateString(rules->actors[run->actor].key)) &&
           json_add(route, "goal", cJSON_CreateString(rules->goals[run->goal].key)) &&
           json_add(route, "moves", cJSON_CreateNumber((double)run->moves)) &&
           json_add(route, "start", json_point(run->start));
}

/* A numbered line for each move, with the fall that follows it. A fall at the start has a line of
 * its own, and no number. */
static size_t trace_steps(struct buffer *out, const struct rules *rules, const struct run *run,
                          size_t first, size_t line)
{
    const bool starts_falling = run->steps[0].move == MOVE_FALL;
    const bool has_move = first > 0 || !starts_falling;
    if (has_move) {
        buffer_printf(out, "%zu. %s", line + !starts_falling, rules_name_step(rules, run, first));
        trace_append_arrival(out, run, ++first);
    }
    const size_t landing = trace_skip_moves(run, first, MOVE_FALL);
    if (landing > first) {
        buffer_printf(out, "%s %zu", has_move ? ", then fall" : "Fall", landing - first);
        trace_append_arrival(out, run, landing);
    }
    return landing;
}

static const struct help_text help[] = {
    {"run", "route"},
    {"one-run", "brother and goal"},
    {"examples", "  hedgehop judge --kind platform -- ./a.out\n"},
    {"explain-why", "a brother cannot reach a goal"},
    {"explain-options", "  --brother NAME  hop, skip or jump\n"
                        "  --goal LETTER   C, F or T\n"},
    {"explain-examples", "  hedgehop explain DATA41.txt --case 3 --brother hop --goal C\n"},
    {"search-options",
     "  --brother NAME         whose moves to try; by default the first brother's\n"},
    {"export-options", "  --brother hop|skip|jump Only his routes\n"
                       "  --goal C|F|T            Only the routes to this goal\n"},
    {"export-examples",
     "  hedgehop export levels.txt -o slide.png --case 3 --brother jump --goal C\n"},
    {"grade-examples", "  hedgehop generate platform --suite | hedgehop grade -\n"},
    {"judge-file-example",
     "  hedgehop judge --kind platform --input-file DATA41.txt -- java Main\n"},
    {"judge-examples", "  hedgehop judge --kind platform -- ./a.out\n"},
    {0},
};

const struct dialect platform_dialect = {
    .untidy_words = {[UNTIDY_NEEDLESS_END_MARKER] =
                         "found '0 0'; expected no end marker in a file of levels"},
    .runs_key = "routes",
    .fill_run = fill_run,
    .names_moves = true,
    .trace_steps = trace_steps,
    .actor_option = "brother",
    .goal_option = "goal",
    .help = help,
};
