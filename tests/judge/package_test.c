/* Problems for online judges, checked as such a judge would. */
#include "support/assertions.h"
#include "support/disk.h"
#include "support/shell.h"

/* The interpreter itself starts much faster than a version manager's wrapper. */
#define PYTHON "py=$(python3 -c 'import sys; print(sys.executable)'); "

static void package(const char *options)
{
    const struct shell_result result = shell("hedgehop package %s --seed 1 -o out", options);
    cr_assert_eq(result.status, 0, "%s", result.err);
}

/* The solution shares no code with the solver that wrote the answers. */
static void assert_is_sound(const char *options)
{
    package(options);
    const struct shell_result result = shell(
        PYTHON
        "for input in out/data/*/*.in; do"
        "  \"$py\" -S out/input_validators/validate.py < $input; test $? = 42 || echo $input;"
        "  \"$py\" -S out/submissions/accepted/solution.py < $input | cmp - ${input%%.in}.ans;"
        "done; ls out/data/*/*.in | wc -l >&2");
    cr_assert_str_empty(result.out, "%s%s", result.out, result.err);
    cr_assert_geq(strtol(result.err, NULL, 10), 6, "%s", result.err);
}

Test(package, of_levels_is_sound_and_catches_every_known_mistake)
{
    assert_is_sound("--kind platform");
    cr_assert_eq(shell("hedgehop grade out/data/secret/*.in").status, 0);
    cr_assert_str_eq(shell("grep -c '^[0-9]' out/data/*/*.in | cut -d: -f2 | sort -u").out, "10\n");
    cr_assert_str_eq(shell("grep -cx '200 200' out/data/secret/*deep.in").out, "2\n");
}

Test(package, of_mazes_is_sound_and_catches_every_known_mistake)
{
    assert_is_sound("--kind maze");
    cr_assert_eq(shell("hedgehop grade out/data/secret/*.in").status, 0);
}

Test(package, follows_invented_rules_and_keeps_their_names_as_text)
{
    scratch_file(
        "odd.json",
        "{\"version\": 1, \"kind\": \"platform\", \"name\": \"50% \\\\input{x}: \\\"a\\\"\","
        " \"brothers\": [{\"symbol\": \"a\", \"name\": \"Aß'''\", \"moves\": [\"step\", "
        "\"glide-left\"]}],"
        " \"goals\": [{\"symbol\": \"Z\", \"name\": \"$_\"}, {\"symbol\": \"Y\", \"name\": \"Y\"}],"
        " \"moves\": [{\"name\": \"step\", \"cells\": [[1, -1]], \"mirrored\": true},"
        " {\"name\": \"glide\", \"cells\": [[4, 0], [1, 4]], \"mirrored\": true, \"needs\": "
        "[\"falling\"]}],"
        " \"bottom\": \"floor\", \"goals_hold\": true, \"goals_count_mid_fall\": false}");
    assert_is_sound("--rules odd.json");
    const char *statement = shell("cat out/problem_statement/problem.en.tex").out;
    assert_contains(statement, "\\problemname{50\\% \\texttt{\\symbol{92}}input\\{x\\}");
    assert_contains(statement, "is a floor");
    assert_contains(statement, "when falling: $(-4, 0)$, $(-1, 4)$.");
    assert_contains(shell("cat out/problem.yaml").out, "name: \"50% \\\\input{x}: \\\"a\\\"\"\n");
}

Test(package, follows_a_walker_who_may_go_round_for_ever)
{
    scratch_file("odd.json",
                 "{\"version\": 1, \"kind\": \"maze\", \"name\": \"Odd\", \"turns\": "
                 "[\"ahead\", \"left\"], \"sight\": [\"north\", \"east\"], \"sight_range\": 3}");
    assert_is_sound("--rules odd.json");
}

Test(package, has_a_validator_that_refuses_and_points_that_add_up)
{
    package("--kind maze");
    static const char *const illegal[] = {"",
                                          "0 0\n",
                                          "3 3\nXEX\nXGX\nXXX\n",
                                          "3 3\nXEX\nX X\nXXX\n0 0\n",
                                          "3 3\nEEX\nXGX\nXXX\n0 0\n",
                                          "3 3\nXEX\nXG \nXXX\n0 0\n",
                                          "03 3\nXEX\nXGX\nXXX\n0 0\n",
                                          "3 3\nXEX\nXGX\nXXX\n0 0\n\n"};
    for (size_t i = 0; i < sizeof illegal / sizeof *illegal; i++)
        cr_assert_eq(shell(PYTHON "\"$py\" -S out/input_validators/validate.py < %s",
                           scratch_file("input", illegal[i]))
                         .status,
                     43, "%s", illegal[i]);
    cr_assert_str_eq(shell("awk '{sum += $NF} END {print sum}' out/init.yml").out, "100\n");
}

Test(package, leaves_a_folder_that_is_in_use_alone)
{
    const struct shell_result result =
        shell("mkdir out; echo mine > out/init.yml; hedgehop package --kind maze -o out");
    cr_assert_eq(result.status, 2);
    assert_contains(result.err, "not empty");
    cr_assert_str_eq(shell("cat out/*").out, "mine\n");
}
