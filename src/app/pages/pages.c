#include "app/pages/pages.h"

#include "app/app.h"

const struct feature pages_feature = {0};

void welcome_draw(struct app *app, struct sprig_rect rect)
{
    sprig_label(app->ui, rect, sprig_title, "Hedgehop");
}
