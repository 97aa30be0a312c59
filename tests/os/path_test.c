#include "os/path.h"
#include "os/process.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

Test(path, a_parent_stops_at_the_root)
{
    const struct path usual = path_parent("/a/b.txt"), top = path_parent("/a");
    const struct path root = path_parent("/"), bare = path_parent("b.txt");
    cr_assert_str_eq(usual.text, "/a");
    cr_assert_str_eq(top.text, "/");
    cr_assert_str_eq(root.text, "/");
    cr_assert_str_empty(bare.text);
    cr_assert(path_is_root("/") && !path_is_root("/a") && !path_is_root(""));
}

Test(path, joining_heeds_roots_and_the_home)
{
    struct path path;
    struct error error;
    setenv("HOME", "/home/ann", 1);
    cr_assert(path_join("/", "a", &path, &error) && path_join(path.text, "b", &path, &error));
    cr_assert_str_eq(path.text, "/a/b");
    cr_assert(path_join("/a", "/b", &path, &error));
    cr_assert_str_eq(path.text, "/b");
    cr_assert(path_join_typed("/a", "~b", &path, &error));
    cr_assert_str_eq(path.text, "/a/~b");
    cr_assert(path_join_typed("/a", "~//b", &path, &error));
    cr_assert_str_eq(path.text, "/home/ann/b");
    path = path_abbreviated(path.text);
    cr_assert_str_eq(path.text, "~/b");
    path = path_abbreviated("/home/anna/b");
    cr_assert_str_eq(path.text, "/home/anna/b");
}

Test(path, only_the_ending_of_the_name_is_replaced)
{
    struct path path = path_with_ending("a.d/b.c.png", "-clean.txt");
    cr_assert_str_eq(path.text, "a.d/b.c-clean.txt");
    path = path_with_ending("a.d/.b", ".txt");
    cr_assert_str_eq(path.text, "a.d/.b.txt");
}

Test(path, one_that_is_too_long_is_empty_and_not_cut_short)
{
    char longest[PATH_SIZE] = "";
    memset(longest, 'a', PATH_SIZE - 1);
    struct path path = path_from(longest);
    struct error error;
    cr_assert_str_eq(path.text, longest);
    cr_assert_not(path_join(longest, "b", &path, &error));
    cr_assert_str_eq(error.message, "the path is too long");
    cr_assert_str_empty(path.text);
}

Test(command, a_quoted_name_is_split_back_whole)
{
    struct buffer line = {0};
    struct error error;
    command_append_program(&line, "my (best) $try's");
    buffer_puts(&line, " 'a b'");
    char **words = command_split(buffer_text(&line), &error);
    cr_assert_str_eq(words[0], "./my (best) $try's");
    cr_assert_str_eq(words[1], "a b");
    cr_assert_null(words[2]);
    free(words);
    buffer_free(&line);
    cr_assert_null(command_split("  ", &error));
    cr_assert_str_eq(error.message, "there is no command to run");
}
