#include "puzzles/maze/import/lattice.h"

#include "os/job.h"

#include <math.h>
#include <stdlib.h>

enum edge_kind { RISE, FALL, EDGE_KINDS };
enum { MOST_BEATS = 12 };

static const double turn = 6.283185307179586, least_strength = 0.55;

/* One axis of a stencil. */
struct edge_profile {
    int length;
    double weights[PICTURE_MAX_SIDE + 1][EDGE_KINDS]; /* of the edges before each pixel */
    double totals[EDGE_KINDS];
    int beat_count;
    struct beat beats[MOST_BEATS];
};

/* The state of a row or column that is being followed. */
struct run_follower {
    int start;    /* of the run in hand */
    bool has_ink; /* it has had some */
};

/* An edge as a hand on a clock that goes round once a pitch. */
struct clock_hand {
    double x, y;           /* where it points */
    double step_x, step_y; /* how it turns from one frequency to the next */
    double weights[EDGE_KINDS];
};

struct lattice_search {
    struct edge_profile profiles[AXIS_COUNT];
    struct run_follower columns[PICTURE_MAX_SIDE];
    int lengths[PICTURE_MAX_SIDE];                    /* of the upright edges in hand */
    size_t runs[EDGE_KINDS], single_runs[EDGE_KINDS]; /* by the edge that ends them */
    struct clock_hand hands[PICTURE_MAX_SIDE + 1];
};

/* The outermost edges count for little: a rim may be thicker than the other walls. */
static const double outer_weight = 0.25;

/* Marks have no say in a lattice. */
static inline bool is_ink(uint8_t pixel)
{
    return pixel == PIXEL_INKED;
}

static void add_edge(struct lattice_search *search, enum picture_axis axis,
                     struct run_follower *line, int at, enum edge_kind kind)
{
    search->profiles[axis].weights[at][kind] += line->has_ink ? 1 : outer_weight;
    search->runs[kind]++;
    search->single_runs[kind] += at - line->start == 1;
    *line = (struct run_follower){at, true};
}

static void end_line(struct lattice_search *search, enum picture_axis axis,
                     const struct run_follower *line, bool is_inked)
{
    struct edge_profile *profile = &search->profiles[axis];
    if (is_inked)
        profile->weights[profile->length][FALL] += outer_weight;
    else if (line->has_ink)
        profile->weights[line->start][FALL] -= 1 - outer_weight;
}

static void gather_edges(struct lattice_search *search, const struct stencil *stencil,
                         struct pixel_box box)
{
    const int right = box.x + box.width, bottom = box.y + box.height;
    search->profiles[ACROSS].length = right;
    search->profiles[DOWN].length = bottom;
    for (int y = box.y; y < bottom; y++) {
        job_report_again();
        const uint8_t *row = stencil_row(stencil, y);
        struct run_follower line = {0};
        for (int x = box.x; x < right; x++) {
            const bool here = is_ink(row[x]);
            if (here != (x > box.x && is_ink(row[x - 1])))
                add_edge(search, ACROSS, &line, x, here ? RISE : FALL);
            if (here != (y > box.y && is_ink(row[x - stencil->size[ACROSS]])))
                add_edge(search, DOWN, &search->columns[x], y, here ? RISE : FALL);
        }
        end_line(search, ACROSS, &line, is_ink(row[right - 1]));
    }
    for (int x = box.x; x < right; x++)
        end_line(search, DOWN, &search->columns[x], is_ink(stencil_row(stencil, bottom - 1)[x]));
}

/* Follows an edge that lies at `at` on an axis a pixel further, and counts it once it is longer
 * than those of letters and noise. */
static inline void follow_edge(struct edge_profile *profile, int at, int *length, uint32_t one,
                               uint32_t other)
{
    enum { LEAST_LENGTH = 9 };
    *length = one != other && colour_distance(one, other) >= FAINTEST_EDGE ? *length + 1 : 0;
    if (*length >= LEAST_LENGTH) {
        profile->weights[at][RISE] += *length == LEAST_LENGTH ? LEAST_LENGTH : 1;
        profile->weights[at][FALL] = profile->weights[at][RISE];
    }
}

static void gather_straight_edges(struct lattice_search *search, const struct survey *survey,
                                  struct pixel_box box)
{
    struct edge_profile *across = &search->profiles[ACROSS], *down = &search->profiles[DOWN];
    across->length = box.x + box.width;
    down->length = box.y + box.height;
    for (int y = box.y + 1; y < down->length; y++) {
        job_report_again();
        const uint32_t *row = survey_row(survey, y), *above = survey_row(survey, y - 1);
        for (int x = box.x + 1, length = 0; x < across->length; x++) {
            follow_edge(across, x, &search->lengths[x], row[x], row[x - 1]);
            follow_edge(down, y, &length, row[x], above[x]);
        }
    }
}

/* Sets a hand for each place that has edges. Returns how many. */
static int set_hands(const struct edge_profile *profile, double frequency, double step,
                     struct clock_hand *hands)
{
    int count = 0;
    for (int at = 0; at <= profile->length; at++) {
        const double *weights = profile->weights[at];
        if (weights[RISE] + weights[FALL] > 0)
            hands[count++] = (struct clock_hand){
                cos(turn * frequency * at),
                sin(turn * frequency * at),
                cos(turn * step * at),
                sin(turn * step * at),
                {weights[RISE] / profile->totals[RISE], weights[FALL] / profile->totals[FALL]}};
    }
    return count;
}

/* The beat that the hands show, which then move on to the next frequency. */
static struct beat read_hands(struct clock_hand *hands, int count, double frequency)
{
    double x[EDGE_KINDS] = {0}, y[EDGE_KINDS] = {0};
    for (struct clock_hand *hand = hands; hand < hands + count; hand++) {
        for (int kind = 0; kind < EDGE_KINDS; kind++) {
            x[kind] += hand->weights[kind] * hand->x;
            y[kind] += hand->weights[kind] * hand->y;
        }
        const double old_x = hand->x;
        hand->x = old_x * hand->step_x - hand->y * hand->step_y;
        hand->y = old_x * hand->step_y + hand->y * hand->step_x;
    }
    return (struct beat){1 / frequency, atan2(y[RISE], x[RISE]) / turn / frequency,
                         atan2(y[FALL], x[FALL]) / turn / frequency,
                         (hypot(x[RISE], y[RISE]) + hypot(x[FALL], y[FALL])) / 2};
}

/* The strongest beat within `reach` of a frequency. */
static struct beat refine(const struct edge_profile *profile, double frequency, double reach,
                          struct clock_hand *hands)
{
    enum { STEPS = 32 };
    const int count = set_hands(profile, frequency - reach, reach / STEPS, hands);
    struct beat best = {0};
    for (int i = -STEPS; i <= STEPS; i++) {
        const struct beat beat = read_hands(hands, count, frequency + i * reach / STEPS);
        if (beat.strength > best.strength)
            best = beat;
    }
    return best;
}

/* Tries every pitch from the whole length down to two pixels, and keeps the peaks. */
static void find_beats(struct edge_profile *profile, struct clock_hand *hands)
{
    enum { STEPS_A_CYCLE = 4 };
    for (int at = 0; at <= profile->length; at++)
        for (int kind = 0; kind < EDGE_KINDS; kind++)
            profile->totals[kind] += profile->weights[at][kind];
    const double step = 1.0 / (STEPS_A_CYCLE * profile->length);
    const int count = set_hands(profile, STEPS_A_CYCLE * step, step, hands);
    struct beat last = {.strength = 1};
    bool was_rising = false;
    for (int i = STEPS_A_CYCLE; (i - 2) * step < 0.5 && profile->beat_count < MOST_BEATS; i++) {
        job_report_again();
        const struct beat beat = read_hands(hands, count, i * step);
        if (was_rising && beat.strength < last.strength && last.strength >= least_strength)
            profile->beats[profile->beat_count++] = last;
        was_rising = beat.strength >= last.strength;
        last = beat;
    }
    for (int i = 0; i < profile->beat_count; i++)
        profile->beats[i] = refine(profile, 1 / profile->beats[i].pitch, step, hands);
}

/* The coarsest beat that is about as strong as any. */
static const struct beat *main_beat(const struct edge_profile *profile)
{
    double most = 0;
    for (int i = 0; i < profile->beat_count; i++)
        most = fmax(most, profile->beats[i].strength);
    const struct beat *beat = profile->beats;
    while (beat->strength < most - 0.1)
        beat++;
    return beat;
}

static bool have_same_pitch(const struct beat *a, const struct beat *b)
{
    return fabs(a->pitch - b->pitch) < 0.04 * a->pitch;
}

/* Cells are square, unless the picture was stretched. */
static void list_lattices(struct lattice_search *search, struct lattice_list *list)
{
    struct edge_profile *across = &search->profiles[ACROSS], *down = &search->profiles[DOWN];
    find_beats(across, search->hands);
    find_beats(down, search->hands);
    if (across->beat_count == 0 || down->beat_count == 0)
        return;
    for (const struct beat *a = across->beats; a < across->beats + across->beat_count; a++)
        for (const struct beat *d = down->beats; d < down->beats + down->beat_count; d++)
            if (list->count < LATTICES_MOST - 1 && have_same_pitch(a, d))
                list->items[list->count++] = (struct lattice){{*a, *d}};
    if (!have_same_pitch(main_beat(across), main_beat(down)))
        list->items[list->count++] = (struct lattice){{*main_beat(across), *main_beat(down)}};
}

bool lattice_find(const struct stencil *stencil, struct pixel_box box, struct lattice_list *list,
                  struct error *error)
{
    struct lattice_search *search = calloc(1, sizeof *search);
    if (!search)
        return error_no_memory(error);
    gather_edges(search, stencil, box);
    *list = (struct lattice_list){.has_single_pixels =
                                      5 * search->single_runs[RISE] > search->runs[RISE] &&
                                      5 * search->single_runs[FALL] > search->runs[FALL]};
    list_lattices(search, list);
    free(search);
    return true;
}

bool lattice_find_straight(const struct survey *survey, struct pixel_box box,
                           struct lattice_list *list, struct error *error)
{
    struct lattice_search *search = calloc(1, sizeof *search);
    if (!search)
        return error_no_memory(error);
    gather_straight_edges(search, survey, box);
    *list = (struct lattice_list){0};
    list_lattices(search, list);
    list->straight_edges =
        (size_t)(search->profiles[ACROSS].totals[RISE] + search->profiles[DOWN].totals[RISE]);
    free(search);
    return true;
}

/* Scaling by a fraction moves an edge by about a pixel, and blurring rounds the corners. */
static bool is_stray(const struct beat *beat, int at, bool rises)
{
    const double off = (at - (rises ? beat->rise : beat->fall)) / beat->pitch;
    return fabs(off - floor(off + 0.5)) > fmin(0.3, 0.1 + 1.25 / beat->pitch);
}

struct edge_tally lattice_check(const struct lattice *lattice, const struct stencil *stencil,
                                struct pixel_box box)
{
    struct edge_tally tally = {0};
    for (int y = box.y; y < box.y + box.height; y++) {
        job_report_again();
        const uint8_t *row = stencil_row(stencil, y);
        for (int x = box.x; x < box.x + box.width; x++) {
            const bool here = is_ink(row[x]);
            if (x > box.x && here != is_ink(row[x - 1])) {
                tally.all++;
                tally.strays += is_stray(&lattice->beats[ACROSS], x, here);
            }
            if (y > box.y && here != is_ink(row[x - stencil->size[ACROSS]])) {
                tally.all++;
                tally.strays += is_stray(&lattice->beats[DOWN], y, here);
            }
        }
    }
    return tally;
}
