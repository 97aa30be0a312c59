#include "support/imported.h"

#include "base/array.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <string.h>

static const char *const drawing = "#S###\n#   B\n#####\n";

Test(command, writes_contest_input_and_reports_what_changed)
{
    scratch_file("maze.txt", drawing);
    const struct shell_result result = shell("hedgehop import maze.txt -o maze.in");
    cr_assert_eq(result.status, 0);
    cr_assert_str_empty(result.out);
    cr_assert_str_eq(result.err,
                     "maze.txt: warning: moved the goal off the rim, from (4,1) to (3,1)\n");
    cr_assert_str_eq(contents_of(scratch_path("maze.in"), NULL), "5 3\nXEXXX\nX  GX\nXXXXX\n0 0\n");
}

Test(command, takes_markers_and_standard_streams)
{
    scratch_file("maze.txt", drawing);
    cr_assert_str_eq(
        shell("hedgehop import - -o - --goal 2,1 --entrance 4,1 --entrance 2,2 < maze.txt").out,
        "5 3\nXEXXX\nX G E\nXXEXX\n0 0\n");
}

Test(command, refusals_exit_2_and_write_nothing)
{
    static const char *const refusals[][2] = {
        {"maze.txt", "expected one FILE and -o OUT"},
        {"maze.txt maze.txt -o out", "expected one FILE and -o OUT"},
        {"maze.txt -o ./maze.txt", "is the input file"},
        {"maze.txt -o out --goal 1", "--goal is '1'; expected X,Y"},
        {"maze.txt -o out --entrance 1,-1", "--entrance is '1,-1'"},
        {"maze.txt -o out --entrance 1,1", "must be on the rim"},
        {"maze.txt -o no/out", "no/out: error:"},
        {"maze.txt -o - > /dev/full", "cannot write to standard output"},
        {"absent -o out", "absent: error:"},
        {"words.txt -o out", "Moving AI"},
    };
    scratch_file("maze.txt", drawing);
    scratch_file("words.txt", "no maze here\n");
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        const struct shell_result result = shell("hedgehop import %s", refusals[i][0]);
        cr_assert_eq(result.status, 2, "%s", refusals[i][0]);
        assert_contains(result.err, refusals[i][1]);
    }
    cr_assert_str_eq(shell("ls").out, "maze.txt\nwords.txt\n");
    cr_assert_str_eq(contents_of(scratch_path("maze.txt"), NULL), drawing);
}

Test(command, the_reference_text_mazes)
{
    static const char *const files[][3] = {
        {"hash-walls.txt", "15 10\n", "moved the goal off the rim"},
        {"japan2018.txt", "33 33\n", "found 4 goals"},
        {"arena.map", "49 49\n", "--goal X,Y"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *path = shared_path(textf("imports/%s", files[i][0]));
        const struct shell_result result = shell("hedgehop import %s -o - | head -1", path);
        cr_assert_str_eq(result.out, files[i][1]);
        assert_contains(result.err, files[i][2]);
    }
}
