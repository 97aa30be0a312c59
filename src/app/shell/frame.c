#include "app/shell/frame.h"

#include "app/results/results.h"
#include "app/shell/app.h"
#include "app/shell/cases.h"
#include "app/shell/status.h"
#include "app/shell/toolbar.h"
#include "app/welcome/welcome.h"
#include "base/number.h"

enum {
    TOOLBAR_HEIGHT = 50,
    STATUS_HEIGHT = 28,
    LEFT_WIDTH = 132,
    LEFT_MARGIN = 10,
    LEAST_PANEL_WIDTH = 296,
    MOST_PANEL_WIDTH = 330,
    BAR_MARGIN = 12,
};

/* Cuts a strip off one side of `*rest`, and paints it as a panel with a line along the cut. */
static struct sprig_rect cut_panel(struct sprig *ui, struct sprig_rect *rest,
                                   struct sprig_rect (*cut)(struct sprig_rect *, int), int size)
{
    const struct sprig_rect panel = cut(rest, size);
    sprig_fill(ui, panel, 0, sprig_theme.panel);
    sprig_fill(ui, cut(rest, 1), 0, sprig_theme.border);
    return panel;
}

/* Any part may change the document or the mode, so each starts from the state as it then is. */
static void draw_part(struct app *app, void (*draw)(struct app *, struct sprig_rect),
                      struct sprig_rect rect)
{
    if (draw && app->document)
        draw(app, rect);
    app_sync(app);
}

static struct sprig_rect draw_workbench(struct app *app, struct sprig_rect rest)
{
    struct sprig *ui = app->ui;
    const int panel_width = int_clamp(rest.w * 26 / 100, LEAST_PANEL_WIDTH, MOST_PANEL_WIDTH);
    const int bar_height = int_max(app->mode->bar_height, SPRIG_CONTROL_HEIGHT) + 2 * BAR_MARGIN;
    const struct sprig_rect status = cut_panel(ui, &rest, sprig_cut_bottom, STATUS_HEIGHT);
    const struct sprig_rect left = cut_panel(ui, &rest, sprig_cut_left, LEFT_WIDTH);
    const struct sprig_rect panel = cut_panel(ui, &rest, sprig_cut_right, panel_width);
    struct sprig_rect bar = {0};
    if (app->mode->draw_bar)
        bar = cut_panel(ui, &rest, sprig_cut_bottom, bar_height);
    notice_draw_banner(app, &rest);

    draw_part(app, canvas_draw, rest);
    draw_part(app, app->mode->draw_left ? app->mode->draw_left : cases_draw,
              sprig_inset(left, LEFT_MARGIN, LEFT_MARGIN));
    draw_part(app, bar.h ? app->mode->draw_bar : NULL, sprig_inset(bar, BAR_MARGIN, BAR_MARGIN));
    draw_part(app, app->mode->draw_panel ? app->mode->draw_panel : results_draw,
              sprig_inset(panel, SPRIG_PADDING, BAR_MARGIN));
    draw_part(app, status_draw, status);
    return rest;
}

/* The scale asked for, or less if the layout would not fit in the window. */
static float fitting_scale(const struct app *app)
{
    const float room = fminf((float)app->surface->w / SETTINGS_MIN_WIDTH,
                             (float)app->surface->h / SETTINGS_MIN_HEIGHT);
    return fminf((float)app->settings.scale_percent / 100, room);
}

void frame_draw(struct app *app)
{
    struct sprig *ui = app->ui;
    app_sync(app);
    sprig_set_scale(ui, fitting_scale(app));
    const struct sprig_rect window = sprig_begin(ui, app->surface, app->now);
    struct sprig_rect rest = window;

    toolbar_draw(app, cut_panel(ui, &rest, sprig_cut_top, TOOLBAR_HEIGHT));
    if (app->document) {
        rest = draw_workbench(app, rest);
    } else {
        sprig_fill(ui, rest, 0, sprig_theme.backdrop);
        welcome_draw(app, rest);
    }
    notice_draw_under_dialogs(app, rest);
    toolbar_draw_menus(app);
    dialogs_draw(app);
    notice_draw_over_dialogs(app, rest, window);
    sprig_end(ui);

    const struct command *clicked = app->clicked;
    app->clicked = NULL;
    if (clicked)
        command_run(app, clicked);
}
