#include "export/film.h"

#include "base/array.h"
#include "base/number.h"
#include "export/caption.h"
#include "export/shots.h"

#include <stdlib.h>

/* In pixels. */
enum { LARGEST_USUAL_CELL = 56, SMALLEST_WHOLE_CELL = 10, FOLLOWED_CELL = 26 };

/* The smallest leaves the minimap room beside a narrow level. */
#define SMALLEST_VIEW ((struct vec){520, 160})
#define USUAL_VIEW ((struct vec){860, 520})
#define LARGEST_VIEW ((struct vec){1600, 1000})
/* In seconds: the most that the runs may take, and the pauses before and after each turn. */
#define LONGEST_PLAY 20.0
#define OPENING 0.5
#define CLOSING 1.3
/* Beyond this speed a following camera draws back, or the level would flash past. */
#define FASTEST_FOLLOWED 4.0
#define FASTEST_UNHURRIED 3.0

/* The first timelines that lead to one goal. `time` is when the last of them ends. */
static struct frame first_turn(struct timeline *const *timelines, size_t count)
{
    struct frame turn = {.timelines = timelines};
    for (size_t i = 0; i < count; i++) {
        if (timeline_run(timelines[i])->goal != timeline_run(timelines[0])->goal)
            break;
        turn.time = fmax(turn.time, timeline_duration(timelines[i]));
        turn.timeline_count++;
    }
    return turn;
}

static double needed_speed(struct timeline *const *timelines, size_t count)
{
    double seconds = 0;
    for (size_t done = 0; done < count;) {
        const struct frame turn = first_turn(timelines + done, count - done);
        seconds += turn.time;
        done += turn.timeline_count;
    }
    const double speed = seconds / LONGEST_PLAY;
    return speed <= 1 ? 1 : speed < 3 ? ceil(speed * 2) / 2 : ceil(speed);
}

static bool add_turn(struct film *film, struct frame turn, struct error *error)
{
    const double seconds = OPENING + turn.time / film->speed + CLOSING;
    const size_t count = (size_t)ceil(seconds * POSTER_FRAMES_A_SECOND);
    struct frame *frames =
        array_grow(film->frames, &film->frame_capacity, film->frame_count + count, sizeof *frames);
    if (!frames)
        return error_no_memory(error);
    film->frames = frames;
    for (size_t i = 0; i < count; i++) {
        const double time = ((double)i / POSTER_FRAMES_A_SECOND - OPENING) * film->speed;
        frames[film->frame_count++] =
            (struct frame){turn.timelines, turn.timeline_count, double_clamp(time, 0, turn.time)};
    }
    return true;
}

static bool add_frames(struct film *film, struct timeline *const *timelines, size_t count,
                       struct error *error)
{
    film->speed = needed_speed(timelines, count);
    for (size_t done = 0; done < count;) {
        const struct frame turn = first_turn(timelines + done, count - done);
        if (!add_turn(film, turn, error))
            return false;
        done += turn.timeline_count;
    }
    return true;
}

static int usual_cell(const struct grid *grid, double speed)
{
    const int whole = page_fitting_cell(grid, USUAL_VIEW);
    if (whole >= SMALLEST_WHOLE_CELL)
        return int_min(whole, LARGEST_USUAL_CELL);
    const int followed = (int)(FOLLOWED_CELL * fmin(1, FASTEST_FOLLOWED / speed));
    return int_max(int_max(followed, whole), 1);
}

/* Lays out a page that shows so many pixels of the level, and returns where they are. */
static struct area arrange(struct page *page, const struct grid *grid, int cell, struct vec view)
{
    *page = page_at_scale(fmax(view.x / USUAL_VIEW.x, view.y / USUAL_VIEW.y));
    const struct vec level = vec_scale(view, 1 / page->scale);
    const struct vec size = {fmax(level.x + 2 * CAPTION_MARGIN, CAPTION_LEAST_WIDTH),
                             CAPTION_ABOVE + level.y + CAPTION_BELOW};
    const struct vec corner = {(size.x - level.x) / 2, CAPTION_ABOVE};
    page_arrange(page, size, grid, cell, corner);
    return (struct area){(int)(corner.x * page->scale), (int)(corner.y * page->scale), (int)view.x,
                         (int)view.y};
}

bool film_is_hurried(const struct film *film)
{
    return film->speed > FASTEST_UNHURRIED;
}

static bool follow(struct film *film, const struct grid *grid, int cell, struct vec room,
                   struct error *error)
{
    const struct vec level = page_level_size(grid, cell);
    const struct vec view = {double_clamp(level.x, SMALLEST_VIEW.x, room.x),
                             double_clamp(level.y, SMALLEST_VIEW.y, room.y)};
    const struct area window = arrange(&film->page, grid, cell, view);
    film->page.level.view = window;
    film->page.level.scale = fmax(1, cell / 48.0);
    film->centres = calloc(film->frame_count, sizeof *film->centres);
    if (!film->centres)
        return error_no_memory(error);
    for (size_t i = 0; i < film->frame_count; i++)
        film->centres[i] = timeline_pose(film->frames[i].timelines[0], film->frames[i].time).at;
    /* A little beyond the edges, so that a goal held high in the top row is seen. */
    const struct box bounds = box_grown((struct box){0, 0, grid->width, grid->height}, 1);
    shots_plan(film->centres, film->frame_count, vec_scale(view, 1.0 / cell), bounds,
               !film_is_hurried(film));
    return true;
}

bool film_create(struct film *film, const struct poster_subject *subject,
                 struct timeline *const *timelines, int cell, struct error *error)
{
    *film = (struct film){0};
    const struct grid *grid = &subject->level->grid;
    const struct solution *shown = subject->shown;
    const struct run *best_run = &shown->runs[solution_best_run(shown)];
    struct timeline *const *best = timelines;
    while (timeline_run(*best) != best_run)
        best++;
    const struct vec room = cell > 0 ? LARGEST_VIEW : USUAL_VIEW;
    if (cell == 0)
        cell = usual_cell(grid, needed_speed(best, 1));
    if (cell > page_fitting_cell(grid, room))
        return add_frames(film, best, 1, error) && follow(film, grid, cell, room, error);
    arrange(&film->page, grid, cell, page_level_size(grid, cell));
    return add_frames(film, timelines, shown->run_count, error);
}

void film_free(struct film *film)
{
    free(film->frames);
    free(film->centres);
    *film = (struct film){0};
}

struct camera film_camera(const struct film *film, size_t frame)
{
    struct camera camera = film->page.level;
    if (film->centres)
        camera.centre = film->centres[frame];
    return camera;
}
