#include "app/generate/recipe.h"

#include "generate/suite.h"
#include "hedgehop/puzzles.h"

struct recipe recipe_defaults(void)
{
    enum { CUP = 1 << GOAL_CUP, FLAG = 1 << GOAL_FLAG, TREASURE = 1 << GOAL_TREASURE };
    struct recipe recipe = {&platform_puzzle, .count = 1, .seed = 1,
                            .goals = {{TREASURE, FLAG, CUP | FLAG | TREASURE}}, .walks = {2, 4}};
    for (int id = 0; id < PUZZLE_COUNT; id++) {
        const struct generate_request usual = generate_defaults(puzzles[id]);
        recipe.sizes[id] = (struct point){usual.width, usual.height};
    }
    return recipe;
}

static void write_goals(const struct platform_answer *goals, struct buffer *out)
{
    buffer_puts(out, " --answer '");
    const size_t start = out->size;
    platform_write_answer(goals, out);
    for (size_t i = start; i < out->size; i++)
        if (out->data[i] == '\n')
            out->data[i] = i + 1 < out->size ? '/' : '\'';
}

void recipe_write_command(const struct recipe *recipe, struct buffer *out)
{
    const struct point size = recipe->sizes[recipe->puzzle->id];
    buffer_printf(out, "hedgehop generate %s --seed %d", recipe->puzzle->name, recipe->seed);
    if (recipe->is_suite) {
        buffer_puts(out, " --suite");
        return;
    }
    buffer_printf(out, " --size %dx%d", size.x, size.y);
    if (recipe->count > 1)
        buffer_printf(out, " --count %d", recipe->count);
    if (recipe->has_answer && recipe->puzzle->id == PUZZLE_PLATFORM)
        write_goals(&recipe->goals, out);
    else if (recipe->has_answer)
        buffer_printf(out, " --entrances %d --found %d", recipe->walks.entrances,
                      recipe->walks.found);
}

/* The generator knows nothing of the cases before and after the one in hand. */
struct share {
    const struct progress *whole;
    double done;
};

static bool report_share(void *context, double fraction)
{
    (void)fraction;
    const struct share *share = context;
    return progress_report(share->whole, share->done);
}

static bool make_cases(struct delivery *delivery, struct rng *rng, const struct progress *progress)
{
    const struct recipe *recipe = &delivery->recipe;
    struct generate_request request = generate_defaults(recipe->puzzle);
    request.width = recipe->sizes[recipe->puzzle->id].x;
    request.height = recipe->sizes[recipe->puzzle->id].y;
    if (recipe->has_answer) {
        request.has_goals = true;
        request.goals = recipe->goals;
        request.walks = recipe->walks;
    }
    for (int i = 0; i < recipe->count; i++) {
        struct share share = {progress, recipe->count > 1 ? (double)i / recipe->count : -1};
        struct grid grid;
        if (!generate_case(&request, rng, &grid, &(struct progress){report_share, &share},
                           &delivery->error) ||
            !cases_take(&delivery->cases, &grid, &delivery->error))
            return false;
    }
    return true;
}

void delivery_work(void *context, const struct progress *progress)
{
    struct delivery *delivery = context;
    const struct recipe *recipe = &delivery->recipe;
    struct rng rng = {(uint64_t)recipe->seed};
    if (!(recipe->is_suite ? suite_make(recipe->puzzle, &rng, &delivery->cases, &delivery->error)
                           : make_cases(delivery, &rng, progress)))
        cases_free(&delivery->cases);
}
