#include "base/array.h"
#include "core/text/encoding.h"
#include "hedgehop/hedgehop.h"
#include "puzzles/platform/rules.h"
#include "support/assertions.h"
#include "support/disk.h"
#include "support/shell.h"

static struct error error;

/* A bundled file with one piece of its text replaced. */
static const char *edited(const char *name, const char *old, const char *new)
{
    const char *text = rules_bundled_text(name), *at = strstr(text, old);
    cr_assert_not_null(at, "%s", old);
    return textf("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

static struct rules *parse(const char *text)
{
    return rules_read(text, strlen(text), &error);
}

Test(rules_file, the_bundle_is_as_it_would_be_written_and_holds_the_contests)
{
    for (size_t i = 0; i < rules_bundled_count(); i++) {
        const struct label name = rules_bundled_name(i);
        struct rules *rules = rules_load(name.text, &error);
        struct buffer text = {0};
        cr_assert(rules && rules_write(rules, &text, &error), "%s", error.message);
        cr_assert_str_eq(text.data, rules_bundled_text(name.text));
        cr_assert_eq(rules_are_contests(rules), puzzle_named(name.text) != NULL, "%s", name.text);
        buffer_free(&text);
        rules_free(rules);
    }
}

Test(rules_file, the_contests_moves_have_their_flourish)
{
    static const int flourish[] = {0, 0, 0, 0, 0, 1, 2, 2, 2, 2, 5, 5, 5, 5, 5};
    const struct rules *rules = platform_puzzle.contest_rules();
    cr_assert_eq(rules->move_count, COUNT_OF(flourish));
    for (int move = 0; move < rules->move_count; move++)
        cr_assert_eq(rules->moves[move].flourish, flourish[move], "%s", rules->moves[move].key);
}

Test(rules_file, a_bad_value_is_refused_by_its_key)
{
    static const char *const faults[][4] = {
        {"maze", "1", "2", "version is 2"},
        {"maze", "\"maze\"", "7", "kind is 7; expected \"platform\" or \"maze\""},
        {"maze", "\"turns\"", "\"Turns\"", "unknown key Turns"},
        {"maze", "\"sight\"", "\"turns\"", "the key turns is given twice"},
        {"maze", "\"ahead\"", "\"right\"", "turns[1] is \"right\""},
        {"maze", "null", "1.5", "sight_range is 1.5"},
        {"maze", "null", "-1", "sight_range is -1"},
        {"maze", "Right-Hand Rule", " ", "name is \" \""},
        {"maze", "Right-", "\\u001b", "no control characters"},
        {"maze", "Right-", "\xE9", "saved as UTF-8"},
        {"platform", "\"h\"", "\"H\"", "brothers[0].symbol is \"H\""},
        {"platform", "\"C\"", "\"S\"", "goals[0].symbol is \"S\", but Skip has that letter"},
        {"platform", "\"Skip\"", "\"HOP\"", "brothers[1].name is \"HOP\""},
        {"platform", "\"hop\"]", "\"hip\"]", "brothers[0].moves[4] is \"hip\""},
        {"platform", "\"name\": \"hop-up\"", "\"name\": \"walk-left\"", "moves[3].name makes a"},
        {"platform", "\"name\": \"walk\"", "\"name\": \"fall\"", "moves[0].name is \"fall\""},
        {"platform", "[[1, 0]]", "[[5, 0]]", "moves[0].cells[0][0] is 5"},
        {"platform", "[[1, 0]]", "[[0, 0]]", "moves[0].cells ends in [0, 0]"},
        {"platform", "[[1, 0]]", "[]", "moves[0].cells is a list of 0"},
        {"platform", "[[1, 0]]", "[1, 0]", "moves[0].cells[0] is 1"},
        {"platform", "\"mirrored\": true", "\"mirrored\": 1", "moves[0].mirrored is 1"},
        {"platform", "\"in-ladder\"", "\"ladder\"", "moves[1].needs[0] is \"ladder\""},
        {"platform", ", \"name\": \"Cup\"", "", "goals[0].name is missing"},
        {"platform", "\"pit\"", "true", "bottom is true"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        cr_assert_null(parse(edited(faults[i][0], faults[i][1], faults[i][2])), "%s", faults[i][3]);
        assert_contains(error.message, faults[i][3]);
    }
}

Test(rules_file, bad_json_is_refused_at_its_line)
{
    static const struct {
        const char *old, *new, *words;
        size_t line;
    } faults[] = {
        {"null", "null,", "a comma follows the last item", 7},
        {"\"back\"]", "\"back\",]", "a comma follows the last item", 5},
        {"\"maze\",", "\"maze\"", "expected a comma", 4},
        {"\"maze\"", "“maze”", "straight double quotes", 3},
        {"\"kind\"", "'kind'", "straight double quotes", 3},
        {"\"name\"", "// ours\n\"name\"", "comments", 4},
        {"\"name\"", "\u00A0\u00A0\"name\"", "no-break space", 4},
        {"\"maze\"", "\u00A0\"maze\"", "no-break space", 3},
        {"null\n}\n", "null", "ends too soon", 7},
        {"}", "}\n}", "not valid JSON", 9},
        {"Right-", "a\\u0000", "NUL", 4},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        cr_assert_null(parse(edited("maze", faults[i].old, faults[i].new)));
        assert_contains(error.message, faults[i].words);
        cr_assert_eq(error.line, faults[i].line, "%s", faults[i].new);
    }
}

Test(rules_file, it_is_read_as_editors_save_it)
{
    static const struct encoding encodings[] = {
        {"UTF-8", 1, 3}, {"UTF-16LE", 2, 2}, {"UTF-16BE", 2, 2}, {"UTF-16LE", 2, 0}};
    const char *text = edited("maze", "Right-Hand Rule\",\n", "Zoë\",\r\n");
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        struct buffer file = {0};
        encoding_encode(&encodings[i], text, strlen(text), &file);
        cr_assert(rules_file_detect(file.data, file.size));
        struct rules *rules = rules_read(file.data, file.size, &error);
        cr_assert_not_null(rules, "%s", error.message);
        cr_assert_str_eq(rules->name, "Zoë");
        cr_assert(rules_play_alike(rules, maze_puzzle.contest_rules()));
        cr_assert_not(rules_are_contests(rules));
        rules_free(rules);
        buffer_free(&file);
    }
}

Test(rules_file, one_side_of_a_mirrored_move_can_differ)
{
    struct platform_rules changed = platform_contest_rules;
    changed.base.moves[rules_find_move(&changed.base, "skip-left")].cells[1].y = 1;
    changed.base.moves[rules_find_move(&changed.base, "hop-right")].actors = 2;
    struct rules *copy = rules_copy(&changed.base, &error);
    cr_assert(copy && rules_equal(copy, &changed.base));
    cr_assert_not(rules_play_alike(copy, &platform_contest_rules.base));
    rules_free(copy);
}

Test(rules_file, a_label_is_cut_between_characters)
{
    const struct label label = label_format("%61s%s", "", "€");
    cr_assert_eq(strlen(label.text), 61);
    cr_assert_eq(strlen(label_format("%60s%s.", "", "€").text), 63);
}

Test(rules_option, the_reference_answers)
{
    const char *folder = shared_path("rules");
    cr_assert_eq(shell("cd '%s' && hedgehop solve --rules four-cousins.json four-cousins.in | "
                       "cmp - four-cousins.out && "
                       "hedgehop solve --rules fog.json ../cases/maze.in | cmp - fog.out",
                       folder)
                     .status,
                 0);
}

Test(rules_option, names_stay_text_and_choose_runs)
{
    scratch_file("r.json", edited("platform", "\"Hop\"", "\"Zoë <b>&\\\"\""));
    scratch_file("l.txt", "6 2\nhCsjFT\n======\n");
    assert_contains(shell("hedgehop solve --rules r.json l.txt").out, "ZOË <B>&\" CFT\n");
    assert_contains(shell("hedgehop solve --json --rules r.json l.txt").out, "\"zoë <b>&\\\"\"");
    assert_contains(shell("hedgehop export l.txt --rules r.json -o o.svg && cat o.svg").out,
                    "Zoë &lt;b&gt;&amp;");
    assert_contains(
        shell("hedgehop explain --brother 'Zoë <b>&\"' --goal C l.txt --rules r.json").out,
        "reaches the Cup in 1 move.");
}

Test(rules_option, what_cannot_be_followed_is_refused)
{
    scratch_file("l.txt", "6 2\nhCkwFS\n======\n");
    const struct shell_result clash = shell("hedgehop solve --kind maze --rules gliders l.txt");
    cr_assert_eq(clash.status, 2);
    assert_contains(clash.err,
                    "the kind is maze, but the rules \"Gliders\" are for platform levels");
    assert_contains(shell("hedgehop check --rules glider l.txt").err, "'hedgehop rules' lists");
    assert_contains(shell("hedgehop solve l.txt").err, "--rules");
}

Test(rules_option, generate_makes_cases_for_every_bundled_variant)
{
    for (size_t i = 0; i < rules_bundled_count(); i++) {
        const struct label name = rules_bundled_name(i);
        const struct shell_result result =
            shell("hedgehop generate --rules %s --seed 1 >g && hedgehop check --rules %s g",
                  name.text, name.text);
        cr_assert_eq(result.status, 0, "%s: %s", name.text, result.err);
    }
}
