#include "export/diagram.h"

#include "draw/route.h"
#include "export/exhibit.h"
#include "export/slide.h"

#include <stdlib.h>

struct diagram {
    struct diagram_subject subject;
    struct stage *stage;
    struct timeline **timelines;        /* one for each run shown */
    uint32_t *tints;                    /* likewise, in the subject's order */
    struct stage *second_stage;         /* of an exhibit's second level */
    struct timeline **second_timelines; /* and of its runs */
    struct still_page still;
    struct slide slide;         /* in place of the other two's pages, if it has a board */
    struct animation animation; /* it has frames only when the diagram is animated */
    struct label title;
    struct sheet sheet;
    struct diagram_style style;
};

static bool check_pixels(struct vec size, struct error *error)
{
    if (fmax(size.x, size.y) <= DIAGRAM_MOST_SIDE &&
        size.x * size.y <= DIAGRAM_MOST_MEGAPIXELS * 1e6)
        return true;
    return error_set(error,
                     "the picture would be at least %.0f x %.0f pixels, and the limit is %d a "
                     "side and %d million in all; choose smaller cells",
                     size.x, size.y, DIAGRAM_MOST_SIDE, DIAGRAM_MOST_MEGAPIXELS);
}

bool diagram_check_size(const struct grid *grid, struct diagram_style style, struct error *error)
{
    if (style.fit.x > 0)
        return check_pixels((struct vec){style.fit.x, style.fit.y}, error);
    return style.animated || check_pixels(page_level_size(grid, style.cell), error);
}

/* Goal by goal; and runs that reach theirs are in front of those that fail. */
static int compare_timelines(const void *left, const void *right)
{
    const struct run *a = timeline_run(*(struct timeline *const *)left);
    const struct run *b = timeline_run(*(struct timeline *const *)right);
    const int by_outcome = (b->outcome == OUTCOME_REACHED) - (a->outcome == OUTCOME_REACHED);
    if (a->goal != b->goal)
        return a->goal - b->goal;
    return by_outcome != 0 ? by_outcome : a->actor - b->actor;
}

static void free_timelines(struct timeline **timelines)
{
    for (size_t i = 0; timelines && timelines[i]; i++)
        timeline_free(timelines[i]);
    free(timelines);
}

/* They end in NULL, and need freeing after a failure too. */
static bool create_timelines(struct timeline ***out, const struct level *level,
                             const struct solution *shown, struct error *error)
{
    struct timeline **timelines = *out = calloc(shown->run_count + 1, sizeof(struct timeline *));
    if (!timelines)
        return error_no_memory(error);
    for (size_t i = 0; i < shown->run_count; i++) {
        timelines[i] = timeline_create(level, &shown->runs[i], error);
        if (!timelines[i])
            return false;
    }
    qsort(timelines, shown->run_count, sizeof(struct timeline *), compare_timelines);
    return true;
}

static bool stage_first_level(struct diagram *diagram, struct error *error)
{
    const struct diagram_subject *subject = &diagram->subject;
    diagram->tints = calloc(subject->shown->run_count + 1, sizeof *diagram->tints);
    if (!diagram->tints)
        return error_no_memory(error);
    diagram->stage = stage_create(subject->level, subject->solution, error);
    return diagram->stage &&
           create_timelines(&diagram->timelines, subject->level, subject->shown, error);
}

static bool stage_second_level(struct diagram *diagram, struct error *error)
{
    const struct exhibit *exhibit = diagram->subject.exhibit;
    if (!exhibit || !exhibit->second_level)
        return true;
    if (exhibit->second_solution) {
        diagram->second_stage =
            stage_create(exhibit->second_level, exhibit->second_solution, error);
        if (!diagram->second_stage)
            return false;
    }
    return create_timelines(&diagram->second_timelines, exhibit->second_level, &exhibit->shown[1],
                            error);
}

static bool lay_out(struct diagram *diagram, struct error *error)
{
    const struct diagram_style style = diagram->style;
    const struct diagram_subject *subject = &diagram->subject;
    const struct grid *grid = &subject->level->grid;
    const bool moves = style.animated && (subject->exhibit || subject->shown->run_count > 0);
    if (subject->exhibit || style.bare || style.fit.x > 0) {
        diagram->slide = slide_lay_out(subject, style);
        const struct page *page = &diagram->slide.page;
        return check_pixels((struct vec){page->width, page->height}, error) &&
               (!moves || animation_create_frames(&diagram->animation, subject, diagram->timelines,
                                                  style.speed, error));
    }
    if (moves)
        return animation_create(&diagram->animation, subject, diagram->timelines, style, error);
    diagram->still = still_lay_out(subject, style.cell > 0 ? style.cell : still_usual_cell(grid));
    return check_pixels((struct vec){diagram->still.page.width, diagram->still.page.height}, error);
}

struct diagram *diagram_create(const struct diagram_subject *subject, struct diagram_style style,
                               struct error *error)
{
    struct diagram *diagram = malloc(sizeof *diagram);
    if (!diagram) {
        (void)error_no_memory(error);
        return NULL;
    }
    *diagram = (struct diagram){.subject = *subject, .title = page_title(subject), .style = style};
    if (stage_first_level(diagram, error) && stage_second_level(diagram, error) &&
        lay_out(diagram, error))
        return diagram;
    diagram_free(diagram);
    return NULL;
}

struct diagram *diagram_copy(const struct diagram *diagram, struct error *error)
{
    return diagram_create(&diagram->subject, diagram->style, error);
}

void diagram_free(struct diagram *diagram)
{
    if (!diagram)
        return;
    draw_free(&diagram->sheet.level);
    draw_free(&diagram->sheet.second);
    draw_free(&diagram->sheet.page);
    animation_free(&diagram->animation);
    free_timelines(diagram->timelines);
    free_timelines(diagram->second_timelines);
    free(diagram->tints);
    stage_free(diagram->second_stage);
    stage_free(diagram->stage);
    free(diagram);
}

static const struct page *page_of(const struct diagram *diagram)
{
    if (diagram->slide.board_count > 0)
        return &diagram->slide.page;
    return diagram->animation.frames ? &diagram->animation.page : &diagram->still.page;
}

struct diagram_size diagram_size(const struct diagram *diagram)
{
    const struct page *page = page_of(diagram);
    const struct animation *animation = &diagram->animation;
    return (struct diagram_size){page->width, page->height, (int)page->level.zoom,
                                 animation->frames ? animation->frame_count : 1,
                                 animation->frames ? animation->speed : 1};
}

static void draw_still(struct diagram *diagram, struct sheet *sheet)
{
    const struct scene scene = {
        .stage = diagram->stage,
        .timelines = diagram->timelines,
        .timeline_count = diagram->subject.shown->run_count,
        .still = true,
        .grid = diagram->still.is_ruled,
    };
    draw_begin(&sheet->level, &diagram->still.page.level, diagram->style.theme);
    scene_draw(&scene, &sheet->level);
    const struct tracer tracer = route_tracer(&scene, &sheet->level);
    for (size_t i = 0; i < scene.timeline_count; i++)
        diagram->tints[timeline_run(scene.timelines[i]) - diagram->subject.shown->runs] =
            route_tint(&tracer, scene.timelines[i]);
    still_draw_page(&diagram->still, &diagram->subject, diagram->tints, &sheet->page);
}

static void draw_frame(struct diagram *diagram, size_t index, struct sheet *sheet)
{
    const struct animation *animation = &diagram->animation;
    const struct animation_frame *frame = &animation->frames[index];
    const struct camera camera = animation_camera(animation, index);
    const struct scene scene = {
        .stage = diagram->stage,
        .timelines = frame->timelines,
        .timeline_count = frame->timeline_count,
        .time = frame->time,
        .hide_numbers = frame->timeline_count > 1 || animation_is_hurried(animation),
    };
    draw_begin(&sheet->level, &camera, diagram->style.theme);
    scene_draw(&scene, &sheet->level);
    caption_draw(&sheet->page, &diagram->subject, frame, animation->speed);
    sheet->minimap = animation->centres ? diagram->subject.level : NULL;
}

/* What a still slide shows: an exhibit's moment, or every route whole. */
static struct animation_frame still_frame(const struct diagram *diagram)
{
    const struct exhibit *exhibit = diagram->subject.exhibit;
    return (struct animation_frame){diagram->timelines, diagram->subject.shown->run_count,
                                    exhibit ? exhibit->time : INFINITY};
}

static void draw_slide(struct diagram *diagram, size_t index, struct sheet *sheet)
{
    const struct slide *slide = &diagram->slide;
    const struct animation *animation = &diagram->animation;
    const struct exhibit *exhibit = diagram->subject.exhibit;
    const bool moves = animation->frames != NULL;
    const struct animation_frame frame = moves ? animation->frames[index] : still_frame(diagram);
    struct scene scene = {
        .stage = diagram->stage,
        .timelines = frame.timelines,
        .timeline_count = frame.timeline_count,
        .time = moves || exhibit ? frame.time : 0,
        .still = !moves && !exhibit,
        .grid = !exhibit && !diagram->subject.solution,
        .hide_numbers = moves && (frame.timeline_count > 1 || animation_is_hurried(animation)),
    };
    for (int board = 0; board < slide->board_count; board++) {
        struct draw_list *list = board == 0 ? &sheet->level : &sheet->second;
        draw_begin(list, board == 0 ? &slide->page.level : &slide->second, diagram->style.theme);
        if (board == 1 && diagram->second_stage)
            scene.stage = diagram->second_stage;
        if (board == 1 && exhibit && exhibit->second_level) {
            scene.timelines = diagram->second_timelines;
            scene.timeline_count = exhibit->shown[1].run_count;
        }
        if (exhibit && exhibit->draw)
            exhibit->draw(exhibit->state, board, scene, list);
        else
            scene_draw(&scene, list);
    }
    slide_draw_page(slide, &diagram->subject, &frame, moves ? animation->speed : 0, &sheet->page);
}

const struct sheet *diagram_draw(struct diagram *diagram, size_t frame, struct error *error)
{
    const struct page *page = page_of(diagram);
    struct sheet *sheet = &diagram->sheet;
    sheet->width = page->width;
    sheet->height = page->height;
    sheet->paper = palettes[diagram->style.theme].paper;
    sheet->title = diagram->title.text;
    page_begin(page, &sheet->page, diagram->style.theme);
    if (diagram->slide.board_count > 0)
        draw_slide(diagram, frame, sheet);
    else if (diagram->animation.frames)
        draw_frame(diagram, frame, sheet);
    else
        draw_still(diagram, sheet);
    const bool is_whole = draw_check(&sheet->level, error) && draw_check(&sheet->second, error) &&
                          draw_check(&sheet->page, error);
    return is_whole ? sheet : NULL;
}

bool export_go_on(const struct progress *progress, double fraction, struct error *error)
{
    return progress_report(progress, fraction) ||
           error_set(error, "cancelled; nothing was written");
}
