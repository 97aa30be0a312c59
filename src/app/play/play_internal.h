/* What the files of Play share. */
#pragma once

#include "app/shell/app.h"
#include "app/why/errand.h"
#include "play/remark.h"

/* Works out a session's guide. */
struct scout {
    struct errand errand;
    struct session session; /* at its start */
    struct guide guide;
    bool succeeded;
};

/* Finds the way to a cell that was clicked. */
struct seeker {
    struct errand errand;
    struct session branch;
    struct point target;
    struct run way;
    bool succeeded;
    struct error error;
};

/* The answer to his last request, if that was not a move. It stands until the next. */
struct reply {
    struct buffer text;
    int refused;         /* the move, or NO_MOVE */
    bool has_fault;      /* `fault` may be outside the grid */
    struct point fault;  /* the cell that is to blame */
    struct step hint;    /* its move is NO_MOVE for none */
    struct point sought; /* the cell that he is to go to once the way is found, or NOWHERE */
};

struct play {
    /* All of these are there while `timeline` is. */
    struct session session;
    uint64_t revision; /* of the case */
    struct timeline *timeline;
    struct scout *scout; /* or NULL, without memory */

    /* The session takes each move at once, and the picture catches up. */
    double time, speed;

    struct reply reply;
    struct seeker *seeker; /* while one is at work, wanted or not */
    struct run preview;    /* the way to the cell under the pointer */
    struct point previewed;
    bool pointing; /* the mouse has moved since he last did, so that the preview is wanted */
    struct errand *dropped;
};

/* Starts a session when the case or the chosen actor is not the one in play. False when there can
 * be none now. */
bool play_keep_up(struct app *app);
void play_end(struct play *play);
/* NULL until it is ready. */
const struct guide *play_guide(const struct play *play);
/* Whether the picture shows him where he is, so that what comes of it can be told. */
bool play_has_arrived(const struct play *play);
bool play_is_maze(const struct play *play);
/* Whether the case is small enough to search within a frame. */
bool play_finds_ways_at_once(const struct play *play);

void play_clear_reply(struct play *play);
/* After the session has gone forward, or back. */
void play_show_advance(struct app *app);
void play_show_retreat(struct app *app);
/* As play_show_advance(), with a notice if the session ran out of memory. */
void play_show_attempt(struct app *app, bool ok, const struct error *error);
/* Makes the move, or explains why not. */
void play_try_move(struct app *app, int move);
void play_go_to(struct app *app, struct point cell);
/* Call in each tick: sends him on his way once it is found. */
void play_seek(struct app *app);
/* Chooses a run of the live analysis, and with it the actor. */
void play_choose(struct app *app, size_t run);

/* The command for a move of the session's game. */
const struct command *play_command_for(const struct play *play, int move);
/* Its key, as short as can be: "←", "⇧Q". */
struct label play_key_name(const struct command *command);

void play_draw_scene(struct app *app, struct draw_list *list);
void play_draw_panel(struct app *app, struct sprig_rect rect);
void play_draw_bar(struct app *app, struct sprig_rect rect);

enum { PLAY_BAR_HEIGHT = 2 * SPRIG_LINE_HEIGHT + SPRIG_GAP + SPRIG_CONTROL_HEIGHT };
