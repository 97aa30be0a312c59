#include "app/shell/notice.h"

#include "app/shell/app.h"
#include "app/shell/art.h"
#include "base/number.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { BANNER_HEIGHT = 38, NOTICE_MOST_WIDTH = 520 };

static const double seconds_to_notice = 2, letters_a_second = 18;

SDL_Color tone_color(enum tone tone)
{
    const SDL_Color colors[] = {
        [TONE_PLAIN] = sprig_theme.accent,
        [TONE_GOOD] = sprig_theme.good,
        [TONE_WARNING] = sprig_theme.warning,
        [TONE_BAD] = sprig_theme.bad,
    };
    return colors[tone];
}

void notice_show(struct app *app, enum tone tone, const char *format, ...)
{
    struct notice *notice = &app->notice;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->tone = tone;
    notice->covered = false;
    notice->until = app->now + seconds_to_notice + (double)strlen(notice->text) / letters_a_second;
    app_redraw(app);
}

static void draw(struct app *app, struct sprig_rect rect,
                 struct sprig_rect (*cut)(struct sprig_rect *, int))
{
    const struct notice *notice = &app->notice;
    struct sprig *ui = app->ui;
    if (app->now >= notice->until)
        return;
    app_redraw_at(app, notice->until);

    const int width = int_min(sprig_text_width(ui, sprig_body, notice->text) + 2,
                              int_min(rect.w, NOTICE_MOST_WIDTH));
    const int height = sprig_paragraph_height(ui, width, sprig_body, notice->text);
    struct sprig_rect text = sprig_center(cut(&rect, height), width, height);
    const struct sprig_rect card = sprig_inset(text, -14, -8);
    sprig_fill(ui, card, 8, sprig_theme.control);
    sprig_outline(ui, card, 8, 1, tone_color(notice->tone));
    sprig_paragraph(ui, &text, sprig_body, notice->text);
}

static void draw_at_foot(struct app *app, struct sprig_rect canvas)
{
    draw(app, sprig_inset(canvas, 2 * SPRIG_PADDING, SPRIG_PADDING + 8), sprig_cut_bottom);
}

void notice_draw_under_dialogs(struct app *app, struct sprig_rect canvas)
{
    if (app->notice.covered)
        draw_at_foot(app, canvas);
}

void notice_draw_over_dialogs(struct app *app, struct sprig_rect canvas, struct sprig_rect window)
{
    if (app->notice.covered)
        return;
    if (app->dialogs.count > 0)
        draw(app, sprig_inset(window, 0, SPRIG_PADDING), sprig_cut_top);
    else
        draw_at_foot(app, canvas);
}

static void draw_banner(struct app *app, struct sprig_rect rect, enum tone tone, const char *title,
                        const struct document_note *note)
{
    struct sprig *ui = app->ui;
    sprig_fill(ui, rect, 0, sprig_mix(sprig_theme.panel, tone_color(tone), 0.18F));
    rect = sprig_inset(rect, SPRIG_GAP, (BANNER_HEIGHT - SPRIG_CONTROL_HEIGHT) / 2);
    sprig_icon(ui, sprig_cut_left(&rect, 30), art_icon(app, ICON_WARNING), tone_color(tone));

    const struct sprig_button dismiss = {
        .id = "Dismiss", .tip = "Dismiss", .look = SPRIG_QUIET, .icon = {.symbol = SPRIG_CROSS}};
    const struct sprig_button details = {.label = "Details", .look = SPRIG_LINK};
    if (sprig_button(ui, sprig_cut_right(&rect, SPRIG_CONTROL_HEIGHT), dismiss))
        app->panels.banner_dismissed = true;
    if (sprig_button(ui, sprig_cut_right(&rect, 64), details))
        dialog_tell_note(app, title, document_name(app->document), note);
    sprig_labelf(ui, rect, sprig_body, "%s: %s", title, note->error.message);
}

void notice_draw_banner(struct app *app, struct sprig_rect *rect)
{
    const struct document *document = app->document;
    if (app->panels.banner_dismissed)
        return;
    if (document_fault(document))
        draw_banner(app, sprig_cut_top(rect, BANNER_HEIGHT), TONE_BAD,
                    "The rest of the file cannot be read", document_fault(document));
    else if (document_warning_count(document) > 0)
        draw_banner(app, sprig_cut_top(rect, BANNER_HEIGHT), TONE_WARNING, "Untidy file",
                    document_warning(document, 0));
}
