/* Going: use the look_ calls of draw/look.h. */
#pragma once

#include "draw/look.h"

#define cast_actor_color(puzzle, ...) look_actor_color(RULES_OF(puzzle), __VA_ARGS__)
#define cast_actor(puzzle, ...) look_actor(RULES_OF(puzzle), __VA_ARGS__)
#define cast_goal(puzzle, ...) look_goal(RULES_OF(puzzle), __VA_ARGS__)
#define cast_tile(puzzle, ...) look_tile(RULES_OF(puzzle), __VA_ARGS__)
#define cast_backdrop(puzzle, ...) look_backdrop(RULES_OF(puzzle), __VA_ARGS__)
