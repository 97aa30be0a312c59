/* A dialog of one paragraph and a few buttons. */
#pragma once

#include "hedgehop/puzzle.h"

struct app;

enum { QUESTION_MOST_ANSWERS = 4 };

struct answer {
    const char *label;
    void (*act)(struct app *app); /* may be NULL */
};

struct question {
    const char *title;
    struct answer answers[QUESTION_MOST_ANSWERS];
    int on_enter, on_escape; /* among the answers */
    /* A case to show under the text; may be NULL. */
    const struct level *(*picture)(const struct app *app);
};

/* `question` must outlive the dialog. */
void question_ask(struct app *app, const struct question *question, const char *format, ...)
    PRINTF_LIKE(3);
bool question_is_open(const struct app *app, const struct question *question);
