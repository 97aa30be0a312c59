#include "judge/narrow.h"

#include "generate/shrink.h"

#include <math.h>
#include <string.h>

enum { MOST_RUNS = 600, MOST_WAITS = 40, SHAKES = 20, SHAKES_WITH_EARLIER_CASES = 4 };

struct narrowing {
    struct bench *bench;
    struct rng *rng;
    enum symptom symptom;
    struct case_list kept; /* they fail when run in this order; a wrong answer is the last one's */
    size_t shrinking;      /* the index of the one being shrunk */
    size_t last_run;
    double waits; /* the time taken so far, in time limits */
    bool changed, cut_short;
};

static bool run(struct narrowing *narrowing, const struct grid *grids, size_t count,
                struct trial *trial)
{
    const bool ok = bench_run(narrowing->bench, grids, count, trial);
    narrowing->waits += trial->process.seconds / narrowing->bench->seconds;
    narrowing->cut_short |=
        narrowing->waits >= MOST_WAITS || narrowing->bench->status.runs >= narrowing->last_run;
    return ok;
}

static bool shows_failure(const struct narrowing *narrowing, const struct trial *trial,
                          size_t count)
{
    return trial->symptom == narrowing->symptom &&
           (trial->symptom != SYMPTOM_WRONG_ANSWER || trial->first_wrong == count - 1);
}

static bool test(struct narrowing *narrowing, const struct grid *grids, size_t count, bool *fails)
{
    struct trial trial = {0};
    const bool ok = narrowing->cut_short || run(narrowing, grids, count, &trial);
    *fails = shows_failure(narrowing, &trial, count);
    trial_free(&trial);
    return ok;
}

/* `grids` may be some of those that are kept now. */
static bool keep(struct narrowing *narrowing, const struct grid *grids, size_t count)
{
    struct case_list copies = {0};
    const bool ok = cases_add_copies(&copies, grids, count, narrowing->bench->error);
    cases_free(&narrowing->kept);
    narrowing->kept = copies;
    narrowing->changed = true;
    return ok;
}

static bool keep_if_failing(struct narrowing *narrowing, const struct grid *grids, size_t count,
                            bool *fails)
{
    return test(narrowing, grids, count, fails) && (!*fails || keep(narrowing, grids, count));
}

static void adopt(struct finding *finding, struct trial *trial, size_t count,
                  enum shrinking shrinking)
{
    trial_free(&finding->trial);
    finding->trial = *trial;
    *trial = (struct trial){0};
    finding->culprit = finding->earlier = count - 1;
    finding->shrinking = shrinking;
}

/* Learns whether the filler is harmless, and how long the program takes when nothing is hard.
 * With one that hangs even then, there is nothing more to learn. */
static bool try_filler(struct narrowing *narrowing, struct finding *finding)
{
    struct bench *bench = narrowing->bench;
    struct trial trial;
    bool ok = run(narrowing, &bench->filler, 1, &trial);
    bench->repeats = trial.symptom > SYMPTOM_SURPLUS;
    finding->fails_on_anything = shows_failure(narrowing, &trial, 1);
    if (ok && finding->fails_on_anything)
        ok = keep(narrowing, &bench->filler, 1);
    /* There is no time to wait out the whole limit on every candidate. */
    if (narrowing->symptom == SYMPTOM_TIME_OUT)
        bench->seconds = fmin(bench->seconds, 0.15 + 4 * trial.process.seconds);
    narrowing->cut_short = trial.symptom == SYMPTOM_TIME_OUT;
    if (narrowing->cut_short)
        adopt(finding, &trial, 1, SHRINKING_POINTLESS);
    trial_free(&trial);
    return ok;
}

static bool try_without(struct narrowing *narrowing, size_t first, size_t count, bool *fails)
{
    const struct case_list *kept = &narrowing->kept;
    struct grid rest[MAZES_A_RUN];
    size_t left = 0;
    for (size_t i = 0; i < kept->count; i++)
        if (i < first || i >= first + count)
            rest[left++] = kept->items[i];
    *fails = false;
    return left == 0 || keep_if_failing(narrowing, rest, left, fails);
}

/* Tries to do without all the cases that may go, then half of them at a time, and so on. */
static bool drop_cases(struct narrowing *narrowing)
{
    const size_t fixed = narrowing->symptom == SYMPTOM_WRONG_ANSWER;
    for (size_t step = narrowing->kept.count - fixed; step > 0;
         step = step > 1 ? (step + 1) / 2 : 0) {
        for (size_t first = 0; first + fixed < narrowing->kept.count;) {
            const size_t available = narrowing->kept.count - fixed - first;
            bool dropped;
            if (!try_without(narrowing, first, step < available ? step : available, &dropped))
                return false;
            first += dropped ? 0 : step;
        }
    }
    return true;
}

static bool try_candidate(struct narrowing *narrowing, const struct grid *candidate, bool *fails)
{
    struct grid grids[MAZES_A_RUN];
    memcpy(grids, narrowing->kept.items, narrowing->kept.count * sizeof *grids);
    grids[narrowing->shrinking] = *candidate;
    return keep_if_failing(narrowing, grids, narrowing->kept.count, fails);
}

static bool is_cleared(const struct narrowing *narrowing, const struct trial *screening,
                       size_t index)
{
    if (screening->cases.count == 0 || index >= trial_answer_count(screening))
        return false;
    if (narrowing->symptom == SYMPTOM_WRONG_ANSWER)
        return !trial_is_wrong(screening, index);
    return narrowing->symptom != SYMPTOM_SURPLUS || screening->surplus.size == 0;
}

/* One run of them all clears most candidates. A suspect must then fail in a run of its own, since
 * the others may have had a hand in it. */
static bool find_failing(void *context, const struct case_list *candidates, size_t *found,
                         struct error *error)
{
    (void)error; /* it is the bench's */
    struct narrowing *narrowing = context;
    struct trial screening = {0};
    bool ok = candidates->count == 1 || narrowing->cut_short ||
              run(narrowing, candidates->items, candidates->count, &screening);
    bool fails = false;
    for (*found = 0; ok && *found < candidates->count; ++*found) {
        if (!is_cleared(narrowing, &screening, *found))
            ok = try_candidate(narrowing, &candidates->items[*found], &fails);
        if (fails)
            break;
    }
    trial_free(&screening);
    return ok;
}

static bool shrink_kept(struct narrowing *narrowing, size_t index)
{
    struct bench *bench = narrowing->bench;
    const bool alone = narrowing->kept.count == 1;
    struct shrink_test test = {find_failing, narrowing, 1, SHAKES_WITH_EARLIER_CASES};
    if (alone && narrowing->symptom != SYMPTOM_TIME_OUT) {
        test.batch =
            narrowing->symptom == SYMPTOM_WRONG_ANSWER ? bench_capacity(bench) : LEVELS_A_RUN;
        test.shakes = SHAKES;
    }
    narrowing->shrinking = index;
    struct grid grid;
    const bool ok = grid_copy(&grid, &narrowing->kept.items[index], bench->error) &&
                    shrink_case(bench->request->puzzle, &grid, &test, narrowing->rng, bench->error);
    grid_free(&grid);
    return ok;
}

/* With several cases, shrinking one may let another shrink further, or go. */
static bool drop_and_shrink(struct narrowing *narrowing)
{
    do {
        if (!drop_cases(narrowing))
            return false;
        narrowing->changed = false;
        for (size_t i = narrowing->kept.count; i > 0 && !narrowing->cut_short; i--)
            if (!shrink_kept(narrowing, i - 1))
                return false;
    } while (narrowing->changed && narrowing->kept.count > 1);
    return true;
}

/* What looks like a crash on the kept levels may be one on the padding, for which they set the
 * trap. Then there is none when the padding goes first. */
static bool blame_padding(struct narrowing *narrowing)
{
    struct bench *bench = narrowing->bench;
    struct case_list *kept = &narrowing->kept;
    if (narrowing->symptom <= SYMPTOM_SURPLUS || narrowing->cut_short || bench->repeats ||
        bench->request->puzzle->id != PUZZLE_PLATFORM || kept->count == LEVELS_A_RUN)
        return true;
    struct grid grids[LEVELS_A_RUN];
    const size_t padding = LEVELS_A_RUN - kept->count;
    for (size_t i = 0; i < LEVELS_A_RUN; i++)
        grids[i] = i < padding ? bench->filler : kept->items[i - padding];
    bool fails;
    if (!test(narrowing, grids, LEVELS_A_RUN, &fails))
        return false;
    bench->repeats = !fails;
    return fails ||
           (cases_add_copies(kept, &bench->filler, 1, bench->error) && drop_and_shrink(narrowing));
}

/* The run to report is a fresh one, with all the time that the program is allowed. */
static bool confirm(struct narrowing *narrowing, struct finding *finding)
{
    const struct case_list *kept = &narrowing->kept;
    const bool cut_short = narrowing->cut_short;
    struct trial trial;
    narrowing->bench->seconds = finding->seconds;
    const bool ok = run(narrowing, kept->items, kept->count, &trial);
    if (shows_failure(narrowing, &trial, kept->count))
        adopt(finding, &trial, kept->count, cut_short ? SHRINKING_CUT_SHORT : SHRINKING_DONE);
    trial_free(&trial);
    return ok;
}

bool narrow_failure(struct bench *bench, struct finding *finding, const struct grid *hint,
                    struct rng *rng)
{
    const struct trial *found = &finding->trial;
    struct narrowing narrowing = {bench, rng, found->symptom,
                                  .last_run = bench->status.runs + MOST_RUNS};
    const bool is_answer = found->symptom == SYMPTOM_WRONG_ANSWER;
    bool hint_fails = false;
    finding->culprit = trial_suspect(found);
    finding->shrinking = SHRINKING_UNREPEATABLE;
    bool ok = keep(&narrowing, found->cases.items,
                   is_answer ? found->first_wrong + 1 : found->cases.count) &&
              (!hint || keep_if_failing(&narrowing, hint, 1, &hint_fails)) &&
              (hint_fails || try_filler(&narrowing, finding));
    if (ok && !narrowing.cut_short)
        ok = drop_and_shrink(&narrowing) && blame_padding(&narrowing) &&
             confirm(&narrowing, finding);
    cases_free(&narrowing.kept);
    return ok;
}
