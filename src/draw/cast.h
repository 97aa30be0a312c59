#pragma once
#include "draw/look.h"
#define cast_actor_color(p, ...) look_actor_color((p)->contest_rules(), __VA_ARGS__)
#define cast_actor(p, ...) look_actor((p)->contest_rules(), __VA_ARGS__)
#define cast_goal(p, ...) look_goal((p)->contest_rules(), __VA_ARGS__)
#define cast_tile(p, ...) look_tile((p)->contest_rules(), __VA_ARGS__)
#define cast_backdrop(p, ...) look_backdrop((p)->contest_rules(), __VA_ARGS__)
static inline const struct rules *rules_of_puzzle(const struct puzzle *p)
{
    return p->contest_rules();
}
static inline const struct rules *rules_of_rules(const struct rules *r)
{
    return r;
}
#define RULES_OF(x) \
    _Generic((x), const struct puzzle * : rules_of_puzzle, default : rules_of_rules)(x)
#define scene_draw_ghost(list, x, ...) scene_draw_ghost(list, RULES_OF(x), __VA_ARGS__)
#define scene_draw_step(list, x, ...) scene_draw_step(list, RULES_OF(x), __VA_ARGS__)
#define scene_draw_run(list, x, ...) scene_draw_run(list, RULES_OF(x), __VA_ARGS__)
