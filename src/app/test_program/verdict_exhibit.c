#include "app/test_program/verdict_exhibit.h"

#include "app/test_program/verdict_board.h"

#include <stdlib.h>

struct shown_verdict {
    struct solution solution;
    struct verdict_board boards[2]; /* by the rules, and as the program has them */
    struct verdict_runs runs;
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
    scene.sight_lines = true;
    if (board == 1 && shown->runs.ghost) {
        ghost_draw(shown->runs.ghost, &shown->boards[0], scene, list);
        return;
    }
    struct verdict_board with_its_timeline = shown->boards[board];
    with_its_timeline.timeline = scene.timeline_count > 0 ? scene.timelines[0] : NULL;
    verdict_board_draw(&with_its_timeline, scene, list);
    if (board == 1 && shown->runs.fault.x >= 0)
        scene_draw_mark(list, shown->runs.fault, palettes[list->theme].bad);
}

static void add_fault_key(struct exhibit *exhibit)
{
    exhibit_add_key(exhibit, "Breaks the rules", palettes[THEME_SCREEN].bad,
                    palettes[THEME_PRINT].bad);
}

static bool add_own_board(struct exhibit *exhibit, const struct level *level,
                          const struct dispute *dispute, struct error *error)
{
    struct shown_verdict *shown = exhibit->state;
    const struct level own = level_under(dispute->own_rules, level->grid);
    const struct run *run = shown->runs.own;
    verdict_board_open(&shown->boards[1], &own, &dispute->own, run, true);
    if (!shown->boards[1].timeline)
        return error_no_memory(error);
    exhibit->board_names[0] = "By the rules";
    exhibit->board_names[1] = "In the program";
    exhibit->second_level = &shown->boards[1].level;
    exhibit->duration = fmax(exhibit->duration, timeline_duration(shown->boards[1].timeline));
    if (shown->runs.fault.x >= 0)
        add_fault_key(exhibit);
    return exhibit_add_run(exhibit, 1, run, error);
}

/* While the ghost is on his way, the line that he has got to. */
static void narrate_ghost(const void *state, double time, struct buffer *out)
{
    const struct ghost *ghost = ((const struct shown_verdict *)state)->runs.ghost;
    const struct trace_part *part = &ghost->part;
    buffer_puts(out, time < ghost_duration(ghost)
                         ? trace_line(part->trace, part->steps[ghost_step_at(ghost, time)])
                         : buffer_text(&part->reason));
}

static void add_ghost_board(struct exhibit *exhibit, const struct ghost *ghost)
{
    const struct trace_part *part = &ghost->part;
    exhibit->board_names[0] = "By the rules";
    exhibit->board_names[1] = "As it printed";
    exhibit->duration = fmax(exhibit->duration, ghost_duration(ghost));
    exhibit->narrate = narrate_ghost;
    buffer_clear(&exhibit->words);
    buffer_puts(&exhibit->words, buffer_text(&part->reason));
    if (part->parts_at < part->count)
        add_fault_key(exhibit);
    if (part->missed_count > 0)
        exhibit_add_key(exhibit, "Never printed", palettes[THEME_SCREEN].notice,
                        palettes[THEME_PRINT].notice);
}

static bool add_boards(struct exhibit *exhibit, const struct level *level,
                       const struct dispute *dispute, struct error *error)
{
    struct shown_verdict *shown = exhibit->state;
    const struct verdict_runs *runs = &shown->runs;
    if (!exhibit_add_run(exhibit, 0, runs->ruled, error) ||
        !level_solve(level, &shown->solution, error))
        return false;
    /* The board's own timeline is never drawn: each diagram brings one. */
    verdict_board_open(&shown->boards[0], level, &shown->solution, runs->ruled,
                       runs->own || runs->ghost);
    if (!shown->boards[0].timeline)
        return error_no_memory(error);
    exhibit->duration = timeline_duration(shown->boards[0].timeline);
    if (runs->ghost)
        add_ghost_board(exhibit, runs->ghost);
    return !runs->own || add_own_board(exhibit, level, dispute, error);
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
                     const struct verdict_runs *on_show, struct exhibit *exhibit,
                     struct error *error)
{
    struct shown_verdict *shown = calloc(1, sizeof *shown);
    if (!shown)
        return error_no_memory(error);
    shown->runs = *on_show;
    *exhibit = (struct exhibit){.name = "verdict",
                                .title = label_format("%s", report->title),
                                .borrows = true,
                                .draw = draw_verdict,
                                .state = shown,
                                .free_state = free_verdict};
    verdict_tell(report, &exhibit->words);
    if (on_show->ruled && !add_boards(exhibit, level, &report->dispute, error))
        return false;
    exhibit->time = exhibit->duration;
    return buffer_check(&exhibit->words, error);
}
