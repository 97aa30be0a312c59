/* The pointer and the keys in Edit. */
#include "app/edit/edit_internal.h"

#include "app/results/results.h"
#include "app/shell/notice.h"
#include "base/number.h"
#include "base/text.h"

/* A drag that is held past the view's edge scrolls by so many times that distance in a second. */
static const double scroll_rate = 8;

struct editor *edit_editor(const struct app *app)
{
    editor_attach(&app->edit->editor, app->document, app->case_index);
    return &app->edit->editor;
}

bool edit_offers_rules(const struct app *app)
{
    return document_puzzle(app->document)->rules_form != NULL;
}

void edit_open_rules(struct app *app)
{
    app_set_mode(app, &edit_mode);
    app->edit->tab = TAB_RULES;
}

bool edit_shows_rules(const struct app *app)
{
    return app->mode == &edit_mode && app->edit->tab == TAB_RULES && edit_offers_rules(app);
}

enum press edit_press(const struct app *app)
{
    if (app->edit->picking || app->modifiers & KMOD_ALT)
        return PRESS_PICK;
    return app->modifiers & KMOD_SHIFT ? PRESS_DRAW_ON : PRESS_DRAW;
}

struct point edit_aim(const struct app *app)
{
    const struct canvas *canvas = &app->canvas;
    if (cursor_is_shown(app))
        return canvas->cursor;
    if (canvas->pointer_inside || canvas->drag == DRAG_MODE)
        return camera_cell_at(&canvas->camera, canvas->pointer);
    return (struct point){(int)canvas->camera.centre.x, (int)canvas->camera.centre.y};
}

void edit_report(struct app *app)
{
    char *remark = app->edit->editor.remark.message;
    if (remark[0])
        notice_show(&app->notice, TONE_WARNING, "%s", text_capitalize(remark).text);
    remark[0] = '\0';
}

static struct block cells_in_view(const struct camera *camera)
{
    const struct area view = camera->view;
    const struct vec last = {view.x + view.width - 1, view.y + view.height - 1};
    return block_between(camera_cell_at(camera, (struct vec){view.x, view.y}),
                         camera_cell_at(camera, last));
}

static void press(struct app *app, struct editor *editor, struct pointer pointer)
{
    editor_press(editor, pointer.cell,
                 pointer.button == SDL_BUTTON_RIGHT ? PRESS_ERASE : edit_press(app));
    app->edit->picking = false;
    if (editor->gesture.kind == GESTURE_NONE)
        edit_report(app);
}

/* A refused marker or click gets a notice; a longer stroke that touched the rim does not. */
static void release(struct app *app, struct editor *editor)
{
    const struct gesture *gesture = &editor->gesture;
    const bool reports =
        gesture->kind == GESTURE_CARRY || (gesture->kind != GESTURE_NONE && !gesture->has_moved);
    editor_release(editor);
    if (reports)
        edit_report(app);
}

/* These are drawn afresh for each place of the pointer, so only a frame's last place matters. */
static bool is_shape(enum gesture_kind kind)
{
    return kind == GESTURE_LINE || kind == GESTURE_RECTANGLE || kind == GESTURE_MOVE;
}

static void handle_pointer(struct app *app, struct pointer pointer)
{
    struct editor *editor = edit_editor(app);
    cursor_hide(app);
    editor->view = cells_in_view(&app->canvas.camera);
    if (pointer.action == POINTER_PRESS)
        press(app, editor, pointer);
    else if (pointer.action == POINTER_RELEASE || !is_shape(editor->gesture.kind))
        editor_drag(editor, pointer.cell);
    if (pointer.action == POINTER_RELEASE)
        release(app, editor);
}

static bool handle_key(struct app *app, struct shortcut key)
{
    if (key.key < SDLK_RIGHT || key.key > SDLK_UP)
        cursor_release(app);
    if ((key.modifiers && key.modifiers != FURTHER_TILE_MODIFIERS) || key.key < SDLK_1 ||
        key.key > SDLK_9)
        return false;
    editor_choose_tile(edit_editor(app),
                       (size_t)(key.key - SDLK_1) + (key.modifiers ? KEYED_TILES : 0));
    app->edit->picking = false;
    return true;
}

static void scroll_toward_pointer(struct screen *screen, struct canvas *canvas)
{
    const struct area view = canvas->camera.view;
    const struct vec at = canvas->pointer;
    const struct vec back = {double_clamp(at.x, view.x, view.x + view.width) - at.x,
                             double_clamp(at.y, view.y, view.y + view.height) - at.y};
    camera_pan(&canvas->camera, vec_scale(back, scroll_rate * screen->elapsed));
    screen_redraw(screen);
}

/* A freehand stroke does not scroll: it would draw a line that nobody asked for. */
static void follow_drag(struct app *app)
{
    struct editor *editor = edit_editor(app);
    if (!(app->modifiers & KMOD_SHIFT))
        cursor_release(app);
    if (editor->gesture.kind == GESTURE_NONE || editor->gesture.kind == GESTURE_STROKE ||
        app->edit->cursor_drags)
        return;
    if (!app->canvas.pointer_inside && !camera_shows_all(&app->canvas.camera))
        scroll_toward_pointer(&app->screen, &app->canvas);
    editor_drag(editor, edit_aim(app));
    app_sync(app);
}

/* Returns whether it was on. */
static bool switch_grid(struct canvas *canvas, bool on)
{
    const bool was_on = canvas_shows(canvas, OVERLAY_GRID);
    canvas->overlays ^= (unsigned)(on != was_on) << OVERLAY_GRID;
    return was_on;
}

static void enter(struct app *app)
{
    app->edit->has_grid_elsewhere = switch_grid(&app->canvas, !app->edit->hides_grid);
    edit_editor(app)->selection = (struct block){0};
    app->canvas.gliding = false;
}

static void leave(struct app *app)
{
    cursor_hide(app);
    app->edit->hides_grid = !switch_grid(&app->canvas, app->edit->has_grid_elsewhere);
    app->edit->picking = false;
    fill_area_free(&app->edit->flood);
}

static void draw_scene(struct app *app, struct draw_list *list)
{
    struct scene scene = canvas_scene(&app->canvas);
    scene.still = scene.hide_numbers = true;
    canvas_draw_ground(&app->canvas, &scene, list);
    comparison_draw_routes(&app->comparison, list);
    scene_draw_action(&scene, list);
    hover_draw(app, list);
}

static int left_width(const struct app *app)
{
    return edit_shows_rules(app) ? RULES_TAB_WIDTH : 0;
}

static const struct rules *other_rules(struct app *app)
{
    const struct rules *rules = document_rules(app->document);
    const struct rules *contest = rules->puzzle->contest_rules();
    return edit_shows_rules(app) && rules != contest ? contest : NULL;
}

static void draw_detail(struct app *app, struct sprig_rect rect)
{
    static const char *const sides[] = {"Now", "Contest"};
    if (!comparison_result(&app->comparison)) {
        results_draw_problems(app, rect);
        return;
    }
    const int room = 2 * SPRIG_HEADING_HEIGHT + SPRIG_GAP;
    if (app->solver.result->problems.count > 0 && rect.h > 2 * room)
        results_draw_problems(app, sprig_cut_bottom(&rect, room));
    results_draw_differences(app, rect, (struct differences_view){.sides = sides});
}

const struct mode edit_mode = {
    .takes_drags = true,
    .enter = enter,
    .leave = leave,
    .tick = follow_drag,
    .pointer = handle_pointer,
    .key = handle_key,
    .other_rules = other_rules,
    .draw_scene = draw_scene,
    .draw_left = palette_draw_column,
    .left_width = left_width,
    .draw_detail = draw_detail,
    .draw_bar = palette_draw_bar,
    .describe = hover_describe,
};
