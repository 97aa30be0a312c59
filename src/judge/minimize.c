/* Brings a failure down to as few cases as it needs, each as small as it can be. */
#include "judge/runner.h"

#include <math.h>
#include <string.h>

enum { MOST_RUNS = 600, MOST_WAITS = 40, SHAKES = 20, SHAKES_WITH_EARLIER_CASES = 4 };

/* Recursion depth takes a large case, and trimming that a cell at a time teaches nothing. */
enum { MOST_RUNS_WHEN_TOO_DEEP = 16 };

/* A crash does not tell which case brought it on, so each of a batch must then be run alone. */
enum { MOST_CRASH_CANDIDATES = 10 };

struct minimizer {
    struct runner *runner;
    struct rng *rng;
    enum symptom symptom;
    struct case_list kept; /* they fail when run in this order; a wrong answer is the last one's */
    size_t shrinking;      /* the index of the one being shrunk */
    struct program_run latest; /* the last run that failed, to show if the test is stopped */
    size_t latest_count;
    size_t last_run;
    double waits; /* the time taken so far, in time limits */
    bool changed, cut_short;
};

static bool run_counted(struct minimizer *minimizer, const struct grid *grids, size_t count,
                        struct program_run *run)
{
    const bool ok = runner_run(minimizer->runner, grids, count, run);
    minimizer->waits += run->process.seconds / minimizer->runner->seconds;
    minimizer->cut_short |=
        minimizer->waits >= MOST_WAITS || minimizer->runner->status.runs >= minimizer->last_run;
    return ok;
}

static bool shows_failure(const struct minimizer *minimizer, const struct program_run *run,
                          size_t count)
{
    return run->symptom == minimizer->symptom &&
           (run->symptom != SYMPTOM_WRONG_ANSWER || run->first_wrong == count - 1);
}

static bool test(struct minimizer *minimizer, const struct grid *grids, size_t count, bool *fails)
{
    struct program_run run = {0};
    const bool ok = minimizer->cut_short || run_counted(minimizer, grids, count, &run);
    *fails = shows_failure(minimizer, &run, count);
    if (*fails) {
        program_run_free(&minimizer->latest);
        minimizer->latest = run;
        minimizer->latest_count = count;
    } else {
        program_run_free(&run);
    }
    return ok;
}

/* `grids` may be some of those that are kept now. */
static bool keep(struct minimizer *minimizer, const struct grid *grids, size_t count)
{
    struct case_list copies = {0};
    const bool ok = cases_add_copies(&copies, grids, count, minimizer->runner->error);
    cases_free(&minimizer->kept);
    minimizer->kept = copies;
    minimizer->changed = true;
    return ok;
}

static bool keep_if_failing(struct minimizer *minimizer, const struct grid *grids, size_t count,
                            bool *fails)
{
    return test(minimizer, grids, count, fails) && (!*fails || keep(minimizer, grids, count));
}

static void adopt(struct finding *finding, struct program_run *run, size_t count,
                  enum shrinking shrinking)
{
    program_run_free(&finding->run);
    finding->run = *run;
    *run = (struct program_run){0};
    finding->culprit = finding->earlier = count - 1;
    finding->shrinking = shrinking;
}

/* Learns whether the filler is harmless, and how long the program takes when nothing is hard.
 * With one that hangs even then, there is nothing more to learn. */
static bool try_filler(struct minimizer *minimizer, struct finding *finding)
{
    struct runner *runner = minimizer->runner;
    struct program_run run;
    bool ok = run_counted(minimizer, &runner->filler, 1, &run);
    runner->repeats = run.symptom > SYMPTOM_SURPLUS;
    finding->fails_on_anything = shows_failure(minimizer, &run, 1);
    if (ok && finding->fails_on_anything)
        ok = keep(minimizer, &runner->filler, 1);
    /* There is no time to wait out the whole limit on every candidate. */
    if (minimizer->symptom == SYMPTOM_TIME_OUT)
        runner->seconds = fmin(runner->seconds, 0.15 + 4 * run.process.seconds);
    minimizer->cut_short = run.symptom == SYMPTOM_TIME_OUT;
    if (minimizer->cut_short)
        adopt(finding, &run, 1, SHRINKING_POINTLESS);
    program_run_free(&run);
    return ok;
}

static bool try_without(struct minimizer *minimizer, size_t first, size_t count, bool *fails)
{
    const struct case_list *kept = &minimizer->kept;
    struct grid rest[MOST_CASES_PER_RUN];
    size_t left = 0;
    for (size_t i = 0; i < kept->count; i++)
        if (i < first || i >= first + count)
            rest[left++] = kept->items[i];
    *fails = false;
    return left == 0 || keep_if_failing(minimizer, rest, left, fails);
}

/* Tries to do without all the cases that may go, then half of them at a time, and so on. */
static bool drop_cases(struct minimizer *minimizer)
{
    const size_t fixed = minimizer->symptom == SYMPTOM_WRONG_ANSWER;
    for (size_t step = minimizer->kept.count - fixed; step > 0;
         step = step > 1 ? (step + 1) / 2 : 0) {
        for (size_t first = 0; first + fixed < minimizer->kept.count;) {
            const size_t available = minimizer->kept.count - fixed - first;
            bool dropped;
            if (!try_without(minimizer, first, step < available ? step : available, &dropped))
                return false;
            first += dropped ? 0 : step;
        }
    }
    return true;
}

static bool try_candidate(struct minimizer *minimizer, const struct grid *candidate, bool *fails)
{
    struct grid grids[MOST_CASES_PER_RUN];
    memcpy(grids, minimizer->kept.items, minimizer->kept.count * sizeof *grids);
    grids[minimizer->shrinking] = *candidate;
    return keep_if_failing(minimizer, grids, minimizer->kept.count, fails);
}

static bool is_cleared(const struct minimizer *minimizer, const struct program_run *screening,
                       size_t index)
{
    if (screening->cases.count == 0 || index >= program_run_answer_count(screening))
        return false;
    if (minimizer->symptom == SYMPTOM_WRONG_ANSWER)
        return !program_run_is_wrong(screening, index);
    return minimizer->symptom != SYMPTOM_SURPLUS || screening->surplus.size == 0;
}

/* One run of them all clears most candidates. A suspect must then fail in a run of its own, since
 * the others may have had a hand in it. */
static bool find_failing(void *context, const struct case_list *candidates, size_t *found,
                         struct error *error)
{
    (void)error; /* it is the runner's */
    struct minimizer *minimizer = context;
    struct program_run screening = {0};
    bool ok = candidates->count == 1 || minimizer->cut_short ||
              run_counted(minimizer, candidates->items, candidates->count, &screening);
    bool fails = false;
    for (*found = 0; ok && *found < candidates->count; ++*found) {
        if (!is_cleared(minimizer, &screening, *found))
            ok = try_candidate(minimizer, &candidates->items[*found], &fails);
        if (fails)
            break;
    }
    program_run_free(&screening);
    return ok;
}

static bool shrink_kept(struct minimizer *minimizer, size_t index)
{
    struct runner *runner = minimizer->runner;
    const bool alone = minimizer->kept.count == 1;
    struct shrink_test test = {find_failing, minimizer, 1, SHAKES_WITH_EARLIER_CASES};
    if (alone && minimizer->symptom != SYMPTOM_TIME_OUT) {
        test.batch = runner->examiner->cases_per_run;
        if (minimizer->symptom != SYMPTOM_WRONG_ANSWER && test.batch > MOST_CRASH_CANDIDATES)
            test.batch = MOST_CRASH_CANDIDATES;
        test.shakes = SHAKES;
    }
    minimizer->shrinking = index;
    struct grid grid;
    const bool ok =
        grid_copy(&grid, &minimizer->kept.items[index], runner->error) &&
        shrink_case(runner->request->rules, &grid, &test, minimizer->rng, runner->error);
    grid_free(&grid);
    return ok;
}

/* With several cases, shrinking one may let another shrink further, or go. */
static bool drop_and_shrink(struct minimizer *minimizer)
{
    do {
        if (!drop_cases(minimizer))
            return false;
        minimizer->changed = false;
        for (size_t i = minimizer->kept.count; i > 0 && !minimizer->cut_short; i--)
            if (!shrink_kept(minimizer, i - 1))
                return false;
    } while (minimizer->changed && minimizer->kept.count > 1);
    return true;
}

/* The kept cases may only leave a bad state behind, and the crash come on the padding after them.
 * Then there is no crash when the padding goes first. */
static bool blame_padding(struct minimizer *minimizer)
{
    struct runner *runner = minimizer->runner;
    struct case_list *kept = &minimizer->kept;
    const size_t full = runner->examiner->cases_per_run;
    if (minimizer->symptom <= SYMPTOM_SURPLUS || minimizer->cut_short || runner->repeats ||
        !runner->examiner->needs_full_runs || kept->count == full)
        return true;
    struct grid grids[MOST_CASES_PER_RUN];
    const size_t padding = full - kept->count;
    for (size_t i = 0; i < full; i++)
        grids[i] = i < padding ? runner->filler : kept->items[i - padding];
    bool fails;
    if (!test(minimizer, grids, full, &fails))
        return false;
    runner->repeats = !fails;
    return fails || (cases_add_copies(kept, &runner->filler, 1, runner->error) &&
                     drop_and_shrink(minimizer));
}

/* The run to report is a fresh one, with all the time that the program is allowed. */
static bool confirm(struct minimizer *minimizer, struct finding *finding)
{
    const struct case_list *kept = &minimizer->kept;
    const bool cut_short = minimizer->cut_short;
    struct program_run run;
    minimizer->runner->seconds = finding->seconds;
    const bool ok = run_counted(minimizer, kept->items, kept->count, &run);
    if (shows_failure(minimizer, &run, kept->count))
        adopt(finding, &run, kept->count, cut_short ? SHRINKING_CUT_SHORT : SHRINKING_DONE);
    program_run_free(&run);
    return ok;
}

/* How the cases are written */

/* What first stands past the width, from the suspect on. */
static struct label find_note(const struct program_run *run)
{
    for (size_t step = 0; step < run->cases.count; step++) {
        const size_t i = (program_run_suspect(run) + step) % run->cases.count;
        const struct grid *grid = &run->cases.items[i];
        for (int y = 0; y < grid->height; y++) {
            const struct written_row row = written_row(grid, cases_text(&run->cases, i), y);
            if (row.length > grid->width)
                return label_format("%.*s", row.length - grid->width, row.text + grid->width);
        }
    }
    return (struct label){""};
}

/* Gives the runner the plainest manner in which the kept cases still fail, if there is one. */
static bool find_manner(struct minimizer *minimizer, const struct program_run *found, bool *fails)
{
    const struct case_list *sent = &found->cases, *kept = &minimizer->kept;
    const unsigned oddities = cases_oddities(sent, 0, sent->count);
    const int trims = oddities & (ODDITY_SHORT_ROW | ODDITY_EMPTY_ROW) ? TRIM_COUNT : 1;
    const int notes = oddities & ODDITY_PAST_WIDTH ? 2 : 1;
    const int ends = oddities & ODDITY_END_MARKER ? 2 : 1;
    bool ok = true;
    *fails = oddities == 0;
    for (int i = 0; ok && !*fails && i < trims * notes * ends; i++) {
        minimizer->runner->manner = (struct case_manner){
            (enum trim)(i % trims), i / trims % notes ? find_note(found) : (struct label){""},
            i / trims / notes ? cases_end(sent, sent->count - 1) : (struct label){""}};
        ok = test(minimizer, kept->items, kept->count, fails);
    }
    return ok;
}

/* Adopts a run of these cases, as they are written, if it shows the failure. */
static bool try_as_written(struct minimizer *minimizer, struct finding *finding,
                           const struct case_list *cases, size_t first, size_t count,
                           enum shrinking shrinking)
{
    struct program_run run;
    const bool ok = runner_run_list(minimizer->runner, cases, first, count, &run);
    if (shows_failure(minimizer, &run, count))
        adopt(finding, &run, count, shrinking);
    program_run_free(&run);
    return ok;
}

static bool single_out(struct minimizer *minimizer, struct finding *finding)
{
    const struct case_list *sent = &finding->run.cases;
    bool ok = true;
    for (size_t i = minimizer->kept.count;
         ok && i > 0 && finding->shrinking != SHRINKING_AS_WRITTEN; i--)
        if (cases_text(sent, i - 1))
            ok = try_as_written(minimizer, finding, sent, i - 1, 1, SHRINKING_AS_WRITTEN);
    return ok;
}

/* Leaves odd only those rows of the failing case that have to be. */
static bool tidy_rows(struct minimizer *minimizer, struct finding *finding)
{
    enum { MOST_ROWS = 40 };
    struct error *error = minimizer->runner->error;
    const size_t count = finding->earlier + 1;
    const struct case_list *sent = &finding->run.cases;
    bool ok = true;
    if (finding->shrinking == SHRINKING_UNREPEATABLE || minimizer->symptom == SYMPTOM_TIME_OUT)
        return true;
    for (int y = 0; ok && y < finding_case(finding)->height && y < MOST_ROWS; y++) {
        const struct grid *grid = finding_case(finding);
        if (written_row(grid, cases_text(sent, count - 1), y).length == grid->width)
            continue;
        struct case_list tidier = {0};
        ok = cases_add_from(&tidier, sent, 0, count, error) &&
             cases_tidy_row(&tidier, count - 1, y, error) &&
             try_as_written(minimizer, finding, &tidier, 0, count, finding->shrinking);
        cases_free(&tidier);
    }
    return ok;
}

static bool shrink_in_manner(struct minimizer *minimizer, struct finding *finding,
                             const struct grid *hint)
{
    bool hint_fails = false;
    return (!hint || keep_if_failing(minimizer, hint, 1, &hint_fails)) &&
           (hint_fails || try_filler(minimizer, finding)) &&
           (minimizer->cut_short || (drop_and_shrink(minimizer) && blame_padding(minimizer) &&
                                     confirm(minimizer, finding)));
}

bool minimize_failure(struct runner *runner, struct finding *finding, const struct grid *hint,
                      struct rng *rng)
{
    const struct program_run *found = &finding->run;
    const size_t most_runs = program_run_went_too_deep(found) &&
                                     !case_is_small(&found->cases.items[program_run_suspect(found)])
                                 ? MOST_RUNS_WHEN_TOO_DEEP
                                 : MOST_RUNS;
    struct minimizer minimizer = {runner, rng, found->symptom,
                                  .last_run = runner->status.runs + most_runs};
    const bool is_answer = found->symptom == SYMPTOM_WRONG_ANSWER;
    bool has_manner;
    finding->culprit = program_run_suspect(found);
    finding->shrinking = SHRINKING_UNREPEATABLE;
    const bool ok = keep(&minimizer, found->cases.items,
                         is_answer ? found->first_wrong + 1 : found->cases.count) &&
                    find_manner(&minimizer, found, &has_manner) &&
                    (has_manner ? shrink_in_manner(&minimizer, finding, hint)
                                : single_out(&minimizer, finding)) &&
                    tidy_rows(&minimizer, finding);
    if (runner->is_stopped && minimizer.latest_count > 0)
        adopt(finding, &minimizer.latest, minimizer.latest_count, SHRINKING_STOPPED);
    if (runner->is_stopped)
        finding->shrinking = SHRINKING_STOPPED;
    else if (finding->shrinking != SHRINKING_UNREPEATABLE)
        finding->oddities = cases_oddities(&found->cases, 0, finding->earlier + 1);
    runner->manner = (struct case_manner){0};
    runner->seconds = finding->seconds;
    program_run_free(&minimizer.latest);
    cases_free(&minimizer.kept);
    return ok;
}
