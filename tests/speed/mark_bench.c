/* Marking a class. The target is 30 compiled submissions in under a minute. */
#include "base/array.h"
#include "speed/measure.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>

enum { STUDENTS = 30, TARGET_SECONDS = 60 };

/* The rest of the class is right. */
static const char *const bugs[] = {
    "solid-floor",         "no-ladder-top",      "spring-too-high", "goal-is-ground",
    "hop-through-ceiling", "jump-cannot-skip",   "wraps-left",      "steers-while-falling",
    "no-long-jump-left",   "no-drop-off-ladder", "brothers-block",  "shares-visited",
    "misses-edge",         "keeps-old-rows",     "first-case-only", "goals-out-of-order",
    "crashes-on-ladders",  "crashes-when-wide",
};

static const char *const wrecks[] = {
    "int main(void) { for (;;) {} }",
    "#include <stdio.h>\nint main(void) { for (;;) puts(\"here\"); }",
    "int main(void) { return missing; }",
};

static const char *source_of(size_t student)
{
    if (student < COUNT_OF(wrecks))
        return wrecks[student];
    student -= COUNT_OF(wrecks);
    return textf("#define main solve\n#include \"%s\"\n#undef main\n"
                 "int main(void) { return solve(0, (char *[]){\"\", \"%s\", NULL}); }\n",
                 source_path("tests/judge/programs/brothers.c"),
                 student < COUNT_OF(bugs) ? bugs[student] : "");
}

Test(marking, thirty_compiled_submissions)
{
    const size_t right = STUDENTS - COUNT_OF(bugs) - COUNT_OF(wrecks);
    shell("mkdir class");
    for (size_t i = 0; i < STUDENTS; i++)
        scratch_file(textf("class/%zu.c", i), source_of(i));
    const struct timing start = timing_now();
    const struct shell_result result =
        shell("hedgehop mark class --kind platform --seed 1 -o marks.csv -o marks.html");
    const double seconds = timing_since(start).elapsed / 1000;
    cr_assert_eq(result.status, 0, "%s", result.err);
    cr_assert_eq(strtoul(shell("grep -c ,accepted,100, marks.csv").out, NULL, 10), right, "%s",
                 result.err);
    printf("\n| Marking | Time | Target |\n|---|--:|--:|\n"
           "| %d in C: %zu right, %zu with a bug, and one each that hangs, floods and does not "
           "build | %.1f s | %d s |\n",
           STUDENTS, right, COUNT_OF(bugs), seconds, TARGET_SECONDS);
}
