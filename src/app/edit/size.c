#include "app/edit/size.h"

#include "app/shell/app.h"
#include "app/shell/art.h"
#include "base/number.h"
#include "editor/layout.h"

#include <stdlib.h>

enum {
    WIDTH = 420,
    KEEPS = KEEP_END + 1,
    ANCHOR_PITCH = 40,
    PREVIEW_HEIGHT = KEEPS * ANCHOR_PITCH
};

static void side_field(struct sprig *ui, struct sprig_rect rect, const char *name, int least,
                       int *side)
{
    sprig_heading(ui, sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT), name);
    sprig_number_field(ui, rect, name, least, DOCUMENT_MAX_SIDE, side);
}

bool size_form(struct sprig *ui, struct sprig_rect *rect, const struct puzzle *puzzle,
               struct point *size)
{
    struct sprig_rect form = sprig_cut_top(rect, SIZE_FORM_HEIGHT);
    const struct sprig_rect note = sprig_cut_bottom(&form, SPRIG_HEADING_HEIGHT);
    side_field(ui, sprig_column(form, 0, 2), "Width", puzzle->min_side, &size->x);
    side_field(ui, sprig_column(form, 1, 2), "Height", puzzle->min_side, &size->y);

    struct error error;
    const bool is_legal = layout_check_size(puzzle, size->x, size->y, &error);
    if (is_legal)
        sprig_labelf(ui, note, sprig_small, "From %d to %d cells a side", puzzle->min_side,
                     DOCUMENT_MAX_SIDE);
    else
        sprig_labelf(ui, note, sprig_colored(sprig_small, sprig_theme.bad), "Not possible: %s",
                     error.message);
    return is_legal;
}

static void draw_anchors(struct sprig *ui, struct sprig_rect rect, struct resize *resize)
{
    static const char *const names[KEEPS][KEEPS] = {{"Top left", "Top", "Top right"},
                                                    {"Left", "Middle", "Right"},
                                                    {"Bottom left", "Bottom", "Bottom right"}};
    static const char *const arrows[KEEPS][KEEPS] = {
        {"↖", "↑", "↗"}, {"←", "•", "→"}, {"↙", "↓", "↘"}};
    for (enum keep down = KEEP_START; down <= KEEP_END; down++) {
        for (enum keep across = KEEP_START; across <= KEEP_END; across++) {
            const struct sprig_rect place = {rect.x + (int)across * ANCHOR_PITCH,
                                             rect.y + (int)down * ANCHOR_PITCH, ANCHOR_PITCH - 4,
                                             ANCHOR_PITCH - 4};
            const struct sprig_button button = {
                arrows[down][across], names[down][across], names[down][across],
                .selected = resize->across == across && resize->down == down};
            if (sprig_button(ui, place, button)) {
                resize->across = across;
                resize->down = down;
            }
        }
    }
}

static struct sprig_rect scale_block(struct block block, struct sprig_rect whole, double scale)
{
    const int x = (int)lround(block.x * scale), y = (int)lround(block.y * scale);
    return (struct sprig_rect){whole.x + x, whole.y + y,
                               int_max(2, (int)lround((block.x + block.width) * scale) - x),
                               int_max(2, (int)lround((block.y + block.height) * scale) - y)};
}

/* The case as it is, under the outline of what it will be. */
static void draw_preview(struct app *app, struct sprig_rect rect, const struct resize *resize)
{
    const struct level *level = app_level(app);
    const struct point offset = resize_offset(resize, &level->grid);
    const struct block old = {int_max(offset.x, 0), int_max(offset.y, 0), level->grid.width,
                              level->grid.height};
    const struct block new = {old.x - offset.x, old.y - offset.y, resize->width, resize->height};
    const int columns = int_max(old.width, new.width), rows = int_max(old.height, new.height);

    sprig_fill(app->ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    rect = sprig_inset(rect, SPRIG_GAP, SPRIG_GAP);
    double scale = fmin((double)rect.w / columns, (double)rect.h / rows);
    scale = scale > 2 ? floor(scale) : scale;
    rect = sprig_center(rect, (int)(columns * scale), (int)(rows * scale));
    const struct sprig_rect frame = scale_block(new, rect, scale);
    sprig_fill(app->ui, frame, 0, sprig_theme.control);
    art_thumbnail(app, scale_block(old, rect, scale), level);
    sprig_outline(app->ui, sprig_inset(frame, -2, -2), 2, 2, sprig_theme.accent);
}

static bool apply(struct app *app, const struct resize *resize)
{
    const struct level *old = app_level(app);
    if (resize->width == old->grid.width && resize->height == old->grid.height)
        return true;
    struct level resized = {0};
    struct error error;
    const bool ok = layout_resize(&resized, old, resize, &error) &&
                    document_replace_case(app->document, app->case_index, &resized.grid, &error);
    grid_free(&resized.grid);
    if (ok)
        app_show_case(app, app->case_index);
    else
        notice_show(app, TONE_BAD, "Cannot resize it: %s", error.message);
    return ok;
}

static bool draw(struct app *app, void *state)
{
    struct resize *resize = state;
    struct sprig *ui = app->ui;
    struct sprig_rect body = sprig_dialog_begin(ui, "Resize", WIDTH,
                                                SIZE_FORM_HEIGHT + SPRIG_HEADING_HEIGHT +
                                                    PREVIEW_HEIGHT + SPRIG_FOOTER_HEIGHT);
    struct point size = {resize->width, resize->height};
    const bool is_legal = size_form(ui, &body, document_puzzle(app->document), &size);
    resize->width = size.x;
    resize->height = size.y;

    sprig_heading(ui, sprig_cut_top(&body, SPRIG_HEADING_HEIGHT), "Anchor");
    struct sprig_rect row = sprig_cut_top(&body, PREVIEW_HEIGHT - 4);
    draw_anchors(ui, sprig_cut_left(&row, PREVIEW_HEIGHT + SPRIG_GAP), resize);
    draw_preview(app, row, resize);

    const struct sprig_button buttons[] = {
        {.label = "Cancel"}, {.label = "Resize", .look = SPRIG_PRIMARY, .disabled = !is_legal}};
    const int clicked = sprig_dialog_buttons(ui, &body, buttons, SPRIG_COUNT(buttons));
    if (sprig_dialog_end(ui) || clicked == 0)
        return false;
    return clicked < 0 || !apply(app, resize);
}

void size_open_dialog(struct app *app)
{
    /* A level stands on its floor. */
    static const enum keep usual[PUZZLE_COUNT] = {
        [PUZZLE_PLATFORM] = KEEP_END, [PUZZLE_MAZE] = KEEP_START};
    const struct level *level = app_level(app);
    struct resize *resize = malloc(sizeof *resize);
    if (!resize) {
        notice_show(app, TONE_BAD, "There is not enough memory to resize it");
        return;
    }
    *resize = (struct resize){level->grid.width, level->grid.height, KEEP_START,
                              usual[level->puzzle->id]};
    dialog_open(app, (struct dialog){draw, free, resize});
}
