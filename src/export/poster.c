#include "export/poster.h"

#include "draw/route.h"
#include "export/caption.h"
#include "export/still.h"

#include <stdlib.h>

struct poster {
    struct poster_subject subject;
    struct stage *stage;
    struct timeline **timelines; /* one for each run shown */
    uint32_t *tints;             /* likewise, in the subject's order */
    struct still still;
    struct film film; /* it has frames only when the poster is animated */
    struct label title;
    struct sheet sheet;
    struct poster_style style;
};

static bool check_pixels(struct vec size, struct error *error)
{
    if (fmax(size.x, size.y) <= POSTER_MOST_SIDE && size.x * size.y <= POSTER_MOST_MEGAPIXELS * 1e6)
        return true;
    return error_set(error,
                     "the picture would be at least %.0f x %.0f pixels, and the limit is %d a "
                     "side and %d million in all; choose smaller cells",
                     size.x, size.y, POSTER_MOST_SIDE, POSTER_MOST_MEGAPIXELS);
}

bool poster_check_size(const struct grid *grid, struct poster_style style, struct error *error)
{
    return style.animated || check_pixels(page_level_size(grid, style.cell), error);
}

/* Goal by goal; and walks that find theirs are in front of those that fail. */
static int compare_timelines(const void *left, const void *right)
{
    const struct run *a = timeline_run(*(struct timeline *const *)left);
    const struct run *b = timeline_run(*(struct timeline *const *)right);
    const int by_outcome = (b->outcome == OUTCOME_REACHED) - (a->outcome == OUTCOME_REACHED);
    if (a->goal != b->goal)
        return a->goal - b->goal;
    return by_outcome != 0 ? by_outcome : a->actor - b->actor;
}

static bool create_timelines(struct poster *poster, struct error *error)
{
    const struct solution *shown = poster->subject.shown;
    poster->timelines = calloc(shown->run_count + 1, sizeof(struct timeline *));
    poster->tints = calloc(shown->run_count + 1, sizeof *poster->tints);
    if (!poster->timelines || !poster->tints)
        return error_no_memory(error);
    for (size_t i = 0; i < shown->run_count; i++) {
        poster->timelines[i] = timeline_create(poster->subject.level, &shown->runs[i], error);
        if (!poster->timelines[i])
            return false;
    }
    qsort(poster->timelines, shown->run_count, sizeof(struct timeline *), compare_timelines);
    return true;
}

static bool lay_out(struct poster *poster, struct error *error)
{
    const struct poster_style style = poster->style;
    const struct poster_subject *subject = &poster->subject;
    const struct grid *grid = &subject->level->grid;
    if (style.animated && subject->shown->run_count > 0)
        return film_create(&poster->film, subject, poster->timelines, style.cell, error);
    poster->still = still_lay_out(subject, style.cell > 0 ? style.cell : still_usual_cell(grid));
    return check_pixels((struct vec){poster->still.page.width, poster->still.page.height}, error);
}

struct poster *poster_create(const struct poster_subject *subject, struct poster_style style,
                             struct error *error)
{
    struct poster *poster = malloc(sizeof *poster);
    if (!poster) {
        (void)error_no_memory(error);
        return NULL;
    }
    *poster = (struct poster){
        .subject = *subject,
        .stage = stage_create(subject->level, subject->solution, error),
        .title = page_title(subject),
        .style = style,
    };
    if (poster->stage && create_timelines(poster, error) && lay_out(poster, error))
        return poster;
    poster_free(poster);
    return NULL;
}

struct poster *poster_copy(const struct poster *poster, struct error *error)
{
    return poster_create(&poster->subject, poster->style, error);
}

void poster_free(struct poster *poster)
{
    if (!poster)
        return;
    draw_free(&poster->sheet.level);
    draw_free(&poster->sheet.page);
    film_free(&poster->film);
    for (size_t i = 0; poster->timelines && poster->timelines[i]; i++)
        timeline_free(poster->timelines[i]);
    free(poster->timelines);
    free(poster->tints);
    stage_free(poster->stage);
    free(poster);
}

static const struct page *page_of(const struct poster *poster)
{
    return poster->film.frames ? &poster->film.page : &poster->still.page;
}

struct poster_size poster_size(const struct poster *poster)
{
    const struct page *page = page_of(poster);
    const struct film *film = &poster->film;
    return (struct poster_size){page->width, page->height, (int)page->level.zoom,
                                film->frames ? film->frame_count : 1, fmax(film->speed, 1)};
}

static void draw_still(struct poster *poster, struct sheet *sheet)
{
    const struct scene scene = {
        .stage = poster->stage,
        .timelines = poster->timelines,
        .timeline_count = poster->subject.shown->run_count,
        .still = true,
        .grid = poster->still.is_ruled,
    };
    draw_begin(&sheet->level, &poster->still.page.level, poster->style.theme);
    scene_draw(&scene, &sheet->level);
    const struct tracer tracer = route_tracer(&scene, &sheet->level);
    for (size_t i = 0; i < scene.timeline_count; i++)
        poster->tints[timeline_run(scene.timelines[i]) - poster->subject.shown->runs] =
            route_tint(&tracer, scene.timelines[i]);
    still_draw_page(&poster->still, &poster->subject, poster->tints, &sheet->page);
}

static void draw_frame(struct poster *poster, size_t index, struct sheet *sheet)
{
    const struct film *film = &poster->film;
    const struct frame *frame = &film->frames[index];
    const struct camera camera = film_camera(film, index);
    const struct scene scene = {
        .stage = poster->stage,
        .timelines = frame->timelines,
        .timeline_count = frame->timeline_count,
        .time = frame->time,
        .hide_numbers = frame->timeline_count > 1 || film_is_hurried(film),
    };
    draw_begin(&sheet->level, &camera, poster->style.theme);
    scene_draw(&scene, &sheet->level);
    caption_draw(&sheet->page, &poster->subject, frame, film->speed);
    sheet->minimap = film->centres ? poster->subject.level : NULL;
}

const struct sheet *poster_draw(struct poster *poster, size_t frame, struct error *error)
{
    const struct page *page = page_of(poster);
    struct sheet *sheet = &poster->sheet;
    sheet->width = page->width;
    sheet->height = page->height;
    sheet->paper = palettes[poster->style.theme].paper;
    sheet->title = poster->title.text;
    page_begin(page, &sheet->page, poster->style.theme);
    if (poster->film.frames)
        draw_frame(poster, frame, sheet);
    else
        draw_still(poster, sheet);
    return draw_check(&sheet->level, error) && draw_check(&sheet->page, error) ? sheet : NULL;
}

bool poster_go_on(const struct progress *progress, double fraction, struct error *error)
{
    return progress_report(progress, fraction) ||
           error_set(error, "cancelled; nothing was written");
}
