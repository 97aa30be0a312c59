/* The dialog for a new level or maze. */
#include "app/files/files_internal.h"

#include "app/edit/edit.h"
#include "app/edit/size.h"
#include "app/shell/art.h"
#include "editor/layout.h"
#include "hedgehop/puzzles.h"

#include <stdlib.h>

enum { WIDTH = 420, CARD_HEIGHT = 64, PICTURE_SIDE = 40 };

static const struct {
    const char *name;
    char emblem;
} kinds[PUZZLE_COUNT] = {[PUZZLE_PLATFORM] = {"Level", 'h'}, [PUZZLE_MAZE] = {"Maze", 'G'}};

struct order {
    const struct puzzle *puzzle;
    struct point size;
};

/* A size that the user has typed is kept. */
static void change_kind(struct order *order, const struct puzzle *puzzle)
{
    if (point_equal(order->size, layout_usual_size(order->puzzle)))
        order->size = layout_usual_size(puzzle);
    order->puzzle = puzzle;
}

static void draw_kind(struct app *app, struct sprig_rect rect, struct order *order,
                      const struct puzzle *puzzle)
{
    struct sprig *ui = app->ui;
    if (sprig_card(ui, rect, kinds[puzzle->id].name, order->puzzle == puzzle).clicked)
        change_kind(order, puzzle);
    rect = sprig_inset(rect, 12, (CARD_HEIGHT - PICTURE_SIDE) / 2);
    edit_draw_tile(app, sprig_cut_left(&rect, PICTURE_SIDE), puzzle, kinds[puzzle->id].emblem);
    sprig_cut_left(&rect, 10);
    sprig_label(ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_strong, kinds[puzzle->id].name);
    sprig_label(ui, rect, sprig_small, puzzle->title);
}

static bool create(struct app *app, const struct order *order)
{
    struct level level = {0};
    struct error error;
    struct document *document = NULL;
    if (layout_create(&level, order->puzzle, order->size.x, order->size.y, &error))
        document = document_from_level("Untitled", &level, &error);
    grid_free(&level.grid);
    if (!document) {
        notice_show(app, TONE_BAD, "Cannot make the %s: %s", order->puzzle->noun, error.message);
        return false;
    }
    app_set_document(app, document);
    app_set_mode(app, &edit_mode);
    return true;
}

static bool draw(struct app *app, void *state)
{
    struct order *order = state;
    struct sprig *ui = app->ui;
    struct sprig_rect body = sprig_dialog_begin(
        ui, "New", WIDTH, CARD_HEIGHT + SPRIG_GAP + SIZE_FORM_HEIGHT + SPRIG_FOOTER_HEIGHT);
    const struct sprig_rect cards = sprig_cut_top(&body, CARD_HEIGHT);
    for (int i = 0; i < PUZZLE_COUNT; i++)
        draw_kind(app, sprig_column(cards, i, PUZZLE_COUNT), order, puzzles[i]);
    sprig_cut_top(&body, SPRIG_GAP);
    const bool is_legal = size_form(ui, &body, order->puzzle, &order->size);

    const struct sprig_button buttons[] = {
        {.label = "Cancel"}, {.label = "Create", .look = SPRIG_PRIMARY, .disabled = !is_legal}};
    const int clicked = sprig_dialog_buttons(ui, &body, buttons, SPRIG_COUNT(buttons));
    if (sprig_dialog_end(ui) || clicked == 0)
        return false;
    return clicked < 0 || !create(app, order);
}

static void show_dialog(struct app *app, void *state)
{
    (void)state;
    struct order *order = malloc(sizeof *order);
    if (!order) {
        notice_show(app, TONE_BAD, "There is not enough memory for a new document");
        return;
    }
    order->puzzle = app->document ? document_puzzle(app->document) : &platform_puzzle;
    order->size = layout_usual_size(order->puzzle);
    dialog_open(app, (struct dialog){draw, free, order});
}

void new_by_dialog(struct app *app)
{
    files_ask_then(app, (struct sequel){.run = show_dialog});
}
