#include "app/shell/art.h"

#include "app/shell/app.h"

SDL_Color art_color(uint32_t color)
{
    SDL_Color result = sprig_rgb(color_rgb(color));
    result.a = (Uint8)color_alpha(color);
    return result;
}

SDL_Color art_actor_color(const struct app *app, int actor)
{
    return art_color(cast_actor_color(document_puzzle(app->document), actor, THEME_SCREEN));
}

static void draw_icon(void *renderer, int icon, SDL_Surface *target, SDL_Rect pixels,
                      SDL_Color color)
{
    const uint32_t tint =
        (uint32_t)color.a << 24 | (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
    render_icon(renderer, target, (enum sprite)icon, pixels, tint);
}

struct sprig_icon art_icon(struct app *app, enum sprite icon)
{
    return (struct sprig_icon){.draw = draw_icon, .context = app->renderer, .which = (int)icon};
}

void art_figure(struct app *app, struct sprig_rect rect, struct figure figure)
{
    if (art_is_painting(app))
        render_figure(app->renderer, app->surface, figure, sprig_pixels(app->ui, rect));
}

void art_thumbnail(struct app *app, struct sprig_rect rect, const struct level *level)
{
    if (art_is_painting(app))
        render_thumbnail(app->renderer, app->surface, level, sprig_pixels(app->ui, rect));
}

bool art_is_painting(const struct app *app)
{
    return !SDL_RectEmpty(&app->surface->clip_rect);
}
