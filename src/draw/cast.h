/* How actors and tiles look, for panels and legends. */
#pragma once

#include "draw/color.h"
#include "draw/sprite.h"
#include "hedgehop/puzzle.h"

/* The colour of an actor's routes. */
uint32_t cast_actor_color(const struct puzzle *puzzle, int actor, enum theme theme);
/* A brother standing, or the walker. */
struct figure cast_actor(const struct puzzle *puzzle, int actor);
struct figure cast_goal(const struct puzzle *puzzle, int goal);
/* A tile with no neighbours. A clear tile has no parts. */
struct figure cast_tile(const struct puzzle *puzzle, char tile);
/* The colour behind the tiles: the sky, or the path. */
uint32_t cast_backdrop(const struct puzzle *puzzle, enum theme theme);
