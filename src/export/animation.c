/* The layout, timing, camera and captions of an animation. */
#include "base/array.h"
#include "base/number.h"
#include "base/text.h"
#include "draw/look.h"
#include "export/exhibit.h"
#include "export/page.h"

#include <stdlib.h>
#include <string.h>

/* The room that captions need, in points. */
enum { CAPTION_MARGIN = 20, CAPTION_ABOVE = 56, CAPTION_BELOW = 40, CAPTION_LEAST_WIDTH = 560 };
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
static struct animation_frame first_turn(struct timeline *const *timelines, size_t count)
{
    struct animation_frame turn = {.timelines = timelines};
    for (size_t i = 0; i < count; i++) {
        if (timeline_run(timelines[i])->goal != timeline_run(timelines[0])->goal)
            break;
        turn.time = fmax(turn.time, timeline_duration(timelines[i]));
        turn.timeline_count++;
    }
    return turn;
}

static double speed_to_fit(double seconds)
{
    const double speed = seconds / LONGEST_PLAY;
    return speed <= 1 ? 1 : speed < 3 ? ceil(speed * 2) / 2 : ceil(speed);
}

static double needed_speed(struct timeline *const *timelines, size_t count)
{
    double seconds = 0;
    for (size_t done = 0; done < count;) {
        const struct animation_frame turn = first_turn(timelines + done, count - done);
        seconds += turn.time;
        done += turn.timeline_count;
    }
    return speed_to_fit(seconds);
}

static bool add_turn(struct animation *animation, struct animation_frame turn, struct error *error)
{
    const double seconds = OPENING + turn.time / animation->speed + CLOSING;
    if (seconds + (double)animation->frame_count / DIAGRAM_FRAMES_A_SECOND > DIAGRAM_MOST_SECONDS)
        return error_set(error, "at %g× it would last over %d minutes; choose a higher speed",
                         animation->speed, DIAGRAM_MOST_SECONDS / 60);
    const size_t count = (size_t)ceil(seconds * DIAGRAM_FRAMES_A_SECOND);
    struct animation_frame *frames = array_grow(animation->frames, &animation->frame_capacity,
                                                animation->frame_count + count, sizeof *frames);
    if (!frames)
        return error_no_memory(error);
    animation->frames = frames;
    for (size_t i = 0; i < count; i++) {
        const double time = ((double)i / DIAGRAM_FRAMES_A_SECOND - OPENING) * animation->speed;
        frames[animation->frame_count++] = (struct animation_frame){
            turn.timelines, turn.timeline_count, double_clamp(time, 0, turn.time)};
    }
    return true;
}

static bool add_frames(struct animation *animation, struct timeline *const *timelines, size_t count,
                       struct error *error)
{
    if (animation->speed == 0)
        animation->speed = needed_speed(timelines, count);
    for (size_t done = 0; done < count;) {
        const struct animation_frame turn = first_turn(timelines + done, count - done);
        if (!add_turn(animation, turn, error))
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

bool animation_is_hurried(const struct animation *animation)
{
    return animation->speed > FASTEST_UNHURRIED;
}

/* The camera follows a runner in a few steady shots, as each frame in which it moves costs a GIF a
 * whole picture. A shot that is over sooner than this is cut to, not glided to. */
enum { GLIDE_FRAMES = 7, SHORTEST_GLIDED_SHOT = 3 * GLIDE_FRAMES };

/* The shares of the view that the runner roams in a shot, and that he keeps to in a glide. */
#define ROAM 0.76
#define LEASH 0.92

/* Counts the first places that one shot can hold, and finds their middle. */
static size_t take_shot(const struct vec *places, size_t count, struct vec view, struct vec *centre)
{
    struct box roamed = box_around(places[0], 0);
    size_t length = 1;
    for (; length < count; length++) {
        const struct box wider = box_including(roamed, places[length]);
        if (wider.width > view.x * ROAM || wider.height > view.y * ROAM)
            break;
        roamed = wider;
    }
    *centre = (struct vec){roamed.x + roamed.width / 2, roamed.y + roamed.height / 2};
    return length;
}

static double confine_axis(double centre, double view, double low, double length)
{
    return length <= view ? low + length / 2
                          : double_clamp(centre, low + view / 2, low + length - view / 2);
}

/* The nearest centre from which a view lies inside the box, or has it in its middle. */
static struct vec confine(struct vec centre, struct vec view, struct box box)
{
    return (struct vec){confine_axis(centre.x, view.x, box.x, box.width),
                        confine_axis(centre.y, view.y, box.y, box.height)};
}

static struct vec keep_in_sight(struct vec centre, struct vec view, struct vec place)
{
    const struct vec reach = vec_scale(view, LEASH / 2);
    return (struct vec){double_clamp(centre.x, place.x - reach.x, place.x + reach.x),
                        double_clamp(centre.y, place.y - reach.y, place.y + reach.y)};
}

/* Turns the runner's place in each frame into the centre of a view of this size, in cells. He is
 * never out of that view, and the view never leaves `bounds`. */
static void plan_camera(struct vec *places, size_t count, struct vec view, struct box bounds,
                        bool may_glide)
{
    for (size_t first = 0, length; first < count; first += length) {
        struct vec centre;
        length = take_shot(places + first, count - first, view, &centre);
        centre = confine(centre, view, bounds);
        const bool glides = may_glide && first > 0 && length >= SHORTEST_GLIDED_SHOT;
        const struct vec from = glides ? places[first - 1] : centre;
        for (size_t i = 0; i < length; i++) {
            const struct vec at = vec_mix(from, centre, look_ease((double)i, -1, GLIDE_FRAMES));
            places[first + i] = confine(keep_in_sight(at, view, places[first + i]), view, bounds);
        }
    }
}

static bool follow(struct animation *animation, const struct grid *grid, int cell, struct vec room,
                   struct error *error)
{
    const struct vec level = page_level_size(grid, cell);
    const struct vec view = {double_clamp(level.x, SMALLEST_VIEW.x, room.x),
                             double_clamp(level.y, SMALLEST_VIEW.y, room.y)};
    const struct area window = arrange(&animation->page, grid, cell, view);
    animation->page.level.view = window;
    animation->page.level.scale = fmax(1, cell / 48.0);
    animation->centres = calloc(animation->frame_count, sizeof *animation->centres);
    if (!animation->centres)
        return error_no_memory(error);
    for (size_t i = 0; i < animation->frame_count; i++)
        animation->centres[i] =
            timeline_pose(animation->frames[i].timelines[0], animation->frames[i].time).at;
    /* A little beyond the edges, so that a goal held high in the top row is seen. */
    const struct box bounds = box_grown((struct box){0, 0, grid->width, grid->height}, 1);
    plan_camera(animation->centres, animation->frame_count, vec_scale(view, 1.0 / cell), bounds,
                !animation_is_hurried(animation));
    return true;
}

bool animation_create(struct animation *animation, const struct diagram_subject *subject,
                      struct timeline *const *timelines, struct diagram_style style,
                      struct error *error)
{
    *animation = (struct animation){.speed = style.speed};
    int cell = style.cell;
    const struct grid *grid = &subject->level->grid;
    const struct solution *shown = subject->shown;
    const struct run *best_run = &shown->runs[solution_best_run(shown)];
    struct timeline *const *best = timelines;
    while (timeline_run(*best) != best_run)
        best++;
    const struct vec room = cell > 0 ? LARGEST_VIEW : USUAL_VIEW;
    if (cell == 0)
        cell = usual_cell(grid, style.speed > 0 ? style.speed : needed_speed(best, 1));
    if (cell > page_fitting_cell(grid, room))
        return add_frames(animation, best, 1, error) && follow(animation, grid, cell, room, error);
    arrange(&animation->page, grid, cell, page_level_size(grid, cell));
    return add_frames(animation, timelines, shown->run_count, error);
}

bool animation_create_frames(struct animation *animation, const struct diagram_subject *subject,
                             struct timeline *const *timelines, double speed, struct error *error)
{
    const size_t count = subject->shown->run_count;
    *animation = (struct animation){.speed = speed};
    if (!subject->exhibit || (subject->exhibit->duration == 0 && count > 0))
        return add_frames(animation, timelines, count, error);
    const struct animation_frame turn = {timelines, count, subject->exhibit->duration};
    animation->speed = speed > 0 ? speed : speed_to_fit(turn.time);
    return add_turn(animation, turn, error);
}

void animation_free(struct animation *animation)
{
    free(animation->frames);
    free(animation->centres);
    *animation = (struct animation){0};
}

struct camera animation_camera(const struct animation *animation, size_t frame)
{
    struct camera camera = animation->page.level;
    if (animation->centres)
        camera.centre = animation->centres[frame];
    return camera;
}

enum { TALLY_WIDTH = 64, TALLY_ICON = 30, SPEED_WIDTH = 90 };

/* The size, at most `size`, at which the text is about as wide as there is room for. A letter is
 * taken to be this share of its size wide. */
static double size_to_fit(const char *text, double size, double share, double room)
{
    size_t letters = 1;
    for (; *text; text++)
        letters += !text_continues_character(*text);
    return fmin(size, room / (share * (double)letters));
}

/* Each actor beside his moves so far, the last at the right. */
static void draw_tallies(struct draw_list *list, const struct rules *rules,
                         const struct animation_frame *frame, struct vec end)
{
    for (size_t i = 0; i < frame->timeline_count; i++) {
        const int actor = timeline_run(frame->timelines[i])->actor;
        const struct figure figure = look_actor(rules, actor);
        const double x = end.x - (double)(frame->timeline_count - i) * TALLY_WIDTH;
        const size_t moves = timeline_move_at(frame->timelines[i], frame->time);
        draw_figure(list, &figure, box_around((struct vec){x + 20, end.y - 2}, TALLY_ICON), 1);
        draw_text(list, (struct vec){x + 38, end.y}, label_format("%zu", moves).text,
                  (struct lettering){look_actor_color(rules, actor, list->theme), 16, FACE_BOLD,
                                     ANCHOR_START});
    }
}

/* The count of whoever has gone furthest. */
static struct label count_of(const struct puzzle *puzzle, const struct animation_frame *frame)
{
    const struct timeline *furthest = frame->timelines[0];
    for (size_t i = 1; i < frame->timeline_count; i++)
        if (timeline_run(frame->timelines[i])->moves > timeline_run(furthest)->moves)
            furthest = frame->timelines[i];
    return page_count_at(puzzle, furthest, frame->time);
}

/* On one line. */
static void draw_answer(struct draw_list *list, const char *answer, struct vec at, double room)
{
    struct buffer line = {0};
    page_append_answer(&line, answer);
    draw_text(list, at, buffer_text(&line),
              (struct lettering){palettes[list->theme].muted,
                                 size_to_fit(buffer_text(&line), 13, 0.6, room), FACE_MONO,
                                 ANCHOR_START});
    list->failed |= line.failed;
    buffer_free(&line);
}

void caption_draw(struct draw_list *list, const struct diagram_subject *subject,
                  const struct animation_frame *frame, double speed)
{
    const struct rules *rules = level_rules(subject->level);
    const struct palette *palette = &palettes[list->theme];
    const double right = list->visible.width - CAPTION_MARGIN;
    const double above = CAPTION_ABOVE / 2.0 + 1,
                 below = list->visible.height - CAPTION_BELOW / 2.0;
    const bool has_tallies = frame->timeline_count > 1 && rules->actor_count > 0;
    const double room = right - CAPTION_MARGIN;
    const double counts = (has_tallies ? (double)frame->timeline_count : 2) * TALLY_WIDTH;
    const struct label title =
        look_title(rules, timeline_run(frame->timelines[0]), frame->timeline_count);
    draw_text(list, (struct vec){CAPTION_MARGIN, above}, title.text,
              (struct lettering){palette->ink, size_to_fit(title.text, 20, 0.55, room - counts),
                                 FACE_BOLD, ANCHOR_START});
    if (has_tallies)
        draw_tallies(list, rules, frame, (struct vec){right, above});
    else
        draw_text(list, (struct vec){right, above}, count_of(rules->puzzle, frame).text,
                  (struct lettering){palette->muted, 14, FACE_MONO, ANCHOR_END});
    draw_answer(list, buffer_text(&subject->solution->answer), (struct vec){CAPTION_MARGIN, below},
                room - (speed != 1 ? SPEED_WIDTH : 0));
    if (speed != 1)
        draw_text(list, (struct vec){right, below}, label_format("%g× speed", speed).text,
                  (struct lettering){palette->muted, 13, FACE_REGULAR, ANCHOR_END});
}
