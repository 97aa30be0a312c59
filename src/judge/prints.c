/* What a program prints for one case beside its answer, told from what it prints for the rest. */
#include "judge/runner.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

enum { MOST_PRINTED = 1 << 20 };

static size_t count_lines(const struct buffer *text)
{
    size_t count = 0;
    for (const char *at = buffer_text(text); *at; at = text_next_line(at))
        count++;
    return count;
}

static size_t count_shared_lines(const struct buffer *one, const struct buffer *other)
{
    size_t count = 0;
    for (size_t i = 0; i < one->size && i < other->size && one->data[i] == other->data[i]; i++)
        count += one->data[i] == '\n';
    return count;
}

static size_t count_shared_last_lines(const struct buffer *one, const struct buffer *other)
{
    size_t count = 0;
    for (size_t back = 2; back <= one->size && back <= other->size &&
                          one->data[one->size - back] == other->data[other->size - back];
         back++)
        count += one->data[one->size - back] == '\n';
    return count;
}

static const char *skip_lines(const char *text, size_t count)
{
    for (; count > 0; count--)
        text = text_next_line(text);
    return text;
}

/* The runs that tell whose lines are whose. Those that are not needed stay empty. */
struct comparison {
    size_t count; /* of cases, without the padding */
    struct program_run whole, earlier, fillers;
};

static const struct buffer *stream_of(const struct program_run *run, bool is_errors)
{
    return is_errors ? &run->process.errors : &run->debugging;
}

/* How many lines at the end of a run of `count` cases are the padding's, or follow it. Each filler
 * prints as many as the next; what is left over comes before the first case or after the last. */
static size_t count_padding_lines(const struct comparison *runs, size_t count, bool is_errors)
{
    const size_t full = runs->fillers.cases.count;
    if (full == 0)
        return 0;
    const struct buffer *fillers = stream_of(&runs->fillers, is_errors);
    const size_t lines = count_lines(fillers), left_over = lines % full;
    const size_t opening = count_shared_lines(fillers, stream_of(&runs->whole, is_errors));
    return (full - count) * (lines / full) + (left_over > opening ? left_over - opening : 0);
}

static size_t count_own_lines(const struct comparison *runs, const struct program_run *run,
                              size_t count, bool is_errors)
{
    const size_t lines = count_lines(stream_of(run, is_errors));
    const size_t padding =
        run->symptom > SYMPTOM_SURPLUS ? 0 : count_padding_lines(runs, count, is_errors);
    return lines > padding ? lines - padding : 0;
}

/* A program may read all its cases, printing as it goes, before it solves any. Then the padding's
 * lines are in two stretches, which a run of nothing but fillers has too. False for any other. */
static bool copy_round_padding(const struct comparison *runs, bool is_errors, struct buffer *out)
{
    const struct buffer *whole = stream_of(&runs->whole, is_errors);
    const struct buffer *fillers = stream_of(&runs->fillers, is_errors);
    const size_t full = runs->fillers.cases.count;
    if (full < 2 || runs->count > 1 || runs->whole.symptom > SYMPTOM_SURPLUS)
        return false;
    const size_t each = count_lines(fillers) / full, lines = count_lines(whole);
    const size_t solving = count_shared_last_lines(whole, fillers) / (full - 1);
    if (solving == 0 || solving >= each)
        return false;
    const size_t reading = each - solving;
    const char *first = skip_lines(buffer_text(fillers), count_lines(fillers) % full + reading);
    struct buffer stretch = {0};
    buffer_append(&stretch, first, (size_t)(skip_lines(first, (full - 1) * reading) - first));
    const char *found = stretch.failed ? NULL : strstr(whole->data, stretch.data);
    const char *end = skip_lines(whole->data, lines - (full - 1) * solving);
    const bool is_apart = found && found + stretch.size <= end;
    if (is_apart) {
        buffer_append(out, whole->data, (size_t)(found - whole->data));
        buffer_append(out, found + stretch.size, (size_t)(end - found) - stretch.size);
    }
    buffer_free(&stretch);
    return is_apart;
}

static void copy_own_lines(const struct comparison *runs, bool is_errors, struct buffer *out)
{
    if (copy_round_padding(runs, is_errors, out))
        return;
    const size_t first = count_own_lines(runs, &runs->earlier, runs->count - 1, is_errors);
    const size_t end = count_own_lines(runs, &runs->whole, runs->count, is_errors);
    const char *at = buffer_text(stream_of(&runs->whole, is_errors));
    for (size_t i = 0; i < end; i++, at = text_next_line(at))
        if (i >= first)
            buffer_printf(out, "%.*s\n", (int)strcspn(at, "\n"), at);
}

/* Completes the prints from the run that they were taken from. */
static bool note_cuts(const struct program_run *run, struct case_prints *printed,
                      struct error *error)
{
    const struct buffer *dropped = &run->process.dropped_errors;
    printed->is_output_cut = run->debugging.size >= MOST_DEBUGGING_KEPT;
    printed->are_errors_cut = dropped->size >= PROCESS_DROPPED_KEPT;
    if (dropped->size > 0)
        buffer_append(&printed->first_errors, dropped->data, dropped->size);
    if (dropped->size > 0 && !printed->are_errors_cut)
        buffer_append(&printed->first_errors, buffer_text(&printed->errors), printed->errors.size);
    return buffer_check(&printed->output, error) && buffer_check(&printed->errors, error) &&
           buffer_check(dropped, error) && buffer_check(&printed->first_errors, error);
}

/* A run that broke down has no lines of the padding's, unless it got that far. */
static bool broke_in_first_case(const struct program_run *run)
{
    return run->cases.count == 1 || run->answer_lines <= count_lines(&run->replies[0].expected);
}

/* Runs the program on these cases, and appends what it prints for the last: not for those before
 * it, nor for the padding. */
static bool capture(struct runner *runner, const struct case_list *cases, size_t first,
                    size_t count, struct case_prints *printed)
{
    struct comparison runs = {.count = count};
    const bool repeats = runner->repeats;
    runner->repeats = false;
    runner->errors_kept = MOST_PRINTED;
    bool ok =
        runner_run_list(runner, cases, first, count, &runs.whole) &&
        (count == 1 || runner_run_list(runner, cases, first, count - 1, &runs.earlier)) &&
        (runs.whole.cases.count == count || runner_run(runner, &runner->filler, 1, &runs.fillers));
    runner->errors_kept = 0;
    runner->repeats = repeats;
    copy_own_lines(&runs, false, &printed->output);
    copy_own_lines(&runs, true, &printed->errors);
    ok = ok && note_cuts(&runs.whole, printed, runner->error);
    printed->is_own = ok && (count == 1 || runs.whole.process.dropped_errors.size == 0) &&
                      (runs.whole.symptom <= SYMPTOM_SURPLUS || broke_in_first_case(&runs.whole));
    program_run_free(&runs.whole);
    program_run_free(&runs.earlier);
    program_run_free(&runs.fillers);
    return ok;
}

/* A run that broke down never got to the padding, or has its reason at the very end. */
static bool find_prints(struct runner *runner, struct finding *finding)
{
    const struct program_run *run = &finding->run;
    struct case_prints *printed = &finding->printed;
    const bool is_mixed = run->cases.count > 1 || run->process.errors.size >= PROCESS_ERRORS_KEPT;
    if (is_mixed && run->symptom <= SYMPTOM_SURPLUS && !runner->is_stopped &&
        run->debugging.size + run->process.errors.size > 0)
        return capture(runner, &run->cases, finding->culprit - finding->earlier,
                       finding->earlier + 1, printed);
    buffer_append(&printed->output, buffer_text(&run->debugging), run->debugging.size);
    buffer_append(&printed->errors, buffer_text(&run->process.errors), run->process.errors.size);
    printed->is_own =
        run->cases.count == 1 ||
        (run->symptom > SYMPTOM_SURPLUS && finding->culprit == 0 && finding_is_located(finding) &&
         !finding->fails_on_anything && broke_in_first_case(run));
    return note_cuts(run, printed, runner->error);
}

void case_prints_free(struct case_prints *printed)
{
    buffer_free(&printed->output);
    buffer_free(&printed->errors);
    buffer_free(&printed->first_errors);
}

/* Probes. A shrunk case is so small that almost any numbers could be positions in it. So a program
 * that prints numbers is also run on cases where its actors have far to go. */

enum { DRAWS = 200, MOST_ACTORS = 3 };

/* A program that hangs has printed all that is needed by then. */
static const double patience_seconds = 1.5;

/* How much a case has to tell: the cells that the actors reach, up to half the grid for each. */
static bool measure(const struct level *level, size_t *worth, struct error *error)
{
    const size_t area = grid_area(&level->grid);
    struct solution solution;
    if (!level_solve(level, &solution, error))
        return false;
    const int named = level_rules(level)->actor_count;
    const int count = named > 0 ? named : (int)solution.run_count;
    solution_free(&solution);
    *worth = 0;
    for (int actor = 0; actor < count && (named > 0 || count <= MOST_ACTORS); actor++) {
        int32_t *distances = level_distances(level, actor, error);
        if (!distances)
            return false;
        size_t reached = 0;
        for (size_t cell = 0; cell < area; cell++)
            reached += distances[cell] != DISTANCE_NONE;
        *worth += reached < area / 2 ? reached : area - reached;
        free(distances);
    }
    return true;
}

static bool make_probe(const struct runner *runner, struct point size, struct rng *rng,
                       struct grid *best)
{
    const struct rules *rules = runner->request->rules;
    struct grid grid = {0};
    bool ok = grid_create(best, size.x, size.y, rules->puzzle->wall, runner->error) &&
              grid_copy(&grid, best, runner->error);
    for (size_t i = 0, most = 0, worth = 0; ok && i < DRAWS; i++) {
        runner->examiner->scatter(rules, rng, &grid);
        const struct level level = level_under(rules, grid);
        ok = measure(&level, &worth, runner->error);
        if (i == 0 || worth > most) {
            most = worth;
            memcpy(best->cells, grid.cells, grid_area(&grid));
        }
    }
    grid_free(&grid);
    return ok;
}

static bool has_digits(const struct buffer *text)
{
    return strpbrk(buffer_text(text), "0123456789") != NULL;
}

static bool run_probes(struct runner *runner, struct finding *finding)
{
    static const struct point sizes[FINDING_PROBES] = {{13, 8}, {9, 12}};
    const struct case_prints *printed = &finding->printed;
    if (!printed->is_own || !(has_digits(&printed->output) || has_digits(&printed->errors)))
        return true;
    const double seconds = runner->seconds;
    if (finding->run.symptom == SYMPTOM_TIME_OUT)
        runner->seconds = fmin(seconds, patience_seconds);
    runner->status.activity = "Reading its debugging output";
    struct rng rng = {finding->seed};
    bool ok = true;
    while (ok && finding->probe_count < FINDING_PROBES) {
        struct probe_case *probe = &finding->probes[finding->probe_count];
        struct case_list cases = {0};
        ok = make_probe(runner, sizes[finding->probe_count], &rng, &probe->grid) &&
             cases_add_copies(&cases, &probe->grid, 1, runner->error) &&
             capture(runner, &cases, 0, 1, &probe->printed);
        finding->probe_count += ok;
        cases_free(&cases);
    }
    runner->seconds = seconds;
    return ok;
}

bool prints_gather(struct runner *runner, struct finding *finding)
{
    return find_prints(runner, finding) && (runner->is_stopped || run_probes(runner, finding));
}
