#include "app/shell/dialog.h"

#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void destroy(struct dialog dialog)
{
    if (dialog.destroy)
        dialog.destroy(dialog.state);
}

bool dialogs_push(struct dialogs *dialogs, struct dialog dialog)
{
    if (dialogs->count == DIALOGS_MOST) {
        destroy(dialog);
        return false;
    }
    dialogs->stack[dialogs->count++] = dialog;
    return true;
}

static void close_at(struct dialogs *dialogs, size_t index)
{
    struct dialog *slot = &dialogs->stack[index];
    if (slot->state == dialogs->taker)
        dialogs->take_file = NULL;
    destroy(*slot);
    memmove(slot, slot + 1, (--dialogs->count - index) * sizeof *slot);
}

bool dialogs_draw(struct dialogs *dialogs, struct app *app)
{
    /* One that is opened now waits a frame, so that it does not see the key that opened it. */
    const size_t count = dialogs->count;
    for (size_t i = 0; i < count; i++) {
        const struct dialog dialog = dialogs->stack[i];
        if (!dialog.draw(app, dialog.state)) {
            close_at(dialogs, i);
            return true;
        }
    }
    return false;
}

void dialogs_free(struct dialogs *dialogs)
{
    while (dialogs->count > 0)
        close_at(dialogs, dialogs->count - 1);
}

void dialogs_accept_files(struct dialogs *dialogs, bool (*take)(void *state, const char *path))
{
    dialogs->take_file = take;
    dialogs->taker = dialogs->stack[dialogs->count - 1].state;
}

bool dialogs_take_file(struct dialogs *dialogs, const char *path)
{
    return dialogs->take_file && dialogs->stack[dialogs->count - 1].state == dialogs->taker &&
           dialogs->take_file(dialogs->taker, path);
}

/* Messages */

enum { WIDTH = 560, QUOTE_HEIGHT = 60, QUOTE_MARGIN = 12, MOST_OFFERS = 2 };

struct message {
    struct sprig *ui;
    char title[128];
    char text[DIALOG_TEXT_SIZE];
    struct document_note note; /* quoted if it has a line */
    struct message_offer {
        struct label label;
        void (*act)(struct app *app);
    } offers[MOST_OFFERS];
    int offer_count;
};

static bool has_quote(const struct message *message)
{
    return message->note.error.line > 0 && message->note.line[0] != '\0';
}

static int width_before(const struct sprig *ui, const char *line, size_t length)
{
    char start[sizeof(struct document_note){0}.line];
    snprintf(start, sizeof start, "%.*s", (int)length, line);
    return sprig_text_width(ui, sprig_mono, start);
}

/* The line, slid to the left if need be so that the caret under it is in view. */
static void draw_quote(struct sprig *ui, struct sprig_rect rect, const struct document_note *note)
{
    sprig_fill(ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    rect = sprig_inset(rect, QUOTE_MARGIN, QUOTE_MARGIN - 2);
    const struct label number = label_format("%zu  ", note->error.line);
    struct sprig_rect gutter = sprig_cut_left(&rect, sprig_text_width(ui, sprig_mono, number.text));
    gutter.w += QUOTE_MARGIN;
    sprig_label(ui, sprig_cut_top(&gutter, SPRIG_LINE_HEIGHT),
                sprig_colored(sprig_mono, sprig_theme.faint), number.text);

    const int caret = width_before(ui, note->line, note->caret);
    const int x = rect.x - int_max(0, caret - rect.w * 3 / 4);
    const int width = sprig_text_width(ui, sprig_mono, note->line) + QUOTE_MARGIN;
    sprig_push_clip(ui, rect);
    sprig_label(ui, (struct sprig_rect){x, rect.y, width, SPRIG_LINE_HEIGHT}, sprig_mono,
                note->line);
    sprig_label(ui, (struct sprig_rect){x + caret, rect.y + SPRIG_LINE_HEIGHT, 20, 18},
                sprig_colored(sprig_mono, sprig_theme.bad), "^");
    sprig_pop_clip(ui);
}

static bool draw_message(struct app *app, void *state)
{
    const struct message *message = state;
    struct sprig *ui = message->ui;
    struct sprig_button buttons[MOST_OFFERS + 1];
    for (int i = 0; i < message->offer_count; i++)
        buttons[i] = (struct sprig_button){.label = message->offers[i].label.text};
    buttons[message->offer_count] = (struct sprig_button){.label = "OK", .look = SPRIG_PRIMARY};
    const int height = sprig_paragraph_height(ui, WIDTH, sprig_body, message->text) +
                       (has_quote(message) ? QUOTE_MARGIN + QUOTE_HEIGHT : 0) + SPRIG_FOOTER_HEIGHT;

    struct sprig_rect body = sprig_dialog_begin(ui, message->title, WIDTH, height);
    const int clicked = sprig_dialog_buttons(ui, &body, buttons, message->offer_count + 1);
    sprig_paragraph(ui, &body, sprig_body, message->text);
    if (has_quote(message))
        draw_quote(ui, sprig_cut_bottom(&body, QUOTE_HEIGHT), &message->note);
    const bool cancelled = sprig_dialog_end(ui);
    if (clicked >= 0 && clicked < message->offer_count)
        message->offers[clicked].act(app);
    return !cancelled && clicked < 0;
}

void dialogs_offer(struct dialogs *dialogs, struct label label, void (*act)(struct app *app))
{
    if (dialogs->count == 0 || dialogs->stack[dialogs->count - 1].draw != draw_message)
        return;
    struct message *message = dialogs->stack[dialogs->count - 1].state;
    if (message->offer_count < MOST_OFFERS)
        message->offers[message->offer_count++] = (struct message_offer){label, act};
}

struct dialog dialog_of_message(struct sprig *ui, const char *title, const char *text,
                                const struct document_note *note)
{
    struct message *message = calloc(1, sizeof *message);
    if (message) {
        message->ui = ui;
        snprintf(message->title, sizeof message->title, "%s", title);
        snprintf(message->text, sizeof message->text, "%s", text);
        if (note)
            message->note = *note;
    }
    return (struct dialog){draw_message, free, message};
}
