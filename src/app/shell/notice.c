#include "app/shell/notice.h"

#include "base/number.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { NOTICE_MOST_WIDTH = 520 };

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

void notice_show(struct notice *notice, enum tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->tone = tone;
    notice->covered = false;
    notice->until =
        notice->screen->now + seconds_to_notice + (double)strlen(notice->text) / letters_a_second;
    screen_redraw(notice->screen);
}

static void draw(const struct notice *notice, struct sprig_rect rect,
                 struct sprig_rect (*cut)(struct sprig_rect *, int))
{
    struct sprig *ui = notice->screen->ui;
    if (notice->screen->now >= notice->until)
        return;
    screen_redraw_at(notice->screen, notice->until);

    const int width = int_min(sprig_text_width(ui, sprig_body, notice->text) + 2,
                              int_min(rect.w, NOTICE_MOST_WIDTH));
    const int height = sprig_paragraph_height(ui, width, sprig_body, notice->text);
    struct sprig_rect text = sprig_center(cut(&rect, height), width, height);
    const struct sprig_rect card = sprig_inset(text, -14, -8);
    sprig_fill(ui, card, 8, sprig_theme.control);
    sprig_outline(ui, card, 8, 1, tone_color(notice->tone));
    sprig_paragraph(ui, &text, sprig_body, notice->text);
}

void notice_draw_at_foot(const struct notice *notice, struct sprig_rect canvas)
{
    draw(notice, sprig_inset(canvas, 2 * SPRIG_PADDING, SPRIG_PADDING + 8), sprig_cut_bottom);
}

void notice_draw_at_top(const struct notice *notice, struct sprig_rect window)
{
    draw(notice, sprig_inset(window, 0, SPRIG_PADDING), sprig_cut_top);
}
