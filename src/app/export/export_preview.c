#include "app/export/export_preview.h"

#include "app/picker/picker.h"
#include "app/shell/app.h"
#include "app/shell/sentence.h"

#include <stdio.h>
#include <string.h>

enum { BAR_WIDTH = 120, BAR_HEIGHT = 6, REASON_WIDTH = 380, MOST_COLUMNS = 120 };

/* As many of its first lines as fit, long ones broken. */
static void draw_text_start(struct sprig *ui, struct sprig_rect rect, const char *text)
{
    const size_t columns = (size_t)SDL_clamp(
        rect.w * 10 / SDL_max(sprig_text_width(ui, sprig_mono, "0123456789"), 1) - 1, 1,
        MOST_COLUMNS);
    while (*text && rect.h >= SPRIG_LINE_HEIGHT) {
        const char *end = memchr(text, '\n', strnlen(text, columns + 1));
        const size_t length = end ? (size_t)(end - text) : strnlen(text, columns);
        const struct sprig_rect line = sprig_cut_top(&rect, SPRIG_LINE_HEIGHT);
        const char *rest = text + length + (end != NULL);
        if (*rest && rect.h < SPRIG_LINE_HEIGHT)
            sprig_label(ui, line, sprig_colored(sprig_mono, sprig_theme.muted), "…");
        else
            sprig_labelf(ui, line, sprig_mono, "%.*s", (int)length, text);
        text = rest;
    }
}

static void draw_reason(struct sprig *ui, struct sprig_rect rect, const struct error *error)
{
    const struct sprig_style style =
        sprig_aligned(sprig_colored(sprig_body, sprig_theme.warning), SPRIG_ALIGN_CENTER);
    char sentence[ERROR_MESSAGE_SIZE + 1];
    snprintf(sentence, sizeof sentence, "%s.", sentence_of(error->message).text);
    const int width = SDL_min(rect.w, REASON_WIDTH);
    rect = sprig_center(rect, width, sprig_paragraph_height(ui, width, style, sentence));
    sprig_paragraph(ui, &rect, style, sentence);
}

static void draw_picture(struct app *app, struct sprig_rect rect, struct preview *preview,
                         double seconds)
{
    struct error error;
    if (preview->size.frames > 1)
        app_redraw_at(app, app->now + 1.0 / POSTER_FRAMES_A_SECOND);
    if (preview_play(preview, seconds, &error))
        sprig_image(app->ui, rect, preview->image);
    else
        draw_reason(app->ui, rect, &error);
}

void proof_draw(struct app *app, struct sprig_rect rect, struct order *order, double seconds)
{
    sprig_fill(app->ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    if (!order)
        return;
    struct preview *preview = order_preview(order);
    const struct sprig_rect inside = sprig_inset(rect, SPRIG_PADDING, SPRIG_PADDING - 4);
    if (order->stage == ORDER_FAILED)
        draw_reason(app->ui, inside, &order->error);
    else if (preview)
        draw_picture(app, rect, preview, seconds);
    else if (order_has_bytes(order))
        draw_text_start(app->ui, inside, buffer_text(&order->bytes));
}

/* Returns what is left of the line. */
static struct sprig_rect put_fact(struct sprig *ui, struct sprig_rect line, struct label fact)
{
    const int width = sprig_text_width(ui, sprig_body, fact.text);
    sprig_label(ui, sprig_cut_left(&line, width + SPRIG_PADDING), sprig_body, fact.text);
    return line;
}

void proof_draw_size(struct sprig *ui, struct sprig_rect rect, struct order *order)
{
    const struct preview *preview = order ? order_preview(order) : NULL;
    if (preview) {
        const struct poster_size size = preview->size;
        rect = put_fact(ui, rect, label_format("%d × %d pixels", size.width, size.height));
        if (size.frames > 1)
            rect = put_fact(
                ui, rect,
                label_format("%.1f seconds", (double)size.frames / POSTER_FRAMES_A_SECOND));
    }
    if (order && order_has_bytes(order))
        rect = put_fact(ui, rect, picker_name_size(order->bytes.size));
    if (order && !order->task)
        return;
    rect = sprig_cut_left(&rect, BAR_WIDTH);
    sprig_progress(ui, sprig_center(rect, rect.w, BAR_HEIGHT), order ? order_fraction(order) : -1);
}
