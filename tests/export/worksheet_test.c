/* Worksheets and their keys. */
#include "support/assertions.h"
#include "support/disk.h"
#include "support/samples.h"
#include "support/shell.h"

static const char *page_of(const char *cases, const char *options)
{
    scratch_file("cases.txt", cases);
    const struct shell_result result = shell("hedgehop export cases.txt -o out.html %s", options);
    cr_assert_eq(result.status, 0, "%s", result.err);
    return contents_of(scratch_path("out.html"), NULL);
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* The boxes in order: x where one is ticked. */
static const char *ticks_of(const char *page)
{
    static const char box[] = "class=\"box\">";
    const char *ticks = "";
    for (; (page = strstr(page, box)); page++)
        ticks = textf("%s%c", ticks, page[strlen(box)] == '<' ? '.' : 'x');
    return ticks;
}

Test(worksheet, the_key_ticks_the_answers_and_has_a_picture_for_each_brother)
{
    const char *page = page_of(CORRIDOR DROP, "");
    cr_assert_str_eq(ticks_of(page), "x..x..x..xxxxxxxxx");
    cr_assert_eq(count_of(page, "class=\"board\""), 6);
    assert_contains(page, "<b>Skip:</b> Cup in 2 moves<");
    assert_contains(page, "HOP C · SKIP C · JUMP C<");
}

Test(worksheet, a_maze_has_a_box_and_a_picture_for_each_entrance)
{
    const char *page = page_of(GARDEN, "");
    cr_assert_str_eq(ticks_of(page), "x.");
    cr_assert_eq(count_of(page, "class=\"board\""), 2);
    cr_assert_str_eq(ticks_of(page_of(GARDEN, "--blank")), "..");
}

Test(worksheet, a_blank_one_has_the_rules_and_gives_nothing_away)
{
    const char *page = page_of(CORRIDOR, "--blank");
    cr_assert_str_eq(ticks_of(page), ".........");
    assert_contains(page, "<b>Skip</b>Skip, Jump<");
    assert_contains(page, "even in mid-fall");
    cr_assert_null(strstr(page, "HOP C"));
    cr_assert_null(strstr(strstr(page, "<section"), "<polyline"));
}

Test(worksheet, it_follows_other_rules)
{
    const char *cases = shell("hedgehop generate --rules six-friends --seed 1 --size 14x8").out;
    const char *page = page_of(cases, "--rules six-friends");
    cr_assert_eq(count_of(page, "class=\"board\""), 6);
    assert_contains(page_of(GARDEN, "--blank --rules left-hand"), "keeps his left hand");
}

Test(worksheet, a_key_too_tall_to_share_a_page_may_break_and_names_its_case_in_each_caption)
{
    const char *usual = page_of(shell("hedgehop generate platform --seed 1").out, "");
    cr_assert_eq(count_of(usual, "class=\"long\"") + count_of(usual, "Level 1, "), 0);
    const char *tall = page_of(shell("hedgehop generate maze --seed 1 --entrances 4").out, "");
    cr_assert_eq(count_of(tall, "class=\"long\""), 1);
    cr_assert_eq(count_of(tall, "<figcaption>Maze 1, <b>Entrance "), 4);
    cr_assert_eq(count_of(tall, "class=\"key\""), 2);
}

Test(worksheet, cases_are_chosen_and_keep_their_numbers)
{
    const char *page = page_of(sample_repeated(CORRIDOR, 7), "--blank --cases '2-3, 6-'");
    for (int number = 1; number <= 7; number++)
        cr_assert_eq(count_of(page, textf("<h2>Level %d ", number)), "0110011"[number - 1] - '0');
    page = page_of(CORRIDOR DROP, "--case 2");
    cr_assert_eq(count_of(page, "<h2>"), 1);
    assert_contains(page, "<h2>Level 2 ");
}

Test(worksheet, a_title_and_names_stay_text)
{
    shell("hedgehop rules platform | sed 's/\"Hop\"/\"<i>\"/; s/\"Cup\"/\"<u>\"/' > odd.json");
    for (int blank = 0; blank < 2; blank++) {
        const char *page = page_of(CORRIDOR, textf("--rules odd.json --title '<s>\"A\" & é\xff' %s",
                                                   blank ? "--blank" : ""));
        assert_contains(page, "<h1>&lt;s&gt;&quot;A&quot; &amp; é\uFFFD");
        assert_contains(page, "&lt;i&gt;");
        assert_contains(page, "&lt;u&gt;");
        cr_assert_eq(count_of(page, "<s>") + count_of(page, "<i>") + count_of(page, "<u>"), 0);
    }
}

Test(worksheet, all_that_it_refers_to_is_in_it_once)
{
    const char *page = page_of(CORRIDOR DROP, "--blank");
    cr_assert_gt(count_of(page, "href=\"#"), 0);
    cr_assert_eq(count_of(page, "href=\"#"), count_of(page, "href="));
    for (const char *at = page; (at = strstr(at, "href=\"#")); at++) {
        const char *id = strchr(at, '#') + 1;
        cr_assert_eq(count_of(page, textf(" id=\"%.*s\"", (int)strcspn(id, "\""), id)), 1, "%.20s",
                     id);
    }
}

Test(worksheet, wrong_options_are_refused_and_nothing_is_written)
{
    static const char *const refusals[][2] = {
        {"out.html --cases 2-3", "there is no case 3: the file has 2 cases"},
        {"out.html --cases 2-1", "expected numbers from 1"},
        {"out.html --cases '1 2'", "expected numbers from 1"},
        {"out.html --cases 0", "expected numbers from 1"},
        {"out.html --cases 1 --case 2", "cannot go with --case"},
        {"out.html --brother hop", "a worksheet has every route"},
        {"out.svg --title Week", "--title is for a worksheet"},
        {"out.txt --cases 1", "--cases is for a worksheet"},
    };
    scratch_file("cases.txt", CORRIDOR DROP);
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++) {
        const struct shell_result result = shell("hedgehop export cases.txt -o %s", refusals[i][0]);
        cr_assert_eq(result.status, 2, "%s", refusals[i][0]);
        assert_contains(result.err, refusals[i][1]);
    }
    cr_assert_str_empty(shell("ls | grep '^out\\.'").out);
}
