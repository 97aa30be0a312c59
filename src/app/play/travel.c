/* A click on a cell: finding the way there, and taking it. */
#include "app/play/play_internal.h"
#include "explain/words.h"

#include <stdlib.h>

static void destroy_seeker(struct errand *errand)
{
    struct seeker *seeker = (struct seeker *)errand;
    run_free(&seeker->way);
    session_free(&seeker->branch);
    free(seeker);
}

static void seek(void *context, const struct progress *progress)
{
    (void)progress;
    struct seeker *seeker = context;
    seeker->succeeded =
        session_find_way(&seeker->branch, seeker->target, &seeker->way, &seeker->error);
}

static void send_seeker(struct app *app)
{
    struct play *play = app->play;
    struct error error;
    struct seeker *seeker = calloc(1, sizeof *seeker);
    if (!(seeker ? session_branch(&seeker->branch, &play->session, &error)
                 : error_no_memory(&error))) {
        free(seeker);
        play_show_attempt(app, false, &error);
        return;
    }
    seeker->errand.destroy = destroy_seeker;
    seeker->target = play->reply.sought;
    play->seeker = seeker;
    errand_run(&seeker->errand, seek, !play_finds_ways_at_once(play));
}

static void refuse_cell(struct app *app, struct point cell)
{
    struct play *play = app->play;
    const struct level *level = &play->session.level;
    const bool is_wall = grid_get(&level->grid, cell) == level->puzzle->wall;
    const int move = session_move_toward(&play->session, cell);
    if (move != NO_MOVE && !is_wall) {
        play_try_move(app, move);
        return;
    }
    play_clear_reply(play);
    if (!grid_contains(&level->grid, cell))
        return;
    play->reply.has_fault = true;
    play->reply.fault = cell;
    if (is_wall)
        buffer_printf(&play->reply.text, "He cannot enter the %s at %s.",
                      play_is_maze(play) ? "hedge" : "platform", words_cell(cell).text);
    else
        buffer_printf(&play->reply.text, "There is no way to %s from here.", words_cell(cell).text);
}

static void take_way(struct app *app, struct seeker *seeker)
{
    struct error *error = &seeker->error;
    if (!seeker->succeeded)
        play_show_attempt(app, false, error);
    else if (seeker->way.outcome == OUTCOME_REACHED)
        play_show_attempt(app, session_follow(&app->play->session, &seeker->way, error), error);
    else
        refuse_cell(app, seeker->target);
}

/* A search cannot be stopped, so a later click waits for it rather than start a second. */
void play_seek(struct app *app)
{
    struct play *play = app->play;
    while (play->timeline && (play->seeker || play->reply.sought.x >= 0)) {
        struct seeker *seeker = play->seeker;
        if (!seeker) {
            send_seeker(app);
            continue;
        }
        if (errand_is_busy(app, &seeker->errand))
            return;
        play->seeker = NULL;
        if (point_equal(seeker->target, play->reply.sought) &&
            point_equal(seeker->branch.run.start, session_position(&play->session)))
            take_way(app, seeker);
        destroy_seeker(&seeker->errand);
    }
}

void play_go_to(struct app *app, struct point cell)
{
    struct play *play = app->play;
    const struct session *session = &play->session;
    if (session_is_over(session))
        return;
    const int move = session_move_toward(session, cell);
    play_clear_reply(play);
    if (move != NO_MOVE && session_allows(session, move)) {
        play_try_move(app, move);
    } else if (!grid_contains(&session->level.grid, cell)) {
        refuse_cell(app, cell);
    } else if (!point_equal(cell, session_position(session))) {
        play->reply.sought = cell;
        buffer_printf(&play->reply.text, "Looking for the way to %s…", words_cell(cell).text);
        play_seek(app);
    }
}
