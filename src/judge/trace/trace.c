#include "judge/trace/trace.h"

#include "base/text.h"
#include "judge/trace/format.h"

enum { SAMPLE_COUNT = 1 + FINDING_PROBES, LONGEST_LINE = 200 };

const char *const trace_order_keys[TRACE_ORDER_COUNT] = {"xy", "rc"};
const char *const trace_order_names[TRACE_ORDER_COUNT] = {"x, y", "row, column"};

/* Holding the steps against the rules */

void trace_reread(struct trace *trace, struct trace_reading reading)
{
    struct trace_follower *follower = &trace->follower;
    trace->reading = reading;
    for (size_t i = 0; i < trace->step_count; i++) {
        struct trace_step *step = &trace->steps[i];
        if (step->begins || step->actor != follower->actor)
            follower_begin(follower, step->actor);
        step->at = trace_reading_apply(reading, step->printed);
        step->fault = follower_take(follower, step->at).fault;
        step->walked = follower->walked;
    }
}

static bool may_go_unprinted(const struct trace_part *part, struct point at)
{
    const struct trace_follower *follower = &part->trace->follower;
    const struct level *level = &follower->level;
    return point_equal(at, follower_run(follower, part->actor)->start) ||
           (!part->trace->prints_falls && follower_passes(follower, part->actor, at) &&
            rules_tile(level_rules(level), grid_get(&level->grid, at))->role != TILE_GOAL);
}

static bool find_missed(struct trace_part *part, struct error *error)
{
    const struct level *level = &part->trace->follower.level;
    const struct grid *grid = &level->grid;
    int32_t *reach = level_distances(level, part->actor, error);
    if (!reach)
        return false;
    for (size_t i = 0; i < part->count; i++)
        if (grid_contains(grid, part->steps[i]->at))
            reach[grid_index(grid, part->steps[i]->at)] = DISTANCE_NONE;
    for (size_t cell = 0; cell < grid_area(grid); cell++) {
        part->missed[cell] =
            reach[cell] != DISTANCE_NONE && !may_go_unprinted(part, grid_point(grid, cell));
        part->missed_count += part->missed[cell];
    }
    free(reach);
    return true;
}

bool trace_part_create(struct trace_part *part, const struct trace *trace, int actor,
                       struct error *error)
{
    *part = (struct trace_part){trace, .actor = actor};
    part->steps = calloc(trace->step_count + 1, sizeof(const struct trace_step *));
    part->missed = calloc(grid_area(&trace->follower.level.grid), sizeof *part->missed);
    if (!part->steps || !part->missed)
        return error_no_memory(error);
    for (size_t i = 0; i < trace->step_count; i++)
        if (trace->steps[i].actor == actor)
            part->steps[part->count++] = &trace->steps[i];
    while (part->parts_at < part->count && part->steps[part->parts_at]->fault == FAULT_NONE)
        part->parts_at++;
    if (!trace->is_cut && !find_missed(part, error))
        return false;
    trace_tell_reason(part, &part->reason);
    return buffer_check(&part->reason, error);
}

void trace_part_free(struct trace_part *part)
{
    free(part->steps);
    free(part->missed);
    buffer_free(&part->reason);
    *part = (struct trace_part){0};
}

/* Whom to show */

/* How likely the part is to hold the cause. An answer that is only a total names no actor, but it
 * does tell whether a walk that finds the goal is in dispute, or one that does not. */
static int suspicion_of(const struct trace_part *part, const struct dispute *dispute)
{
    const struct trace_follower *follower = &part->trace->follower;
    const int wrongness = part->parts_at < part->count ? 3
                          : part->missed_count > 1     ? 2
                                                       : (int)part->missed_count;
    if (dispute->claim.size == 0)
        return wrongness;
    const struct run *disputed = &follower->solution.runs[dispute->run_index];
    const bool is_disputed = part->actor == disputed->actor;
    if (level_rules(&follower->level)->actor_count > 0 || dispute->own_rules)
        return is_disputed;
    const bool is_alike = (follower_run(follower, part->actor)->outcome == OUTCOME_REACHED) ==
                          (disputed->outcome == OUTCOME_REACHED);
    return 8 * is_alike + 2 * wrongness + is_disputed;
}

static bool choose_actor(struct trace *trace, const struct dispute *dispute, struct error *error)
{
    bool ok = true;
    for (int actor = 0, most = -1; ok && actor < trace->follower.actor_count; actor++) {
        struct trace_part part;
        ok = trace_part_create(&part, trace, actor, error);
        /* Of a run that broke down, the last position tells most. */
        const int suspicion =
            2 * suspicion_of(&part, dispute) + (actor == trace->steps[trace->step_count - 1].actor);
        if (suspicion > most) {
            most = suspicion;
            trace->actor = actor;
        }
        trace_part_free(&part);
    }
    return ok;
}

/* Finding the positions */

struct stream {
    struct trace_sample samples[SAMPLE_COUNT];
    struct print_format format;
};

static bool read_sample(struct trace_sample *sample, const struct case_prints *printed,
                        bool is_errors, struct error *error)
{
    const struct buffer *text = !is_errors                       ? &printed->output
                                : printed->first_errors.size > 0 ? &printed->first_errors
                                                                 : &printed->errors;
    const bool ok =
        printed_lines_read(&sample->lines, level_rules(&sample->follower->level), text, error);
    sample->lines.is_cut |= is_errors ? printed->are_errors_cut : printed->is_output_cut;
    return ok;
}

static bool read_stream(struct stream *stream, const struct finding *finding,
                        struct trace_follower *followers, bool is_errors, struct error *error)
{
    const size_t count = 1 + finding->probe_count;
    for (size_t i = 0; i < count; i++) {
        stream->samples[i].follower = &followers[i];
        if (!read_sample(&stream->samples[i],
                         i == 0 ? &finding->printed : &finding->probes[i - 1].printed, is_errors,
                         error))
            return false;
    }
    bool ok = format_find(&stream->format, stream->samples, count, error);
    for (size_t i = 0; ok && i < count; i++)
        ok = format_apply(&stream->format, &stream->samples[i], error);
    return ok;
}

static void stream_free(struct stream *stream)
{
    for (size_t i = 0; i < SAMPLE_COUNT; i++) {
        printed_lines_free(&stream->samples[i].lines);
        free(stream->samples[i].positions.items);
    }
}

static bool prints_falls(const struct trace_sample *sample)
{
    for (size_t i = 0; i < sample->positions.count; i++) {
        const struct position *position = &sample->positions.items[i];
        if (!position->begins && grid_contains(&sample->follower->level.grid, position->at) &&
            follower_passes(sample->follower, position->actor, position->at))
            return true;
    }
    return false;
}

static void keep_line(struct buffer *lines, const struct printed_line *line)
{
    const size_t size = line->size - (line->text[line->size - 1] == '\r');
    for (const char *at = line->text, *end = at + (size < LONGEST_LINE ? size : LONGEST_LINE);
         at < end;) {
        size_t length = 0;
        while (at + length < end && at[length] != '\t')
            length++;
        text_append_visible(lines, at, length);
        at += length + 1;
        buffer_puts(lines, at <= end ? " " : "");
    }
    buffer_puts(lines, size > LONGEST_LINE ? "..." : "");
    buffer_putc(lines, '\0');
}

static bool take_steps(struct trace *trace, const struct stream *stream, struct error *error)
{
    const struct position_list *positions = &stream->samples[0].positions;
    trace->steps = calloc(positions->count, sizeof *trace->steps);
    if (!trace->steps)
        return error_no_memory(error);
    for (size_t i = 0, line = 0; i < positions->count; i++) {
        const struct position *position = &positions->items[i];
        if (i == 0 || position->line != position[-1].line) {
            line = trace->lines.size;
            keep_line(&trace->lines, position->line);
        }
        trace->steps[trace->step_count++] = (struct trace_step){
            position->printed, .line = line, .actor = position->actor, .begins = position->begins};
    }
    for (size_t i = 0; i < SAMPLE_COUNT; i++)
        trace->prints_falls |= prints_falls(&stream->samples[i]);
    trace->is_cut = stream->samples[0].lines.is_cut;
    trace->fitted = stream->format.reading;
    trace_reread(trace, trace->fitted);
    return buffer_check(&trace->lines, error);
}

/* Under the program's own rules its faults are moves like any other, which makes it plainer whose
 * search they are in. Walks can differ where the answers do not, so they keep to the right rules.
 */
static bool open_followers(struct trace_follower *followers, const struct finding *finding,
                           bool is_walk, struct error *error)
{
    const struct rules *follows = finding->inference.follows;
    const struct rules *rules = follows && !is_walk ? follows : finding->rules;
    for (size_t i = 0; i <= finding->probe_count; i++) {
        const struct level level =
            level_under(rules, i == 0 ? *finding_case(finding) : finding->probes[i - 1].grid);
        if (!follower_open(&followers[i], &level, error))
            return false;
    }
    return true;
}

bool trace_find(struct trace *trace, const struct finding *finding, const struct dispute *dispute,
                struct error *error)
{
    *trace = (struct trace){0};
    if (!finding->printed.is_own || !finding->rules->puzzle->searcher ||
        finding->printed.output.size + finding->printed.errors.size == 0)
        return true;
    const struct level level = level_under(finding->rules, *finding_case(finding));
    struct trace_follower followers[SAMPLE_COUNT] = {0};
    struct stream output = {0}, errors = {0};
    bool ok = follower_open(&trace->follower, &level, error) &&
              open_followers(followers, finding, trace->follower.is_walk, error) &&
              read_stream(&output, finding, followers, false, error) &&
              read_stream(&errors, finding, followers, true, error);
    const struct stream *best =
        output.format.fit.points > errors.format.fit.points ? &output : &errors;
    if (ok && best->format.slot_count > 0)
        ok = take_steps(trace, best, error) && choose_actor(trace, dispute, error);
    stream_free(&output);
    stream_free(&errors);
    for (size_t i = 0; i < SAMPLE_COUNT; i++)
        follower_close(&followers[i]);
    return ok;
}

void trace_free(struct trace *trace)
{
    free(trace->steps);
    buffer_free(&trace->lines);
    follower_close(&trace->follower);
    *trace = (struct trace){0};
}
