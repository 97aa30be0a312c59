#include "context.h"

#include <math.h>

enum { BAR_WIDTH = 12, SHORTEST_THUMB = 28, NOTCH = 60, TALLEST_CONTENT = 2000000000 };

void sprig_scroll_reveal(struct sprig_scroll *scroll, int top, int height)
{
    scroll->reveal_top = top;
    scroll->reveal_height = height;
}

static void hold_offset(struct sprig_scroll *scroll, int view_height, int range)
{
    if (scroll->reveal_height > 0) {
        const double least = (double)scroll->reveal_top + scroll->reveal_height - view_height;
        scroll->offset = fmin(fmax(scroll->offset, least), scroll->reveal_top);
        scroll->reveal_height = 0;
    }
    scroll->offset = fmin(fmax(scroll->offset, 0), range);
}

/* A press beside the thumb brings its middle to the pointer. */
static void scroll_bar(struct sprig *ui, struct sprig_rect track, struct sprig_scroll *scroll,
                       int range)
{
    const struct sensed sensed = sprig_sense(ui, track, "Scroll bar", 0);
    const double share = (double)track.h / ((double)track.h + range);
    const int length = SDL_min(SDL_max((int)(track.h * share), SHORTEST_THUMB), track.h);
    const int travel = SDL_max(track.h - length, 1);
    const float along = ui->pointer.y - (float)track.y;
    if (sensed.touch.pressed) {
        const float grip = along - (float)(scroll->offset / range * travel);
        ui->grip = grip >= 0 && grip <= (float)length ? grip : (float)length / 2;
    }
    if (sensed.dragged)
        scroll->offset = fmin(fmax((double)(along - ui->grip) / travel, 0), 1) * range;

    const bool lit = sensed.touch.hovered || sensed.touch.held;
    const struct sprig_rect thumb = {track.x + 4, track.y + (int)(scroll->offset / range * travel),
                                     BAR_WIDTH - 6, length};
    sprig_fill(ui, thumb, 3, sprig_fade(sprig_theme.muted, lit ? 0.8F : 0.35F));
}

struct sprig_rect sprig_scroll_begin(struct sprig *ui, struct sprig_rect rect,
                                     struct sprig_scroll *scroll, int content_height)
{
    const int range = SDL_max(content_height - rect.h, 0);
    const widget_id outer_scope = ui->scope;
    ui->scope = sprig_hash(ui->scope ^ (uintptr_t)scroll, NULL);
    const widget_id id = sprig_sense(ui, rect, NULL, range > 0 ? TAKES_WHEEL : 0).id;
    if (ui->wheeled == id)
        scroll->offset += (double)ui->input.notches * NOTCH;
    hold_offset(scroll, rect.h, range);
    if (range > 0)
        scroll_bar(ui, sprig_cut_right(&rect, BAR_WIDTH), scroll, range);

    sprig_push_clip(ui, rect);
    const int top = rect.y - (int)lround(scroll->offset);
    if (ui->area_depth < MOST_NESTED)
        ui->areas[ui->area_depth] = (struct scroll_area){scroll, top, id, outer_scope, ui->list};
    ui->area_depth++;
    return (struct sprig_rect){rect.x, top, rect.w, SDL_max(content_height, rect.h)};
}

void sprig_scroll_end(struct sprig *ui)
{
    if (ui->area_depth == 0)
        return;
    sprig_pop_clip(ui);
    if (--ui->area_depth < MOST_NESTED) {
        ui->scope = ui->areas[ui->area_depth].outer_scope;
        ui->list = ui->areas[ui->area_depth].outer_list;
    }
}

struct sprig_list sprig_list_begin(struct sprig *ui, struct sprig_rect rect,
                                   struct sprig_scroll *scroll, int count, int row_height)
{
    row_height = SDL_max(row_height, 1);
    count = SDL_clamp(count, 0, TALLEST_CONTENT / row_height);
    const struct sprig_rect content = sprig_scroll_begin(ui, rect, scroll, count * row_height);
    ui->list = ui->areas[SDL_min(ui->area_depth, MOST_NESTED) - 1].id;

    /* The arrow keys need a row beyond each edge to move to. */
    const struct widget *focused = sprig_widget(&ui->shown, ui->focus.id);
    const int spare = focused && focused->list == ui->list;
    const int hidden = rect.y - content.y;
    return (struct sprig_list){
        .first = SDL_max(hidden / row_height - spare, 0),
        .end = SDL_min((hidden + rect.h + row_height - 1) / row_height + spare, count),
        .row_height = row_height,
        .content = content,
    };
}

struct sprig_rect sprig_list_row(struct sprig *ui, const struct sprig_list *list, int index)
{
    /* Rows with the same names stay themselves as the list scrolls. */
    ui->scope = sprig_hash(ui->list + (widget_id)index, NULL);
    return (struct sprig_rect){list->content.x, list->content.y + index * list->row_height,
                               list->content.w, list->row_height};
}
