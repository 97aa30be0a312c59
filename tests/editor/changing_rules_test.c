/* Changing a document's rules, and storing them. The files in stored/ must open for ever. */
#include "editor/recovery.h"
#include "editor/settings.h"
#include "fixture.h"

TestSuite(changing_rules, .fini = fixture_clear);

#define LEVEL "6 1\nhsjCFT\n"

/* One brother with no moves, and the Cup. */
static const struct rules *loner(char symbol)
{
    const char *text =
        textf("{\"version\": 1, \"kind\": \"platform\", \"name\": \"Loner\", \"moves\": [],"
              "\"brothers\": [{\"symbol\": \"%c\", \"name\": \"Lone\", \"moves\": []}],"
              "\"goals\": [{\"symbol\": \"C\", \"name\": \"Cup\"}]}",
              symbol);
    const struct rules *rules = rules_store_keep(rules_read(text, strlen(text), &error), &error);
    cr_assert_not_null(rules, "%s", error.message);
    return rules;
}

static void change(struct rules_change change)
{
    cr_assert(document_change_rules(document, &change, &error), "%s", error.message);
}

static struct rules_origin load(const char *name_or_path)
{
    struct rules_origin origin;
    cr_assert(rules_origin_load(&origin, name_or_path, &error), "%s", error.message);
    return origin;
}

Test(changing_rules, equal_rules_have_one_address)
{
    cr_assert_eq(loner('k'), loner('k'));
    cr_assert_neq(loner('k'), loner('h'));
    cr_assert_eq(load("maze").rules, maze_puzzle.contest_rules());
    cr_assert_str_eq(rules_store_bundled_name(load("left-hand").rules).text, "left-hand");
}

Test(changing_rules, choosing_leaves_nothing_to_save_wherever_it_is_in_the_history)
{
    const struct rules_origin left = load("left-hand");
    fixture_read("3 3\nXEX\nXGX\nXXX\n");
    change((struct rules_change){left.rules, .origin = &left});
    cr_assert_not(document_is_dirty(document));
    cr_assert(document_save(document, scratch_path("maze.txt"), &error));
    cr_assert(undo());
    cr_assert_eq(document_rules(document), maze_puzzle.contest_rules());
    poke(0, AT(1, 1), ' ');
    cr_assert(document_is_dirty(document));
    cr_assert(undo());
    cr_assert_not(document_is_dirty(document));
}

Test(changing_rules, tiles_that_they_lack_are_cleared_or_relettered_in_one_step)
{
    fixture_read("Notes\r\n6 1\r\nhsjCFT\r\n");
    change((struct rules_change){loner('k'), .relettered = {'s', 'k'}});
    cr_assert_str_eq(written(), "Notes\r\n6 1\r\n.k.C..\r\n");
    cr_assert(document_cases_are_dirty(document));
    cr_assert(undo());
    cr_assert_str_eq(written(), "Notes\r\n6 1\r\nhsjCFT\r\n");
    cr_assert_not(document_is_dirty(document));
    cr_assert(redo());
    cr_assert_eq(document_rules(document), loner('k'));
}

Test(changing_rules, text_that_could_not_be_read_is_tried_again)
{
    fixture_read("2 1\n.C\n2 1\nkC\n");
    cr_assert_not_null(document_fault(document));
    change((struct rules_change){.rules = loner('k')});
    cr_assert_eq(document_case_count(document), 2);
    cr_assert_null(document_fault(document));
    cr_assert_not(document_cases_are_dirty(document));
}

Test(changing_rules, edits_are_unsaved_until_they_are_in_a_file_of_their_own)
{
    fixture_open(scratch_file("level.txt", "2 1\n.C\n"));
    change((struct rules_change){.rules = loner('a')});
    change((struct rules_change){loner('b'), .amends = true});
    cr_assert(document_rules_are_dirty(document));
    cr_assert_not(document_save_rules(document, scratch_path("level.txt"), &error));
    cr_assert(document_save_rules(document, scratch_path("rules.json"), &error));
    cr_assert_not(document_save_clean_copy(document, scratch_path("rules.json"), &error));
    cr_assert_not(document_save(document, scratch_path("rules.json"), &error));
    cr_assert_not(document_is_dirty(document));
    cr_assert_eq(load(scratch_path("rules.json")).rules, loner('b'));
    cr_assert(undo());
    cr_assert_eq(document_rules(document), platform_puzzle.contest_rules());
    cr_assert(document_rules_are_dirty(document));
}

Test(changing_rules, a_recovery_copy_holds_them)
{
    struct buffer bytes = {0};
    size_t shown;
    fixture_read(LEVEL);
    change((struct rules_change){loner('k'), .relettered = {'j', 'k'}});
    struct draft *draft = draft_capture(document, 0, &error);
    cr_assert(draft_format(draft, &bytes, &error));
    draft_free(draft);
    fixture_clear();
    document = draft_parse(bytes.data, bytes.size, &shown);
    buffer_free(&bytes);
    cr_assert_eq(document_rules(document), loner('k'));
    cr_assert(document_rules_are_dirty(document) && document_cases_are_dirty(document));
    cr_assert_str_eq(written(), "6 1\n..kC..\n");
}

Test(changing_rules, a_recovery_copy_of_version_2_opens_whole)
{
    size_t size, shown;
    const char *copy = contents_of(source_path("tests/editor/stored/recovery-2.draft"), &size);
    document = draft_parse(copy, size, &shown);
    cr_assert_not_null(document);
    cr_assert_str_eq(document_rules(document)->name, "Fog");
    cr_assert_str_eq(document_rules_origin(document)->rules->name, "Fog");
    cr_assert_str_eq(document_rules_origin(document)->path.text, "/tmp/pupil/fog.json");
    cr_assert(document_rules_are_dirty(document));
    cr_assert_not(document_cases_are_dirty(document));
    cr_assert_str_eq(written(), strchr(copy, '\n') + 1);
}

Test(changing_rules, settings_of_version_2_open_whole_and_rules_stay_with_their_file)
{
    struct settings settings;
    struct buffer again = {0};
    size_t size;
    const char *text = contents_of(source_path("tests/editor/stored/settings-2.json"), &size);
    settings_parse(&settings, text, size);
    cr_assert(settings_format(&settings, &again, &error));
    cr_assert_str_eq(again.data, text);
    buffer_free(&again);
    settings_add_recent(&settings, "/tmp/pupil/tower.txt");
    settings_remove_recent(&settings, "/tmp/pupil/island.txt");
    cr_assert_str_eq(settings_rules_of(&settings, "/tmp/pupil/garden.txt"), "left-hand");
    cr_assert_str_eq(settings_rules_of(&settings, "/tmp/pupil/tower.txt"),
                     "/tmp/pupil/our rules.json");
    cr_assert_null(settings_rules_of(&settings, "/tmp/pupil/island.txt"));
}
