/* The baseline: `hedgehop solve < FILE`, with the plain solvers in place of the fast ones. */
#include "cli/cli.h"
#include "cli/input.h"

static bool print_answer(void *context, const struct level *level, size_t number,
                         struct error *error)
{
    (void)number;
    struct buffer *answer = context;
    buffer_clear(answer);
    return level->puzzle->answer_mistaken(&level->grid, 0, answer, error) && cli_print(answer);
}

int main(void)
{
    struct buffer answer = {0};
    const bool ok = input_each("-", NULL, print_answer, &answer);
    buffer_free(&answer);
    return (int)cli_finish_output(ok ? STATUS_DONE : STATUS_FAILED);
}
