/* `hedgehop mark`, on folders as teachers get them. */
#include "support/verdict.h"

#include "base/text.h"

#define MARK "hedgehop mark class --seed 1 -o marks.csv "
#define PLATFORM MARK "--kind platform --timeout 120 "

/* The source of a solution in tests/judge/programs, with these bugs: "\"one\", \"other\",". */
static const char *solution(const char *program, const char *bugs)
{
    return textf("#define main solve\n#include \"%s/%s.c\"\n#undef main\n"
                 "int main(void) { return solve(0, (char *[]){\"\", %s NULL}); }\n",
                 source_path("tests/judge/programs"), program, bugs);
}

static void hand_in(const char *name, const char *text)
{
    shell("mkdir -p \"$(dirname 'class/%s')\"", name);
    scratch_file(textf("class/%s", name), text);
}

static const char *marks(void)
{
    return contents_of(scratch_path("marks.csv"), NULL);
}

/* What follows the name in its row. */
static const char *row_of(const char *name)
{
    const char *opening = textf("\r\n\"%s\",", name), *row = strstr(marks(), opening);
    cr_assert_not_null(row, "no %s in %s", name, marks());
    row += strlen(opening);
    return textf("%.*s", (int)strcspn(row, "\r"), row);
}

static void assert_row(const char *name, const char *start)
{
    cr_assert(text_starts_with(row_of(name), start), "%s: %s", name, row_of(name));
}

static int score_of(const char *name)
{
    return (int)strtol(strchr(row_of(name), ',') + 1, NULL, 10);
}

static int count_rows(void)
{
    int count = -1;
    for (const char *line = marks(); *line; line = text_next_line(line))
        count++;
    return count;
}

Test(mark, scores_are_the_share_of_the_same_cases)
{
    hand_in("right.c", solution("brothers", ""));
    hand_in("slip.c", solution("brothers", "\"spring-too-high\","));
    hand_in("guess.c",
            "#include <stdio.h>\nint main(void) { while (getchar() != EOF) {}\n"
            "for (int i = 0; i < 10; i++) puts(\"HOP CFT\\nSKIP CFT\\nJUMP CFT\\n\"); }");
    const struct shell_result result = shell(MARK "--timeout 120 --jobs 3 -o marks.html");
    cr_assert_eq(result.status, 0, "%s", result.err);
    cr_assert_lt(strstr(result.err, "no sandbox"), strstr(result.err, "[1/3]"));
    assert_contains(result.err, "no sandbox");
    assert_contains(result.out, "Marked 3 of 3");
    cr_assert(
        text_starts_with(marks(), "\xEF\xBB\xBFname,verdict,score,mistakes,seconds,summary\r\n"));
    assert_row("right.c", "accepted,100,,");
    assert_contains(row_of("slip.c"), ",spring-too-high,");
    cr_assert(score_of("slip.c") > 80 && score_of("slip.c") < 100, "%s", marks());
    cr_assert_lt(score_of("guess.c"), 20);

    /* They are the judge's cases. */
    const char *cases = strstr(row_of("right.c"), " of ") + strlen(" of ");
    assert_contains(judge("platform", "--seed 1 -- " BROTHERS).json,
                    textf("\"cases\":%ld,", strtol(cases, NULL, 10)));

    const char *page = contents_of(scratch_path("marks.html"), NULL);
    const char *group = strstr(page, "\">spring-too-high <span");
    cr_assert_not_null(group);
    group = textf("%.*s", (int)(strstr(group, "</section>") - group), group);
    assert_contains(group, "<bdi>slip.c</bdi>");
    assert_contains(group, "aria-label=\"In the program\"");
    cr_assert_null(strstr(group, "guess.c"));
}

Test(mark, the_summary_tells_of_every_fault_found)
{
    hand_in("two.c", solution("brothers", "\"spring-too-high\",\"solid-floor\","));
    shell(MARK "--kind platform --timeout 120");
    assert_contains(row_of("two.c"), "solid-floor: the program");
    assert_contains(row_of("two.c"), "spring-too-high: the program");
}

Test(mark, missing_the_point_costs_more_than_a_slip)
{
    hand_in("right.c", solution("walker", ""));
    hand_in("floods.c", solution("walker", "\"flood-fill\","));
    hand_in("typo.c", solution("walker", "\"never-looks-up\","));
    hand_in("miscounts.c", solution("walker", "\"skips-blocked-entrances\","));
    shell(MARK "--kind maze --timeout 120");
    assert_row("right.c", "accepted,100,");
    cr_assert_lt(score_of("floods.c"), 50, "%s", marks());
    cr_assert_gt(score_of("miscounts.c"), 60, "%s", marks());
    cr_assert_gt(score_of("typo.c"), 85, "%s", marks());
}

/* Its twin gives a wrong answer where it would have crashed. */
Test(mark, a_crash_costs_only_the_cases_that_bring_it_on)
{
    const char *body = textf("#include <stdio.h>\n#define abort() printf(\"!\")\n%s",
                             solution("brothers", "\"crashes-when-wide\","));
    hand_in("crashes.c", solution("brothers", "\"crashes-when-wide\","));
    hand_in("errs.c", textf("#include <stdlib.h>\n%s", body));
    shell(PLATFORM);
    assert_row("crashes.c", "crashed,9");
    assert_row("errs.c", "wrong-answer,9");
    cr_assert_eq(strtol(strchr(row_of("crashes.c"), '"') + 1, NULL, 10),
                 strtol(strchr(row_of("errs.c"), '"') + 1, NULL, 10), "%s", marks());
}

Test(mark, only_an_accepted_program_has_the_full_score)
{
    hand_in("status.c", textf("%s__attribute__((destructor)) static void end(void) "
                              "{ fflush(stdout); _exit(3); }",
                              solution("brothers", "")));
    shell(PLATFORM);
    assert_row("status.c", "crashed,99,");
}

Test(mark, a_failure_that_does_not_come_again_still_counts)
{
    hand_in("once.c", textf("%s__attribute__((constructor)) static void begin(void) "
                            "{ if (fopen(\"first\", \"wx\")) puts(\"HOP?\"); }",
                            solution("brothers", "")));
    shell(PLATFORM "-o marks.html");
    assert_row("once.c", "wrong-answer,9");
    assert_contains(contents_of(scratch_path("marks.html"), NULL), "does not fail every time");
}

Test(mark, each_program_gets_an_input_file_of_its_own)
{
    hand_in("ann.c", solution("brothers", "\"opens-file\","));
    hand_in("bo.c", solution("brothers", "\"opens-file\","));
    shell(PLATFORM "--jobs 2 --input-file DATA41.txt");
    assert_row("ann.c", "accepted,100,");
    assert_row("bo.c", "accepted,100,");
}

Test(mark, one_that_hangs_floods_or_does_not_build_spoils_no_other)
{
    hand_in("a-hangs.c", "#include <unistd.h>\nint main(void) { fork(); pause(); }");
    hand_in("b-floods.c",
            "#include <stdio.h>\nint main(void) { for (;;) printf(\"%999d\\n\", 1); }");
    hand_in("c-broken.c", "int main(void) { return missing; }");
    hand_in("d-right.c", solution("walker", ""));
    const struct shell_result result =
        shell("mkdir temp; TMPDIR=$PWD/temp " MARK "--kind maze --timeout 3 --jobs 4");
    cr_assert_eq(result.status, 0, "%s", result.err);
    assert_row("a-hangs.c", "timed-out,0,");
    assert_row("b-floods.c", "wrong-answer,0,");
    assert_row("c-broken.c", "did-not-compile,0,,,");
    assert_contains(row_of("c-broken.c"), "missing");
    assert_row("d-right.c", "accepted,100,");
    cr_assert_str_empty(shell("ls temp").out);
}

Test(mark, ctrl_c_keeps_the_marks_so_far)
{
    hand_in("a.c", solution("brothers", ""));
    hand_in("b.c", "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
                   "#include <unistd.h>\n"
                   "int main(void) { kill(atoi(getenv(\"MARKER\")), SIGTERM); pause(); }");
    hand_in("c.c", "");
    const struct shell_result result =
        shell("mkdir temp; TMPDIR=$PWD/temp sh -c 'MARKER=$$ exec " PLATFORM "--jobs 1'");
    cr_assert_eq(result.status, 128 + 15, "%s", result.err);
    assert_row("a.c", "accepted,100,");
    assert_row("b.c", "not-marked,,,,");
    assert_contains(row_of("c.c"), "stopped");
    cr_assert_str_empty(shell("ls temp").out);
}

Test(mark, takes_other_rules_and_given_cases)
{
    hand_in("far-sighted.c", solution("walker", ""));
    scratch_file("fog.json",
                 "{\"version\": 1, \"kind\": \"maze\", \"name\": \"Fog\", \"sight_range\": 1}");
    assert_contains(shell(MARK "--rules fog.json --timeout 120").out, "cases of Fog");
    assert_row("far-sighted.c", "wrong-answer,");
    shell("rm class/*; hedgehop generate --kind maze --count 3 --seed 1 > given.txt");
    hand_in("broken.c", "?");
    const char *plain = strstr(shell(MARK "--kind maze").out, " on ") + strlen(" on ");
    assert_contains(shell(MARK "given.txt").out,
                    textf(" on %ld cases", strtol(plain, NULL, 10) + 3));
}

/* Sources that do not build are quick to mark, and their errors tell which files were taken. */
Test(mark, reads_moodles_folders_and_files)
{
    hand_in("week/Zoë 李_12_assignsubmission_file_/a/b/main.c", "#error nested");
    hand_in("week/Zoë 李_12_assignsubmission_file_/old.py", "");
    hand_in("week/Zoë 李_12_assignsubmission_file_/env/pyvenv.cfg", "");
    hand_in("week/Zoë 李_12_assignsubmission_file_/env/lib.cpp", "");
    hand_in("week/Zoë 李_12_assignsubmission_comments_/notes.html", "");
    hand_in("week/Al_3_assignsubmission_file_main.c", "#include \"grid.h\"");
    hand_in("week/Al_3_assignsubmission_file_grid.h", "#error from-header");
    hand_in("week/Al_4_assignsubmission_file/essay.pdf", "");
    hand_in("__MACOSX/week/._main.c", "");
    const struct shell_result result = shell(PLATFORM);
    cr_assert_eq(result.status, 0, "%s", result.err);
    cr_assert_eq(count_rows(), 3, "%s", marks());
    assert_contains(row_of("Zoë 李"), "nested");
    assert_contains(row_of("Zoë 李"), "env, old.py");
    assert_contains(row_of("Al (3)"), "from-header");
    assert_row("Al (4)", "no-source,0,");
    assert_contains(row_of("Al (4)"), "Not used: essay.pdf.");
    assert_contains(result.err, "passed over __MACOSX");
}

Test(mark, reads_canvass_files)
{
    hand_in("leeann_LATE_1234_567890_main-2.c", "#include \"grid.h\"");
    hand_in("leeann_LATE_1234_567891_grid-1.h", "#error from-header");
    hand_in("grid.h", "#error the-teachers");
    hand_in("wu_bo_4321_567892_work.zip", "");
    cr_assert_eq(shell(PLATFORM).status, 1);
    cr_assert_eq(count_rows(), 2, "%s", marks());
    assert_contains(row_of("leeann"), "from-header");
    assert_row("wu_bo", "not-marked,,");
    assert_contains(row_of("wu_bo"), "Unpack it");
}

Test(mark, reads_moodles_groups)
{
    hand_in("Default group_assignsubmission_file_main.c", "#include \"grid.h\"");
    hand_in("Default group_assignsubmission_file_grid.h", "#error from-header");
    hand_in("Team 2_55_assignsubmission_file_main.c", "#error team");
    shell(PLATFORM);
    cr_assert_eq(count_rows(), 2, "%s", marks());
    assert_contains(row_of("Default group"), "from-header");
    assert_contains(row_of("Team 2"), "team");
}

Test(mark, reads_canvass_anonymous_and_typed_work)
{
    hand_in("anon_Xy3Zq_567890_main.c", "#include \"grid.h\"");
    hand_in("anon_Xy3Zq_567891_grid.h", "#error from-header");
    hand_in("LATE_anon_b77Kk_text.html", "");
    hand_in("wubo_4321_link.html", "");
    shell(PLATFORM);
    cr_assert_eq(count_rows(), 3, "%s", marks());
    assert_contains(row_of("anon_Xy3Zq"), "from-header");
    assert_row("anon_b77Kk", "no-source,0,");
    assert_contains(row_of("wubo"), "Not used: link.html.");
}

Test(mark, an_archive_unpacked_beside_itself_is_one_student)
{
    hand_in("leeann_1234_567890_work.zip", "");
    hand_in("leeann_1234_567890_work/main.c", "#error unpacked");
    hand_in("wubo_4321_567892_main.c", "?");
    hand_in("cy.zip", "");
    hand_in("cy/main.c", "#error unpacked");
    assert_contains(shell(PLATFORM).err, "passed over cy.zip: unpacked beside it");
    cr_assert_eq(count_rows(), 3, "%s", marks());
    assert_contains(row_of("leeann"), "unpacked");
    assert_contains(row_of("cy"), "unpacked");
}

Test(mark, reads_blackboards_last_attempt_under_the_name_on_its_receipt)
{
    hand_in("Week_3_zoe_attempt_2026-03-05-14-07-00.txt",
            "Name: Zoë Li (zoe)\r\nAssignment: 3\r\n");
    hand_in("Week_3_zoe_attempt_2026-03-05-14-07-00_main.c", "#error first-try");
    hand_in("Week_3_zoe_attempt_2026-03-06-09-00-00_main.c", "#include \"my_grid.h\"");
    hand_in("Week_3_zoe_attempt_2026-03-06-09-00-00_my_grid.h", "#error from-header");
    hand_in("Week_3_al1_poging_2026-03-05-14-07-00.txt", "Naam: Al Wu (al1)\n");
    hand_in("Week_3_al2_attempt_2026-03-05-14-07-00.txt", "Name: Al Wu (al2)\n");
    hand_in("Week_3_cy_attempt_2026-03-05-14-07-00_a.c", "#error no-receipt");
    shell(PLATFORM);
    cr_assert_eq(count_rows(), 4, "%s", marks());
    assert_contains(row_of("Zoë Li"), "from-header");
    assert_contains(row_of("Zoë Li"), "Not used: Week_3_zoe_attempt_2026-03-05-14-07-00_main.c.");
    assert_row("Al Wu (al1)", "no-source,");
    assert_row("Al Wu (al2)", "no-source,");
    assert_contains(row_of("cy"), "no-receipt");
}

Test(mark, finds_the_student_on_either_side_of_a_dash)
{
    static const char *const classes[][3] = {
        {"Maze/Ann Lee - main.c", "Maze/Ann Lee - grid.h", "Maze/李明 - main.c"},
        {"main - Ann Lee.c", "grid - Ann Lee.h", "main - 李明.c"},
    };
    for (size_t i = 0; i < 2; i++) {
        shell("rm -rf class");
        hand_in(classes[i][0], "#include \"grid.h\"");
        hand_in(classes[i][1], "#error from-header");
        hand_in(classes[i][2], "#include \"grid.h\"");
        shell(PLATFORM);
        cr_assert_eq(count_rows(), 2, "%s", marks());
        assert_contains(row_of("Ann Lee"), "from-header");
        cr_assert_null(strstr(row_of("李明"), "from-header"));
    }
}

Test(mark, titles_that_look_like_names_join_no_students)
{
    hand_in("cy - Maze Solver.c", "?");
    hand_in("di - Maze Solver.c", "?");
    hand_in("ed - My Maze.c", "?");
    shell(PLATFORM);
    cr_assert_eq(count_rows(), 3, "%s", marks());
}

Test(mark, names_github_classrooms_repositories_by_their_users)
{
    hand_in("week-3-submissions/week-3-ann-lee/.git/HEAD", "");
    hand_in("week-3-submissions/week-3-ann-lee/src/main.c", "#error anns");
    hand_in("week-3-submissions/week-3-ann-lee/Tests/check.cpp", "#error given");
    hand_in("week-3-submissions/week-3-al/.git/HEAD", "");
    hand_in("week-3-submissions/week-3-al/test/main.c", "#error all-there-is");
    shell(PLATFORM);
    cr_assert_eq(count_rows(), 2, "%s", marks());
    assert_contains(row_of("ann-lee"), "anns");
    assert_contains(row_of("ann-lee"), "check.cpp");
    assert_contains(row_of("al"), "all-there-is");
}

Test(mark, reads_loose_files_and_reports_what_it_passes_over)
{
    hand_in("cs_101_20251234_ann.c", "#include \"given.h\"");
    hand_in("cs_101_20251235_bo.c", "?");
    hand_in("given.h", "#error from-header");
    hand_in("Cy Wu - essay.pdf", "");
    hand_in("notes.txt", "");
    hand_in("._bo.c", "");
    const struct shell_result result = shell("mkfifo class/pipe.c; " PLATFORM);
    cr_assert_eq(count_rows(), 4, "%s", marks());
    assert_contains(row_of("cs_101_20251234_ann.c"), "from-header");
    assert_row("Cy Wu - essay.pdf", "no-source,");
    assert_contains(row_of("pipe.c"), "not an ordinary file");
    assert_contains(result.err, "passed over notes.txt: not a C");
    assert_contains(result.err, "passed over ._bo.c: hidden");
}

Test(mark, a_file_named_after_a_module_is_not_imported_by_the_others)
{
    hand_in("ann.py", "import colorsys\nraise SystemExit(7)");
    hand_in("colorsys.py", "raise SystemExit(8)");
    shell(PLATFORM "--json > marks.json");
    assert_contains(row_of("ann.py"), "status 7");
    assert_contains(contents_of(scratch_path("marks.json"), NULL),
                    "[{\"name\":\"ann.py\",\"verdict\":\"crashed\",\"score\":0,");
}

Test(mark, a_missing_tool_is_not_the_students_fault)
{
    hand_in("ann.java", "");
    cr_assert_eq(shell("PATH=$PWD \"$HEDGEHOP\" mark class --kind maze -o marks.csv").status, 1);
    assert_row("ann.java", "not-marked,,");
    assert_contains(row_of("ann.java"), "no 'javac'");
}

Test(mark, names_and_output_stay_text)
{
    hand_in("=1+1.c", "?");
    hand_in(" @a;-b,\"c\".c", "?");
    hand_in("<i>\n\xFF.c", "#error <script>");
    shell(PLATFORM "-o marks.html");
    cr_assert_eq(count_rows(), 3);
    assert_row("'=1+1.c", "did-not-compile");
    assert_row("' @a;'-b,\"\"c\"\".c", "did-not-compile");
    assert_row("<i>\\x0A\\xFF.c", "did-not-compile");
    const char *page = contents_of(scratch_path("marks.html"), NULL);
    assert_contains(page, "&lt;script&gt;");
    cr_assert(!strstr(page, "<script") && !strstr(page, "<i>"));
}

Test(mark, refuses_what_it_cannot_do_and_writes_nothing)
{
    static const char *const refusals[][2] = {
        {"class", "-o OUT.csv"},
        {"class -o marks.txt", ".csv or .html"},
        {"class -o nowhere/marks.csv", "nowhere/marks.csv: error"},
        {"class given.csv -o given.csv", "is an input"},
        {"class -o marks.csv --jobs 0", "--jobs"},
        {"class -o marks.csv --kind maze --input-file ../x", "inside the folder"},
        {"class -o marks.csv", "needs --kind"},
        {"class.zip -o marks.csv", "unpack it"},
        {"empty -o marks.csv", "found no submission"},
        {"-o marks.csv", "needs a folder"},
    };
    hand_in("ann.c", "?");
    shell("mkdir empty; touch class.zip given.csv");
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++) {
        const struct shell_result result = shell("hedgehop mark %s", refusals[i][0]);
        cr_assert_eq(result.status, 2, "%s", refusals[i][0]);
        assert_contains(result.err, refusals[i][1]);
    }
    cr_assert_str_empty(shell("ls | grep marks").out);
}
