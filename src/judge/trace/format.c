#include "judge/trace/format.h"

#include "base/array.h"
#include "base/number.h"

enum { MOST_LINE_FORMS = 24, MOST_NUMBERS_TRIED = 8, MOST_TRIED = 300, MOST_READ = 40000 };

/* What it takes to be believed: so many good steps. Fewer will do if every case opens at a start,
 * and fewer again if the numbers are written as positions. */
enum { ENOUGH_STEPS = 14, ENOUGH_FROM_STARTS = 7, ENOUGH_IF_EXPLICIT = 2 };
/* In points a position. A walk that has gone astray gets only one share a step. */
enum { LEAST_MEAN_FOR_A_WALK = 6, LEAST_MEAN = 10, LEAST_PERCENT_ALLOWED = 95 };

/* Taking the positions */

static const struct slot *slot_for(const struct print_format *format, uint64_t form)
{
    for (int i = 0; i < format->slot_count; i++)
        if (format->slots[i].form == form)
            return &format->slots[i];
    return NULL;
}

/* Other lines come between, or a number that leads the line changes: an actor's, or a count. */
static bool is_break(const struct printed_lines *lines, const struct printed_line *before,
                     const struct printed_line *line, const struct slot *slot)
{
    if (before == line)
        return false;
    if (before->row + 1 != line->row || before->form != line->form || slot->is_list)
        return true;
    const int change =
        lines->numbers[line->first_number].value - lines->numbers[before->first_number].value;
    const bool counts_steps =
        line - lines->items >= 2 && lines->numbers[line[-2].first_number].value + change ==
                                        lines->numbers[before->first_number].value;
    return slot->first > 0 && change != 0 && !counts_steps;
}

/* Many programs begin a case by printing its size. */
static bool is_size(const struct trace_follower *follower, struct position position)
{
    const struct grid *grid = &follower->level.grid;
    for (int actor = 0; actor < follower->actor_count; actor++)
        if (point_equal(position.at, follower_run(follower, actor)->start))
            return false;
    return point_equal(position.printed, (struct point){grid->width, grid->height}) ||
           point_equal(position.printed, (struct point){grid->height, grid->width});
}

static bool take_line(struct trace_sample *sample, const struct printed_line *line,
                      const struct slot *slot, struct trace_reading reading, struct error *error)
{
    struct position_list *list = &sample->positions;
    const size_t end = slot->is_list ? line->number_count : slot->first + 2;
    for (size_t i = slot->first; i + 2 <= end && end <= line->number_count; i += 2) {
        const struct printed_number *numbers = &sample->lines.numbers[line->first_number + i];
        const struct point printed = {numbers[0].value, numbers[1].value};
        const struct position position = {
            printed,
            trace_reading_apply(reading, printed),
            line,
            numbers->is_pair,
            numbers->is_row,
            .follows_break =
                list->count > 0 &&
                is_break(&sample->lines, list->items[list->count - 1].line, line, slot)};
        if (list->count == 0 && is_size(sample->follower, position))
            continue;
        struct position *items =
            array_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
        if (!items)
            return error_no_memory(error);
        list->items = items;
        items[list->count++] = position;
    }
    return true;
}

static bool take_positions(struct trace_sample *sample, const struct print_format *format,
                           size_t most, struct error *error)
{
    sample->positions.count = 0;
    for (size_t i = 0; i < sample->lines.count && sample->positions.count < most; i++) {
        const struct printed_line *line = &sample->lines.items[i];
        const struct slot *slot = slot_for(format, line->form);
        if (slot && !take_line(sample, line, slot, format->reading, error))
            return false;
    }
    return true;
}

bool format_apply(const struct print_format *format, struct trace_sample *sample,
                  struct error *error)
{
    struct fit fit;
    const bool ok =
        take_positions(sample, format, MOST_READ, error) &&
        split_positions(&sample->positions, sample->follower, format->split, &fit, error);
    sample->lines.is_cut |= sample->positions.count >= MOST_READ;
    return ok;
}

/* Trying a format */

struct format_search {
    struct trace_sample *samples;
    size_t sample_count;
    struct slot widest[MOST_LINE_FORMS]; /* for each form, the last place that a pair can have */
    size_t form_count;
    struct error *error;
};

/* Whether enough lie in the grid to be worth following. */
static bool are_plausible(const struct format_search *search)
{
    size_t inside = 0, all = 0;
    for (const struct trace_sample *sample = search->samples;
         sample < search->samples + search->sample_count; sample++) {
        all += sample->positions.count;
        for (size_t i = 0; i < sample->positions.count; i++)
            inside += grid_contains(&sample->follower->level.grid, sample->positions.items[i].at);
    }
    return 4 * inside > all;
}

/* Cuts can be put wherever they fit best, so names that do nearly as well are the truth. */
static long worth(struct fit fit, enum split split)
{
    return fit.points +
           (split == SPLIT_BY_NAME && fit.points > 0 ? fit.points / 8 + FULL_POINTS : 0);
}

/* A program that goes round for ever must not lose by that all that its good steps have won. */
static struct fit forgive_repeats(struct fit fit)
{
    if (fit.repeats > fit.counted)
        fit.points += fit.repeats - fit.counted;
    return fit;
}

/* Fills in the format's split and fit. */
static bool try_format(const struct format_search *search, struct print_format *format)
{
    format->fit = (struct fit){0};
    format->split = SPLIT_AT_STARTS;
    for (size_t i = 0; i < search->sample_count; i++)
        if (!take_positions(&search->samples[i], format, MOST_TRIED, search->error))
            return false;
    for (enum split split = 0; split < SPLIT_COUNT && are_plausible(search); split++) {
        struct fit total = {0}, fit;
        for (size_t i = 0; i < search->sample_count; i++) {
            struct trace_sample *sample = &search->samples[i];
            if (!split_positions(&sample->positions, sample->follower, split, &fit, search->error))
                return false;
            total = fit_add(total, forgive_repeats(fit));
        }
        if (worth(total, split) > worth(format->fit, format->split)) {
            format->fit = total;
            format->split = split;
        }
    }
    return true;
}

/* Lines may join those chosen only if they bring more than repeats and a lucky hit. */
static bool improves(struct fit fit, struct fit former)
{
    const long added = fit.counted + fit.repeats - former.counted - former.repeats;
    return former.points == 0 || fit.points - former.points >= added * SHARE;
}

/* Adds the one slot that helps most, if any does. */
static bool add_best_slot(const struct format_search *search, struct print_format *format)
{
    const struct print_format former = *format;
    for (const struct slot *widest = search->widest; widest < search->widest + search->form_count;
         widest++) {
        for (size_t i = 0; i <= 2 * widest->first + 1 && !slot_for(&former, widest->form); i++) {
            const struct slot slot = {widest->form, i / 2, .is_list = i % 2};
            struct print_format trial = former;
            if (slot.is_list && slot.first + 2 > widest->first)
                continue;
            trial.slots[trial.slot_count++] = slot;
            if (!try_format(search, &trial))
                return false;
            if (trial.fit.points > format->fit.points && improves(trial.fit, former.fit))
                *format = trial;
        }
    }
    return true;
}

static bool add_slots(const struct format_search *search, struct print_format *format)
{
    for (int count = format->slot_count; count == format->slot_count && count < FORMAT_MOST_SLOTS;
         count++)
        if (!add_best_slot(search, format))
            return false;
    return true;
}

/* Choosing among formats */

static void note_form(struct format_search *search, const struct printed_line *line)
{
    const size_t count =
        line->number_count < MOST_NUMBERS_TRIED ? line->number_count : MOST_NUMBERS_TRIED;
    size_t i = 0;
    while (i < search->form_count && search->widest[i].form != line->form)
        i++;
    if (i == search->form_count && i < MOST_LINE_FORMS)
        search->widest[search->form_count++] = (struct slot){.form = line->form};
    if (i < MOST_LINE_FORMS && count - 2 > search->widest[i].first)
        search->widest[i].first = count - 2;
}

/* `first` is the first position that the format takes, and `cases` how many have any. */
static bool is_believable(struct fit fit, const struct position *first, int cases, bool is_walk)
{
    const long points = fit.points, steps = (points + SHARE) / FULL_POINTS;
    const int least_mean = is_walk && fit.openings == cases ? LEAST_MEAN_FOR_A_WALK : LEAST_MEAN;
    const bool is_exact = 100 * fit.allowed >= LEAST_PERCENT_ALLOWED * fit.counted;
    if ((points < least_mean * fit.counted && !is_exact) || fit.moves < cases)
        return false;
    if (fit.openings < cases)
        return steps >= ENOUGH_STEPS && (is_exact || fit.openings > 0);
    return steps >= (first->is_explicit ? ENOUGH_IF_EXPLICIT
                     : cases > 2        ? ENOUGH_FROM_STARTS
                                        : ENOUGH_STEPS);
}

/* Whether each of the two numbers changes, over all the cases. */
static bool both_vary(const struct format_search *search, struct point first)
{
    bool across = false, down = false;
    for (size_t i = 0; i < search->sample_count; i++) {
        const struct position_list *list = &search->samples[i].positions;
        for (const struct position *it = list->items; it && it < list->items + list->count; it++) {
            across |= it->at.x != first.x;
            down |= it->at.y != first.y;
        }
    }
    return across && down;
}

/* Keeps the better. Where two orders fit alike, the program's own words decide. */
static bool consider(const struct format_search *search, const struct print_format *trial,
                     struct print_format *best)
{
    const struct trace_sample *shown = search->samples;
    int cases = 0;
    for (size_t i = 0; i < search->sample_count; i++) {
        if (!take_positions(&search->samples[i], trial, MOST_TRIED, search->error))
            return false;
        cases += search->samples[i].positions.count > 0;
    }
    if (shown->positions.count == 0)
        return true;
    const struct position *first = shown->positions.items;
    const bool is_as_called = first->is_row_first && trial->reading.order == TRACE_ROW_FIRST &&
                              best->reading.order != TRACE_ROW_FIRST;
    if (trial->fit.points + is_as_called > best->fit.points &&
        is_believable(trial->fit, first, cases, shown->follower->is_walk) &&
        (cases == 1 || both_vary(search, first->at)))
        *best = *trial;
    return true;
}

/* With the origin of the second number so much greater than that of the first. */
static bool try_readings(const struct format_search *search, int skew, struct print_format *best)
{
    for (int least = 0; least + abs(skew) <= TRACE_LARGEST_ORIGIN; least++) {
        const struct point origin = {least + int_max(-skew, 0), least + int_max(skew, 0)};
        for (enum trace_order order = 0; order < TRACE_ORDER_COUNT; order++) {
            struct print_format trial = {.reading = {order, origin}};
            if (!add_slots(search, &trial) || !consider(search, &trial, best))
                return false;
        }
    }
    return true;
}

bool format_find(struct print_format *format, struct trace_sample *samples, size_t count,
                 struct error *error)
{
    /* Of those that fit alike, the first is kept. */
    static const int skews[] = {0, 1, -1};
    struct format_search search = {samples, count, .error = error};
    for (size_t i = 0; i < count; i++)
        for (size_t line = 0; line < samples[i].lines.count; line++)
            note_form(&search, &samples[i].lines.items[line]);
    *format = (struct print_format){0};
    for (size_t i = 0; i < COUNT_OF(skews); i++)
        if (!try_readings(&search, skews[i], format))
            return false;
    return true;
}
