#include "context.h"

#include <math.h>

enum { KNOB_RADIUS = 7, TRACK_HEIGHT = 4, BAR_HEIGHT = 6, KEY_STEPS = 50 };

static double snapped(const struct sprig_slider *slider, double value)
{
    if (slider->step > 0)
        value = slider->min + round((value - slider->min) / slider->step) * slider->step;
    return fmax(fmin(value, slider->max), slider->min);
}

static double stepped(struct sprig *ui, const struct sprig_slider *slider, double value)
{
    const double step = slider->step > 0 ? slider->step : (slider->max - slider->min) / KEY_STEPS;
    if (sprig_take_key(ui, SDLK_LEFT, 0) || sprig_take_key(ui, SDLK_DOWN, 0))
        return snapped(slider, value - step);
    if (sprig_take_key(ui, SDLK_RIGHT, 0) || sprig_take_key(ui, SDLK_UP, 0))
        return snapped(slider, value + step);
    if (sprig_take_key(ui, SDLK_HOME, 0))
        return slider->min;
    return sprig_take_key(ui, SDLK_END, 0) ? slider->max : value;
}

/* Fills the stretch of the track between two fractions, and returns the middle of its end. */
static SDL_FPoint fill_track(struct sprig *ui, struct sprig_rect track, double from, double to,
                             SDL_Color color)
{
    const SDL_Rect pixels = sprig_pixels(ui, track);
    const float left = (float)(pixels.x + pixels.w * fmin(fmax(from, 0), 1));
    const float right = (float)(pixels.x + pixels.w * fmin(fmax(to, 0), 1));
    const SDL_FRect box = {left, (float)pixels.y, right - left, (float)pixels.h};
    sprig_paint_box(ui->surface, box, box.h / 2, color);
    return (SDL_FPoint){right, box.y + box.h / 2};
}

bool sprig_slider(struct sprig *ui, struct sprig_rect rect, struct sprig_slider slider,
                  double *value)
{
    const struct sensed sensed = sprig_sense(ui, rect, slider.id, TAB_STOP | TAKES_ARROWS);
    const struct sprig_rect track =
        sprig_center(rect, SDL_max(rect.w - 2 * KNOB_RADIUS, 1), TRACK_HEIGHT);
    const double before = *value, range = slider.max - slider.min;
    if (sensed.dragged)
        *value = snapped(&slider, slider.min + range * (ui->pointer.x - (double)track.x) / track.w);
    else if (sensed.touch.focused)
        *value = stepped(ui, &slider, *value);

    const SDL_Color color = sprig_color_or(slider.color, sprig_theme.accent);
    fill_track(ui, track, 0, 1, sprig_theme.border);
    const SDL_FPoint knob =
        fill_track(ui, track, 0, range > 0 ? (*value - slider.min) / range : 0, color);
    if (sensed.touch.hovered || sensed.touch.held)
        sprig_paint_disc(ui->surface, knob, (KNOB_RADIUS + 4) * ui->scale, sprig_fade(color, 0.3F));
    sprig_paint_disc(ui->surface, knob, KNOB_RADIUS * ui->scale, sprig_rgb(0xffffff));
    sprig_focus_ring(ui, rect, sensed);
    return *value != before;
}

void sprig_progress(struct sprig *ui, struct sprig_rect rect, double fraction)
{
    const struct sprig_rect track = sprig_center(rect, rect.w, SDL_min(rect.h, BAR_HEIGHT));
    fill_track(ui, track, 0, 1, sprig_theme.border);
    if (fraction >= 0) {
        fill_track(ui, track, 0, fraction, sprig_theme.accent);
        return;
    }
    const double length = 0.3, start = (1 - length) * (1 - cos(ui->now * 3)) / 2;
    fill_track(ui, track, start, start + length, sprig_theme.accent);
    sprig_wake(ui, ui->now + 1.0 / 30);
}
