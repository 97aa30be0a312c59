#include "app/drop.h"

#include "app/shell/loop.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/file_address.h"
#include "os/x11.h"

#ifdef SDL_VIDEO_DRIVER_X11
#include <SDL_syswm.h>
#endif

/* SDL passes over an address with the host "localhost", but leaves the list on the window. */
static void read_dropped_list(SDL_Window *window, struct buffer *list)
{
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_X11)
        x11_take_dropped_list(info.info.x11.display, info.info.x11.window, list);
#else
    (void)window;
    (void)list;
#endif
}

/* False if the line is no address of a file here. */
static bool drop_address(struct app *app, const char *line)
{
    struct path path = file_address_path(line);
    if (*path.text)
        app_handle(app, &(SDL_Event){.drop = {SDL_DROPFILE, .file = path.text}}, clock_seconds());
    return *path.text != '\0';
}

static void rescue_empty_drop(struct app *app, SDL_Window *window)
{
    struct buffer list = {0};
    bool has_file = false;
    read_dropped_list(window, &list);
    for (const char *line = buffer_text(&list); *line; line = text_next_line(line))
        has_file |= drop_address(app, line);
    buffer_free(&list);
    if (!has_file)
        notice_show(&app->notice, TONE_WARNING,
                    "That drop brought no file of this computer's. Use Open instead.");
}

void drop_handle(struct app *app, SDL_Window *window, const SDL_Event *event, bool *has_content)
{
    if (event->type == SDL_DROPCOMPLETE && !*has_content)
        rescue_empty_drop(app, window);
    *has_content = event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT;
    if (event->type != SDL_DROPTEXT || !drop_address(app, event->drop.file))
        app_handle(app, event, clock_seconds());
    if (*has_content)
        SDL_free(event->drop.file);
}
