#include "app/shell/screen.h"

bool screen_create(struct screen *screen, struct error *error)
{
    *screen = (struct screen){.renderer = renderer_create(error), .density = 1};
    if (!screen->renderer)
        return false;
    screen->ui = sprig_create(renderer_fonts(screen->renderer));
    return screen->ui || error_no_memory(error);
}

void screen_free(struct screen *screen)
{
    sprig_destroy(screen->ui);
    renderer_free(screen->renderer);
}

void screen_redraw(struct screen *screen)
{
    screen_redraw_at(screen, screen->now);
}

void screen_redraw_at(struct screen *screen, double time)
{
    screen->redraw_at = fmin(screen->redraw_at, time);
}

void screen_wake_at(struct screen *screen, double time)
{
    screen->wake_at = fmin(screen->wake_at, time);
}

void screen_begin_step(struct screen *screen, double now)
{
    /* An animation that starts after a rest must not skip ahead by the length of the rest. */
    screen->elapsed = screen->animating ? now - screen->stepped_at : 0;
    screen->now = screen->stepped_at = now;
    screen->wake_at = INFINITY;
}

bool screen_frame_is_due(struct screen *screen)
{
    screen->animating = fmin(screen->redraw_at, sprig_next_frame(screen->ui)) <= screen->now;
    if (screen->animating)
        screen->redraw_at = INFINITY;
    return screen->animating;
}

double screen_next_step(const struct screen *screen)
{
    /* A step follows each frame, to ask the parts whether they have more to show. */
    if (screen->animating)
        return screen->now;
    return fmin(fmin(screen->wake_at, screen->redraw_at), sprig_next_frame(screen->ui));
}

SDL_Color screen_color(uint32_t color)
{
    SDL_Color result = sprig_rgb(color_rgb(color));
    result.a = (Uint8)color_alpha(color);
    return result;
}

static void draw_icon(void *renderer, int icon, SDL_Surface *target, SDL_Rect pixels,
                      SDL_Color color)
{
    const uint32_t tint =
        (uint32_t)color.a << 24 | (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
    render_icon(renderer, target, (enum sprite)icon, pixels, tint);
}

struct sprig_icon screen_icon(const struct screen *screen, enum sprite icon)
{
    return (struct sprig_icon){.draw = draw_icon, .context = screen->renderer, .which = (int)icon};
}

void screen_figure(struct screen *screen, struct sprig_rect rect, struct figure figure)
{
    if (screen_is_painting(screen))
        render_figure(screen->renderer, screen->surface, figure, sprig_pixels(screen->ui, rect));
}

void screen_thumbnail(struct screen *screen, struct sprig_rect rect, const struct level *level)
{
    if (screen_is_painting(screen))
        render_thumbnail(screen->renderer, screen->surface, level, sprig_pixels(screen->ui, rect));
}

bool screen_is_painting(const struct screen *screen)
{
    return !SDL_RectEmpty(&screen->surface->clip_rect);
}

void choice_list_follow(struct choice_list *list, size_t row, int top, int height)
{
    if (!list->has_revealed || list->revealed_row != row)
        sprig_scroll_reveal(&list->scroll, top, height);
    list->revealed_row = row;
    list->has_revealed = true;
}
