#include "hedgehop/trace.h"

#include "base/text.h"
#include "puzzles/platform/rules.h"

/* The index after the steps from `first` on that all make this move. */
static size_t end_of_stretch(const struct run *run, size_t first, int move)
{
    while (first < run->step_count && run->steps[first].move == move)
        first++;
    return first;
}

static void append_arrival(struct buffer *out, const struct run *run, size_t steps_taken)
{
    const struct point at = run_position(run, steps_taken);
    buffer_printf(out, " to (%d,%d)", at.x, at.y);
}

/* A numbered line for each move, with the fall that follows it. */
static void append_route(struct buffer *out, const struct puzzle *puzzle, const struct run *run)
{
    size_t at = end_of_stretch(run, 0, MOVE_FALL);
    if (at > 0) {
        buffer_printf(out, "  Fall %zu", at);
        append_arrival(out, run, at);
        buffer_putc(out, '\n');
    }
    for (size_t number = 1; at < run->step_count; number++) {
        const size_t landing = end_of_stretch(run, at + 1, MOVE_FALL);
        buffer_printf(out, "  %zu. %s", number, puzzle->name_step(run, at));
        append_arrival(out, run, ++at);
        if (landing > at) {
            buffer_printf(out, ", then fall %zu", landing - at);
            append_arrival(out, run, landing);
        }
        buffer_putc(out, '\n');
        at = landing;
    }
}

/* A line for each straight stretch. */
static void append_walk(struct buffer *out, const struct puzzle *puzzle, const struct run *run)
{
    static const char *const compass[DIRECTION_COUNT] = {"north", "east", "south", "west"};
    for (size_t at = 0, end; at < run->step_count; at = end) {
        const int heading = run->steps[at].move;
        end = end_of_stretch(run, at, heading);
        buffer_printf(out, "  %s: %zu %s%s %s", puzzle->name_step(run, at), end - at, puzzle->unit,
                      text_plural(end - at), compass[heading]);
        append_arrival(out, run, end);
        buffer_putc(out, '\n');
    }
}

void trace_append_run(struct buffer *out, const struct puzzle *puzzle, const struct run *run)
{
    buffer_puts(out, puzzle->name_run(run).text);
    if (run->start.x >= 0)
        buffer_printf(out, ", from (%d,%d)", run->start.x, run->start.y);
    buffer_printf(out, ": %s", puzzle->name_outcome(run).text);
    if (run->outcome != OUTCOME_UNREACHED && run->outcome != OUTCOME_BLOCKED)
        buffer_printf(out, " after %zu %s%s", run->moves, puzzle->unit, text_plural(run->moves));
    buffer_putc(out, '\n');
    (puzzle->id == PUZZLE_PLATFORM ? append_route : append_walk)(out, puzzle, run);
}

void trace_append_solution(struct buffer *out, const struct puzzle *puzzle,
                           const struct solution *solution)
{
    for (size_t i = 0; i < solution->run_count; i++)
        if (solution->runs[i].outcome != OUTCOME_UNREACHED)
            trace_append_run(out, puzzle, &solution->runs[i]);
}
