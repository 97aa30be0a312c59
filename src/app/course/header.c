/* The strip above the board. */
#include "app/course/course.h"
#include "app/shell/app.h"
#include "app/shell/command.h"
#include "app/watch/watch.h"
#include "base/text.h"

enum { HEIGHT = 62, MARGIN = 12, TOP_MARGIN = 7, TITLE_HEIGHT = 26 };

bool course_has_header(const struct app *app)
{
    return app->mode->tell_aim || (app->mode == &watch_mode && course_example(app));
}

static void cut_button(struct app *app, struct sprig_rect *row, const char *name,
                       struct sprig_button button)
{
    command_custom_button(app, sprig_cut_right(row, sprig_button_width(app->ui, button)), name,
                          button);
    sprig_cut_right(row, SPRIG_GAP);
}

static struct label name_level(const struct app *app)
{
    const struct example *example = course_example(app);
    if (example)
        return label_format("%zu. %s", course_number(app), example->title.text);
    if (document_case_count(app->document) == 1)
        return label_format("%s", document_name(app->document));
    return label_format("%s %zu of %zu", text_capitalize(document_puzzle(app->document)->noun).text,
                        app->case_index + 1, document_case_count(app->document));
}

/* Once the aim is met, the way on stands out. */
static void draw_title_row(struct app *app, struct sprig_rect row, bool is_met)
{
    const bool has_next = course_has_next(app);
    if (has_next)
        cut_button(
            app, &row, "level.next",
            (struct sprig_button){"Next level", .look = is_met ? SPRIG_PRIMARY : SPRIG_NORMAL});
    if (course_example(app))
        cut_button(
            app, &row, "file.close",
            (struct sprig_button){"Gallery", .tip = "Back to all the levels",
                                  .look = is_met && !has_next ? SPRIG_PRIMARY : SPRIG_QUIET});
    sprig_label(app->ui, row, sprig_title, name_level(app).text);
}

void course_draw_header(struct app *app, struct sprig_rect *rect)
{
    if (!course_has_header(app))
        return;
    struct sprig *ui = app->ui;
    struct buffer words = {0};
    const bool is_met = app->mode->tell_aim && app->mode->tell_aim(app, &words);
    if (!app->mode->tell_aim)
        buffer_puts(&words, course_example(app)->idea);

    struct sprig_rect strip = sprig_cut_top(rect, HEIGHT);
    sprig_fill(ui, strip, 0, sprig_theme.panel);
    sprig_fill(ui, sprig_cut_top(rect, 1), 0, sprig_theme.border);
    strip = sprig_inset(strip, MARGIN, 0);
    sprig_cut_top(&strip, TOP_MARGIN);
    draw_title_row(app, sprig_cut_top(&strip, TITLE_HEIGHT), is_met);
    const bool fits = sprig_text_width(ui, sprig_body, buffer_text(&words)) <= strip.w;
    sprig_label(ui, strip, fits ? sprig_body : sprig_colored(sprig_small, sprig_theme.text),
                buffer_text(&words));
    buffer_free(&words);
}
