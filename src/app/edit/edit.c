#include "app/edit/edit.h"

#include "app/app.h"

const struct feature edit_feature = {0};
const struct mode edit_mode = {.takes_drags = true};
