#include "app/shell/canvas.h"

#include "app/shell/traps_legend.h"
#include "draw/draw.h"

#include <assert.h>

enum { MINIMAP_SIDE = 132, MINIMAP_FRAME = 4, RUNNER_BERTH = 90 };

/* In units of the interface. */
static const double least_readable_cell = 10, readable_cell = 28, click_slack = 4,
                    wheel_stride = 60;
static const double mark_seconds = 2.5, wheel_zoom = 1.25;

void canvas_reset(struct canvas *canvas)
{
    canvas->camera.moved = false;
    canvas->follows = true;
    canvas->gliding = canvas->stays_wide = false;
    canvas->marked_until = -INFINITY;
}

struct point canvas_hovered(const struct canvas *canvas, const struct level *level)
{
    if (grid_contains(&level->grid, canvas->cursor))
        return canvas->cursor;
    if (!canvas->pointer_inside || canvas->camera.columns == 0)
        return NOWHERE;
    const struct point cell = camera_cell_at(&canvas->camera, canvas->pointer);
    return grid_contains(&level->grid, cell) ? cell : NOWHERE;
}

/* The longer one, for a view of this size. */
static int minimap_side(int width, int height)
{
    return SDL_min(MINIMAP_SIDE, SDL_min(width, height) / 4);
}

static void keep_minimap_clear_of_target(struct canvas *canvas)
{
    const struct camera *camera = &canvas->camera;
    const struct area view = camera->view;
    if (camera->columns == 0)
        return;
    const int side =
        minimap_side((int)(view.width / camera->scale), (int)(view.height / camera->scale));
    const double reach = (SPRIG_PADDING + side + RUNNER_BERTH) * camera->scale;
    const struct vec at = camera_to_pixel(camera, canvas->target);
    const double from_side = canvas->minimap_is_left ? at.x - view.x : view.x + view.width - at.x;
    if (view.y + view.height - at.y < reach && from_side < fmin(reach, 0.4 * view.width))
        canvas->minimap_is_left = !canvas->minimap_is_left;
}

void canvas_follow(struct canvas *canvas, struct vec place)
{
    canvas->target = place;
    keep_minimap_clear_of_target(canvas);
    canvas->gliding = canvas_is_following(canvas);
}

void canvas_close_in(struct canvas *canvas, struct vec place)
{
    struct camera *camera = &canvas->camera;
    const double cell = camera_cell_size(camera) / camera->scale;
    if (cell < least_readable_cell)
        camera_zoom_at(camera, camera_to_pixel(camera, place), readable_cell / cell);
    if (!camera_shows_all(camera))
        camera_centre_on(camera, place);
}

bool canvas_is_following(const struct canvas *canvas)
{
    return canvas->follows && !camera_shows_all(&canvas->camera);
}

void canvas_toggle_following(struct canvas *canvas, struct vec place)
{
    struct camera *camera = &canvas->camera;
    canvas->follows = !canvas_is_following(canvas);
    if (!canvas->follows)
        return;
    canvas_close_in(canvas, place);
    if (camera_shows_all(camera))
        camera_zoom_at(camera, camera_to_pixel(camera, place), 2);
    canvas_follow(canvas, place);
}

void canvas_reveal(struct canvas *canvas, struct point cell)
{
    canvas_close_in(canvas, cell_centre(cell));
    canvas->gliding = false;
    canvas->marked = cell;
    canvas->marked_until = canvas->screen->now + mark_seconds;
    screen_redraw(canvas->screen);
}

void canvas_tick(struct canvas *canvas)
{
    if (!canvas->gliding)
        return;
    canvas->gliding = camera_follow(&canvas->camera, canvas->target, canvas->screen->elapsed);
    keep_minimap_clear_of_target(canvas);
    screen_redraw(canvas->screen);
}

void canvas_set_puzzle(struct canvas *canvas, const struct puzzle *puzzle)
{
    canvas->offered = 1U << OVERLAY_GRID;
    for (enum overlay overlay = 0; overlay < OVERLAY_GRID; overlay++)
        if (puzzle->look->overlays[overlay].label)
            canvas->offered |= 1U << overlay;
}

bool canvas_offers(const struct canvas *canvas, enum overlay overlay)
{
    return canvas->offered & 1U << overlay;
}

bool canvas_shows(const struct canvas *canvas, enum overlay overlay)
{
    return canvas->overlays & canvas->offered & 1U << overlay;
}

struct scene canvas_scene(const struct canvas *canvas)
{
    const struct reach_map *reach = canvas->solver->reach;
    const bool shows_reach = reach && canvas_shows(canvas, OVERLAY_REACH);
    return (struct scene){
        .stage = canvas->solver->stage,
        .timelines = canvas->playback->timelines,
        .timeline_count = canvas->playback->count,
        .time = canvas->playback->time,
        .reach = shows_reach ? reach->distances : NULL,
        .reach_actor = shows_reach ? reach->actor : 0,
        .sight_lines = canvas_shows(canvas, OVERLAY_SIGHT),
        /* Tracing them all again for each dab of the brush would hold it up. */
        .all_runs = canvas_shows(canvas, OVERLAY_WALKS) && canvas->solver->is_current &&
                    canvas->solver->result->solved,
        .grid = canvas_shows(canvas, OVERLAY_GRID),
    };
}

void canvas_draw_ground(struct canvas *canvas, const struct scene *scene, struct draw_list *list)
{
    const struct reach_map *reach = canvas->solver->reach;
    scene_draw_ground(scene, list);
    canvas->list_has_traps = reach && reach->traps && canvas_shows(canvas, OVERLAY_TRAPS);
    if (canvas->list_has_traps)
        region_draw(list,
                    mask_of_flags(&reach->level.grid, (const uint8_t *)reach->traps,
                                  palettes[THEME_SCREEN].bad),
                    REGION_HATCHED);
}

void canvas_draw_scene(struct canvas *canvas, const struct scene *scene, struct draw_list *list)
{
    canvas_draw_ground(canvas, scene, list);
    scene_draw_action(scene, list);
}

bool canvas_begin(struct canvas *canvas, struct sprig_rect rect, const struct level *level)
{
    struct sprig *ui = canvas->screen->ui;
    const SDL_Rect pixels = sprig_pixels(ui, rect);
    camera_frame(&canvas->camera, (struct area){pixels.x, pixels.y, pixels.w, pixels.h},
                 &level->grid, sprig_scale(ui));
    canvas->list_has_traps = false;
    sprig_push_clip(ui, rect);
    sprig_fill(ui, rect, 0, sprig_theme.backdrop);
    if (!screen_is_painting(canvas->screen) || !canvas->solver->stage)
        return false;
    draw_begin(&canvas->list, &canvas->camera, THEME_SCREEN);
    return true;
}

static bool paint_list(struct canvas *canvas)
{
    struct screen *screen = canvas->screen;
    if (!canvas->solver->stage)
        return false;
    if (screen->now < canvas->marked_until) {
        scene_draw_mark(&canvas->list, canvas->marked, palettes[THEME_SCREEN].notice);
        screen_redraw_at(screen, canvas->marked_until);
    }
    return render_list(screen->renderer, screen->surface, &canvas->list) && !canvas->list.failed;
}

static struct sprig_rect place_minimap(const struct canvas *canvas, struct sprig_rect rect,
                                       const struct grid *grid)
{
    const int longer = SDL_max(grid->width, grid->height), least = MINIMAP_SIDE / 8;
    const int side = minimap_side(rect.w, rect.h);
    rect = sprig_inset(rect, SPRIG_PADDING, SPRIG_PADDING);
    rect = sprig_cut_bottom(&rect, SDL_max(least, side * grid->height / longer));
    return (canvas->minimap_is_left ? sprig_cut_left : sprig_cut_right)(
        &rect, SDL_max(least, side * grid->width / longer));
}

static void paint_minimap(struct canvas *canvas, SDL_Rect pixels, const struct level *level,
                          bool with_runs)
{
    const struct playback *playback = canvas->playback;
    const SDL_Rect covered = render_minimap(canvas->screen->renderer, canvas->screen->surface,
                                            level, &canvas->camera, pixels);
    for (size_t i = 0; with_runs && i < playback->count; i++)
        render_minimap_run(canvas->screen->surface, level, playback->timelines[i], playback->time,
                           covered);
}

static void draw_minimap(struct canvas *canvas, struct sprig_rect canvas_rect,
                         const struct level *level, bool with_runs)
{
    struct camera *camera = &canvas->camera;
    const struct sprig_rect map = place_minimap(canvas, canvas_rect, &level->grid);
    const struct sprig_rect frame = sprig_inset(map, -MINIMAP_FRAME, -MINIMAP_FRAME);
    sprig_fill(canvas->screen->ui, frame, SPRIG_RADIUS, sprig_theme.panel);
    sprig_outline(canvas->screen->ui, frame, SPRIG_RADIUS, 1, sprig_theme.border);
    if (screen_is_painting(canvas->screen))
        paint_minimap(canvas, sprig_pixels(canvas->screen->ui, map), level, with_runs);

    const struct sprig_touch touch = sprig_area(canvas->screen->ui, frame, "Minimap");
    if (!touch.held && !touch.pressed)
        return;
    const struct vec before = camera->centre;
    camera_centre_on(camera, (struct vec){(double)(touch.x - map.x) * level->grid.width / map.w,
                                          (double)(touch.y - map.y) * level->grid.height / map.h});
    canvas->follows &= !canvas->playback->playing;
    canvas->gliding = false;
    if (vec_distance(before, camera->centre) > 0)
        screen_redraw(canvas->screen);
}

void canvas_end(struct canvas *canvas, struct sprig_rect rect, const struct level *level,
                bool with_runs)
{
    struct sprig *ui = canvas->screen->ui;
    if (screen_is_painting(canvas->screen) && !paint_list(canvas))
        sprig_label(ui, rect, sprig_aligned(sprig_strong, SPRIG_ALIGN_CENTER),
                    "There is not enough memory to draw this. Your work is safe.");
    if (canvas->list_has_traps)
        traps_legend_draw(ui, rect, canvas->solver->reach);
    if (!camera_shows_all(&canvas->camera))
        draw_minimap(canvas, rect, level, with_runs);
    sprig_pop_clip(ui);
}

/* The mouse. Panning and zooming are the same everywhere, and the rest is the mode's. */

static bool report(const struct canvas *canvas, enum pointer_action action, int button,
                   struct pointer *pointer)
{
    *pointer = (struct pointer){action, button, camera_cell_at(&canvas->camera, canvas->pointer)};
    return true;
}

static bool area_contains(struct area area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static void track(struct canvas *canvas, int x, int y, bool claimed)
{
    const struct area view = canvas->camera.view, second = canvas->second_view;
    if (canvas->drag == DRAG_NONE)
        canvas->pointer_on_second = area_contains(second, x, y);
    if (canvas->pointer_on_second) {
        x -= second.x - view.x;
        y -= second.y - view.y;
    }
    canvas->pointer = (struct vec){x, y};
    canvas->pointer_inside = area_contains(view, x, y) && (!claimed || canvas->drag != DRAG_NONE);
}

static void pan(struct canvas *canvas, struct vec pixels)
{
    camera_pan(&canvas->camera, pixels);
    canvas->follows &= !canvas->playback->playing;
    canvas->gliding = false;
}

static bool report_move(const struct canvas *canvas, struct pointer *pointer)
{
    if (canvas->drag == DRAG_MODE)
        return report(canvas, POINTER_MOVE, canvas->button, pointer);
    return canvas->drag == DRAG_NONE && canvas->pointer_inside &&
           report(canvas, POINTER_MOVE, 0, pointer);
}

static void move(struct canvas *canvas, const SDL_MouseMotionEvent *event, bool claimed)
{
    struct vec from = canvas->pointer;
    track(canvas, event->x, event->y, claimed || sprig_wants_pointer(canvas->screen->ui));
    if (canvas->drag == DRAG_UNDECIDED &&
        vec_distance(canvas->drag_start, canvas->pointer) > click_slack * canvas->camera.scale) {
        canvas->drag = DRAG_PAN;
        from = canvas->drag_start;
    }
    if (canvas->drag == DRAG_PAN)
        pan(canvas, vec_add(canvas->pointer, vec_scale(from, -1)));
}

/* True if it starts a drag of the mode's. */
static bool press(struct canvas *canvas, const SDL_MouseButtonEvent *event,
                  struct mouse_context context)
{
    if (canvas->drag != DRAG_NONE || event->button > SDL_BUTTON_RIGHT)
        return false;
    track(canvas, event->x, event->y, context.claimed);
    if (!canvas->pointer_inside)
        return false;
    canvas->button = event->button;
    canvas->drag_start = canvas->pointer;
    if (event->button == SDL_BUTTON_MIDDLE || canvas->space_held) {
        canvas->drag = DRAG_PAN;
        canvas->space_dragged = true;
    } else {
        canvas->drag = context.mode_drags ? DRAG_MODE : DRAG_UNDECIDED;
    }
    return canvas->drag == DRAG_MODE;
}

bool canvas_release(struct canvas *canvas, struct pointer *pointer)
{
    const enum drag drag = canvas->drag;
    canvas->drag = DRAG_NONE;
    return drag == DRAG_MODE && report(canvas, POINTER_RELEASE, canvas->button, pointer);
}

static bool release(struct canvas *canvas, const SDL_MouseButtonEvent *event,
                    struct pointer *pointer)
{
    if (canvas->drag == DRAG_NONE || event->button != canvas->button)
        return false;
    const bool is_click = canvas->drag == DRAG_UNDECIDED;
    track(canvas, event->x, event->y, false);
    return canvas_release(canvas, pointer) ||
           (is_click && report(canvas, POINTER_CLICK, event->button, pointer));
}

static void scroll(struct canvas *canvas, const SDL_MouseWheelEvent *event, int modifiers)
{
    const struct vec turn = {-event->preciseX, event->preciseY};
    const struct vec along = modifiers & KMOD_SHIFT ? (struct vec){turn.y, turn.x} : turn;
    if (modifiers & KMOD_CTRL)
        camera_zoom_at(&canvas->camera, canvas->pointer, pow(wheel_zoom, turn.y));
    else
        pan(canvas, vec_scale(along, wheel_stride * canvas->camera.scale));
}

bool canvas_handle_mouse(struct canvas *canvas, const SDL_Event *event,
                         struct mouse_context context, struct pointer *pointer)
{
    if (canvas->camera.columns == 0)
        return false;
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move(canvas, &event->motion, context.claimed);
        return report_move(canvas, pointer);
    case SDL_MOUSEBUTTONDOWN:
        return press(canvas, &event->button, context) &&
               report(canvas, POINTER_PRESS, canvas->button, pointer);
    case SDL_MOUSEBUTTONUP:
        return release(canvas, &event->button, pointer);
    default:
        assert(event->type == SDL_MOUSEWHEEL);
        if (context.claimed || !canvas->pointer_inside)
            return false;
        scroll(canvas, &event->wheel, context.modifiers);
        return report_move(canvas, pointer);
    }
}
