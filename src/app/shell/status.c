#include "app/shell/status.h"

#include "app/shell/app.h"
#include "app/shell/art.h"
#include "base/text.h"

enum { MARGIN = 12, BUTTON_WIDTH = 28, ZOOM_WIDTH = 48 };

bool status_name_cell(const struct app *app, struct buffer *out)
{
    const struct level *level = app_level(app);
    const struct point cell = canvas_hovered(app);
    const struct tile *tile = puzzle_tile(level->puzzle, grid_get(&level->grid, cell));
    if (tile)
        buffer_printf(out, "x %d, y %d · %s", cell.x, cell.y, tile->name);
    return tile != NULL;
}

static void describe_distance(const struct survey *survey, struct point cell, struct buffer *out)
{
    const struct puzzle *puzzle = survey->level.puzzle;
    const size_t index = grid_index(&survey->level.grid, cell);
    const int32_t distance = survey->distances[index];
    buffer_printf(out, " · %s: ", puzzle->name_actor(survey->request.actor).text);
    if (distance == DISTANCE_NONE)
        buffer_puts(out, "never gets here");
    else
        buffer_printf(out, "here in %d %s%s", distance, puzzle->unit,
                      text_plural((size_t)distance));
    if (survey->traps && survey->traps[index])
        buffer_puts(out, ", and then the goal is lost");
}

bool status_describe_cell(const struct app *app, struct buffer *out)
{
    if (!status_name_cell(app, out))
        return false;
    const struct survey *survey = app->live.survey;
    const struct level *level = app_level(app);
    const struct point cell = canvas_hovered(app);
    if (survey && survey->distances && grid_get(&level->grid, cell) != level->puzzle->wall)
        describe_distance(survey, cell, out);
    return true;
}

static void zoom_button(struct app *app, struct sprig_rect *rect, const char *name)
{
    command_custom_button(app, sprig_cut_right(rect, BUTTON_WIDTH), name,
                          (struct sprig_button){.icon = art_icon(app, command_named(name)->icon),
                                                .look = SPRIG_QUIET});
}

static void draw_zoom(struct app *app, struct sprig_rect *rect)
{
    const struct camera *camera = &app->canvas.camera;
    zoom_button(app, rect, "view.fit");
    zoom_button(app, rect, "view.zoom_in");
    sprig_labelf(app->ui, sprig_cut_right(rect, ZOOM_WIDTH),
                 sprig_aligned(sprig_small, SPRIG_ALIGN_CENTER), "%.0f%%",
                 100 * camera_cell_size(camera) / (SPRITE_UNITS * camera->scale));
    zoom_button(app, rect, "view.zoom_out");
}

static void draw_size(struct app *app, struct sprig_rect *rect)
{
    const struct grid *grid = &app_level(app)->grid;
    const struct label size =
        label_format("Case %zu of %zu · %d × %d", app->case_index + 1,
                     document_case_count(app->document), grid->width, grid->height);
    const int width = sprig_text_width(app->ui, sprig_small, size.text) + 2 * MARGIN;
    sprig_label(app->ui, sprig_cut_right(rect, width),
                sprig_aligned(sprig_small, SPRIG_ALIGN_CENTER), size.text);
}

void status_draw(struct app *app, struct sprig_rect rect)
{
    rect = sprig_inset(rect, MARGIN, 2);
    draw_zoom(app, &rect);
    draw_size(app, &rect);

    struct buffer text = {0};
    if (app->mode->describe)
        app->mode->describe(app, &text);
    else
        status_describe_cell(app, &text);
    sprig_label(app->ui, rect, sprig_small, buffer_text(&text));
    buffer_free(&text);
}
