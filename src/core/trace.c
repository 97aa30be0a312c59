#include "hedgehop/trace.h"

#include "base/text.h"
#include "core/text/dialect.h"
#include "core/words.h"

size_t trace_skip_moves(const struct run *run, size_t first, int move)
{
    while (first < run->step_count && run->steps[first].move == move)
        first++;
    return first;
}

void trace_append_arrival(struct buffer *out, const struct run *run, size_t steps_taken)
{
    buffer_printf(out, " to %s", words_cell(run_position(run, steps_taken)).text);
}

static size_t trace_one_step(struct buffer *out, const struct rules *rules, const struct run *run,
                             size_t first, size_t line)
{
    buffer_printf(out, "%zu. %s", line + 1, rules_name_step(rules, run, first));
    trace_append_arrival(out, run, first + 1);
    return first + 1;
}

void trace_run(struct buffer *out, const struct rules *rules, const struct run *run)
{
    const struct puzzle *puzzle = rules->puzzle;
    const struct dialect *dialect = puzzle->dialect;
    buffer_puts(out, rules_name_run(rules, run).text);
    if (run->start.x >= 0)
        buffer_printf(out, ", from %s", words_cell(run->start).text);
    buffer_printf(out, ": %s", rules_name_outcome(rules, run).text);
    if (run->outcome != OUTCOME_UNREACHED && run->outcome != OUTCOME_BLOCKED)
        buffer_printf(out, " after %zu %s%s", run->moves, puzzle->unit, text_plural(run->moves));
    for (size_t at = 0, line = 0; at < run->step_count; line++) {
        buffer_puts(out, "\n  ");
        at = (dialect->trace_steps ? dialect->trace_steps : trace_one_step)(out, rules, run, at,
                                                                            line);
    }
    buffer_putc(out, '\n');
}

void trace_solution(struct buffer *out, const struct rules *rules, const struct solution *solution)
{
    for (size_t i = 0; i < solution->run_count; i++)
        if (solution->runs[i].outcome != OUTCOME_UNREACHED)
            trace_run(out, rules, &solution->runs[i]);
}

void trace_append_run(struct buffer *out, const struct puzzle *puzzle, const struct run *run)
{
    trace_run(out, puzzle->contest_rules(), run);
}

void trace_append_solution(struct buffer *out, const struct puzzle *puzzle,
                           const struct solution *solution)
{
    trace_solution(out, puzzle->contest_rules(), solution);
}
