/* What the files of Play share. */
#pragma once

#include "app/shell/app.h"
#include "os/job.h"
#include "play/game.h"

/* The answer to his last request, if that was not a move. It stands until the next. */
struct reply {
    struct buffer text;
    int refused;         /* the move, or NO_MOVE */
    bool has_fault;      /* `fault` may be outside the grid */
    struct point fault;  /* the cell that is to blame */
    struct step hint;    /* its move is NO_MOVE for none */
    struct point sought; /* the cell that he is to go to once the way is found, or NOWHERE */
};

/* The games of the actors who are not in play, all of one revision of the case. */
struct bench {
    struct session *sessions;
    size_t count, capacity;
    uint64_t revision;
};

struct play {
    struct bench bench;

    /* All of these are there while `timeline` is. */
    struct session session;
    uint64_t revision; /* of the case */
    struct timeline *timeline;
    const struct command *keys[RULES_MOST_MOVES]; /* for each move that can be chosen, else NULL */

    struct job *guide_job; /* while it runs */
    struct guide guide;
    bool has_guide;

    /* The session takes each move at once, and the picture catches up. */
    double time, speed;

    struct reply reply;
    struct job *way_job; /* while one runs, wanted or not */
    struct run preview;  /* the way to the cell under the pointer */
    struct point previewed;
    bool pointing; /* the mouse has moved since he last did, so that the preview is wanted */
    struct sprig_scroll moves_scroll;
};

/* steering.c */

/* Starts or resumes a session when the case or the chosen actor is not the one in play. False when
 * there can be none now. */
bool play_keep_up(struct app *app);
/* Ends every actor's game. */
void play_end(struct play *play);
/* NULL until it is ready. */
const struct guide *play_guide(const struct play *play);
/* Whether he has all that one run can get. */
bool play_is_won(const struct play *play);
/* Whether the picture shows him where he is, so that what comes of it can be told. */
bool play_has_arrived(const struct play *play);
/* Whether the case is small enough to search within a frame. */
bool play_finds_ways_at_once(const struct play *play);

void play_clear_reply(struct play *play);
/* After the session has gone forward, or back. */
void play_show_advance(struct app *app);
void play_show_retreat(struct app *app);
/* Makes the move, or explains why not. */
void play_try_move(struct app *app, int move);
/* Whether a click on a far cell takes him there. It would solve a challenge. */
bool play_leads_the_way(const struct app *app);
void play_go_to(struct app *app, struct point cell);
/* Call in each tick: takes the guide when it is ready, and the way to a cell when it is found. */
void play_poll_jobs(struct app *app);
/* Chooses a run of the live analysis, and with it the actor. */
void play_choose(struct app *app, size_t run);

/* The actor's run to that goal, or the count of runs if there is none. */
size_t play_find_run(const struct solution *solution, int actor, int goal);

/* commands.c */

/* Gives each move that can be chosen the command of a key of its own, and the others NULL. The
 * commands' addresses are in the order of the list of keys. */
void play_assign_keys(const struct rules *rules, const struct command *keys[RULES_MOST_MOVES]);
const struct command *play_actor_command(int actor);
bool play_is_arrow(const struct command *command);
/* Its key, as short as can be: "←", "⇧Q". */
struct label play_key_name(const struct command *command);

/* picture.c, panel.c and bar.c */

/* What a game in play adds to the scene. `hovered` is the cell under the pointer. */
void play_draw_marks(const struct play *play, struct point hovered, struct draw_list *list);
void play_draw_panel(struct app *app, struct sprig_rect rect);
/* Cuts the room that they take off the top of `*rect`. */
void play_draw_moves(struct app *app, struct sprig_rect *rect);
void play_draw_bar(struct app *app, struct sprig_rect rect);

/* The panel's rows of goals and of moves. */
enum { PLAY_ROW_HEIGHT = 28, PLAY_LEAST_ROW_HEIGHT = 22 };
enum { PLAY_BAR_HEIGHT = 2 * SPRIG_LINE_HEIGHT + SPRIG_GAP + SPRIG_CONTROL_HEIGHT };
