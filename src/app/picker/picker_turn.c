/* A picker that takes the place of the dialog that holds it. */
#include "app/picker/picker.h"

#include "app/shell/screen.h"

bool picker_take_turn(struct picker **picker, struct screen *screen, struct path *chosen)
{
    const enum picker_outcome outcome = picker_draw(*picker, screen->ui);
    if (outcome == PICKER_BROWSING)
        return false;
    if (outcome == PICKER_CHOSEN)
        *chosen = path_from(picker_path(*picker));
    picker_destroy(*picker);
    *picker = NULL;
    screen_redraw(screen);
    return outcome == PICKER_CHOSEN;
}
