#include "app/test_program/verdict_pictures.h"

#include "base/number.h"
#include "draw/look.h"

enum { LARGEST_CELL = 26 };

static void stage_picture(struct level_preview *preview, const struct lesson *picture)
{
    *preview = (struct level_preview){picture->level, picture->solution, .shows_actor = true};
    const uint32_t color =
        look_actor_color(picture->level.rules, picture->solution.runs->actor, THEME_SCREEN);
    preview->mask = mask_of_flags(&preview->level.grid, picture->marks, color);
    (void)level_preview_stage(preview, 0, &(struct error){0});
}

void verdict_pictures_open(struct verdict_pictures *pictures, struct screen *screen,
                           const struct inference *inference)
{
    pictures->screen = screen;
    pictures->count = inference_pick_pictures(inference, pictures->differences);
    for (size_t i = 0; i < pictures->count; i++) {
        stage_picture(&pictures->previews[i][0], &pictures->differences[i]->ruled);
        stage_picture(&pictures->previews[i][1], &pictures->differences[i]->made);
    }
}

void verdict_pictures_close(struct verdict_pictures *pictures)
{
    for (size_t i = 0; i < 2 * pictures->count; i++) {
        timeline_free(pictures->previews[i / 2][i % 2].timeline);
        stage_free(pictures->previews[i / 2][i % 2].stage);
    }
    pictures->count = 0;
}

/* Returns the height taken. */
static int draw_picture(struct screen *screen, struct sprig_rect rect, const char *title,
                        const char *heading, const struct lesson *picture,
                        struct level_preview *preview)
{
    struct sprig *ui = screen->ui;
    const struct grid *grid = &picture->level.grid;
    const int top = rect.y, cell = int_min(rect.w / grid->width, LARGEST_CELL);
    sprig_label(ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_small, heading);
    struct sprig_rect frame = sprig_cut_top(&rect, cell * grid->height);
    frame.w = cell * grid->width;
    const struct sprig_touch touch =
        sprig_area(ui, frame, label_format("%s %s", title, heading).text);
    level_preview_draw(screen, preview, frame, (touch.hovered || touch.focused) && !touch.clicked);
    if (picture->words.text[0])
        sprig_label(ui, sprig_cut_top(&rect, SPRIG_LINE_HEIGHT), sprig_small, picture->words.text);
    return rect.y - top;
}

void verdict_pictures_draw(struct verdict_pictures *pictures, struct sprig_rect *rect)
{
    struct screen *screen = pictures->screen;
    for (size_t i = 0; i < pictures->count; i++) {
        const struct difference *difference = pictures->differences[i];
        sprig_label(screen->ui, sprig_cut_top(rect, SPRIG_LINE_HEIGHT), sprig_strong,
                    difference->title.text);
        const int ruled =
            draw_picture(screen, sprig_column(*rect, 0, 2), difference->title.text, "By the rules",
                         &difference->ruled, &pictures->previews[i][0]);
        const int made =
            draw_picture(screen, sprig_column(*rect, 1, 2), difference->title.text,
                         "In your program", &difference->made, &pictures->previews[i][1]);
        sprig_cut_top(rect, int_max(ruled, made) + SPRIG_GAP);
    }
}
