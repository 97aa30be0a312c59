/* How a puzzle looks and moves. Every member of the table may be left out: a look of {0} has flat
 * tiles, a disc for each actor and a diamond for each goal, and its actors glide in straight lines.
 * The look_ functions ask the table and fill in those defaults. */
#pragma once

#include "draw/scene.h"

enum { LOOK_VARIANTS = 256 };
/* In smaller cells detail turns to mud, and terrain takes its far variants. */
enum { LOOK_DETAIL_PIXELS = 7 };

/* In seconds. */
struct pace {
    double travel, rest;
};

/* Part of one step's line, between two values of `travel`. */
struct stretch {
    size_t step;
    double from, to;
    bool in_lane; /* set a little aside, so that several actors' lines do not hide one another */
};

enum overlay { OVERLAY_REACH, OVERLAY_TRAPS, OVERLAY_SIGHT, OVERLAY_WALKS, OVERLAY_GRID };

struct overlay_words {
    const char *label, *tip;
};

struct look {
    char emblem; /* the tile that stands for the puzzle; ask look_emblem() */
    /* The overlays that it offers have a label. Every puzzle has the grid, so that has no entry. */
    struct overlay_words overlays[OVERLAY_GRID];

    uint32_t backdrop[THEME_COUNT];
    void (*draw_backdrop)(struct draw_list *list, const struct grid *grid);
    /* Of terrain that is drawn without sprites; 0 leaves a tile bare. */
    uint32_t (*flat_color)(char tile, enum theme theme);
    /* Terrain in sprites takes all three of these. A variant is a number below LOOK_VARIANTS that
     * tells how a cell looks among its neighbours; 0 if bare. */
    unsigned (*variant)(const struct grid *grid, struct point at);
    unsigned (*far_variant)(const struct grid *grid, struct point at);
    struct figure (*terrain)(unsigned variant);

    struct figure (*actor)(int actor);
    struct figure (*goal)(const struct rules *rules, int goal);
    const struct artwork *start; /* for a TILE_ENTRANCE */
    uint32_t (*actor_color)(int actor, enum theme theme);
    /* What stands where the level has it. */
    void (*draw_markers)(const struct scene *scene, struct draw_list *list);
    /* Those who are on their way, and how they end. */
    void (*draw_runners)(const struct scene *scene, struct draw_list *list);
    /* An entrance's number and how the run from it ends, for a legend. */
    void (*draw_plate)(struct draw_list *list, struct box box, int number, enum outcome outcome);
    /* The cells from which the goal is seen: found once for a stage, and drawn as OVERLAY_SIGHT. */
    void (*find_sight)(const struct level *level, struct box lines[2]);
    void (*draw_sight)(struct draw_list *list, const struct stage *stage);

    /* With `among_others`, a pen that tells this run from the rest without relying on colour. */
    struct pen (*pen)(const struct run *run, enum theme theme, bool among_others);
    uint32_t haze[THEME_COUNT]; /* what a route's colour is mixed with to make it faint */
    bool cases_lines;           /* routes cross busy terrain, so they need a border */
    bool numbers_moves;    /* each is numbered and listed in a legend; else only milestones are */
    size_t most_far_steps; /* from afar, longer runs are tinted cells and not lines */

    /* `falls` counts the free steps just before this one. */
    struct pace (*pace)(const struct level *level, const struct run *run, size_t step,
                        size_t falls);
    /* Adds a stretch to the line being drawn. */
    void (*trace)(struct draw_list *list, const struct rules *rules, const struct run *run,
                  struct stretch stretch);
    /* The point that lies this share of the way along a step's line. */
    struct vec (*place)(const struct rules *rules, const struct run *run, size_t step, double share,
                        bool in_lane);
    struct pose (*pose)(const struct level *level, const struct run *run, struct moment moment);

    /* For exports. */
    const char *route_heading; /* in capitals, singular */
    bool tells_outcome;        /* a run's name does not say how it ends, so the legend does */
    /* A heading for so many runs to one goal, of which this is the first. */
    struct label (*title)(const struct run *run, size_t count);
};

/* The colour of an actor's routes. */
uint32_t look_actor_color(const struct rules *rules, int actor, enum theme theme);
/* An actor standing. */
struct figure look_actor(const struct rules *rules, int actor);
struct figure look_goal(const struct rules *rules, int goal);
/* A tile with no neighbours. A clear tile has no parts. */
struct figure look_tile(const struct rules *rules, char tile);
/* The colour behind the tiles. */
uint32_t look_backdrop(const struct rules *rules, enum theme theme);
/* The tile of the contest's rules that stands for the puzzle. */
char look_emblem(const struct puzzle *puzzle);
uint32_t look_flat_color(const struct rules *rules, char tile, enum theme theme);
struct pen look_pen(const struct rules *rules, const struct run *run, enum theme theme,
                    bool among_others);
struct pace look_pace(const struct level *level, const struct run *run, size_t step, size_t falls);
void look_trace(struct draw_list *list, const struct rules *rules, const struct run *run,
                struct stretch stretch);
struct vec look_place(const struct rules *rules, const struct run *run, size_t step, double share,
                      bool in_lane);
struct pose look_pose(const struct level *level, const struct run *run, struct moment moment);
struct label look_title(const struct rules *rules, const struct run *run, size_t count);

static inline bool step_is_free(const struct rules *rules, struct step step)
{
    return rules->moves[step.move].is_free;
}

/* The place of a tile among these actors or goals, or -1. */
int look_marker_index(const struct marker *markers, int count, char tile);

/* The same scramble of a position every time, to vary the scenery. */
static inline unsigned look_noise(struct point at)
{
    const unsigned mixed = ((unsigned)at.x * 0x9E3779B1U) ^ ((unsigned)at.y * 0x85EBCA77U);
    return (mixed ^ mixed >> 15) * 0x2C1B3C6DU >> 20;
}

/* From 0 to 1 as `value` goes from `low` to `high`, starting and ending gently. */
double look_ease(double value, double low, double high);

/* Whether cells are too small for the finer points of a route. */
bool look_is_far(const struct draw_list *list);
/* Whether they are so small that figures stand in rings, like pins on a map. */
bool look_is_pinned(const struct draw_list *list);
/* How much larger than life figures are drawn, to stay recognisable. */
double look_figure_scale(const struct draw_list *list);
/* A figure at that scale. A pin's ring has this colour. */
void look_draw_pose(struct draw_list *list, const struct pose *pose, uint32_t color);
