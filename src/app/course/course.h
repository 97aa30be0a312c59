/* The gallery as a course: which of its levels is on show, what the user has achieved there, and
 * what comes next. In any other file, the next level is the next case. */
#pragma once

#include "app/course/examples.h"
#include "app/shell/feature.h"

extern const struct feature course_feature;

/* NULL unless the document is an example, with its own rules and no change. */
const struct example *course_example(const struct app *app);
/* Of that example, from 1. */
size_t course_number(const struct app *app);

/* What is remembered of it. Nothing is of any other case. */
void course_note_win(struct app *app, int actor, size_t moves);
void course_note_prediction(struct app *app);
/* Adds this actor's best to an aim. False, and says so, if the level's tick is for another. */
bool course_tell_standing(const struct app *app, int actor, struct buffer *out);

/* NULL after the last, and in any other file. */
struct example *course_next_example(const struct app *app);
bool course_has_next(const struct app *app);

/* header.c */

/* The level's title and aim, and the way on, in a strip that is cut off the top of `*rect`. */
void course_draw_header(struct app *app, struct sprig_rect *rect);
bool course_has_header(const struct app *app);
