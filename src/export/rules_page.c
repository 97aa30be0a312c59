#include "export/rules_page.h"

#include "base/number.h"
#include "draw/lessons.h"
#include "draw/look.h"

enum { MOST_COLUMNS = 6, FEWEST_COLUMNS = 4, GAP = 10, PICTURE_HEIGHT = 100 };

static void put_tiles(struct html *page, const struct rules *rules)
{
    buffer_puts(page->out, "<p class=\"tiles\">");
    for (int i = 0; i < rules->tile_count; i++) {
        const struct figure figure = look_tile(rules, rules->tiles[i].symbol);
        if (figure.count == 0)
            continue;
        buffer_puts(page->out, "<span>");
        html_put_icon(page, figure);
        buffer_putc(page->out, ' ');
        html_put_text(page->out, rules->tiles[i].name);
        buffer_puts(page->out, "</span>\n");
    }
    buffer_puts(page->out, "</p>\n");
}

static void put_actors(struct buffer *out, const struct rules *rules, unsigned actors)
{
    if (rules->actor_count > 1 && actors + 1 == 1U << rules->actor_count) {
        buffer_puts(out, "Everyone");
        return;
    }
    for (int actor = 0; actor < rules->actor_count; actor++) {
        if (!(actors & 1U << actor))
            continue;
        html_put_text(out, rules->actors[actor].name);
        buffer_puts(out, actors >> (actor + 1) ? ", " : "");
    }
}

static bool put_lesson(struct html *page, const struct lesson *lesson, double width,
                       struct error *error)
{
    const struct rules *rules = level_rules(&lesson->level);
    const struct run *run = &lesson->solution.runs[lesson->run];
    const struct html_board board = {
        .level = &lesson->level,
        .room = {width, PICTURE_HEIGHT},
        .description = lesson->title.text,
        .solution = &lesson->solution,
        .runs = run,
        .run_count = 1,
        .is_lesson = true,
        .shows_actor = lesson->shows_actor,
        .marks = mask_of_flags(&lesson->level.grid, lesson->marks,
                               look_actor_color(rules, run->actor, THEME_PRINT)),
    };
    buffer_puts(page->out, "<figure>");
    if (!html_put_board(page, &board, error))
        return false;
    buffer_puts(page->out, "<figcaption><b>");
    html_put_text(page->out, lesson->title.text);
    buffer_puts(page->out, "</b>");
    html_put_text(page->out, lesson->words.text);
    put_actors(page->out, rules, lesson->actors);
    buffer_puts(page->out, "</figcaption></figure>\n");
    return true;
}

static bool put_lessons(struct html *page, const struct lesson_list *list, struct error *error)
{
    const int rows = int_max((list->count + MOST_COLUMNS - 1) / MOST_COLUMNS, 1);
    const int columns = int_max((list->count + rows - 1) / rows, FEWEST_COLUMNS);
    buffer_puts(page->out, "<p>");
    html_put_text(page->out, buffer_text(&list->introduction));
    buffer_puts(page->out, "</p>\n<p>");
    html_put_text(page->out, buffer_text(&list->details));
    buffer_printf(
        page->out,
        "</p>\n<div class=\"lessons\" style=\"grid-template-columns: repeat(%d, 1fr)\">\n",
        columns);
    for (int i = 0; i < list->count; i++)
        if (!put_lesson(page, &list->items[i], (double)(HTML_WIDTH + GAP) / columns - GAP, error))
            return false;
    buffer_puts(page->out, "</div>\n");
    return buffer_check(&list->introduction, error) && buffer_check(&list->details, error);
}

bool rules_page_put(struct html *page, const struct rules *rules, struct error *error)
{
    const struct lessons *lessons = rules->puzzle->lessons;
    put_tiles(page, rules);
    if (!lessons)
        return true;
    struct lesson_list list = {0};
    const bool ok = lessons->make(rules, &list, error) && put_lessons(page, &list, error);
    lesson_list_free(&list);
    return ok;
}
