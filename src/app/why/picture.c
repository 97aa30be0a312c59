/* The explanation and the repair, drawn on the level. */
#include "app/why/view.h"
#include "draw/draw.h"
#include "draw/look.h"

#include <math.h>
#include <stdlib.h>

struct timeline *why_timeline(const struct why *why)
{
    if (!explain_job_is_explained(why->job))
        return NULL;
    return why->view == VIEW_REPAIRED ? why->job->success : why->job->attempt;
}

uint32_t why_clue_color(const struct explain_job *job, enum clue clue)
{
    const uint32_t color = job->level.puzzle->explainer->clues[clue].color;
    return color ? color
                 : look_actor_color(level_rules(&job->level), question_run(&job->question)->actor,
                                    THEME_SCREEN);
}

uint32_t why_repair_color(const struct explain_job *job)
{
    return job->level.puzzle->explainer->repairer->color;
}

static void draw_walls(const struct explain_job *job, struct draw_list *list)
{
    const struct explanation *explanation = &job->explanation;
    const struct grid *grid = &job->level.grid;
    const struct mask followed =
        mask_of_flags(grid, explanation->followed, why_clue_color(job, CLUE_FOLLOWED));
    region_draw(list, followed, REGION_PLAIN);
    if (followed.flags)
        draw_mask(list, mask_of_flags(grid, followed.flags, color_faded(followed.color, 0.4)));
    region_draw(list,
                mask_of_flags(grid, explanation->untouched, why_clue_color(job, CLUE_UNTOUCHED)),
                REGION_HATCHED);
}

static void draw_clues(const struct explain_job *job, struct draw_list *list)
{
    const struct explanation *explanation = &job->explanation;
    if (explanation->clues[CLUE_BORROWED].x >= 0) {
        const uint32_t color = why_clue_color(job, CLUE_BORROWED);
        scene_draw_step(list, level_rules(&job->level), explanation->clues[CLUE_BORROWED],
                        explanation->borrowed, (struct pen){.color = color, .style = LINE_DOTTED});
        draw_badge(list, cell_centre(explanation->borrowed.to), "?", color);
    }
    if (explanation->clues[CLUE_END].x >= 0)
        scene_draw_mark(list, explanation->clues[CLUE_END], why_clue_color(job, CLUE_END));
    if (explanation->clues[CLUE_OBSTACLE].x >= 0) {
        const uint32_t color = why_clue_color(job, CLUE_OBSTACLE);
        scene_draw_mark(list, explanation->clues[CLUE_OBSTACLE], color);
        draw_emblem(list, cell_centre(explanation->clues[CLUE_OBSTACLE]), ICON_CROSS, color);
    }
}

static void draw_ghosts(const struct explain_job *job, struct draw_list *list)
{
    const struct repair *repair = &job->repair;
    for (size_t i = 0; i < repair->change_count; i++) {
        const struct tile_change change = repair->changes[i];
        scene_draw_ghost(list, level_rules(&repair->level), change.tile, change.at);
        scene_draw_mark(list, change.at, why_repair_color(job));
    }
}

static void label_ghosts(const struct explain_job *job, struct draw_list *list)
{
    const struct repair *repair = &job->repair;
    for (size_t i = 0; i < repair->change_count && draw_badge_size(list) < 1; i++) {
        const struct tile_change change = repair->changes[i];
        draw_emblem(list, (struct vec){change.at.x + 1, change.at.y},
                    change.tile == repair->level.puzzle->clear ? ICON_MINUS : ICON_PLUS,
                    why_repair_color(job));
    }
}

/* What is drawn, as of one moment: the view may change while another thread draws it. */
struct why_picture {
    struct explain_job *job;
    bool as_it_is;
};

static struct why_picture picture_of(const struct why *why)
{
    return (struct why_picture){why->job, why->view == VIEW_AS_IT_IS};
}

/* `scene` has the run on show, and the time. */
static void draw_picture(const void *state, int board, struct scene scene, struct draw_list *list)
{
    const struct why_picture *picture = state;
    const struct explain_job *job = picture->job;
    const bool as_it_is = picture->as_it_is;
    (void)board;
    scene.hide_numbers = as_it_is;
    scene.reach = as_it_is ? job->explanation.region : NULL;
    scene.reach_actor = question_run(&job->question)->actor;

    scene_draw_ground(&scene, list);
    if (as_it_is)
        draw_walls(job, list);
    else
        draw_ghosts(job, list);
    scene_draw_action(&scene, list);
    if (as_it_is)
        draw_clues(job, list);
    else
        label_ghosts(job, list);
}

void why_draw_picture(const struct why *why, struct scene scene, struct draw_list *list)
{
    struct timeline *timeline = why_timeline(why);
    scene.sight_lines = scene.sight_lines && timeline && why->view == VIEW_AS_IT_IS;
    if (!timeline) {
        scene_draw(&scene, list);
        return;
    }
    const struct why_picture picture = picture_of(why);
    scene.timelines = &timeline;
    scene.timeline_count = 1;
    scene.time = fmin(why->time, timeline_duration(timeline));
    draw_picture(&picture, 0, scene, list);
}

void why_tell(const struct why *why, struct buffer *out)
{
    if (why_timeline(why))
        buffer_puts(out, buffer_text(why->view == VIEW_REPAIRED ? &why->job->advice
                                                                : &why->job->explanation.reason));
}

static void free_picture(void *state)
{
    struct why_picture *picture = state;
    explain_job_free(picture->job);
    free(picture);
}

static void add_keys(const struct why_picture *picture, struct exhibit *exhibit)
{
    const struct explain_job *job = picture->job;
    for (enum clue clue = 0; picture->as_it_is && clue < CLUE_COUNT; clue++)
        if (job->explanation.clues[clue].x >= 0)
            exhibit_add_key(exhibit, job->level.puzzle->explainer->clues[clue].name,
                            why_clue_color(job, clue), why_clue_color(job, clue));
    if (!picture->as_it_is)
        exhibit_add_key(exhibit, "Repair", why_repair_color(job), why_repair_color(job));
}

bool why_exhibit(const struct why *why, struct exhibit *exhibit, struct error *error)
{
    const struct timeline *timeline = why_timeline(why);
    if (!timeline)
        return error_set(error, "there is no explanation on screen yet");
    struct why_picture *picture = malloc(sizeof *picture);
    if (!picture)
        return error_no_memory(error);
    *picture = picture_of(why);
    struct explain_job *job = why->job;
    job->sharers++;
    *exhibit = (struct exhibit){
        .name = "why",
        .title =
            label_format("%s: %s", job->run_name.text, picture->as_it_is ? "why not?" : "repaired"),
        .time = timeline_duration(timeline),
        .draw = draw_picture,
        .state = picture,
        .free_state = free_picture,
    };
    add_keys(picture, exhibit);
    why_tell(why, &exhibit->words);
    if (picture->as_it_is && explain_job_has_repair(job))
        buffer_printf(&exhibit->words, " %s", buffer_text(&job->advice));
    return buffer_check(&exhibit->words, error) &&
           exhibit_add_run(exhibit, 0, timeline_run(timeline), error);
}
