#include <sprig/layout.h>

#include <SDL.h>

static int at_most(int wanted, int available)
{
    return SDL_max(SDL_min(wanted, available), 0);
}

struct sprig_rect sprig_cut_left(struct sprig_rect *rect, int width)
{
    const struct sprig_rect strip = {rect->x, rect->y, at_most(width, rect->w), rect->h};
    rect->x += strip.w;
    rect->w -= strip.w;
    return strip;
}

struct sprig_rect sprig_cut_right(struct sprig_rect *rect, int width)
{
    const int taken = at_most(width, rect->w);
    rect->w -= taken;
    return (struct sprig_rect){rect->x + rect->w, rect->y, taken, rect->h};
}

struct sprig_rect sprig_cut_top(struct sprig_rect *rect, int height)
{
    const struct sprig_rect strip = {rect->x, rect->y, rect->w, at_most(height, rect->h)};
    rect->y += strip.h;
    rect->h -= strip.h;
    return strip;
}

struct sprig_rect sprig_cut_bottom(struct sprig_rect *rect, int height)
{
    const int taken = at_most(height, rect->h);
    rect->h -= taken;
    return (struct sprig_rect){rect->x, rect->y + rect->h, rect->w, taken};
}

struct sprig_rect sprig_cut_row(struct sprig_rect *rect)
{
    const struct sprig_rect row = sprig_cut_top(rect, SPRIG_CONTROL_HEIGHT);
    sprig_cut_top(rect, SPRIG_GAP);
    return row;
}

struct sprig_rect sprig_inset(struct sprig_rect rect, int x, int y)
{
    return (struct sprig_rect){rect.x + x, rect.y + y, SDL_max(rect.w - 2 * x, 0),
                               SDL_max(rect.h - 2 * y, 0)};
}

struct sprig_rect sprig_center(struct sprig_rect rect, int width, int height)
{
    return (struct sprig_rect){rect.x + (rect.w - width) / 2, rect.y + (rect.h - height) / 2, width,
                               height};
}

struct sprig_rect sprig_column(struct sprig_rect rect, int index, int count)
{
    const int span = rect.w + SPRIG_GAP;
    const int left = span * index / count, right = span * (index + 1) / count - SPRIG_GAP;
    return (struct sprig_rect){rect.x + left, rect.y, SDL_max(right - left, 0), rect.h};
}

struct sprig_rect sprig_intersect(struct sprig_rect a, struct sprig_rect b)
{
    const int left = SDL_max(a.x, b.x), right = SDL_min(a.x + a.w, b.x + b.w);
    const int top = SDL_max(a.y, b.y), bottom = SDL_min(a.y + a.h, b.y + b.h);
    return (struct sprig_rect){left, top, SDL_max(right - left, 0), SDL_max(bottom - top, 0)};
}
