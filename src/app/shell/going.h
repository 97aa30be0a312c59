/* Going: the shell's former names. */
#pragma once

#include "app/shell/command.h"
#include "draw/cast.h"

#define analysis case_result
#define analysis_timeline case_result_timeline
static inline void app_redraw_at(struct app *app, double time)
{
    screen_redraw_at(&app->screen, time);
}
static inline void app_wake_at(struct app *app, double time)
{
    screen_wake_at(&app->screen, time);
}
#define art_color screen_color
#define art_actor_color app_actor_color
#define art_icon(a, ...) screen_icon(&(a)->screen, __VA_ARGS__)
#define art_figure(a, ...) screen_figure(&(a)->screen, __VA_ARGS__)
#define art_thumbnail(a, ...) screen_thumbnail(&(a)->screen, __VA_ARGS__)
#define art_is_painting(a) screen_is_painting(&(a)->screen)
#define PART(a, part) \
    _Generic(a, struct app *: &((struct app *)(a))->part, const struct app *: &((const struct app *)(a))->part, default: (a))
#define notice_show(a, ...) notice_show(PART(a, notice), __VA_ARGS__)
#define canvas_follow(a, ...) canvas_follow(PART(a, canvas), __VA_ARGS__)
#define canvas_reveal(a, ...) canvas_reveal(PART(a, canvas), __VA_ARGS__)
#define canvas_close_in(a, ...) canvas_close_in(PART(a, canvas), __VA_ARGS__)
#define canvas_draw_scene(a, ...) canvas_draw_scene(PART(a, canvas), __VA_ARGS__)
#define canvas_scene(a) canvas_scene(PART(a, canvas))
#define canvas_hovered app_hovered_cell
#define canvas_end_drag app_end_drag
#define app_shows_overlay(a, overlay) canvas_shows(&(a)->canvas, overlay)
#define dialog_open app_open_dialog
#define dialog_tell app_tell
#define dialog_tell_note app_tell_note
#define status_name_cell app_name_cell
#define status_describe_cell app_describe_cell
#define live_current app_result
#define live_is_busy auto_solver_is_busy
