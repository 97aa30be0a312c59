#include "app/why/why.h"

#include "app/app.h"

const struct feature why_feature = {0};

void why_open(struct app *app, size_t run)
{
    playback_choose(&app->playback, run);
}
