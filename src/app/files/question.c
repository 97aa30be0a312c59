/* A dialog of one paragraph and a few buttons. */
#include "app/files/files_internal.h"

#include "app/shell/screen.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 440, PICTURE_HEIGHT = 180 };

struct prompt_dialog {
    const struct prompt *question;
    char text[2 * ERROR_MESSAGE_SIZE];
};

static int draw_answers(struct sprig *ui, struct sprig_rect *body, const struct prompt *question)
{
    struct sprig_button buttons[PROMPT_MOST_ANSWERS] = {0};
    int count = 0;
    for (; count < PROMPT_MOST_ANSWERS && question->answers[count].label; count++)
        buttons[count].label = question->answers[count].label;
    buttons[question->on_enter].look = SPRIG_PRIMARY;
    return sprig_dialog_buttons(ui, body, buttons, count);
}

static bool draw(struct app *app, void *state)
{
    const struct prompt_dialog *asked = state;
    const struct prompt *question = asked->question;
    struct sprig *ui = app->ui;
    const int height = sprig_paragraph_height(ui, WIDTH, sprig_body, asked->text) +
                       (question->picture ? SPRIG_PADDING + PICTURE_HEIGHT : 0);
    struct sprig_rect body =
        sprig_dialog_begin(ui, question->title, WIDTH, height + SPRIG_FOOTER_HEIGHT);
    int chosen = draw_answers(ui, &body, question);
    sprig_paragraph(ui, &body, sprig_body, asked->text);
    if (question->picture)
        screen_thumbnail(&app->screen, sprig_cut_bottom(&body, PICTURE_HEIGHT),
                         question->picture(app));
    if (sprig_dialog_end(ui))
        chosen = question->on_escape;
    if (chosen >= 0 && question->answers[chosen].act)
        question->answers[chosen].act(app);
    return chosen < 0;
}

void question_ask(struct app *app, const struct prompt *question, const char *format, ...)
{
    struct prompt_dialog *asked = malloc(sizeof *asked);
    if (!asked) {
        notice_show(&app->notice, TONE_BAD, "Out of memory. Your work is still here.");
        return;
    }
    asked->question = question;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(asked->text, sizeof asked->text, format, arguments);
    va_end(arguments);
    app_open_dialog(app, (struct dialog){draw, free, asked});
}

bool question_is_open(const struct app *app, const struct prompt *question)
{
    for (size_t i = 0; i < app->dialogs.count; i++) {
        const struct dialog *dialog = &app->dialogs.stack[i];
        if (dialog->draw == draw &&
            ((const struct prompt_dialog *)dialog->state)->question == question)
            return true;
    }
    return false;
}
