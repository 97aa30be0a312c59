/* Source files, built with the tools of this machine. */
#include "support/verdict.h"

#include "judge/java_source.h"
#include "judge/submission.h"

/* Builds it, and gives what it prints. */
static const char *output_of(const char *name)
{
    struct submission submission;
    struct process_result result;
    struct error error;
    cr_assert(submission_build(&submission, scratch_path(name), NULL, &error), "%s", error.message);
    cr_assert_not_null(submission.command, "%s", buffer_text(&submission.messages));
    const struct process_request request = {
        .command = submission.command, .input = &(struct buffer){0}, .seconds = 300};
    cr_assert(process_run(&request, &result, &error), "%s", error.message);
    const char *output = textf("%s", buffer_text(&result.output));
    process_result_free(&result);
    submission_free(&submission);
    return output;
}

Test(source, builds_each_language)
{
    scratch_file("-o my.c", "#include <stdio.h>\nint main(void) { puts(\"C\"); }");
    scratch_file("a.cpp", "#include <cstdio>\nint main() { delete new int; std::puts(\"C++\"); }");
    scratch_file("a.py", "print('Python')");
    cr_assert_str_eq(output_of("-o my.c"), "C\n");
    cr_assert_str_eq(output_of("a.cpp"), "C++\n");
    cr_assert_str_eq(output_of("a.py"), "Python\n");
}

Test(source, is_built_as_an_online_judge_would)
{
    scratch_file("a.c", "#include <stdio.h>\nint main(void) {\n#ifndef ONLINE_JUDGE\n"
                        "puts(\"at home\");\n#endif\nputs(\"answer\"); }");
    cr_assert_str_eq(output_of("a.c"), "answer\n");
}

Test(source, java_may_be_in_a_package_and_a_file_of_any_name)
{
    if (shell("command -v javac").status != 0)
        cr_skip_test("there is no javac");
    scratch_file("ann (2).java", "\xEF\xBB\xBFpackage my.work;\npublic class Main { public static "
                                 "void main(String[] a) { System.out.println(\"Java\"); } }");
    cr_assert_str_eq(output_of("ann (2).java"), "Java\n");
}

Test(source, javas_main_is_preferred_though_it_is_not_public)
{
    if (shell("command -v javac").status != 0)
        cr_skip_test("there is no javac");
    shell("mkdir ann");
    scratch_file("ann/Draft.java", "class Draft { public static void main(String[] a) {} }");
    scratch_file("ann/Main.java",
                 "class Main { public static void main(String[] a) { System.out.print(1); } }");
    cr_assert_str_eq(output_of("ann"), "1");
}

Test(source, a_python_module_is_not_run_for_having_main_inside_its_name)
{
    shell("mkdir ann");
    scratch_file("ann/domain.py", "three = 3");
    scratch_file("ann/solve.py", "import domain\nif __name__ == '__main__': print(domain.three)");
    cr_assert_str_eq(output_of("ann"), "3\n");
}

Test(source, finds_javas_classes_past_comments_and_strings)
{
    struct java_source found = {0};
    java_source_scan(
        "// public class No\npackage a.b; /* { */ class Cell { char c = '{'; String s "
        "= \"\\\"{\"; public class Inner {} }\npublic final class Maze { public static "
        "void main(String... a) {} }",
        &found);
    cr_assert_str_eq(found.public_class.data, "Maze");
    cr_assert_str_eq(found.main_class.data, "a.b.Maze");
    buffer_free(&found.public_class);
    buffer_free(&found.main_class);
}

Test(source, builds_a_folder_and_leaves_it_as_it_was)
{
    shell("mkdir -p c/src py");
    scratch_file("c/src/main.c",
                 "#include <stdio.h>\nint two(void);\nint main(void) { printf(\"%d\", two()); }");
    scratch_file("c/two.c", "int two(void) { return 2; }");
    scratch_file("py/grid.py", "three = 3");
    scratch_file("py/solve.py", "import grid\nif __name__ == '__main__': print(grid.three)");
    cr_assert_str_eq(output_of("c"), "2");
    cr_assert_str_eq(output_of("py"), "3\n");
    cr_assert_str_eq(shell("find c py -type f | wc -l").out, "4\n");
}

Test(source, is_judged_in_a_folder_that_goes_away)
{
    shell("mkdir temp");
    const struct shell_result result =
        shell("TMPDIR=$PWD/temp hedgehop judge --timeout 120 --source %s",
              source_path("tests/judge/programs/walker.c"));
    assert_contains(result.out, "Verdict: accepted");
    cr_assert_str_empty(shell("ls temp").out);
}

Test(source, shows_the_compilers_errors)
{
    scratch_file("bad.c", "int main(void) { return missing; }");
    scratch_file("bad.py", "\nif True print(1)\n");
    const struct verdict verdict = judge("maze", "--source bad.c");
    cr_assert_eq(verdict.status, 1);
    cr_assert_str_eq(verdict.verdict, "did-not-compile");
    assert_contains(verdict.errors, "bad.c:1:");
    assert_contains(verdict.json, "\"slowest_seconds\":null");
    assert_contains(shell("hedgehop judge --source bad.py").out, "\"bad.py\", line 2");
}

Test(source, names_a_missing_tool_or_file)
{
    scratch_file("a.java", "");
    scratch_file("a.txt", "");
    const struct shell_result result = shell("PATH=$PWD \"$HEDGEHOP\" judge --source a.java");
    cr_assert_eq(result.status, 2);
    assert_contains(result.err, "no 'javac'");
    assert_contains(shell("hedgehop judge --source b.py").err, "there is no file b.py");
    assert_contains(shell("hedgehop judge --source a.txt").err, ".c, .cpp, .java or .py");
    assert_contains(shell("hedgehop judge --source a.java -- true").err, "not both");
}

Test(source, recursion_that_goes_too_deep_is_named_soon)
{
    scratch_file("deep.py", "import sys\ntext = sys.stdin.read()\n"
                            "def go(n): return n and go(n - 1)\n"
                            "go(text.count('=') // 4)\nprint('HOP')\n");
    const char *wall = textf("%0200d\n", 0), *level = "200 40\n";
    for (int y = 0; y < 40; y++)
        level = textf("%s%s", level, y == 0 ? textf("hsjCFT%s", wall + 6) : wall);
    shell("tr 0 = < %s | sed '1s/.*/200 40/' > big.txt", scratch_file("zeros", level));
    const struct verdict verdict = judge("platform", "big.txt --source deep.py");
    assert_contains(verdict.diagnosis, "recursion depth");
    cr_assert_null(strstr(verdict.json, "too small"));
    /* The small stages come first, and take some 35 runs. */
    cr_assert_lt(strtol(strstr(verdict.json, "\"runs\":") + 7, NULL, 10), 70);
}
