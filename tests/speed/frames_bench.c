/* The app at 1280 x 800: the time from an event to the finished frame. */
#include "app/files/files.h"
#include "app/search/view.h"
#include "speed/measure.h"
#include "speed/workloads.h"
#include "support/harness.h"

#include <limits.h>
#include <stdio.h>

/* Each activity is tried at every one of these sizes of a cell, in pixels; 0 is the whole level. */
static const double cell_sizes[] = {0, 6, 12, 32};

enum { FRAMES_AT_EACH_SIZE = 60, STROKE_FRAMES = 20, ZOOM_ROUNDS = 4 };

#define TIMED(samples, action)                     \
    do {                                           \
        const struct timing start = timing_now();  \
        action;                                    \
        samples_add(samples, timing_since(start)); \
    } while (0)

/* A place on a circle round the middle of the canvas, a brisk hand's movement from the last. */
static SDL_Point circling(int frame)
{
    const struct area view = app->canvas.camera.view;
    const double angle = frame * 0.1, radius = 150;
    return (SDL_Point){(int)(view.x + view.width / 2.0 + radius * cos(angle)),
                       (int)(view.y + view.height / 2.0 + radius * sin(angle))};
}

static void zoom_to(double cell_size)
{
    press(SDLK_0, KMOD_CTRL);
    while (app->canvas.camera.zoom < cell_size)
        press(SDLK_PLUS, 0);
}

static void play(struct samples *samples)
{
    press(SDLK_HOME, 0);
    for (int frame = 0; frame < FRAMES_AT_EACH_SIZE; frame++) {
        if (!app->playback.playing)
            press(SDLK_SPACE, 0);
        int drawn;
        TIMED(samples, drawn = pass_time(1.01 / 60));
        cr_assert_eq(drawn, 1);
    }
    press(SDLK_HOME, 0);
}

static void pan(struct samples *samples)
{
    move_to(circling(0));
    button_down(SDL_BUTTON_MIDDLE);
    for (int frame = 1; frame <= FRAMES_AT_EACH_SIZE; frame++)
        TIMED(samples, move_to(circling(frame)));
    cr_assert_eq(app->canvas.drag, DRAG_PAN);
    button_up(SDL_BUTTON_MIDDLE);
}

/* Each stroke is undone, or the level would soon be walled up and easy to solve. */
static void paint(struct samples *samples)
{
    for (int frame = 0; frame < FRAMES_AT_EACH_SIZE;) {
        move_to(circling(frame));
        TIMED(samples, button_down(SDL_BUTTON_LEFT));
        for (const int end = frame + STROKE_FRAMES; frame < end;)
            TIMED(samples, move_to(circling(++frame)));
        TIMED(samples, button_up(SDL_BUTTON_LEFT));
        cr_assert(document_is_dirty(app->document));
        press(SDLK_z, KMOD_CTRL);
    }
}

static void print_frames(struct timing frame)
{
    printf(" %.1f (%.1f) |", frame.elapsed, frame.processor);
}

/* The worst of the sizes counts, so that easy ones cannot hide it. */
static void measure_at_each_size(void (*activity)(struct samples *))
{
    struct timing worst = {0};
    for (size_t i = 0; i < SDL_arraysize(cell_sizes); i++) {
        struct samples samples = {0};
        zoom_to(cell_sizes[i]);
        activity(&samples);
        const struct timing frame = samples_percentile(&samples, 95);
        worst = (struct timing){fmax(worst.elapsed, frame.elapsed),
                                fmax(worst.processor, frame.processor)};
    }
    print_frames(worst);
}

static void measure_zooming(void)
{
    struct samples samples = {0};
    zoom_to(0);
    const double whole = app->canvas.camera.zoom;
    hold(KMOD_CTRL);
    for (int round = 0; round < ZOOM_ROUNDS; round++) {
        move_to(circling(round * 16));
        while (app->canvas.camera.zoom < 64)
            TIMED(&samples, turn_wheel(1));
        while (app->canvas.camera.zoom > whole * 1.01)
            TIMED(&samples, turn_wheel(-1));
    }
    hold(0);
    print_frames(samples_percentile(&samples, 95));
}

static void measure_file(const char *name, const char *path, unsigned overlays)
{
    start_with_file(path);
    app->canvas.overlays |= overlays;
    app_sync(app);
    wait_for_solver();
    printf("| %s |", name);
    measure_at_each_size(play);
    measure_at_each_size(pan);
    measure_zooming();
    press(SDLK_3, KMOD_CTRL);
    measure_at_each_size(paint);
    putchar('\n');
}

static void print_heading(void)
{
    puts("\n| 95th percentile in ms (processor time) | Playing | Panning | Zooming | Painting |\n"
         "|---|--:|--:|--:|--:|");
}

Test(frames, on_our_workloads)
{
    print_heading();
    measure_file("floors, 200 a side", workload_file(&floors, 200, 1), 0);
    measure_file("rubble, 200 a side", workload_file(&rubble, 200, 1), 0);
    measure_file("labyrinth, 199 a side", workload_file(&labyrinth, 199, 1), 0);
    measure_file("floors, 2,000 a side", workload_file(&floors, 2000, 1), 0);
    measure_file("labyrinth, 2,001 a side", workload_file(&labyrinth, 2001, 1), 0);
}

Test(frames, with_every_overlay)
{
    print_heading();
    measure_file("rubble, 200 a side, every overlay", workload_file(&rubble, 200, 1), UINT_MAX);
    measure_file("labyrinth, 199 a side, every overlay", workload_file(&labyrinth, 199, 1),
                 UINT_MAX);
    measure_file("floors, 2,000 a side, every overlay", workload_file(&floors, 2000, 1), UINT_MAX);
    measure_file("labyrinth, 2,001 a side, every overlay", workload_file(&labyrinth, 2001, 1),
                 UINT_MAX);
}

/* Late in the search, when there is most to draw. */
static void play_search(struct samples *samples)
{
    struct search_view *view = app->search;
    search_view_seek(view, 0.9 * search_end(view->show, view->layout));
    for (int frame = 0; frame < FRAMES_AT_EACH_SIZE; frame++) {
        if (view->pace == 0)
            press(SDLK_SPACE, 0);
        int drawn;
        TIMED(samples, drawn = pass_time(1.01 / 60));
        cr_assert_eq(drawn, 1);
    }
    press(SDLK_END, 0);
}

static void measure_search(const char *name, const char *path)
{
    start_with_file(path);
    wait_for_solver();
    press(SDLK_f, KMOD_CTRL);
    wait_for_text("The search starts");
    click("Both");
    printf("| %s, both searches, %zu cells |", name, app->search->show->logs[0].visit_count);
    measure_at_each_size(play_search);
    measure_at_each_size(pan);
    measure_zooming();
    puts(" |");
}

Test(frames, showing_the_search)
{
    print_heading();
    measure_search("floors, 200 a side", workload_file(&floors, 200, 1));
    measure_search("rubble, 200 a side", workload_file(&rubble, 200, 1));
    measure_search("labyrinth, 199 a side", workload_file(&labyrinth, 199, 1));
}

Test(frames, on_the_reference_inputs)
{
    const char *level = workload_of_reference("big-level.in");
    print_heading();
    measure_file("big-level.in", level, 0);
    measure_file("big-maze.in", workload_of_reference("big-maze.in"), 0);
}

Test(frames, opening_many_cases)
{
    const char *path = workload_file(&ledges, 100, 2000);
    struct samples samples = {0};
    for (int run = 0; run < 5; run++) {
        start();
        TIMED(&samples, drop_file(path));
        cr_assert(app->document && document_case_count(app->document) == 2000);
    }
    const struct timing opening = samples_percentile(&samples, 50);
    printf("\nOpening 2,000 cases of 100 a side, to the first frame: %.0f ms (%.0f ms of processor "
           "time)\n",
           opening.elapsed, opening.processor);
}
