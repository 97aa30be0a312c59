/* Predict: the user says which runs reach their goals, and only then sees the answer. It stays on
 * from one case or document to the next, and on the welcome page between them. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature predict_feature;

bool predict_is_on(const struct app *app);
void predict_switch(struct app *app, bool on);
