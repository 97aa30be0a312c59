/* Finds a theory that gives a program's answers, by a beam search: it keeps the few theories that
 * get the fewest answers wrong, and tries every further step on each.
 *
 * The search looks only at a sample of the answers. A theory that passes is checked against them
 * all, and those that it gets wrong join the sample for another try. */
#include "judge/infer/theory.h"

enum {
    BEAM_WIDTH = 8,
    MOST_STEPS = 6,
    MOST_STEPS_FOR_A_LINE = 4,
    MOST_SAMPLINGS = 8,
    FIRST_WRONG = 24, /* answers in the sample, for each line */
    FIRST_RIGHT = 60,
    FURTHER_WRONG = 8,
    SAMPLE_ROOM = FIRST_RIGHT + FIRST_WRONG + MOST_SAMPLINGS * FURTHER_WRONG,
};

/* Effort is counted in predictions for small cases, so that a seed repeats the result. */
enum { SLOW_EFFORT = 12, CELLS_PER_EFFORT = 6 };

struct sample {
    const struct observation *items[SAMPLE_ROOM];
    int count;
};

struct candidate {
    struct theory theory;
    int wrong;          /* lines of the sample */
    uint64_t signature; /* of which ones */
};

/* The best first. */
struct beam {
    struct candidate items[BEAM_WIDTH];
    int count;
};

struct fitting {
    struct inquiry *inquiry;
    unsigned lines;
    struct sample samples[ANSWER_MOST_LINES];
};

/* How a theory does on one line's sample. */
struct score {
    int wrong;
    uint64_t signature;
};

static bool fits(struct inquiry *inquiry, const struct observation *seen, struct model model,
                 int line, bool *fit)
{
    const long effort =
        case_is_small(&seen->grid) ? 1 : (long)grid_area(&seen->grid) / CELLS_PER_EFFORT;
    inquiry->effort_left -= effort * (model.is_slow ? SLOW_EFFORT : 1);
    return observation_fits(seen, model, line, fit, inquiry->error);
}

/* Puts the answers that the model gets wrong first. */
static bool sort_sample(struct fitting *fitting, struct model model, int line, struct score *score)
{
    struct sample *sample = &fitting->samples[line];
    *score = (struct score){0};
    for (int i = 0; i < sample->count; i++) {
        const struct observation *seen = sample->items[i];
        bool fit;
        if (!fits(fitting->inquiry, seen, model, line, &fit))
            return false;
        if (fit)
            continue;
        sample->items[i] = sample->items[score->wrong];
        sample->items[score->wrong++] = seen;
        score->signature += seen->hash << line;
    }
    return true;
}

/* Stops as soon as the model cannot get fewer wrong than `former`, those that come first. */
static bool score_line(struct fitting *fitting, struct model model, int line, int former,
                       struct score *score)
{
    const struct sample *sample = &fitting->samples[line];
    *score = (struct score){0};
    for (int i = 0; i < sample->count && score->wrong < former; i++) {
        bool fit;
        if (!fits(fitting->inquiry, sample->items[i], model, line, &fit))
            return false;
        score->wrong += !fit;
        score->signature += fit ? 0 : sample->items[i]->hash << line;
    }
    return true;
}

/* Of those that get the same answers wrong, the first to come is the likeliest. */
static void offer(struct beam *beam, const struct candidate *candidate)
{
    int place = 0;
    for (; place < beam->count && beam->items[place].wrong <= candidate->wrong; place++)
        if (beam->items[place].signature == candidate->signature)
            return;
    if (place == BEAM_WIDTH)
        return;
    beam->count += beam->count < BEAM_WIDTH;
    for (int i = beam->count - 1; i > place; i--)
        beam->items[i] = beam->items[i - 1];
    beam->items[place] = *candidate;
}

static unsigned lines_with_room(const struct theory *theory, unsigned lines)
{
    for (int line = 0; line < ANSWER_MOST_LINES; line++) {
        int steps = 0;
        for (int i = 0; i < theory->count; i++)
            steps += (int)(theory->steps[i].lines >> line & 1);
        if (steps >= MOST_STEPS_FOR_A_LINE)
            lines &= ~(1U << line);
    }
    return lines;
}

/* A step is taken for just the lines that it improves. A shared one must do so on the whole. */
static bool try_step(struct fitting *fitting, const struct candidate *parent,
                     const struct score *scores, struct change step, struct beam *next)
{
    struct inquiry *inquiry = fitting->inquiry;
    const unsigned open = lines_with_room(&parent->theory, fitting->lines) & step.lines;
    struct candidate child = *parent;
    child.theory = theory_with(&parent->theory, step, open);
    const struct model model = theory_build(&child.theory, inquiry->right, inquiry->built);
    if (!model.rules || !open)
        return true;
    unsigned improved = 0;
    for (unsigned rest = step.is_shared ? fitting->lines : open; rest != 0; rest &= rest - 1) {
        const int line = __builtin_ctz(rest), former = scores[line].wrong;
        struct score score;
        if (!score_line(fitting, model, line, step.is_shared ? parent->wrong : former, &score))
            return false;
        if (score.wrong >= former && !step.is_shared)
            continue;
        improved |= 1U << line;
        child.wrong += score.wrong - former;
        child.signature += score.signature - scores[line].signature;
    }
    if (child.wrong < parent->wrong) {
        child.theory = theory_with(&parent->theory, step, improved);
        offer(next, &child);
    }
    return true;
}

/* Fills in the parent's score too. */
static bool expand(struct fitting *fitting, struct candidate *parent, struct beam *next)
{
    struct inquiry *inquiry = fitting->inquiry;
    const struct model model = theory_build(&parent->theory, inquiry->right, inquiry->built);
    struct score scores[ANSWER_MOST_LINES] = {0};
    parent->wrong = 0;
    parent->signature = 0;
    for (unsigned rest = fitting->lines; model.rules && rest != 0; rest &= rest - 1) {
        const int line = __builtin_ctz(rest);
        if (!sort_sample(fitting, model, line, &scores[line]))
            return false;
        parent->wrong += scores[line].wrong;
        parent->signature += scores[line].signature;
    }
    if (model.rules && parent->wrong == 0)
        offer(next, parent);
    for (size_t i = 0; parent->wrong > 0 && i < inquiry->steps.count; i++)
        if (inquiry->effort_left > 0 &&
            (!inquiry_goes_on(inquiry) ||
             !try_step(fitting, parent, scores, inquiry->steps.items[i], next)))
            return false;
    return true;
}

/* A latent step improves nothing by itself, so the search starts from each of those too. */
static void seed_beam(const struct change_list *steps, struct beam *beam)
{
    *beam = (struct beam){.count = 1};
    for (size_t i = 0; i < steps->count && beam->count < BEAM_WIDTH; i++)
        if (steps->items[i].is_latent)
            beam->items[beam->count++].theory = (struct theory){{steps->items[i]}, 1};
}

static bool search(struct fitting *fitting, struct theory *theory, bool *found)
{
    struct beam beam;
    seed_beam(&fitting->inquiry->steps, &beam);
    *found = false;
    for (int steps = 0; steps < MOST_STEPS && beam.count > 0 && !*found; steps++) {
        struct beam next = {.count = 0};
        for (int i = 0; i < beam.count && !*found; i++) {
            if (!expand(fitting, &beam.items[i], &next))
                return false;
            *found = next.count > 0 && next.items[0].wrong == 0;
        }
        beam = next;
    }
    if (*found)
        *theory = beam.items[0].theory;
    return true;
}

/* Adds, for each line, up to so many answers that the theory gets wrong, and so many right. */
static bool add_to_samples(struct fitting *fitting, const struct theory *theory, int wrong,
                           int right, int *added)
{
    struct inquiry *inquiry = fitting->inquiry;
    const struct observations *evidence = &inquiry->evidence;
    const struct model model = theory_build(theory, inquiry->right, inquiry->built);
    *added = 0;
    for (unsigned rest = fitting->lines; model.rules && rest != 0; rest &= rest - 1) {
        const int line = __builtin_ctz(rest);
        struct sample *sample = &fitting->samples[line];
        int wanted[2] = {wrong, right};
        for (size_t i = 0; i < evidence->count && wanted[false] + wanted[true] > 0; i++) {
            const struct observation *seen = &evidence->items[i];
            bool fit;
            /* Larger cases are slow, so they serve only where the small ones show nothing. */
            if (grid_area(&seen->grid) > INFER_LARGEST_CASE ||
                (i >= evidence->small_count && wanted[false] < wrong - 1))
                break;
            if (!observation_fits(seen, model, line, &fit, inquiry->error))
                return false;
            if (wanted[fit] == 0 || (fit && i >= evidence->small_count))
                continue;
            wanted[fit]--;
            sample->items[sample->count++] = seen;
            ++*added;
        }
    }
    return true;
}

/* A later step can make an earlier one needless, on some lines or all. */
static bool prune(struct inquiry *inquiry, unsigned lines, struct theory *theory)
{
    for (int step = theory->count - 1; step >= 0; step--) {
        const int count = theory->count;
        for (unsigned rest = lines; rest != 0 && theory->count == count; rest &= rest - 1) {
            const unsigned line = rest & -rest;
            const struct theory shorter = theory_without(theory, step, line);
            bool holds = false;
            if (theory->steps[step].lines & line && !theory_check(inquiry, &shorter, lines, &holds))
                return false;
            if (holds)
                *theory = shorter;
        }
    }
    return true;
}

bool theory_fit(struct inquiry *inquiry, unsigned lines, struct theory *theory, bool *found)
{
    struct fitting fitting = {inquiry, lines, .samples = {{.count = 0}}};
    struct theory guess = {.count = 0};
    int added;
    *found = false;
    if (!add_to_samples(&fitting, &guess, FIRST_WRONG, FIRST_RIGHT, &added))
        return false;
    for (int i = 0; i < MOST_SAMPLINGS; i++) {
        bool fits_sample;
        if (!search(&fitting, &guess, &fits_sample) ||
            (fits_sample && !theory_check(inquiry, &guess, lines, found)))
            return false;
        if (*found) {
            *theory = guess;
            return prune(inquiry, lines, theory);
        }
        if (fits_sample && !add_to_samples(&fitting, &guess, FURTHER_WRONG, 0, &added))
            return false;
        if (!fits_sample || added == 0)
            break;
    }
    return true;
}
