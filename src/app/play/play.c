#include "app/play/play.h"

#include "app/app.h"

const struct feature play_feature = {0};
const struct mode play_mode = {0};
