#include "app/welcome/gallery.h"

#include "app/shell/level_preview.h"
#include "base/number.h"
#include "draw/lessons.h"
#include "explain/words.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    MARGIN = 22,
    GAP = 10,
    TITLE_HEIGHT = 28,
    HEADING_HEIGHT = TITLE_HEIGHT + SPRIG_LINE_HEIGHT + GAP,
    SMALLEST_CELL = 8, /* any less leaves too little room for the words */
    MOST_ACROSS = 5,
    CARD_PADDING = 8,
    WORDS_HEIGHT = 60,
    TICK_HEIGHT = 20,
    /* The size of all but one of the examples, in cells. */
    COLUMNS = 21,
    ROWS = 13,
};

struct gallery {
    struct example examples[EXAMPLES_MOST];
    struct level_preview previews[EXAMPLES_MOST];
    size_t count;
    struct sprig_scroll scroll;

    /* As last drawn. */
    struct sprig_rect cards[EXAMPLES_MOST]; /* from the top of what scrolls */
    size_t focused;
    bool has_focus;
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

struct section {
    const char *title, *question, *explanation;
};

/* Each contest has one. The challenges share one, and so do the variants. */
static struct section section_of(const struct gallery *gallery, size_t index)
{
    const struct level *level = &gallery->previews[index].level;
    const struct puzzle *puzzle = level->puzzle;
    if (gallery->examples[index].is_challenge)
        return (struct section){
            "Challenges", "Can you work these out?",
            "They open in Play or Predict, with no route shown. A click makes only one move."};
    if (!rules_are_contests(level_rules(level)))
        return (struct section){"Other rules", "What if the rules were different?",
                                "Open one, and F1 shows its rules in pictures."};
    return (struct section){puzzle->title, puzzle->question,
                            puzzle->lessons ? puzzle->lessons->answer_means : NULL};
}

/* The end of the examples from `first` on that are of one section. */
static size_t section_end(const struct gallery *gallery, size_t first)
{
    const char *title = section_of(gallery, first).title;
    size_t end = first;
    while (end < gallery->count && strcmp(section_of(gallery, end).title, title) == 0)
        end++;
    return end;
}

/* Fills in the cards' places. Returns the height of it all. */
static int place_cards(struct gallery *gallery, struct card_grid grid)
{
    int bottom = 0;
    for (size_t first = 0, end; first < gallery->count; first = end) {
        const int top = bottom + HEADING_HEIGHT;
        end = section_end(gallery, first);
        for (size_t i = first; i < end; i++) {
            const div_t place = div((int)(i - first), grid.columns);
            gallery->cards[i] = (struct sprig_rect){place.rem * (grid.card_width + GAP),
                                                    top + place.quot * (grid.card_height + GAP),
                                                    grid.card_width, grid.card_height};
            bottom = gallery->cards[i].y + grid.card_height + GAP;
        }
    }
    return bottom + GAP;
}

/* The nearest card that lies that way. Left and right run on into the next row. */
static size_t neighbour(const struct gallery *gallery, size_t from, enum direction direction)
{
    const struct point way = point_step((struct point){0, 0}, direction);
    const struct sprig_rect *cards = gallery->cards;
    if (way.x != 0)
        return (size_t)int_clamp((int)from + way.x, 0, (int)gallery->count - 1);
    size_t nearest = from;
    int least = INT_MAX;
    for (size_t i = 0; i < gallery->count; i++) {
        const int ahead = (cards[i].y - cards[from].y) * way.y;
        const int distance = 2 * MOST_ACROSS * ahead + abs(cards[i].x - cards[from].x);
        if (ahead > 0 && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

void gallery_move(struct gallery *gallery, struct sprig *ui, enum direction direction)
{
    if (gallery->has_focus)
        gallery->focused = neighbour(gallery, gallery->focused, direction);
    const struct sprig_rect card = gallery->cards[gallery->focused];
    sprig_focus(ui, gallery->examples[gallery->focused].title.text);
    sprig_scroll_reveal(&gallery->scroll, card.y - HEADING_HEIGHT, HEADING_HEIGHT + card.h + GAP);
}

/* The words on its tick, or none. */
static struct label achievement(const struct gallery *gallery, struct gallery_view view,
                                size_t index)
{
    const struct level_preview *preview = &gallery->previews[index];
    const struct rules *rules = level_rules(&preview->level);
    const struct record record =
        settings_record_of(view.settings, gallery->examples[index].file->name);
    if (view.predicts)
        return label_format("%s", record.predicted ? "✓ Predicted" : "");
    const int hero = example_hero(&gallery->examples[index], rules, &preview->solution);
    for (int actor = 0; actor < RECORD_MOST_ACTORS; actor++)
        if ((hero < 0 || actor == hero) && record.bests[actor] != RECORD_NO_BEST)
            return label_format("✓ %s · %s", rules_name_actor(rules, actor).text,
                                words_count((size_t)record.bests[actor], rules->puzzle->unit).text);
    return (struct label){""};
}

struct label gallery_progress(const struct gallery *gallery, struct gallery_view view)
{
    size_t ticks = 0;
    for (size_t i = 0; i < gallery->count; i++)
        ticks += achievement(gallery, view, i).text[0] != '\0';
    return label_format("%zu of %zu %s", ticks, gallery->count,
                        view.predicts ? "predicted" : "won");
}

static void draw_heading(struct sprig *ui, struct sprig_rect rect, struct section section)
{
    struct sprig_rect line = sprig_cut_top(&rect, TITLE_HEIGHT);
    const int width = sprig_text_width(ui, sprig_title, section.title);
    sprig_label(ui, sprig_cut_left(&line, width + SPRIG_PADDING), sprig_title, section.title);
    sprig_cut_top(&line, 2); /* to share the baseline */
    if (section.question)
        sprig_label(ui, line, sprig_body, section.question);
    if (section.explanation)
        sprig_label(ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_muted, section.explanation);
}

static void draw_tick(struct sprig *ui, struct sprig_rect picture, const char *words)
{
    const struct sprig_style style = {SPRIG_SEMIBOLD, 11, sprig_theme.on_accent,
                                      SPRIG_ALIGN_CENTER};
    struct sprig_rect rect = sprig_inset(picture, -CARD_PADDING / 2, -CARD_PADDING / 2);
    rect = sprig_cut_top(&rect, TICK_HEIGHT);
    rect = sprig_cut_left(&rect, sprig_text_width(ui, style, words) + 2 * SPRIG_GAP);
    sprig_fill(ui, rect, SPRIG_RADIUS, sprig_theme.good);
    sprig_label(ui, rect, style, words);
}

static struct sprig_touch draw_card(struct gallery *gallery, struct gallery_view view,
                                    struct sprig_rect rect, size_t index)
{
    struct sprig *ui = view.screen->ui;
    const struct example *example = &gallery->examples[index];
    struct level_preview *preview = &gallery->previews[index];
    const struct label tick = achievement(gallery, view, index);
    const struct sprig_touch touch = sprig_card(ui, rect, example->title.text, false);
    rect = sprig_inset(rect, CARD_PADDING, CARD_PADDING);
    const struct sprig_rect picture = sprig_cut_top(&rect, rect.h - WORDS_HEIGHT);
    preview->hides_answer = view.predicts || example->is_challenge;
    level_preview_draw(view.screen, preview, picture, touch.hovered || touch.focused);
    if (tick.text[0])
        draw_tick(ui, picture, tick.text);
    sprig_cut_top(&rect, 5);
    sprig_labelf(ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_strong, "%zu. %s", index + 1,
                 example->title.text);
    const struct rules *rules = level_rules(&preview->level);
    sprig_paragraph(ui, &rect, sprig_small, view.predicts ? rules->name : example->idea);
    return touch;
}

const struct example *gallery_draw(struct gallery *gallery, struct gallery_view view,
                                   struct sprig_rect rect)
{
    struct sprig *ui = view.screen->ui;
    const struct card_grid grid = lay_out(ui, rect.w - 2 * MARGIN);
    struct sprig_rect content =
        sprig_scroll_begin(ui, rect, &gallery->scroll, place_cards(gallery, grid));
    content = sprig_center(content, grid.columns * (grid.card_width + GAP) - GAP, content.h);
    const struct example *clicked = NULL;
    gallery->has_focus = false;
    for (size_t i = 0, end = 0; i < gallery->count; i++) {
        struct sprig_rect card = gallery->cards[i];
        card.x += content.x;
        card.y += content.y;
        if (i == end) {
            end = section_end(gallery, i);
            draw_heading(
                ui, (struct sprig_rect){card.x, card.y - HEADING_HEIGHT, content.w, HEADING_HEIGHT},
                section_of(gallery, i));
        }
        const struct sprig_touch touch = draw_card(gallery, view, card, i);
        gallery->has_focus |= touch.focused;
        if (touch.focused || touch.clicked)
            gallery->focused = i;
        if (touch.clicked)
            clicked = &gallery->examples[i];
    }
    sprig_scroll_end(ui);
    return clicked;
}
