#include "hedgehop/json.h"
#include "support/cases.h"
#include "support/disk.h"
#include "support/shell.h"

static void write_files(void)
{
    scratch_file("levels.txt", "8 2\njsh=C=FT\n========\n8 2\njsh.C.FT\n========\n");
    scratch_file("maze.txt", "5 3\nEXXEX\nXGX X\nXXXXX\n0 0\n");
}

TestSuite(command, .init = write_files);

static const char *explain(const char *arguments)
{
    const struct shell_result result = shell("hedgehop explain %s", arguments);
    cr_assert_eq(result.status, 0, "%s", result.err);
    cr_assert_str_empty(result.err);
    return result.out;
}

static void assert_key(const char *arguments, const char *key, const char *expected)
{
    cJSON *json = cJSON_ParseWithOpts(explain(arguments), NULL, true);
    char *value = cJSON_PrintUnformatted(cJSON_GetObjectItemCaseSensitive(json, key));
    cr_assert_not_null(value);
    cr_assert_str_eq(value, expected);
    cJSON_free(value);
    cJSON_Delete(json);
}

Test(command, one_run_in_words)
{
    cr_assert_str_eq(explain("- --brother hop --goal C < levels.txt"),
                     "Case 1, Hop to the Cup: no\n"
                     "  Hop gets no closer than his start at (2,0), with the Cup 2 cells to the "
                     "right. The platform on his right, at (3,0), is in the way. Platforms wall "
                     "the Cup off from him completely.\n"
                     "  Repair: Remove the platform at (3,0). He then reaches the Cup in 2 moves. "
                     "Skip also gains the Cup. Jump also gains the Cup.\n");
}

Test(command, json_has_a_repair_an_empty_list_or_null)
{
    const char *failed = "levels.txt --brother hop --goal C --json";
    const char *reached = "levels.txt --case 2 --brother hop --goal C --json";
    assert_key(failed, "reached", "false");
    assert_key(failed, "repair", "[{\"at\":[3,0],\"tile\":\".\"}]");
    assert_key(reached, "reached", "true");
    assert_key(reached, "reason", "\"Hop reaches the Cup in 2 moves.\"");
    assert_key(reached, "repair", "[]");
    assert_key("maze.txt --entrance 1 --json", "repair", "null");
    assert_key("maze.txt --entrance 2 --json", "repair", "[{\"at\":[2,1],\"tile\":\" \"}]");
}

static int count_listed(const char *arguments)
{
    cJSON *json = cJSON_ParseWithOpts(explain(arguments), NULL, true);
    const int count = cJSON_GetArraySize(cJSON_GetObjectItem(json, "explanations"));
    cJSON_Delete(json);
    return count;
}

Test(command, several_runs_make_a_list)
{
    cr_assert_eq(count_listed("levels.txt --json"), 18);
    cr_assert_eq(count_listed("levels.txt --json --goal F"), 6);
    cr_assert_eq(count_listed("levels.txt --json --case 2 --brother skip"), 3);
    cr_assert_eq(count_listed("maze.txt --json"), 2);
}

static void assert_refused(const char *arguments, const char *message)
{
    const struct shell_result result = shell("hedgehop explain %s", arguments);
    cr_assert_eq(result.status, 2);
    cr_assert_str_empty(result.out);
    assert_contains(result.err, message);
}

Test(command, what_cannot_be_explained_is_refused)
{
    assert_refused("", "expected one");
    assert_refused("absent.txt --json", "absent.txt");
    assert_refused("levels.txt --case 3", "no case 3");
    assert_refused("levels.txt --brother leap", "expected hop, skip or jump");
    assert_refused("levels.txt --entrance 1 --json", "has no entrances");
    assert_refused("maze.txt --goal C", "expected --entrance");
    assert_refused("maze.txt --entrance 3", "the maze has 2 entrances");
    assert_refused("maze.txt > /dev/full", "error");
}

Test(command, every_missed_goal_of_an_official_file_gets_a_repair)
{
    const char *json = explain(textf("--json %s", shared_path("contest/DATA41.txt")));
    assert_contains(json, "\"reached\":false");
    cr_assert_null(strstr(json, "\"repair\":null"));
}
