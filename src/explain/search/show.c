#include "explain/search/show.h"

#include "base/number.h"
#include "explain/search/searcher.h"

#include <stdlib.h>

bool search_choose_actor(const struct level *level, const struct choice *choice, int *actor,
                         struct error *error)
{
    struct solution solution;
    if (choice->goal)
        return error_set(error, "a search looks for every goal at once; leave the goal out");
    if (!level_solve(level, &solution, error))
        return false;
    size_t first = 0;
    while (first < solution.run_count && solution.runs[first].start.x < 0)
        first++;
    const int usual = first < solution.run_count ? solution.runs[first].actor : 0;
    *actor = choice->actor ? choice->actor - 1 : usual;
    const bool ok = choice_check_runs(choice, level->puzzle, &solution, error);
    solution_free(&solution);
    return ok;
}

struct search_show *search_show_create(const struct level *level, int actor, struct error *error)
{
    struct search_show *show = malloc(sizeof *show);
    if (!show) {
        (void)error_no_memory(error);
        return NULL;
    }
    *show = (struct search_show){.actor = actor, .rule.start = NOWHERE, .holders = 1};
    if (level_copy(&show->level, level, error))
        return show;
    free(show);
    return NULL;
}

static bool follow_rule(struct search_show *show, struct error *error)
{
    struct solution solution;
    if (!level_solve(&show->level, &solution, error))
        return false;
    struct run *run = &solution.runs[rules_run_index(level_rules(&show->level), show->actor, 0)];
    show->rule = *run;
    *run = (struct run){0};
    solution_free(&solution);
    return true;
}

bool search_show_record(struct search_show *show, const struct progress *progress,
                        struct error *error)
{
    for (enum search_order order = 0; order < SEARCH_ORDER_COUNT; order++)
        if (!search_log_record(&show->logs[order], &show->level, show->actor, order, progress,
                               error))
            return false;
    return !search_offers(show->level.puzzle, LAYOUT_RULE) || follow_rule(show, error);
}

struct search_show *search_show_hold(struct search_show *show)
{
    show->holders++;
    return show;
}

void search_show_release(void *data)
{
    struct search_show *show = data;
    if (!show || --show->holders > 0)
        return;
    for (enum search_order order = 0; order < SEARCH_ORDER_COUNT; order++)
        search_log_free(&show->logs[order]);
    run_free(&show->rule);
    grid_free(&show->level.grid);
    free(show);
}

bool search_offers(const struct puzzle *puzzle, enum search_layout layout)
{
    return puzzle->searcher && (layout != LAYOUT_RULE || puzzle->searcher->rule_name);
}

int search_board_count(enum search_layout layout)
{
    return layout == LAYOUT_BOTH || layout == LAYOUT_RULE ? 2 : 1;
}

const struct search_log *search_board_log(const struct search_show *show, enum search_layout layout,
                                          int board)
{
    if (layout == LAYOUT_RULE && board == 0)
        return NULL;
    const bool is_depth = layout == LAYOUT_DEPTH || (layout == LAYOUT_BOTH && board == 1);
    return &show->logs[is_depth ? SEARCH_DEPTH : SEARCH_BREADTH];
}

const struct search_log *search_leading_log(const struct search_show *show,
                                            enum search_layout layout)
{
    return &show->logs[layout == LAYOUT_DEPTH ? SEARCH_DEPTH : SEARCH_BREADTH];
}

/* Both orders take the same cells, and so the same number of turns. */
int32_t search_end(const struct search_show *show, enum search_layout layout)
{
    const int32_t steps = layout == LAYOUT_RULE ? (int32_t)show->rule.step_count : 0;
    return int_max(show->logs[SEARCH_BREADTH].last_turn, steps) + 1;
}
