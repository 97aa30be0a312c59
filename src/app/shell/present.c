#include "app/shell/present.h"

#include "app/shell/app.h"
#include "app/shell/boards.h"
#include "app/shell/command.h"
#include "base/array.h"
#include "export/page.h"

enum { CAPTION_HEIGHT = 64, CAPTION_MARGIN = 24, LARGEST_TYPE = 21, SMALLEST_TYPE = 11 };
enum { BAR_HEIGHT = 36 };

static void toggle(struct app *app)
{
    app->presenting = !app->presenting;
    sprig_focus(app->ui, NULL);
    if (app->presenting)
        notice_show(&app->notice, TONE_PLAIN, "%sEscape leaves.",
                    app->mode->step ? "PageDown and PageUp step. " : "");
}

static bool has_rulers(const struct app *app, int value)
{
    (void)value;
    return boards_have_rulers(app);
}

static void stop_without_document(struct app *app)
{
    app->presenting &= app->document != NULL;
}

static const struct command commands[] = {
    {"view.present", "Present", "Fill the screen with the level, for a class",
     .keys = {{SDLK_F11, 0}}, .run = toggle},
    {"show.rulers", "Rulers", "Number the columns and rows", .keys = {{SDLK_u, KMOD_CTRL}},
     .run = boards_toggle_rulers, .checked = has_rulers},
};

const struct feature present_feature = {
    .title = "View",
    .commands = commands,
    .command_count = COUNT_OF(commands),
    .document_replaced = stop_without_document,
};

/* A clicker has only PageUp and PageDown, so they step, and with Shift change the case. */
bool present_take_key(struct app *app, struct shortcut key)
{
    if (shortcut_equal(key, (struct shortcut){SDLK_ESCAPE, 0})) {
        toggle(app);
        return true;
    }
    if (key.key != SDLK_PAGEUP && key.key != SDLK_PAGEDOWN)
        return false;
    if (key.modifiers != 0 || !app->mode->step)
        return command_run_key(app, (struct shortcut){key.key, 0});
    app->mode->step(app, key.key == SDLK_PAGEDOWN ? 1 : -1);
    return true;
}

/* The strip keeps its height, so that the level stays still, and the type gives way. */
static void draw_words(struct sprig *ui, struct sprig_rect rect, const char *text)
{
    struct sprig_style style = {SPRIG_MEDIUM, LARGEST_TYPE, .align = SPRIG_ALIGN_CENTER};
    while (style.size > SMALLEST_TYPE && sprig_paragraph_height(ui, rect.w, style, text) > rect.h)
        style.size--;
    rect = sprig_center(rect, rect.w, sprig_paragraph_height(ui, rect.w, style, text));
    sprig_paragraph(ui, &rect, style, text);
}

void present_draw_caption(struct app *app, struct sprig_rect *rect)
{
    const struct mode *mode = app->mode;
    const int bar_height = mode->draw_presented_bar ? BAR_HEIGHT : 0;
    struct sprig_rect strip = sprig_cut_bottom(rect, CAPTION_HEIGHT + bar_height);
    sprig_fill(app->ui, strip, 0, sprig_theme.panel);
    strip = sprig_inset(strip, CAPTION_MARGIN, 0);
    if (mode->draw_presented_bar)
        mode->draw_presented_bar(app, sprig_cut_top(&strip, bar_height));

    struct buffer text = {0};
    if (mode->narrate)
        mode->narrate(app, &text);
    if (text.size == 0 && app_result(app))
        page_append_answer(&text, buffer_text(&app_result(app)->solution.answer));
    draw_words(app->ui, strip, buffer_text(&text));
    buffer_free(&text);
}
