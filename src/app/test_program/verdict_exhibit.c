#include "app/test_program/verdict_exhibit.h"

#include "app/test_program/verdict_board.h"

#include <stdlib.h>

struct shown_verdict {
    struct solution solution;
    struct verdict_board boards[2]; /* by the rules, and as the program has them */
    struct point fault;             /* where the program's route breaks the rules, or NOWHERE */
};

static void free_verdict(void *state)
{
    struct shown_verdict *shown = state;
    verdict_board_close(&shown->boards[0]);
    verdict_board_close(&shown->boards[1]);
    solution_free(&shown->solution);
    free(shown);
}

static void draw_verdict(const void *state, int board, struct scene scene, struct draw_list *list)
{
    const struct shown_verdict *shown = state;
    struct verdict_board with_its_timeline = shown->boards[board];
    with_its_timeline.timeline = scene.timeline_count > 0 ? scene.timelines[0] : NULL;
    scene.sight_lines = true;
    verdict_board_draw(&with_its_timeline, scene, list);
    if (board == 1 && shown->fault.x >= 0)
        scene_draw_mark(list, shown->fault, palettes[list->theme].bad);
}

static bool add_own_board(struct exhibit *exhibit, const struct level *level,
                          const struct dispute *dispute, struct error *error)
{
    struct shown_verdict *shown = exhibit->state;
    const struct level own = level_under(dispute->own_rules, level->grid);
    const struct run *run = dispute_own_run(dispute);
    verdict_board_open(&shown->boards[1], &own, &dispute->own, run, true);
    if (!shown->boards[1].timeline)
        return error_no_memory(error);
    exhibit->board_names[0] = "By the rules";
    exhibit->board_names[1] = "In the program";
    exhibit->second_level = &shown->boards[1].level;
    exhibit->second_run = run;
    exhibit->duration = fmax(exhibit->duration, timeline_duration(shown->boards[1].timeline));
    if (dispute->breaks_rules) {
        shown->fault = run_position(run, dispute->false_step);
        exhibit_add_key(exhibit, "Breaks the rules", palettes[THEME_SCREEN].bad,
                        palettes[THEME_PRINT].bad);
    }
    return true;
}

static bool add_boards(struct exhibit *exhibit, const struct level *level, const struct run *run,
                       const struct dispute *dispute, struct error *error)
{
    struct shown_verdict *shown = exhibit->state;
    if (!exhibit_set_run(exhibit, run, error) || !level_solve(level, &shown->solution, error))
        return false;
    /* The board's own timeline is never drawn: each diagram brings one. */
    verdict_board_open(&shown->boards[0], level, &shown->solution, run, dispute->own_rules != NULL);
    if (!shown->boards[0].timeline)
        return error_no_memory(error);
    exhibit->duration = timeline_duration(shown->boards[0].timeline);
    return !dispute->own_rules || add_own_board(exhibit, level, dispute, error);
}

void verdict_tell(const struct report *report, struct buffer *out)
{
    const size_t first = out->size;
    const struct buffer *claim = &report->dispute.claim;
    buffer_puts(out, buffer_text(claim->size > 0 ? claim : &report->summary));
    for (size_t i = first; i < out->size; i++)
        if (out->data[i] == '\n')
            out->data[i] = ' ';
}

bool verdict_exhibit(const struct report *report, const struct level *level,
                     const struct timeline *on_show, struct exhibit *exhibit, struct error *error)
{
    struct shown_verdict *shown = calloc(1, sizeof *shown);
    if (!shown)
        return error_no_memory(error);
    shown->fault = NOWHERE;
    *exhibit = (struct exhibit){.name = "verdict",
                                .title = label_format("%s", report->title),
                                .borrows = true,
                                .draw = draw_verdict,
                                .state = shown,
                                .free_state = free_verdict};
    verdict_tell(report, &exhibit->words);
    if (on_show && !add_boards(exhibit, level, timeline_run(on_show), &report->dispute, error))
        return false;
    exhibit->time = exhibit->duration;
    return buffer_check(&exhibit->words, error);
}
