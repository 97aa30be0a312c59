#include "os/file.h"
#include "support/disk.h"
#include "support/shell.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <sys/xattr.h>

static const char access_list[] = "system.posix_acl_access";

/* As the kernel stores it: the owner and user 4321 may write, the group only read, others nothing.
 * The mode shows the mask in the group's place, which makes it look as if the group may write. */
static const struct {
    uint32_t version;
    struct {
        uint16_t tag, rights;
        uint32_t id;
    } entries[5];
} narrow_list = {2, {{1, 6, -1U}, {2, 6, 4321}, {4, 4, -1U}, {0x10, 6, -1U}, {0x20, 0, -1U}}};

static void set_attribute(const char *path, const char *name, const void *value, size_t size)
{
    if (setxattr(path, name, value, size, 0) == 0)
        return;
    cr_assert_eq(errno, ENOTSUP);
    cr_skip_test("this file system has no %s", name);
}

static void save(const char *path)
{
    struct error error;
    cr_assert(file_write(path, "new", 3, &error), "%s", error.message);
    cr_assert_str_eq(contents_of(path, NULL), "new");
}

Test(file_write, keeps_the_access_list)
{
    const char *path = scratch_file("a.txt", "old");
    set_attribute(path, access_list, &narrow_list, sizeof narrow_list);
    save(path);
    char kept[sizeof narrow_list];
    cr_assert_eq(getxattr(path, access_list, kept, sizeof kept), sizeof kept);
    cr_assert_arr_eq(kept, &narrow_list, sizeof kept);
}

Test(file_write, takes_no_access_list_from_the_folder_for_a_file_that_had_none)
{
    const char *path = scratch_file("a.txt", "old");
    set_attribute(scratch_path(""), "system.posix_acl_default", &narrow_list, sizeof narrow_list);
    save(path);
    cr_assert_eq(getxattr(path, access_list, NULL, 0), -1);
}

Test(file_write, keeps_extended_attributes)
{
    const char *path = scratch_file("a.txt", "old");
    set_attribute(path, "user.tag", "red", 4);
    save(path);
    char kept[4];
    cr_assert_eq(getxattr(path, "user.tag", kept, sizeof kept), 4);
    cr_assert_str_eq(kept, "red");
}

Test(file_write, appends_to_a_stream_that_appends)
{
    const struct shell_result result = shell("echo first > log; hedgehop import %s -o /dev/stdout "
                                             ">> log; echo last >> log; cat log",
                                             scratch_file("maze", "#S###\n#  G#\n#####\n"));
    cr_assert_str_eq(result.out, "first\n5 3\nXEXXX\nX  GX\nXXXXX\n0 0\nlast\n");
}

Test(file_write, clears_away_what_a_killed_save_left)
{
    const char *dead = scratch_file(".hedgehop-12ab.tmp", "half");
    const char *other = scratch_file("notes.tmp", "mine");
    struct error error;
    const char *busy = scratch_path(".hedgehop-34cd.tmp");
    struct lock *writer = lock_take(busy, &error);
    save(scratch_path("a.txt"));
    cr_assert_not(file_exists(dead));
    cr_assert(file_exists(other) && file_exists(busy));
    lock_release(writer);
}
