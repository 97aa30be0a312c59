#include "app/welcome/gallery.h"

#include "app/shell/level_preview.h"
#include "base/number.h"
#include "editor/rules_store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

extern const struct resource_set embedded_examples;

static bool parse_line(const char *line, struct example *example)
{
    struct label file;
    if (sscanf(line, "%63[^\t]\t%63[^\t]\t%63[^\t]\t%63[^\t]\t%127[^\n]", file.text,
               example->rules.text, example->route.text, example->title.text, example->idea) != 5)
        return false;
    example->file = resource_find(&embedded_examples, file.text);
    return example->file != NULL;
}

size_t examples_list(struct example examples[EXAMPLES_MOST])
{
    const char *index = resource_find(&embedded_examples, "index.tsv")->data;
    size_t count = 0;
    /* The first line names the columns. */
    for (const char *end = strchr(index, '\n'); end && count < EXAMPLES_MOST;
         end = strchr(end + 1, '\n'))
        count += parse_line(end + 1, &examples[count]);
    return count;
}

struct document *example_open(const struct example *example, struct error *error)
{
    const struct resource *file = example->file;
    const struct rules *rules = rules_store_keep(rules_load(example->rules.text, error), error);
    if (!rules)
        return NULL;
    struct document_note failure;
    struct document *document =
        document_from_bytes(file->name, file->data, file->size, rules, &failure);
    if (!document)
        *error = failure.error;
    return document;
}

size_t example_run(const struct example *example, const struct rules *rules,
                   const struct solution *solution)
{
    for (size_t i = 0; i < solution->run_count; i++)
        if (strcmp(rules_name_run(rules, &solution->runs[i]).text, example->route.text) == 0)
            return i;
    return solution_best_run(solution);
}

struct gallery {
    struct example examples[EXAMPLES_MOST];
    struct level_preview previews[EXAMPLES_MOST];
    size_t count;
    struct sprig_scroll scroll;
};

static bool stage_example(struct level_preview *preview, const struct example *example)
{
    struct error error;
    struct document *document = example_open(example, &error);
    const bool solved =
        document && level_preview_solve(preview, document_case(document, 0), &error);
    document_free(document);
    return solved &&
           level_preview_stage(
               preview, example_run(example, level_rules(&preview->level), &preview->solution),
               &error);
}

struct gallery *gallery_create(void)
{
    struct gallery *gallery = calloc(1, sizeof *gallery);
    if (!gallery)
        return NULL;
    gallery->count = examples_list(gallery->examples);
    for (size_t i = 0; i < gallery->count; i++)
        if (!stage_example(&gallery->previews[i], &gallery->examples[i])) {
            gallery_free(gallery);
            return NULL;
        }
    return gallery;
}

void gallery_free(struct gallery *gallery)
{
    for (size_t i = 0; gallery && i < gallery->count; i++)
        level_preview_free(&gallery->previews[i]);
    free(gallery);
}

/* Cards are as wide as pictures with whole pixels to the cell, which are the sharp ones. */
struct card_grid {
    int columns;
    int card_width, card_height;
};

static struct card_grid lay_out(const struct sprig *ui, int width)
{
    const float scale = sprig_scale(ui);
    const int narrowest =
        (int)ceilf(ceilf(SMALLEST_CELL * scale) / scale * COLUMNS) + 2 * CARD_PADDING;
    const int columns = int_clamp((width + GAP) / (narrowest + GAP), 1, MOST_ACROSS);
    const int room = (width + GAP) / columns - GAP - 2 * CARD_PADDING;
    const float cell = floorf((float)room * scale / COLUMNS) / scale;
    return (struct card_grid){columns, (int)ceilf(cell * COLUMNS) + 2 * CARD_PADDING,
                              (int)ceilf(cell * ROWS) + 2 * CARD_PADDING + WORDS_HEIGHT};
}

/* Each contest has a section, and all variants share one, which has no puzzle. */
static const struct puzzle *section_of(const struct gallery *gallery, size_t index)
{
    const struct level *level = &gallery->previews[index].level;
    return rules_are_contests(level_rules(level)) ? level->puzzle : NULL;
}

/* The end of the examples from `first` on that are of one section. */
static size_t section_end(const struct gallery *gallery, size_t first)
{
    size_t end = first;
    while (end < gallery->count && section_of(gallery, end) == section_of(gallery, first))
        end++;
    return end;
}

static int section_height(struct card_grid cards, size_t count)
{
    const int rows = ((int)count + cards.columns - 1) / cards.columns;
    return HEADING_HEIGHT + rows * (cards.card_height + GAP);
}

static void draw_heading(struct sprig *ui, struct sprig_rect rect, const struct puzzle *puzzle)
{
    const char *title = puzzle ? puzzle->title : "Other rules";
    const char *question = puzzle ? puzzle->question : "What if the rules were different?";
    const int width = sprig_text_width(ui, sprig_title, title);
    sprig_label(ui, sprig_cut_left(&rect, width + SPRIG_PADDING), sprig_title, title);
    sprig_cut_top(&rect, 2); /* to share the baseline */
    if (question)
        sprig_label(ui, rect, sprig_muted, question);
}

static bool draw_card(struct screen *screen, struct sprig_rect rect, const struct example *example,
                      struct level_preview *preview)
{
    const struct sprig_touch touch = sprig_card(screen->ui, rect, example->title.text, false);
    rect = sprig_inset(rect, CARD_PADDING, CARD_PADDING);
    level_preview_draw(screen, preview, sprig_cut_top(&rect, rect.h - WORDS_HEIGHT),
                       touch.hovered || touch.focused);
    sprig_cut_top(&rect, 5);
    sprig_label(screen->ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_strong,
                example->title.text);
    sprig_paragraph(screen->ui, &rect, sprig_small, example->idea);
    return touch.clicked;
}

/* Returns the example clicked, or NULL. */
static const struct example *draw_section(struct screen *screen, struct gallery *gallery,
                                          struct sprig_rect rect, struct card_grid cards,
                                          size_t first)
{
    const struct example *clicked = NULL;
    draw_heading(screen->ui, sprig_cut_top(&rect, HEADING_HEIGHT), section_of(gallery, first));
    for (size_t i = first, end = section_end(gallery, first); i < end; i++) {
        const div_t place = div((int)(i - first), cards.columns);
        const struct sprig_rect card = {rect.x + place.rem * (cards.card_width + GAP),
                                        rect.y + place.quot * (cards.card_height + GAP),
                                        cards.card_width, cards.card_height};
        if (draw_card(screen, card, &gallery->examples[i], &gallery->previews[i]))
            clicked = &gallery->examples[i];
    }
    return clicked;
}

const struct example *gallery_draw(struct screen *screen, struct gallery *gallery,
                                   struct sprig_rect rect)
{
    const struct card_grid cards = lay_out(screen->ui, rect.w - 2 * MARGIN);
    int height = 2 * GAP;
    for (size_t first = 0; first < gallery->count; first = section_end(gallery, first))
        height += section_height(cards, section_end(gallery, first) - first);

    struct sprig_rect content = sprig_scroll_begin(screen->ui, rect, &gallery->scroll, height);
    content =
        sprig_center(content, cards.columns * (cards.card_width + GAP) - GAP, content.h - 2 * GAP);
    const struct example *clicked = NULL;
    for (size_t first = 0; first < gallery->count; first = section_end(gallery, first)) {
        const int section = section_height(cards, section_end(gallery, first) - first);
        const struct example *example =
            draw_section(screen, gallery, sprig_cut_top(&content, section), cards, first);
        clicked = example ? example : clicked;
    }
    sprig_scroll_end(screen->ui);
    return clicked;
}
