/* generate --varied. */
#include "support/assertions.h"
#include "support/shell.h"

#include <stdlib.h>

static long count_printed(const char *command)
{
    return strtol(shell("%s", command).out, NULL, 10);
}

Test(varied, no_brother_has_a_usual_answer)
{
    shell("hedgehop generate platform --varied --seed 1 --count 40 --size 16x10 > levels.txt");
    cr_assert_eq(shell("hedgehop solve levels.txt > answers.txt").status, 0);
    cr_assert_eq(count_printed("sort -u answers.txt | wc -l"), 3L * 8);
    cr_assert_leq(count_printed("sort answers.txt | uniq -c | sort -rn"), 12);
}

Test(varied, mazes_keep_the_number_that_is_given)
{
    shell("hedgehop generate maze --varied --seed 1 --count 30 --entrances 3 > mazes.txt");
    shell("hedgehop solve mazes.txt > answers.txt");
    cr_assert_eq(count_printed("grep -c 'out of 3' answers.txt"), 30);
    cr_assert_eq(count_printed("sort -u answers.txt | wc -l"), 4);
}

Test(varied, it_makes_do_where_most_answers_are_impossible)
{
    cr_assert_eq(count_printed("hedgehop generate platform --varied --seed 1 --count 3 --size 6x1"
                               " | hedgehop solve | wc -l"),
                 3L * 3);
    cr_assert_eq(count_printed("hedgehop generate --rules six-friends --varied --seed 1 --size 14x8"
                               " | hedgehop solve --rules six-friends | wc -l"),
                 6);
}

Test(varied, it_needs_something_left_to_vary)
{
    assert_contains(shell("hedgehop generate platform --varied --answer HOP/SKIP/JUMP").err,
                    "--varied has nothing left to choose");
    assert_contains(shell("hedgehop generate maze --varied --suite").err, "only --seed");
}
