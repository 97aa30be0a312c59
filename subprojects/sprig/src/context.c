#include "context.h"

#include <math.h>
#include <stdlib.h>

void *sprig_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    const size_t larger = 2 * needed + 16;
    void *moved = larger > SIZE_MAX / item_size ? NULL : realloc(items, larger * item_size);
    if (moved)
        *capacity = larger;
    return moved;
}

/* FNV-1a, with the seed stirred so that near seeds give far hashes. Never 0. */
uint64_t sprig_hash(uint64_t seed, const char *text)
{
    uint64_t hash = (seed ^ seed >> 29) * 0x9e3779b97f4a7c15U ^ 0xcbf29ce484222325U;
    for (; text && *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    return hash ? hash : 1;
}

struct sprig *sprig_create(struct sprig_fonts *fonts)
{
    struct sprig *ui = calloc(1, sizeof *ui);
    if (!ui)
        return NULL;
    ui->fonts = fonts;
    ui->scale = 1;
    ui->feed.pixel = (SDL_Point){-1, -1};
    ui->unpainted = true;
    return ui;
}

void sprig_destroy(struct sprig *ui)
{
    if (!ui)
        return;
    free(ui->feed.queue);
    free(ui->shown.items);
    free(ui->listed.items);
    free(ui->menu.items);
    free(ui->transcript.text);
    free(ui);
}

void sprig_set_scale(struct sprig *ui, float scale)
{
    const float held = fminf(fmaxf(scale, 0.75F), 3);
    if (held != ui->scale)
        sprig_unsettle(ui);
    ui->scale = held;
}

float sprig_scale(const struct sprig *ui)
{
    return ui->scale;
}

void sprig_wake(struct sprig *ui, double when)
{
    ui->wake_at = fmin(ui->wake_at, when);
}

void sprig_unsettle(struct sprig *ui)
{
    ui->unsettled = true;
}

bool sprig_settled(const struct sprig *ui)
{
    return !ui->unsettled && ui->feed.count == 0;
}

double sprig_next_frame(const struct sprig *ui)
{
    return ui->unpainted || !sprig_settled(ui) ? 0 : ui->wake_at;
}

static widget_id id_of(const struct widget *widget)
{
    return widget ? widget->id : 0;
}

static const struct widget *widget_under(const struct sprig *ui, SDL_Point pixel)
{
    return ui->feed.passed_buttons ? NULL : sprig_widget_at(ui, pixel, 0);
}

static void aim_input(struct sprig *ui)
{
    const struct input *input = &ui->input;
    const SDL_Point pixel = input->kind == NO_INPUT ? ui->feed.pixel : input->pixel;
    const SDL_FPoint pointer = {(float)pixel.x / ui->scale, (float)pixel.y / ui->scale};
    ui->pointer_moved = pointer.x != ui->pointer.x || pointer.y != ui->pointer.y;
    ui->pointer = pointer;
    const struct widget *under =
        input->claimed ? sprig_widget_at(ui, pixel, 0) : widget_under(ui, pixel);
    ui->hot = id_of(under);
    ui->wheeled = input->kind == WHEEL ? id_of(sprig_widget_at(ui, pixel, TAKES_WHEEL)) : 0;
    if (input->kind != PRESS || input->button != SDL_BUTTON_LEFT)
        return;
    ui->active = ui->hot;
    ui->clicks = ui->hot == ui->last_pressed ? input->clicks : 1;
    ui->last_pressed = ui->hot;
    sprig_focus_press(ui, under);
}

struct sprig_rect sprig_begin(struct sprig *ui, SDL_Surface *surface, double now)
{
    ui->surface = surface;
    ui->outer_clip = surface->clip_rect;
    ui->window = (struct sprig_rect){0, 0, (int)ceilf((float)surface->w / ui->scale),
                                     (int)ceilf((float)surface->h / ui->scale)};
    ui->now = now;
    ui->wake_at = INFINITY;
    ui->listed.count = ui->transcript.size = ui->subject = 0;
    ui->scope = ui->list = ui->last_dialog = 0;
    ui->layer = ui->open_dialogs = ui->clip_depth = ui->area_depth = 0;
    ui->input = sprig_next_input(&ui->feed);
    ui->unsettled = ui->input.kind != NO_INPUT;
    aim_input(ui);
    if (ui->input.kind == PRESS || ui->input.kind == KEY || ui->input.kind == WHEEL)
        ui->tip.silenced = ui->hot;
    return ui->window;
}

void sprig_end(struct sprig *ui)
{
    sprig_focus_finish(ui);
    sprig_menu_finish(ui);
    sprig_tip_finish(ui);
    if (ui->input.kind == RELEASE && ui->input.button == SDL_BUTTON_LEFT)
        ui->active = 0;

    const struct widgets spare = ui->shown;
    ui->shown = ui->listed;
    ui->listed = spare;
    if (ui->front != ui->layer)
        sprig_unsettle(ui);
    ui->front = ui->layer;
    const bool hover_is_stale = id_of(widget_under(ui, ui->feed.pixel)) != ui->hot;
    ui->unpainted = hover_is_stale || SDL_RectEmpty(&ui->outer_clip);
    ui->input.kind = NO_INPUT;
    SDL_SetClipRect(ui->surface, &ui->outer_clip);
}
