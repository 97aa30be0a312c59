/* How a puzzle looks and moves: one table each. For scenes and renderers, not for their users. */
#pragma once

#include "draw/scene.h"

enum { LOOK_VARIANTS = 256 };
/* In smaller cells detail turns to mud, and terrain takes its far variants. */
enum { LOOK_DETAIL_PIXELS = 7 };

/* A point in a run. Once the steps are over, `step` is their count and `rest` runs the ending. */
struct moment {
    size_t step;
    double travel; /* from 0 to 1 along the step */
    double rest;   /* from 0 to 1 through the pause after it */
};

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
    uint32_t haze[THEME_COUNT]; /* what a route's colour is mixed with to make it faint */
    /* A number below LOOK_VARIANTS that tells how a cell looks among its neighbours; 0 if bare. */
    unsigned (*variant)(const struct grid *grid, struct point at);
    unsigned (*far_variant)(const struct grid *grid, struct point at);
    struct figure (*terrain)(unsigned variant);
    /* For cells too small for any sprite. */
    uint32_t (*flat_color)(char tile, enum theme theme);
    struct figure (*marker)(char tile);
    struct figure (*actor)(int actor);
    uint32_t (*actor_color)(int actor, enum theme theme);
    /* With `among_others`, a pen that tells this run from the rest without relying on colour. */
    struct pen (*pen)(const struct run *run, enum theme theme, bool among_others);
    bool cases_lines;   /* routes cross busy terrain, so they need a border */
    bool numbers_moves; /* each is worth a number; otherwise only milestones are */

    size_t most_far_steps; /* from afar, longer runs are tinted cells and not lines */

    /* `falls` counts the free steps just before this one. */
    struct pace (*pace)(const struct grid *grid, const struct run *run, size_t step, size_t falls);
    bool (*is_free)(struct step step); /* NULL when every step is a move */
    /* Adds a stretch to the line being drawn. */
    void (*trace)(struct draw_list *list, const struct run *run, struct stretch stretch);
    /* The point that lies this share of the way along a step's line. */
    struct vec (*place)(const struct run *run, size_t step, double share, bool in_lane);
    struct pose (*pose)(const struct grid *grid, const struct run *run, struct moment moment);

    /* The row and the column from which the goal is seen. NULL in a puzzle without sight. */
    void (*find_sight)(const struct grid *grid, struct box lines[2]);
    void (*draw_backdrop)(struct draw_list *list, const struct grid *grid);
    /* An entrance's number, and how its walk ends. NULL in a puzzle without entrances. */
    void (*draw_plate)(struct draw_list *list, struct box box, int number, enum outcome outcome);
    /* What stands where the level has it. */
    void (*draw_markers)(const struct scene *scene, struct draw_list *list);
    /* Those who are on their way, and how they end. */
    void (*draw_runners)(const struct scene *scene, struct draw_list *list);
};

extern const struct look platform_look, maze_look;

const struct look *look_of(const struct puzzle *puzzle);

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

static inline bool look_is_free(const struct look *look, struct step step)
{
    return look->is_free && look->is_free(step);
}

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

struct moment timeline_moment(const struct timeline *timeline, double time);
/* False when the run was made for another state of the level, in which its start has moved. */
bool timeline_fits(const struct timeline *timeline, const struct level *level);
struct trail *timeline_trail(const struct timeline *timeline);
/* The chosen moves among the first so many steps. */
size_t timeline_moves_in(const struct timeline *timeline, size_t steps);
