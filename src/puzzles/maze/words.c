#include "puzzles/maze/words.h"

#include "explain/words.h"

void maze_tell_turns(const struct maze_rules *rules, struct buffer *out)
{
    const size_t count = (size_t)rules->turn_count;
    buffer_puts(out, count == 1 ? "only the way " : "the first open way of ");
    for (size_t rank = 0; rank < count; rank++)
        buffer_printf(out, "%s%s", words_separator(rank, count),
                      maze_turn_words[rules->turns[rank]]);
}

void maze_list_turns(const struct maze_rules *rules, struct buffer *out)
{
    for (int rank = 0; rank < rules->turn_count; rank++)
        buffer_printf(out, "%s%s", rank > 0 ? ", " : "", maze_turn_words[rules->turns[rank]]);
}

void maze_list_ways(unsigned ways, const char *conjunction, struct buffer *out)
{
    while (ways != 0) {
        buffer_puts(out, maze_compass_words[__builtin_ctz(ways)]);
        ways &= ways - 1;
        buffer_puts(out, ways == 0 ? "" : ways & (ways - 1) ? ", " : conjunction);
    }
}

void maze_tell_sight(const struct maze_rules *rules, struct buffer *out)
{
    const bool is_short = rules->sight_range != SIGHT_ANY_RANGE;
    if (rules->sight_ways == 0 || rules->sight_range == 0) {
        buffer_puts(out, " He sees nothing, so he has to step on the goal.");
        return;
    }
    if (rules->sight_ways != SIGHT_ALL_WAYS) {
        buffer_puts(out, " He looks only ");
        maze_list_ways(rules->sight_ways, " and ", out);
        buffer_putc(out, '.');
    }
    if (is_short)
        buffer_printf(out, " He sees no further than %s.",
                      words_count((size_t)rules->sight_range, "cell").text);
}

void maze_tell_loop(const struct run *run, struct buffer *out)
{
    const size_t start = run_loop_start(run);
    const struct step last = run->steps[run->step_count - 1];
    buffer_printf(out,
                  "After %s he is at %s facing %s, just as after %s, so he goes round the same %s "
                  "for ever.",
                  words_count(run->step_count, "step").text, words_cell(last.to).text,
                  maze_compass_words[last.move], words_count(start, "step").text,
                  words_count(run->step_count - start, "step").text);
}

void maze_tell_stuck(const struct maze_rules *rules, struct buffer *out)
{
    static const char *const places[] = {"ahead", "on his right", "behind him", "on his left"};
    const size_t count = (size_t)rules->turn_count;
    buffer_puts(out, "there is a hedge ");
    for (size_t rank = 0; rank < count; rank++)
        buffer_printf(out, "%s%s", words_separator(rank, count), places[rules->turns[rank]]);
    buffer_puts(out, ", and he tries no other way");
}
