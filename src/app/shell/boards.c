#include "app/shell/boards.h"

#include "app/shell/app.h"
#include "base/number.h"

/* The rulers */

enum { RULER_HEIGHT = 18, RULER_WIDTH = 26, RULER_TEXT = 11, DIGIT_WIDTH = 7, LABEL_GAP = 4 };

static bool cites_cells(const struct app *app)
{
    return app->presenting || app->mode->cites_cells;
}

bool boards_have_rulers(const struct app *app)
{
    return cites_cells(app) != app->canvas.rulers_toggled[cites_cells(app)];
}

void boards_toggle_rulers(struct app *app)
{
    app->canvas.rulers_toggled[cites_cells(app)] ^= true;
}

/* In units of the interface. */
static struct vec place_on_screen(const struct camera *camera, struct point cell, double inward)
{
    const struct vec place = {cell.x + inward, cell.y + inward};
    return vec_scale(camera_to_pixel(camera, place), 1 / camera->scale);
}

static struct sprig_style ruler_style(bool is_hovered, enum sprig_align align)
{
    return (struct sprig_style){is_hovered ? SPRIG_SEMIBOLD : SPRIG_REGULAR, RULER_TEXT,
                                is_hovered ? sprig_theme.text : sprig_theme.muted, align};
}

/* The numbers lie along the level's edges or, when those are out of view, just outside `view`. */
static void draw_rulers(struct sprig *ui, const struct camera *camera, struct sprig_rect view,
                        struct point hovered)
{
    const double cell = camera_cell_size(camera) / camera->scale;
    const struct vec corner = place_on_screen(camera, (struct point){0, 0}, 0);
    const int top = int_max((int)corner.y, view.y) - RULER_HEIGHT;
    const int left = int_max((int)corner.x, view.x) - RULER_WIDTH;
    const int width = DIGIT_WIDTH * (1 + (int)log10(camera->columns)) + LABEL_GAP;
    for (int x = 0; x < camera->columns; x += ruler_stride(cell, width)) {
        const int middle = (int)place_on_screen(camera, (struct point){x, 0}, 0.5).x;
        if (middle >= view.x && middle < view.x + view.w - width / 2)
            sprig_labelf(ui, (struct sprig_rect){middle - width, top, 2 * width, RULER_HEIGHT},
                         ruler_style(x == hovered.x, SPRIG_ALIGN_CENTER), "%d", x);
    }
    for (int y = 0; y < camera->rows; y += ruler_stride(cell, RULER_TEXT + 3)) {
        const int middle = (int)place_on_screen(camera, (struct point){0, y}, 0.5).y;
        const struct sprig_rect label = {left - 3 * LABEL_GAP, middle - RULER_HEIGHT / 2,
                                         RULER_WIDTH + 2 * LABEL_GAP, RULER_HEIGHT};
        if (middle >= view.y && middle < view.y + view.h - RULER_TEXT / 2)
            sprig_labelf(ui, label, ruler_style(y == hovered.y, SPRIG_ALIGN_RIGHT), "%d", y);
    }
}

/* The boards */

enum { TITLE_HEIGHT = 30 };

static void fill_list(struct app *app, int board)
{
    struct canvas *canvas = &app->canvas;
    const struct scene scene = canvas_scene(canvas);
    if (board == 1)
        app->mode->draw_second_scene(app, &canvas->list);
    else if (app->mode->draw_scene)
        app->mode->draw_scene(app, &canvas->list);
    else
        canvas_draw_scene(canvas, &scene, &canvas->list);
}

static void draw_board(struct app *app, struct sprig_rect rect, int board)
{
    struct canvas *canvas = &app->canvas;
    const bool is_ruled = boards_have_rulers(app);
    if (is_ruled) {
        sprig_fill(app->ui, sprig_cut_top(&rect, RULER_HEIGHT), 0, sprig_theme.backdrop);
        sprig_fill(app->ui, sprig_cut_left(&rect, RULER_WIDTH), 0, sprig_theme.backdrop);
    }
    if (canvas_begin(canvas, rect, app_level(app)))
        fill_list(app, board);
    /* A mode with a scene of its own may show other runs than the chosen ones. */
    canvas_end(canvas, rect, app_level(app), !app->mode->draw_scene);
    if (is_ruled)
        draw_rulers(app->ui, &canvas->camera, rect, app_hovered_cell(app));
}

static void draw_titled_board(struct app *app, struct sprig_rect rect, int board)
{
    const struct sprig_rect title = sprig_cut_top(&rect, TITLE_HEIGHT);
    draw_board(app, rect, board);
    app->mode->draw_board_title(app, sprig_inset(title, SPRIG_PADDING, 0), board);
}

/* One camera draws both. It is left on the first, and the mouse is carried over from the second. */
void boards_draw(struct app *app, struct sprig_rect rect)
{
    struct canvas *canvas = &app->canvas;
    if (!app->mode->has_second_board || !app->mode->has_second_board(app)) {
        canvas->second_view = (struct area){0};
        draw_board(app, rect, 0);
        return;
    }
    sprig_fill(app->ui, rect, 0, sprig_theme.backdrop);
    const struct vec trim = boards_have_rulers(app)
                                ? (struct vec){RULER_WIDTH, TITLE_HEIGHT + RULER_HEIGHT}
                                : (struct vec){0, TITLE_HEIGHT};
    const bool across = boards_go_across(&app_level(app)->grid, (struct vec){rect.w, rect.h}, trim);
    const int half = ((across ? rect.w : rect.h) - 1) / 2;
    const struct sprig_rect first = (across ? sprig_cut_left : sprig_cut_top)(&rect, half);
    draw_titled_board(app, (across ? sprig_cut_right : sprig_cut_bottom)(&rect, half), 1);
    canvas->second_view = canvas->camera.view;
    draw_titled_board(app, first, 0);
    sprig_fill(app->ui, rect, 0, sprig_theme.border);
}
