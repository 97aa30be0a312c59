#include "app/help/help.h"

#include "app/help/keys.h"
#include "app/help/lessons.h"
#include "app/shell/app.h"
#include "app/shell/art.h"
#include "app/watch/watch.h"
#include "base/number.h"
#include "hedgehop/puzzles.h"
#include "puzzles/platform/rules.h"

#include <stdlib.h>

enum {
    WIDTH = 900,
    HEIGHT = 540,
    TABS_WIDTH = 480,
    WORDS_HEIGHT = 49,
    CARD_PADDING = 8,
    FACE_SIZE = 22,
    ROWS = 2
};

enum tab { TAB_KEYS, TAB_MOVES, TAB_MAZES, TAB_COUNT };

struct help {
    int tab;
    struct sprig_scroll keys;
    struct lessons moves, mazes;
};

static void destroy(void *state)
{
    struct help *help = state;
    lessons_free(&help->moves);
    lessons_free(&help->mazes);
    free(help);
}

static void draw_brothers(struct app *app, struct sprig_rect rect, unsigned brothers)
{
    struct buffer names = {0};
    rect.x -= FACE_SIZE / 6;
    for (int brother = 0; brother < BROTHER_COUNT; brother++)
        if (brothers & 1U << brother) {
            art_figure(app, sprig_cut_left(&rect, FACE_SIZE - 2),
                       cast_actor(&platform_puzzle, brother));
            buffer_printf(&names, "%s%s", names.size ? ", " : "", platform_brothers[brother].name);
        }
    sprig_cut_left(&rect, 4);
    const bool all = brothers + 1 == 1U << BROTHER_COUNT;
    sprig_label(app->ui, rect, sprig_small, all ? "All three" : buffer_text(&names));
    buffer_free(&names);
}

static void draw_lesson(struct app *app, struct sprig_rect rect, struct lesson *lesson)
{
    struct sprig *ui = app->ui;
    const struct grid *grid = &lesson->diorama.level.grid;
    const struct sprig_touch touch = sprig_card(ui, rect, lesson->title.text, false);
    rect = sprig_inset(rect, CARD_PADDING, CARD_PADDING);
    const int words = WORDS_HEIGHT + (lesson->words ? 12 : 0);
    const int cell = int_min(rect.w / grid->width, (rect.h - words) / grid->height);
    rect = sprig_center(rect, cell * grid->width, rect.h);
    diorama_draw(app, &lesson->diorama, sprig_cut_top(&rect, cell * grid->height),
                 (touch.hovered || touch.focused) && !touch.clicked);
    sprig_cut_top(&rect, 5);
    sprig_label(ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_strong, lesson->title.text);
    if (lesson->words)
        sprig_paragraph(ui, &rect, sprig_small, lesson->words);
    else
        draw_brothers(app, sprig_cut_top(&rect, FACE_SIZE + 2), lesson->brothers);
}

static void draw_lessons(struct app *app, struct sprig_rect rect, struct lessons *lessons,
                         const char *introduction)
{
    const int columns = ((int)lessons->count + ROWS - 1) / ROWS;
    sprig_paragraph(app->ui, &rect, sprig_muted, introduction);
    sprig_cut_top(&rect, 2 * SPRIG_GAP);
    const int across = (rect.w + SPRIG_GAP) / columns, down = (rect.h + SPRIG_GAP) / ROWS;
    for (int i = 0; i < (int)lessons->count; i++) {
        const struct sprig_rect card = {rect.x + i % columns * across, rect.y + i / columns * down,
                                        across - SPRIG_GAP, down - SPRIG_GAP};
        draw_lesson(app, card, &lessons->items[i]);
    }
}

static bool draw(struct app *app, void *state)
{
    static const char *const tabs[TAB_COUNT] = {"Keys", "The brothers' moves", "The maze's rule"};
    struct help *help = state;
    struct sprig *ui = app->ui;
    struct sprig_rect body = sprig_dialog_begin(ui, "Help", WIDTH, HEIGHT);
    struct sprig_rect bar = sprig_cut_top(&body, SPRIG_CONTROL_HEIGHT);
    sprig_segments(ui, sprig_cut_left(&bar, TABS_WIDTH), tabs, TAB_COUNT, &help->tab);
    const int turn = sprig_key(ui, SDLK_RIGHT, 0) - sprig_key(ui, SDLK_LEFT, 0);
    help->tab = (help->tab + turn + TAB_COUNT) % TAB_COUNT;
    sprig_cut_top(&body, 2 * SPRIG_GAP);

    if (help->tab == TAB_KEYS)
        keys_draw(ui, body, &help->keys, app->home_mode != &watch_mode);
    else if (help->tab == TAB_MOVES)
        draw_lessons(app, body, &help->moves,
                     "A brother moves only while he is on a ladder or a platform; otherwise he "
                     "falls, and under the last row is a pit. The tinted cells must be free of "
                     "platforms. Each move works to the left too. Point at one to see it made.");
    else
        draw_lessons(app, body, &help->mazes,
                     "From each entrance a walker faces inward and keeps his right hand on the "
                     "hedge. The answer is how many of them find the goal. Point at a maze to see "
                     "it walked.");
    const bool closed = sprig_key(ui, SDLK_F1, 0) || sprig_key(ui, SDLK_RETURN, 0);
    return !sprig_dialog_end(ui) && !closed;
}

void help_open(struct app *app)
{
    struct help *help = calloc(1, sizeof *help);
    struct error error = {.message = "out of memory"};
    if (help && lessons_of_moves(&help->moves, &error) && lessons_of_mazes(&help->mazes, &error)) {
        dialog_open(app, (struct dialog){draw, destroy, help});
        return;
    }
    if (help)
        destroy(help);
    notice_show(app, TONE_BAD, "Cannot show the help: %s", error.message);
}
