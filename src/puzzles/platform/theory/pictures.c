/* A move as it should be and as a program has it, in two pictures of the same place. */
#include "puzzles/platform/theory/theory.h"

#include "base/array.h"
#include "base/number.h"

enum { LEAST_WIDTH = 5, LEAST_HEIGHT = 4 };

/* What is in the brother's cell, and under it. */
struct footing {
    char here, below;
    unsigned stance;
};

static const struct footing footings[] = {
    {PLATFORM_CLEAR, PLATFORM_SOLID, STANCE_HELD},
    {PLATFORM_CLEAR, PLATFORM_LADDER, STANCE_HELD | STANCE_ABOVE_LADDER},
    {PLATFORM_LADDER, PLATFORM_CLEAR, STANCE_HELD | STANCE_IN_LADDER},
    {PLATFORM_CLEAR, PLATFORM_CLEAR, STANCE_FALLING},
};

struct setting {
    const struct move_rule *moves[2]; /* the ruled and the made; NULL where he has none */
    int brother;
    struct point size, start;
    struct footing footing;
};

static bool allows(const struct move_rule *move, struct footing footing)
{
    return move && move->needs & footing.stance &&
           (footing.below != PLATFORM_SOLID || !move_tests(move, (struct point){0, 1}));
}

/* One that only one of the two allows, if that is how they differ. */
static struct footing pick_footing(const struct move_rule *ruled, const struct move_rule *made)
{
    const bool needs_differ = ruled && made && ruled->needs != made->needs;
    for (size_t i = 0; i < COUNT_OF(footings); i++) {
        const int takers = allows(ruled, footings[i]) + allows(made, footings[i]);
        if (takers == (ruled && made && !needs_differ ? 2 : 1))
            return footings[i];
    }
    return footings[0];
}

/* Both moves are centred, above a row for the ground. */
static void frame_moves(struct setting *setting)
{
    int left = 0, right = 0, top = 0, bottom = setting->footing.below != PLATFORM_SOLID;
    for (int side = 0; side < 2; side++)
        for (int i = 0; setting->moves[side] && i < setting->moves[side]->cell_count; i++) {
            const struct point cell = setting->moves[side]->cells[i];
            left = int_min(left, cell.x);
            right = int_max(right, cell.x);
            top = int_min(top, cell.y);
            bottom = int_max(bottom, cell.y);
        }
    const struct point size = {int_max(right - left + 1, LEAST_WIDTH),
                               int_max(bottom - top + 2, LEAST_HEIGHT)};
    setting->size = size;
    setting->start = (struct point){(size.x - 1 - left - right) / 2, size.y - 2 - bottom};
}

static void build_ground(struct grid *grid, const struct setting *setting)
{
    for (int x = 0; x < grid->width; x++)
        grid_set(grid, (struct point){x, grid->height - 1}, PLATFORM_SOLID);
    grid_set(grid, setting->start, setting->footing.here);
    grid_set(grid, point_step(setting->start, DIRECTION_DOWN), setting->footing.below);
}

/* `heedless_of` is a move whose cells this one goes through even if they are platforms, or NULL. */
static bool draw_move(struct lesson *picture, const struct rules *rules, int index,
                      const struct setting *setting, const struct move_rule *heedless_of,
                      struct error *error)
{
    if (!difference_start_picture(picture, rules, setting->size, setting->brother, setting->start,
                                  error))
        return false;
    struct grid *grid = &picture->level.grid;
    build_ground(grid, setting);
    if (index < 0 || !(rules->moves[index].needs & setting->footing.stance)) {
        picture->words = label_format(index < 0 ? "No such move" : "Not from here");
        return true;
    }
    if (setting->footing.here == PLATFORM_LADDER)
        picture->words = label_format("From in a ladder");
    const struct move_rule *move = &rules->moves[index];
    for (int i = 0; heedless_of && i < heedless_of->cell_count - 1; i++)
        if (!move_tests(move, heedless_of->cells[i]))
            grid_set(grid, point_add(setting->start, heedless_of->cells[i]), PLATFORM_SOLID);
    for (int i = 0; i < move->cell_count; i++)
        picture->marks[grid_index(grid, point_add(setting->start, move->cells[i]))] = 1;
    return run_append(picture->solution.runs,
                      (struct step){point_add(setting->start, move_offset(move)), index}, error);
}

bool platform_draw_moves(const struct rules *right, const struct rules *followed,
                         const struct move_pair *pair, struct difference *difference,
                         struct error *error)
{
    const struct move_rule *ruled = pair->ruled < 0 ? NULL : &right->moves[pair->ruled];
    const struct move_rule *made = pair->made < 0 ? NULL : &followed->moves[pair->made];
    struct setting setting = {
        {ruled, made}, __builtin_ctz(pair->brothers), .footing = pick_footing(ruled, made)};
    frame_moves(&setting);
    difference->legend = "@ where he starts, * where he ends, o a cell that must be free";
    return draw_move(&difference->ruled, right, pair->ruled, &setting, NULL, error) &&
           draw_move(&difference->made, followed, pair->made, &setting, ruled, error);
}
