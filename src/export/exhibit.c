#include "export/exhibit.h"

#include <assert.h>
#include <stdlib.h>

bool exhibit_add_run(struct exhibit *exhibit, int board, const struct run *run, struct error *error)
{
    struct solution *shown = &exhibit->shown[board];
    struct run *runs = realloc(shown->runs, (shown->run_count + 1) * sizeof *runs);
    if (!runs)
        return error_no_memory(error);
    shown->runs = runs;
    struct run *copy = &runs[shown->run_count++];
    *copy = *run;
    copy->steps = NULL;
    copy->step_count = copy->step_capacity = 0;
    for (size_t i = 0; i < run->step_count; i++)
        if (!run_append(copy, run->steps[i], error))
            return false;
    return true;
}

void exhibit_add_key(struct exhibit *exhibit, const char *name, uint32_t on_screen,
                     uint32_t in_print)
{
    assert(exhibit->key_count < EXHIBIT_MOST_KEYS);
    exhibit->keys[exhibit->key_count++] =
        (struct exhibit_key){name, {[THEME_SCREEN] = on_screen, [THEME_PRINT] = in_print}};
}

void exhibit_free(struct exhibit *exhibit)
{
    if (exhibit->state)
        exhibit->free_state(exhibit->state);
    buffer_free(&exhibit->words);
    solution_free(&exhibit->shown[0]);
    solution_free(&exhibit->shown[1]);
    *exhibit = (struct exhibit){0};
}

/* A search */

struct shown_search {
    struct search_show *show;
    enum search_layout layout;
};

static void draw_search(const void *state, int board, struct scene scene, struct draw_list *list)
{
    const struct shown_search *shown = state;
    scene.time /= SEARCH_TURN_SECONDS;
    search_draw_board(shown->show, shown->layout, board, scene, list);
}

static struct label tally_search(const void *state, int board, double time)
{
    const struct shown_search *shown = state;
    return search_board_tally(shown->show, shown->layout, board,
                              search_turn_at(time / SEARCH_TURN_SECONDS));
}

static void narrate_search(const void *state, double time, struct buffer *out)
{
    const struct shown_search *shown = state;
    search_narrate(search_leading_log(shown->show, shown->layout),
                   search_turn_at(time / SEARCH_TURN_SECONDS), out);
}

static void free_search(void *state)
{
    struct shown_search *shown = state;
    search_show_release(shown->show);
    free(shown);
}

bool exhibit_search(struct exhibit *exhibit, struct search_show *show, enum search_layout layout,
                    int32_t turn, struct error *error)
{
    struct shown_search *shown = malloc(sizeof *shown);
    if (!shown)
        return error_no_memory(error);
    *shown = (struct shown_search){search_show_hold(show), layout};
    const bool is_single = search_board_count(layout) == 1;
    *exhibit = (struct exhibit){
        .name = "search",
        .title = label_format("%s · %s", is_single ? search_board_name(show, layout, 0) : "Search",
                              rules_name_actor(level_rules(&show->level), show->actor).text),
        .duration = search_end(show, layout) * SEARCH_TURN_SECONDS,
        .time = turn * SEARCH_TURN_SECONDS,
        .draw = draw_search,
        .tally = tally_search,
        .narrate = narrate_search,
        .state = shown,
        .free_state = free_search,
    };
    for (int board = 0; !is_single && board < 2; board++)
        exhibit->board_names[board] = search_board_name(show, layout, board);
    for (enum search_ink ink = 0; ink < SEARCH_INK_COUNT; ink++)
        exhibit_add_key(exhibit, search_ink_name(ink), search_ink_color(ink, THEME_SCREEN),
                        search_ink_color(ink, THEME_PRINT));
    narrate_search(shown, exhibit->duration, &exhibit->words);
    return buffer_check(&exhibit->words, error) &&
           (layout != LAYOUT_RULE || exhibit_add_run(exhibit, 0, &show->rule, error));
}
