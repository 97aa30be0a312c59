#include "app/lab/order.h"

#include "lab/testing/suite.h"
#include "puzzles/puzzles.h"

struct order order_defaults(void)
{
    enum { CUP = 1 << GOAL_CUP, FLAG = 1 << GOAL_FLAG, TREASURE = 1 << GOAL_TREASURE };
    struct order order = {&platform_puzzle, .count = 1, .seed = 1,
                          .goals = {{TREASURE, FLAG, CUP | FLAG | TREASURE}}, .walks = {2, 4}};
    for (int id = 0; id < PUZZLE_COUNT; id++) {
        const struct generate_request usual = generate_defaults(puzzles[id]);
        order.sizes[id] = (struct point){usual.width, usual.height};
    }
    return order;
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

void order_write_command(const struct order *order, struct buffer *out)
{
    const struct point size = order->sizes[order->puzzle->id];
    buffer_printf(out, "hedgehop generate %s --seed %d", order->puzzle->name, order->seed);
    if (order->is_suite) {
        buffer_puts(out, " --suite");
        return;
    }
    buffer_printf(out, " --size %dx%d", size.x, size.y);
    if (order->count > 1)
        buffer_printf(out, " --count %d", order->count);
    if (order->has_answer && order->puzzle->id == PUZZLE_PLATFORM)
        write_goals(&order->goals, out);
    else if (order->has_answer)
        buffer_printf(out, " --entrances %d --found %d", order->walks.entrances,
                      order->walks.found);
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
    const struct order *order = &delivery->order;
    struct generate_request request = generate_defaults(order->puzzle);
    request.width = order->sizes[order->puzzle->id].x;
    request.height = order->sizes[order->puzzle->id].y;
    if (order->has_answer) {
        request.has_goals = true;
        request.goals = order->goals;
        request.walks = order->walks;
    }
    for (int i = 0; i < order->count; i++) {
        struct share share = {progress, order->count > 1 ? (double)i / order->count : -1};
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
    const struct order *order = &delivery->order;
    struct rng rng = {(uint64_t)order->seed};
    if (!(order->is_suite ? suite_make(order->puzzle, &rng, &delivery->cases, &delivery->error)
                          : make_cases(delivery, &rng, progress)))
        cases_free(&delivery->cases);
}
