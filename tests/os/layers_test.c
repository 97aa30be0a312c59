/* tools/check-layers, on small trees that each break one rule. */
#include "base/array.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <string.h>

static struct shell_result check_with(const char *path, const char *code)
{
    scratch_file("code", code);
    return shell("rm -rf tree; mkdir -p tree/src/base tree/src/puzzles/rook tree/$(dirname %s) && "
                 "echo 'struct pair { int a, b; };' >tree/src/base/pair.h && cp code tree/%s && "
                 "'%s' tree",
                 path, path, source_path("tools/check-layers"));
}

Test(layers, each_check_can_fail)
{
    static const struct {
        const char *path, *code, *kind;
    } breaches[] = {
        {"src/core/a.c", "#include \"draw/draw.h\"", "layer"},
        {"src/base/a.c", "#include \"hedgehop/grid.h\"", "layer"},
        {"include/hedgehop/a.h", "#include \"base/text.h\"", "layer"},
        {"src/cli/a.c", "#include <SDL.h>", "layer"},
        {"src/app/shell/a.c", "#include \"app/edit/edit.h\"", "layer"},
        {"src/app/edit/a.c", "#include \"app/unlisted/a.h\"", "layer"},
        {"src/odd/a.c", "", "layer"},
        {"src/cli/a.c", "#include <unistd.h>", "system"},
        {"src/os/a.h", "#include <sys/types.h>", "system"},
        {"src/cli/a.c", "#include \"os/posix/child_reaper.h\"", "system"},
        {"src/cli/a.c", "char name[PATH_MAX];", "system"},
        {"src/cli/a.c", "file = fopen(name, mode);", "system"},
        {"src/cli/a.c", "return path[0] == '/';", "system"},
        {"src/cli/a.c", "#include \"puzzles/rook/rules.h\"", "puzzle"},
        {"src/puzzles/king/a.c", "#include \"puzzles/rook/rules.h\"", "puzzle"},
        {"src/cli/a.c", "#include \"hedgehop/puzzles.h\"", "puzzle"},
        {"src/cli/a.c", "return is_rook;", "puzzle"},
        {"src/cli/a.c", "puts(\"Two\\nbrothers\");", "puzzle"},
        {"src/cli/a.c", "switch (level->puzzle->id)", "puzzle"},
        {"src/puzzles/rook/a.c", "puzzle->solve(grid, solution, error);", "puzzle"},
        {"src/cli/a.c", "struct pair { char *a; };", "tag"},
    };
    for (size_t i = 0; i < COUNT_OF(breaches); i++) {
        const struct shell_result result = check_with(breaches[i].path, breaches[i].code);
        const char *start = textf("%s:1: %s: ", breaches[i].path, breaches[i].kind);
        cr_expect(result.status == 1 && strstr(result.out, start), "%s: %s%s", breaches[i].code,
                  result.out, result.err);
    }
}

Test(layers, what_is_allowed_passes)
{
    static const char *const allowed[][2] = {
        {"src/cli/a.c", "#include \"os/file.h\"\n/* A rook, PATH_MAX. */ puts(\"hedgehop\");"},
        {"src/app/a.c", "#include <SDL.h>\nstruct pair pair = {file_remove(path)};"},
        {"src/app/edit/a.c", "#include \"app/shell/app.h\""},
        {"src/os/posix/a.c", "#include <unistd.h>\nchar name[PATH_MAX];"},
        {"src/puzzles/rook/a.c", "#include \"puzzles/rook/rules.h\"\nputs(\"The rook\");"},
    };
    for (size_t i = 0; i < COUNT_OF(allowed); i++) {
        const struct shell_result result = check_with(allowed[i][0], allowed[i][1]);
        cr_expect_eq(result.status, 0, "%s%s", result.out, result.err);
    }
}
