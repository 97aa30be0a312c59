#include "app/help/help.h"

#include "app/shell/app.h"
#include "app/shell/level_preview.h"
#include "app/watch/watch.h"
#include "base/number.h"
#include "draw/lessons.h"
#include "draw/look.h"

#include <stdlib.h>

enum {
    WIDTH = 900,
    HEIGHT = 540,
    TAB_WIDTH = 160,
    WORDS_HEIGHT = 49,
    CARD_PADDING = 8,
    FACE_SIZE = 22,
    LEAST_FACE_STRIDE = 13,
    ROWS_IN_VIEW = 2,
    MOST_COLUMNS = 5,
    LEAST_CARD_WIDTH = 150,
};

/* One puzzle's lessons. */
struct lesson_tab {
    const struct rules *rules;
    struct lesson_list list;
    struct level_preview
        previews[LESSONS_MOST]; /* each has taken its lesson's level and solution */
    struct sprig_scroll scroll;
};

struct help {
    int chosen; /* among the tabs of lessons; the keys come after them */
    struct sprig_scroll keys;
    struct lesson_tab tabs[PUZZLE_LIST_MOST];
    int tab_count;
};

static void destroy(void *state)
{
    struct help *help = state;
    for (int i = 0; i < help->tab_count; i++) {
        struct lesson_tab *tab = &help->tabs[i];
        for (int j = 0; j < tab->list.count; j++)
            level_preview_free(&tab->previews[j]);
        lesson_list_free(&tab->list);
    }
    free(help);
}

static void name_actors(const struct rules *rules, unsigned actors, struct buffer *out)
{
    static const char *const everyone[RULES_MOST_ACTORS + 1] = {
        [2] = "Both", "All three", "All four", "All five", "All six"};
    if (actors + 1 == 1U << rules->actor_count && everyone[rules->actor_count]) {
        buffer_puts(out, everyone[rules->actor_count]);
        return;
    }
    for (int actor = 0; actor < rules->actor_count; actor++)
        if (actors & 1U << actor)
            buffer_printf(out, "%s%s", out->size ? ", " : "", rules->actors[actor].name);
}

/* The faces close up to make room for the names. If that is not enough, a tooltip has those. */
static void draw_actors(struct screen *screen, struct sprig_rect rect, const struct rules *rules,
                        unsigned actors)
{
    struct buffer names = {0};
    name_actors(rules, actors, &names);
    const int width = sprig_text_width(screen->ui, sprig_small, buffer_text(&names)) + 2;
    const int room = (rect.w - width - FACE_SIZE) / int_max(__builtin_popcount(actors) - 1, 1);
    const bool fits = room >= LEAST_FACE_STRIDE;
    const int stride = fits ? int_min(room, FACE_SIZE - 2) : FACE_SIZE - 2;
    struct sprig_rect face = {rect.x - FACE_SIZE / 6 - stride, rect.y, FACE_SIZE - 2, rect.h};
    for (int actor = 0; actor < rules->actor_count; actor++)
        if (actors & 1U << actor) {
            face.x += stride;
            screen_figure(screen, face, look_actor(rules, actor));
        }
    sprig_cut_left(&rect, face.x + face.w + 4 - rect.x);
    if (fits)
        sprig_label(screen->ui, rect, sprig_small, buffer_text(&names));
    else
        sprig_tip(screen->ui, buffer_text(&names), NULL);
    buffer_free(&names);
}

static void draw_lesson(struct screen *screen, struct sprig_rect rect, const struct lesson *lesson,
                        struct level_preview *preview)
{
    struct sprig *ui = screen->ui;
    const struct grid *grid = &preview->level.grid;
    const struct sprig_touch touch = sprig_card(ui, rect, lesson->title.text, false);
    rect = sprig_inset(rect, CARD_PADDING, CARD_PADDING);
    const int words = WORDS_HEIGHT + (lesson->words.text[0] ? 12 : 0);
    const int cell = int_min(rect.w / grid->width, (rect.h - words) / grid->height);
    level_preview_draw(screen, preview, sprig_cut_top(&rect, cell * grid->height),
                       (touch.hovered || touch.focused) && !touch.clicked);
    sprig_cut_top(&rect, 5);
    sprig_label(ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_strong, lesson->title.text);
    if (lesson->words.text[0])
        sprig_paragraph(ui, &rect, sprig_small, lesson->words.text);
    else
        draw_actors(screen, sprig_cut_top(&rect, FACE_SIZE + 2), level_rules(&preview->level),
                    lesson->actors);
}

static void draw_lessons(struct screen *screen, struct sprig_rect rect, struct lesson_tab *tab)
{
    const int count = tab->list.count;
    const int columns = int_clamp((count + ROWS_IN_VIEW - 1) / ROWS_IN_VIEW, 1,
                                  int_min(MOST_COLUMNS, rect.w / LEAST_CARD_WIDTH));
    const int rows = (count + columns - 1) / columns;
    sprig_paragraph(screen->ui, &rect, sprig_muted, buffer_text(&tab->list.introduction));
    sprig_cut_top(&rect, 2 * SPRIG_GAP);
    const int down = (rect.h + SPRIG_GAP) / ROWS_IN_VIEW;
    const bool scrolls = rows > ROWS_IN_VIEW;
    if (scrolls)
        rect = sprig_scroll_begin(screen->ui, rect, &tab->scroll, rows * down - SPRIG_GAP);
    const int across = (rect.w + SPRIG_GAP) / columns;
    for (int i = 0; i < count; i++) {
        const struct sprig_rect card = {rect.x + i % columns * across, rect.y + i / columns * down,
                                        across - SPRIG_GAP, down - SPRIG_GAP};
        draw_lesson(screen, card, &tab->list.items[i], &tab->previews[i]);
    }
    if (scrolls)
        sprig_scroll_end(screen->ui);
}

static bool draw(struct app *app, void *state)
{
    struct help *help = state;
    struct sprig *ui = app->ui;
    const int count = 1 + help->tab_count;
    const char *titles[1 + PUZZLE_LIST_MOST];
    for (int i = 0; i < help->tab_count; i++)
        titles[i] = help->tabs[i].rules->puzzle->lessons->title;
    titles[help->tab_count] = "Keys";

    struct sprig_rect body = sprig_dialog_begin(ui, "Help", WIDTH, HEIGHT);
    struct sprig_rect bar = sprig_cut_top(&body, SPRIG_CONTROL_HEIGHT);
    sprig_segments(ui, sprig_cut_left(&bar, count * TAB_WIDTH), titles, count, &help->chosen);
    const int turn = sprig_key(ui, SDLK_RIGHT, 0) - sprig_key(ui, SDLK_LEFT, 0);
    help->chosen = (help->chosen + turn + count) % count;
    sprig_cut_top(&body, 2 * SPRIG_GAP);

    if (help->chosen == help->tab_count)
        help_draw_keys(app, body, &help->keys, app->home_mode != &watch_mode);
    else
        draw_lessons(&app->screen, body, &help->tabs[help->chosen]);
    const bool closed = sprig_key(ui, SDLK_F1, 0) || sprig_key(ui, SDLK_RETURN, 0);
    return !sprig_dialog_end(ui) && !closed;
}

static bool stage_lesson(struct level_preview *preview, struct lesson *lesson, struct error *error)
{
    preview->level = lesson->level;
    preview->solution = lesson->solution;
    lesson->level.grid = (struct grid){0};
    lesson->solution = (struct solution){0};
    preview->shows_actor = lesson->shows_actor;
    if (lesson->marks)
        preview->mask = mask_of_flags(&preview->level.grid, lesson->marks,
                                      look_actor_color(level_rules(&preview->level),
                                                       preview->solution.runs[lesson->run].actor,
                                                       THEME_SCREEN));
    return level_preview_stage(preview, lesson->run, error);
}

static bool make_tab(struct lesson_tab *tab, const struct rules *rules, struct error *error)
{
    const struct lessons *lessons = rules->puzzle->lessons;
    tab->rules = rules;
    if (!lessons->make(rules, &tab->list, error))
        return false;
    for (int i = 0; i < tab->list.count; i++)
        if (!stage_lesson(&tab->previews[i], &tab->list.items[i], error))
            return false;
    buffer_printf(&tab->list.introduction, " %s", lessons->invitation);
    return buffer_check(&tab->list.introduction, error);
}

static void choose_rules_in_force(struct help *help, const struct rules *rules)
{
    for (int i = 0; i < help->tab_count; i++)
        if (help->tabs[i].rules == rules)
            help->chosen = i;
}

void help_open(struct app *app)
{
    struct error error;
    struct help *help = calloc(1, sizeof *help);
    bool ok = help || error_no_memory(&error);
    for (const struct puzzle *const *puzzle = puzzle_list; help && ok && *puzzle; puzzle++)
        if ((*puzzle)->lessons)
            ok = make_tab(&help->tabs[help->tab_count++], app_rules_for(app, *puzzle), &error);
    if (ok) {
        choose_rules_in_force(help, app_rules(app));
        app_open_dialog(app, (struct dialog){draw, destroy, help});
        return;
    }
    if (help)
        destroy(help);
    notice_show(&app->notice, TONE_BAD, "Cannot show the help: %s", error.message);
}
