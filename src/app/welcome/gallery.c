#include "app/welcome/gallery.h"

#include "app/shell/app.h"
#include "app/shell/level_preview.h"
#include "app/welcome/examples.h"
#include "base/number.h"

#include <stdlib.h>

enum {
    MARGIN = 22,
    GAP = 10,
    HEADING_HEIGHT = 40,
    SMALLEST_CELL = 8, /* any less leaves too little room for the words */
    MOST_ACROSS = 5,
    CARD_PADDING = 8,
    WORDS_HEIGHT = 60,
    /* The size of all but one of the examples, in cells. */
    COLUMNS = 21,
    ROWS = 13,
};

struct gallery {
    struct example examples[EXAMPLES_MOST];
    struct diorama dioramas[EXAMPLES_MOST];
    size_t count;
    struct sprig_scroll scroll;
};

static bool stage_example(struct diorama *diorama, const struct example *example)
{
    struct error error;
    struct document *document = example_open(example, &error);
    const bool solved = document && diorama_solve(diorama, document_case(document, 0), &error);
    document_free(document);
    return solved &&
           diorama_stage(diorama, example_run(example, diorama->level.puzzle, &diorama->solution),
                         &error);
}

struct gallery *gallery_create(void)
{
    struct gallery *gallery = calloc(1, sizeof *gallery);
    if (!gallery)
        return NULL;
    gallery->count = examples_list(gallery->examples);
    for (size_t i = 0; i < gallery->count; i++)
        if (!stage_example(&gallery->dioramas[i], &gallery->examples[i])) {
            gallery_free(gallery);
            return NULL;
        }
    return gallery;
}

void gallery_free(struct gallery *gallery)
{
    for (size_t i = 0; gallery && i < gallery->count; i++)
        diorama_free(&gallery->dioramas[i]);
    free(gallery);
}

static void open_example(struct app *app, const struct example *example)
{
    struct error error;
    struct document *document = example_open(example, &error);
    if (!document) {
        notice_show(app, TONE_BAD, "Cannot open the example: %s", error.message);
        return;
    }
    app_set_document(app, document);
    const struct analysis *analysis = live_current(app);
    if (analysis)
        playback_choose(&app->playback,
                        example_run(example, document_puzzle(document), &analysis->solution));
    notice_show(app, TONE_PLAIN, "%s", example->idea);
}

/* Cards are as wide as pictures with whole pixels to the cell, which are the sharp ones. */
struct layout {
    int columns;
    int card_width, card_height;
};

static struct layout lay_out(const struct sprig *ui, int width)
{
    const float scale = sprig_scale(ui);
    const int narrowest =
        (int)ceilf(ceilf(SMALLEST_CELL * scale) / scale * COLUMNS) + 2 * CARD_PADDING;
    const int columns = int_clamp((width + GAP) / (narrowest + GAP), 1, MOST_ACROSS);
    const int room = (width + GAP) / columns - GAP - 2 * CARD_PADDING;
    const float cell = floorf((float)room * scale / COLUMNS) / scale;
    return (struct layout){columns, (int)ceilf(cell * COLUMNS) + 2 * CARD_PADDING,
                           (int)ceilf(cell * ROWS) + 2 * CARD_PADDING + WORDS_HEIGHT};
}

/* The end of the examples from `first` on that are of one puzzle. */
static size_t section_end(const struct gallery *gallery, size_t first)
{
    size_t end = first;
    while (end < gallery->count &&
           gallery->dioramas[end].level.puzzle == gallery->dioramas[first].level.puzzle)
        end++;
    return end;
}

static int section_height(struct layout layout, size_t count)
{
    const int rows = ((int)count + layout.columns - 1) / layout.columns;
    return HEADING_HEIGHT + rows * (layout.card_height + GAP);
}

static void draw_heading(struct sprig *ui, struct sprig_rect rect, const struct puzzle *puzzle)
{
    static const char *const questions[PUZZLE_COUNT] = {
        [PUZZLE_PLATFORM] = "Which brother can reach which goal?",
        [PUZZLE_MAZE] = "Does a hand on the hedge lead to the goal?",
    };
    const int width = sprig_text_width(ui, sprig_title, puzzle->title);
    sprig_label(ui, sprig_cut_left(&rect, width + SPRIG_PADDING), sprig_title, puzzle->title);
    sprig_cut_top(&rect, 2); /* to share the baseline */
    sprig_label(ui, rect, sprig_muted, questions[puzzle->id]);
}

static bool draw_card(struct app *app, struct sprig_rect rect, const struct example *example,
                      struct diorama *diorama)
{
    const struct sprig_touch touch = sprig_card(app->ui, rect, example->title.text, false);
    rect = sprig_inset(rect, CARD_PADDING, CARD_PADDING);
    diorama_draw(app, diorama, sprig_cut_top(&rect, rect.h - WORDS_HEIGHT),
                 touch.hovered || touch.focused);
    sprig_cut_top(&rect, 5);
    sprig_label(app->ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_strong,
                example->title.text);
    sprig_paragraph(app->ui, &rect, sprig_small, example->idea);
    return touch.clicked;
}

/* Returns the example clicked, or NULL. */
static const struct example *draw_section(struct app *app, struct gallery *gallery,
                                          struct sprig_rect rect, struct layout layout,
                                          size_t first)
{
    const struct example *clicked = NULL;
    draw_heading(app->ui, sprig_cut_top(&rect, HEADING_HEIGHT),
                 gallery->dioramas[first].level.puzzle);
    for (size_t i = first, end = section_end(gallery, first); i < end; i++) {
        const div_t place = div((int)(i - first), layout.columns);
        const struct sprig_rect card = {rect.x + place.rem * (layout.card_width + GAP),
                                        rect.y + place.quot * (layout.card_height + GAP),
                                        layout.card_width, layout.card_height};
        if (draw_card(app, card, &gallery->examples[i], &gallery->dioramas[i]))
            clicked = &gallery->examples[i];
    }
    return clicked;
}

void gallery_draw(struct app *app, struct gallery *gallery, struct sprig_rect rect)
{
    const struct layout layout = lay_out(app->ui, rect.w - 2 * MARGIN);
    int height = 2 * GAP;
    for (size_t first = 0; first < gallery->count; first = section_end(gallery, first))
        height += section_height(layout, section_end(gallery, first) - first);

    struct sprig_rect content = sprig_scroll_begin(app->ui, rect, &gallery->scroll, height);
    content = sprig_center(content, layout.columns * (layout.card_width + GAP) - GAP,
                           content.h - 2 * GAP);
    const struct example *clicked = NULL;
    for (size_t first = 0; first < gallery->count; first = section_end(gallery, first)) {
        const int section = section_height(layout, section_end(gallery, first) - first);
        const struct example *example =
            draw_section(app, gallery, sprig_cut_top(&content, section), layout, first);
        clicked = example ? example : clicked;
    }
    sprig_scroll_end(app->ui);
    if (clicked)
        open_example(app, clicked);
}
