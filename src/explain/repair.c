#include "explain/repair.h"

#include "base/array.h"
#include "base/text.h"
#include "explain/explainer.h"
#include "explain/flood.h"
#include "explain/words.h"
#include "hedgehop/rules_file.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Tidying solves the case again for each try, so a large case gets fewer tries. */
enum { TIDY_CELLS = 1 << 20, TIDY_LEAST_TRIES = 2 };

/* NULL when the puzzle offers no repairs. */
static const struct repairer *repairer_of(const struct question *question)
{
    const struct explainer *explainer = question->level->puzzle->explainer;
    return explainer ? explainer->repairer : NULL;
}

static bool lacks_marker(const struct question *question)
{
    return question_run(question)->start.x < 0 || question_goal(question).x < 0;
}

static bool reaches(const struct solution *solution, size_t run_index)
{
    return solution->runs[run_index].outcome == OUTCOME_REACHED;
}

static size_t count_losses(const struct solution *before, const struct solution *after)
{
    size_t losses = 0;
    for (size_t i = 0; i < before->run_count; i++)
        losses += reaches(before, i) && !reaches(after, i);
    return losses;
}

/* Puts `tile` in a cell of the repaired case, if the repair still works and does no more harm. */
static bool try_instead(struct repair *repair, const struct question *question, size_t cell,
                        char tile, struct error *error)
{
    char *cells = repair->level.grid.cells;
    const char planned = cells[cell];
    cells[cell] = tile;
    const struct repairer *repairer = repairer_of(question);
    if (repairer->succeeds && !repairer->succeeds(&repair->level, question_run(question))) {
        cells[cell] = planned;
        return true;
    }
    struct solution solution;
    if (!level_solve(&repair->level, &solution, error))
        return false;
    if (reaches(&solution, question->run_index) &&
        count_losses(question->solution, &solution) <=
            count_losses(question->solution, &repair->solution)) {
        solution_free(&repair->solution);
        repair->solution = solution;
    } else {
        solution_free(&solution);
        cells[cell] = planned;
    }
    return true;
}

/* The first cell from this one on in which the grids differ, or their area. */
static size_t next_change(const struct grid *a, const struct grid *b, size_t cell)
{
    enum { STRIDE = 64 };
    const size_t area = grid_area(a);
    while (cell + STRIDE <= area && memcmp(a->cells + cell, b->cells + cell, STRIDE) == 0)
        cell += STRIDE;
    while (cell < area && a->cells[cell] == b->cells[cell])
        cell++;
    return cell;
}

static bool tidy(struct repair *repair, const struct question *question,
                 const struct progress *progress, struct error *error)
{
    const struct grid *original = &question->level->grid;
    size_t tries = TIDY_CELLS / grid_area(original) + TIDY_LEAST_TRIES;
    for (size_t cell = 0; tries > 0 && (cell = next_change(&repair->level.grid, original, cell)) <
                                           grid_area(original);
         cell++) {
        const char tile = repairer_of(question)->plainer_tile(original->cells[cell]);
        if (!tile)
            continue;
        tries--;
        if (!keep_going(progress, 1, error) || !try_instead(repair, question, cell, tile, error))
            return false;
    }
    return true;
}

static bool list_changes(struct repair *repair, const struct grid *original, struct error *error)
{
    const char *cells = repair->level.grid.cells;
    size_t capacity = 0;
    for (size_t cell = 0;
         (cell = next_change(&repair->level.grid, original, cell)) < grid_area(original); cell++) {
        struct tile_change *changes =
            array_grow(repair->changes, &capacity, repair->change_count + 1, sizeof *changes);
        if (!changes)
            return error_no_memory(error);
        repair->changes = changes;
        changes[repair->change_count++] =
            (struct tile_change){grid_point(original, cell), cells[cell], original->cells[cell]};
    }
    return true;
}

static bool search(struct repair *repair, const struct question *question,
                   const struct progress *progress, struct error *error)
{
    if (!level_copy(&repair->level, question->level, error))
        return false;
    const enum search_result result =
        repairer_of(question)->search(&repair->level, question, progress, error);
    if (result != SEARCH_FOUND)
        return result == SEARCH_EXHAUSTED;
    if (!level_solve(&repair->level, &repair->solution, error))
        return false;
    return !reaches(&repair->solution, question->run_index) ||
           (tidy(repair, question, progress, error) &&
            list_changes(repair, &question->level->grid, error));
}

bool repair_find(struct repair *repair, const struct question *question,
                 const struct progress *progress, struct error *error)
{
    *repair = (struct repair){0};
    if (!repairer_of(question) || reaches(question->solution, question->run_index) ||
        lacks_marker(question))
        return true;
    void *own = NULL;
    struct question asked = *question;
    asked.overview = question->overview ? question->overview : &own;
    const bool ok = search(repair, &asked, progress, error);
    overview_free(question->level->puzzle, &own);
    if (!ok || repair->change_count == 0)
        repair_free(repair);
    return ok;
}

void repair_free(struct repair *repair)
{
    free(repair->changes);
    grid_free(&repair->level.grid);
    solution_free(&repair->solution);
    *repair = (struct repair){0};
}

bool repair_turns_run(const struct repair *repair, const struct question *question, size_t index,
                      bool to_success)
{
    return index != question->run_index && reaches(&repair->solution, index) == to_success &&
           reaches(question->solution, index) != to_success;
}

/* In words. */

static bool is_told_by(struct tile_change change, const struct change_words *words)
{
    return change.former == words->former && change.tile == words->tile;
}

static size_t count_changes(const struct repair *repair, const struct change_words *words)
{
    size_t count = 0;
    for (size_t i = 0; i < repair->change_count; i++)
        count += is_told_by(repair->changes[i], words);
    return count;
}

/* What follows the verb. */
static void tell_cells(const struct repair *repair, const struct change_words *words, size_t count,
                       enum wording wording, struct buffer *out)
{
    if (count == 1)
        buffer_printf(out, " %s %s at ", words->article, words->noun);
    else
        buffer_printf(out, " %s, at ", words_count(count, words->noun).text);
    const size_t listed =
        wording == WORDING_BRIEF && count > REPAIR_MOST_LISTED ? REPAIR_MOST_LISTED - 1 : count;
    for (size_t i = 0, told = 0; told < listed; i++)
        if (is_told_by(repair->changes[i], words))
            buffer_printf(out, "%s%s", words_separator(told++, count),
                          words_cell(repair->changes[i].at).text);
    if (listed < count)
        buffer_printf(out, " and %zu more cells", count - listed);
    if (words->replacement)
        buffer_printf(out, count == 1 ? " with a %s" : ", with %ss", words->replacement);
}

static void tell_changes(const struct repair *repair, const struct repairer *repairer,
                         enum wording wording, struct buffer *out)
{
    const size_t start = out->size;
    for (size_t i = 0; i < REPAIRER_MOST_TILES; i++) {
        const size_t count = count_changes(repair, &repairer->changes[i]);
        if (count == 0)
            continue;
        if (out->size > start)
            buffer_printf(out, ", and %s", repairer->changes[i].verb);
        else
            buffer_puts(out, text_capitalize(repairer->changes[i].verb).text);
        tell_cells(repair, &repairer->changes[i], count, wording, out);
    }
    buffer_putc(out, '.');
}

void repair_describe(const struct repair *repair, const struct question *question,
                     enum wording wording, struct buffer *out)
{
    const struct repairer *repairer = repairer_of(question);
    if (lacks_marker(question)) {
        buffer_puts(out, "No change of terrain can help: add what is missing.");
    } else if (!repairer) {
        buffer_puts(out, "This puzzle offers no repairs.");
    } else if (repair->change_count == 0) {
        buffer_puts(out, repairer->why_none(question));
    } else {
        tell_changes(repair, repairer, wording, out);
        repairer->tell_result(level_rules(question->level),
                              &repair->solution.runs[question->run_index], out);
    }
}

const char *repair_describe_length(const struct repair *repair)
{
    if (repair->change_count < 2)
        return "";
    if (!rules_are_contests(level_rules(&repair->level)))
        return "A shorter repair may exist.";
    return repair->change_count == 2 ? "One tile is not enough, so no repair is shorter."
                                     : "One tile is not enough, but fewer than these may be.";
}

void repair_describe_effects(const struct repair *repair, const struct question *question,
                             struct buffer *out)
{
    assert(repair->change_count > 0);
    const size_t start = out->size;
    repairer_of(question)->tell_effects(repair, question, true, out);
    repairer_of(question)->tell_effects(repair, question, false, out);
    if (out->size > start)
        buffer_truncate(out, out->size - 1); /* the space after the last sentence */
    else
        buffer_puts(out, "Nothing else in the answer changes.");
}
