#include "app/import/preview.h"

#include "app/import/decode.h"
#include "app/import/overlay.h"
#include "app/shell/app.h"
#include "app/shell/form.h"
#include "app/shell/wait.h"
#include "base/number.h"
#include "base/text.h"
#include "os/job.h"
#include "os/path.h"

#include <stdlib.h>

enum { WIDTH = 1100, HEIGHT = 660, SIDE_WIDTH = 270, SWATCH = 14 };
enum { LEAST_DRAG = 6 }; /* a shorter one is a click */

struct corrections {
    struct pixel_box crop;
    bool has_wall, invert, by_pixel;
    uint32_t wall;
};

struct import_attempt {
    const struct rgb_picture *picture;
    struct corrections corrections;
    bool ok;
    struct import import;
    struct error error;
};

struct import_preview {
    struct path name;
    import_taker *take;
    struct buffer file; /* until it is decoded */
    struct rgb_picture picture;
    struct document_note refusal;

    struct corrections corrections;
    bool is_outdated; /* they have changed since the job began */
    struct job *job;  /* owns `making` while it runs */
    struct import_attempt making, made;

    bool shows_cells;
    SDL_Surface *painted; /* NULL when it must be painted again */
    bool is_dragging;
    struct point drag_start; /* in units */
    struct sprig_scroll scroll;
};

/* Reading */

static void decode(void *data, const struct progress *progress)
{
    (void)progress;
    struct import_preview *preview = data;
    picture_decode(preview->file.data, preview->file.size, &preview->picture,
                   &preview->refusal.error);
    buffer_free(&preview->file);
    SDL_TLSCleanup(); /* SDL frees what it keeps for a thread only if it started that thread */
}

static void attempt_import(void *data, const struct progress *progress)
{
    struct import_attempt *attempt = &((struct import_preview *)data)->making;
    const struct corrections *asked = &attempt->corrections;
    const struct label wall = label_format("%06X", (unsigned)asked->wall);
    const struct import_options options = {
        .wall = asked->has_wall ? wall.text : NULL,
        .invert = asked->invert,
        .crop = asked->crop,
        .by_pixel = asked->by_pixel,
        .in_window = true,
        .progress = progress,
    };
    attempt->ok = import_picture(attempt->picture, &options, &attempt->import, &attempt->error);
}

static void forget_painting(struct import_preview *preview)
{
    SDL_FreeSurface(preview->painted);
    preview->painted = NULL;
}

static void follow_corrections(struct import_preview *preview)
{
    if (preview->is_outdated)
        job_cancel(preview->job);
    if (job_collect(&preview->job)) {
        import_free(preview->is_outdated ? &preview->making.import : &preview->made.import);
        if (!preview->is_outdated)
            preview->made = preview->making;
        preview->making = (struct import_attempt){0};
        forget_painting(preview);
    }
    if (!preview->job && preview->is_outdated) {
        preview->is_outdated = false;
        preview->making.picture = &preview->picture;
        preview->making.corrections = preview->corrections;
        preview->job = job_start(attempt_import, preview, JOB_BACKGROUND, &preview->made.error);
        preview->made.ok &= preview->job != NULL;
    }
}

/* The picture */

static struct point pixel_under(const struct sprig *ui, const struct import_preview *preview,
                                SDL_Rect place, struct point pointer)
{
    const double scale = sprig_scale(ui);
    return overlay_pixel_at(overlay_fit(&preview->picture, place.w, place.h), &preview->picture,
                            (pointer.x + 0.5) * scale - place.x,
                            (pointer.y + 0.5) * scale - place.y);
}

/* A drag crops, and a click picks the colour of the walls. Returns the crop to show. */
static struct pixel_box follow_pointer(struct sprig *ui, struct import_preview *preview,
                                       struct sprig_rect rect)
{
    const struct sprig_touch touch = sprig_area(ui, rect, "Picture");
    const struct point pointer = {touch.x, touch.y};
    struct corrections *corrections = &preview->corrections;
    if (touch.pressed) {
        preview->is_dragging = true;
        preview->drag_start = pointer;
    }
    if (!preview->is_dragging)
        return corrections->crop;
    const struct point from = pixel_under(ui, preview, sprig_pixels(ui, rect), preview->drag_start);
    const struct point to = pixel_under(ui, preview, sprig_pixels(ui, rect), pointer);
    const bool is_click = point_distance(pointer, preview->drag_start) < LEAST_DRAG;
    const struct pixel_box dragged = {int_min(from.x, to.x), int_min(from.y, to.y),
                                      abs(to.x - from.x) + 1, abs(to.y - from.y) + 1};
    if (touch.held)
        return is_click ? corrections->crop : dragged;
    if (is_click) {
        corrections->has_wall = true;
        corrections->invert = false;
        corrections->wall = preview->picture.pixels[from.y * preview->picture.width + from.x];
    } else {
        corrections->crop = dragged;
    }
    preview->is_dragging = false;
    preview->is_outdated = true;
    return corrections->crop;
}

static void draw_picture(struct screen *screen, struct import_preview *preview,
                         struct sprig_rect rect, struct pixel_box crop)
{
    const SDL_Rect place = sprig_pixels(screen->ui, rect);
    if (preview->painted && (preview->painted->w != place.w || preview->painted->h != place.h))
        forget_painting(preview);
    if (!preview->painted) {
        const bool has_cells = preview->shows_cells && preview->made.ok;
        preview->painted =
            SDL_CreateRGBSurfaceWithFormat(0, place.w, place.h, 32, SDL_PIXELFORMAT_RGB888);
        if (preview->painted && !overlay_paint(preview->painted, &preview->picture,
                                               has_cells ? &preview->made.import : NULL))
            forget_painting(preview);
    }
    if (preview->painted)
        sprig_image(screen->ui, rect, preview->painted);
    if (crop.width > 0) {
        const SDL_FRect box = overlay_place(overlay_fit(&preview->picture, place.w, place.h), crop);
        sprig_paint_outline(screen->surface,
                            (SDL_FRect){(float)place.x + box.x - 2, (float)place.y + box.y - 2,
                                        box.w + 4, box.h + 4},
                            0, 2, sprig_theme.accent);
    }
    if (preview->job)
        sprig_progress(screen->ui, sprig_cut_bottom(&rect, 4), -1);
}

static void draw_swatch(struct sprig *ui, struct sprig_rect *rect, uint32_t colour)
{
    const struct sprig_rect swatch = sprig_center(sprig_cut_left(rect, SWATCH), SWATCH, SWATCH);
    sprig_fill(ui, swatch, 3, sprig_rgb(colour));
    sprig_outline(ui, swatch, 3, 1, sprig_theme.faint);
    sprig_cut_left(rect, SPRIG_GAP);
}

static void draw_legend(struct sprig *ui, struct sprig_rect rect)
{
    static const struct {
        uint32_t colour;
        const char *name;
    } keys[] = {{OVERLAY_WALL, "Wall"}, {OVERLAY_DOOR, "Way in"}, {OVERLAY_DOUBT, "Unclear"}};
    for (int i = 0; i < SPRIG_COUNT(keys); i++) {
        draw_swatch(ui, &rect, keys[i].colour);
        const int width = sprig_text_width(ui, sprig_muted, keys[i].name) + SPRIG_PADDING;
        sprig_label(ui, sprig_cut_left(&rect, width), sprig_muted, keys[i].name);
    }
}

/* The side */

static bool draw_undo(struct sprig *ui, struct sprig_rect *row, const char *id)
{
    const struct sprig_button undo = {.label = "Clear", .id = id, .look = SPRIG_LINK};
    return sprig_button(ui, sprig_cut_right(row, sprig_button_width(ui, undo)), undo);
}

static void draw_corrections(struct sprig *ui, struct sprig_rect *rect,
                             struct import_preview *preview)
{
    struct corrections *asked = &preview->corrections;
    sprig_heading(ui, sprig_cut_top(rect, SPRIG_HEADING_HEIGHT), "To put it right");
    struct sprig_rect row = sprig_cut_top(rect, SPRIG_CONTROL_HEIGHT);
    if (asked->has_wall && draw_undo(ui, &row, "Clear colour")) {
        asked->has_wall = false;
        preview->is_outdated = true;
    }
    if (asked->has_wall)
        draw_swatch(ui, &row, asked->wall);
    sprig_label(ui, row, sprig_body,
                asked->has_wall ? "This colour is wall" : "Click a wall to pick its colour");
    row = sprig_cut_top(rect, SPRIG_CONTROL_HEIGHT);
    if (asked->crop.width > 0 && draw_undo(ui, &row, "Clear crop")) {
        asked->crop = (struct pixel_box){0};
        preview->is_outdated = true;
    }
    if (asked->crop.width > 0)
        sprig_labelf(ui, row, sprig_body, "Cropped to %d x %d pixels", asked->crop.width,
                     asked->crop.height);
    else
        sprig_label(ui, row, sprig_body, "Drag over the picture to crop it");
    preview->is_outdated |=
        sprig_checkbox(ui, sprig_cut_top(rect, SPRIG_CONTROL_HEIGHT), "Invert", &asked->invert);
    sprig_tip(ui, "Swap walls and passages", NULL);
    preview->is_outdated |= sprig_checkbox(ui, sprig_cut_top(rect, SPRIG_CONTROL_HEIGHT),
                                           "One pixel a cell", &asked->by_pixel);
    if (sprig_checkbox(ui, sprig_cut_row(rect), "Show the result on top", &preview->shows_cells))
        forget_painting(preview);
}

static void draw_notes(struct sprig *ui, struct sprig_rect rect, struct import_preview *preview)
{
    const struct import_attempt *made = &preview->made;
    const struct error *notes = made->ok ? made->import.notes : &made->error;
    const size_t count = made->ok ? made->import.note_count : made->error.message[0] != '\0';
    const struct grid *grid = &made->import.level.grid;
    sprig_heading(ui, sprig_cut_top(&rect, SPRIG_HEADING_HEIGHT),
                  made->ok ? label_format("Read as %d x %d cells", grid->width, grid->height).text
                  : count > 0 ? "Not read"
                              : "Reading");
    int height = 0;
    for (size_t i = 0; i < count; i++)
        height += SPRIG_GAP +
                  sprig_paragraph_height(ui, rect.w - SPRIG_PADDING, sprig_muted, notes[i].message);
    rect = sprig_scroll_begin(ui, rect, &preview->scroll, height);
    for (size_t i = 0; i < count; i++) {
        const bool is_alarm = !made->ok || text_starts_with(notes[i].message, IMPORT_CHECK);
        sprig_paragraph(ui, &rect,
                        is_alarm ? sprig_colored(sprig_muted, sprig_theme.warning) : sprig_muted,
                        text_capitalize(notes[i].message).text);
        sprig_cut_top(&rect, SPRIG_GAP);
    }
    sprig_scroll_end(ui);
}

/* The dialog */

static bool draw(struct app *app, void *state)
{
    enum { CANCEL, IMPORT };
    struct import_preview *preview = state;
    struct sprig *ui = app->ui;
    const struct label title = label_format("Import %s", file_base_name(preview->name.text));
    struct sprig_rect body = form_dialog_begin(&app->screen, title.text, WIDTH, HEIGHT);
    struct sprig_rect footer = sprig_cut_bottom(&body, SPRIG_FOOTER_HEIGHT);
    struct sprig_rect side = app->screen.is_upright ? sprig_cut_bottom(&body, body.h / 2)
                                                    : sprig_cut_right(&body, SIDE_WIDTH);
    sprig_cut_right(&body, app->screen.is_upright ? 0 : SPRIG_PADDING);

    const struct pixel_box crop = follow_pointer(ui, preview, body);
    draw_corrections(ui, &side, preview);
    follow_corrections(preview);
    if (preview->job)
        screen_redraw_at(&app->screen, app->screen.now + JOB_POLL_SECONDS);
    draw_picture(&app->screen, preview, body, crop);
    draw_notes(ui, side, preview);

    const struct sprig_button buttons[] = {
        [CANCEL] = {.label = "Cancel"},
        [IMPORT] = {.label = "Import",
                    .look = SPRIG_PRIMARY,
                    .disabled = preview->job || !preview->made.ok},
    };
    draw_legend(
        ui, (struct sprig_rect){footer.x, footer.y + SPRIG_PADDING, body.w, SPRIG_CONTROL_HEIGHT});
    const int clicked = sprig_dialog_buttons(ui, &footer, buttons, SPRIG_COUNT(buttons));
    const bool cancelled = sprig_dialog_end(ui);
    if (clicked == IMPORT)
        preview->take(app, preview->name.text, &preview->made.import);
    return !cancelled && clicked < 0;
}

static void free_preview(void *data)
{
    struct import_preview *preview = data;
    buffer_free(&preview->file);
    import_free(&preview->making.import);
    import_free(&preview->made.import);
    free(preview->picture.pixels);
    free(preview);
}

static void destroy(void *state)
{
    struct import_preview *preview = state;
    forget_painting(preview);
    if (preview->job)
        job_abandon(preview->job, free_preview);
    else
        free_preview(preview);
}

static void show(struct app *app, void *state)
{
    struct import_preview *preview = state;
    if (preview->picture.pixels) {
        app_open_dialog(app, (struct dialog){draw, destroy, preview});
        return;
    }
    app_tell_note(app, "Cannot open it", preview->name.text, &preview->refusal);
    destroy(preview);
}

bool import_preview_open(struct app *app, const char *name, const char *bytes, size_t size,
                         import_taker *take, struct error *error)
{
    struct import_preview *preview = calloc(1, sizeof *preview);
    if (!preview)
        return error_no_memory(error);
    buffer_append(&preview->file, bytes, size);
    if (!buffer_check(&preview->file, error)) {
        destroy(preview);
        return false;
    }
    text_format(preview->name.text, sizeof preview->name.text, "%s", name);
    preview->take = take;
    preview->is_outdated = preview->shows_cells = true;
    app_wait_for(app, "Opening the picture",
                 (struct awaited_work){decode, show, free_preview, preview});
    return true;
}
