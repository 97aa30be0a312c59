/* Writing a file so that nothing is lost: not its old contents in a failure, nor who may use it. */
#include "os/file.h"

#include "base/array.h"
#include "os/clock.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

/* Puts `name` in place of the last part of `path`, or of all of it when `name` is absolute. */
static bool replace_name(char path[PATH_MAX], const char *name)
{
    const size_t kept = name[0] == '/' ? 0 : (size_t)(file_base_name(path) - path);
    errno = ENAMETOOLONG;
    return (size_t)snprintf(path + kept, PATH_MAX - kept, "%s", name) < PATH_MAX - kept;
}

/* The number of the open stream that a path such as /dev/fd/1 stands for, or -1. */
static int stream_named(const char *path)
{
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        if (strncmp(path, folders[i], strlen(folders[i])) != 0)
            continue;
        char *end;
        const long number = strtol(path + strlen(folders[i]), &end, 10);
        if (!*end && end > path + strlen(folders[i]) && number <= INT_MAX)
            return (int)number;
    }
    return -1;
}

/* Stops at the name of an open stream. realpath() will not do: the file at the end of the links
 * need not exist yet. */
static bool follow_links(const char *path, char target[PATH_MAX])
{
    target[0] = '\0';
    if (!replace_name(target, path))
        return false;
    for (int links = 0; links < MOST_LINKS; links++) {
        char next[PATH_MAX];
        const ssize_t length =
            stream_named(target) < 0 ? readlink(target, next, sizeof next - 1) : -1;
        if (length < 0)
            return true;
        next[length] = '\0';
        if (!replace_name(target, next))
            return false;
    }
    errno = ELOOP;
    return false;
}

static bool write_all(int fd, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t count = write(fd, bytes + done, size - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

/* Closes `fd`, keeping the errno of an earlier failure. */
static bool close_after(int fd, bool ok)
{
    const int cause = errno;
    const bool closed = close(fd) == 0;
    if (!ok)
        errno = cause;
    return ok && closed;
}

static const char access_list[] = "system.posix_acl_access";

/* The access list must go across, or a group could gain rights. Others are kept where the system
 * allows, as some are only for root to set. */
static bool inherit_attributes(int fd, const char *old_path)
{
    /* The folder may have given the new file a list of its own. */
    (void)fremovexattr(fd, access_list);
    char *names = malloc(XATTR_LIST_MAX + XATTR_SIZE_MAX);
    if (!names)
        return false;
    char *value = names + XATTR_LIST_MAX;
    const ssize_t size = listxattr(old_path, names, XATTR_LIST_MAX);
    bool ok = size >= 0 || errno == ENOTSUP;
    for (const char *name = names; ok && name - names < size; name += strlen(name) + 1) {
        const ssize_t length = getxattr(old_path, name, value, XATTR_SIZE_MAX);
        if (length < 0 || fsetxattr(fd, name, value, (size_t)length, 0) != 0)
            ok = strcmp(name, access_list) != 0 &&
                 (errno == EPERM || errno == EACCES || errno == ENOTSUP || errno == ENODATA);
    }
    free(names);
    return ok;
}

static bool inherit_access(int fd, const char *old_path, const struct stat *old)
{
    mode_t mode = old->st_mode & 07777;
    /* Only root may give a file away. If even the group cannot be kept, the new one gets no more
     * than everyone has. */
    if (fchown(fd, old->st_uid, old->st_gid) != 0 && fchown(fd, (uid_t)-1, old->st_gid) != 0)
        mode &= ~(mode_t)S_IRWXG | (mode & S_IRWXO) << 3;
    /* Some file systems have no permissions to keep. */
    return inherit_attributes(fd, old_path) &&
           (fchmod(fd, mode) == 0 || errno == EPERM || errno == ENOTSUP);
}

/* The new name is in place by now, so a folder that cannot be synced is no failure. */
static void sync_folder(const char *folder)
{
    const int fd = open(folder, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

/* A file is first written as a draft beside its place. A draft is locked while it is being written,
 * so one that is not was left by a save that was killed. */
#define DRAFT_START ".hedgehop-"
#define DRAFT_END ".tmp"

static void remove_dead_drafts(const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (fnmatch(DRAFT_START "[0-9a-f]*" DRAFT_END, entry->d_name, 0) != 0)
            continue;
        const int fd =
            openat(dirfd(listing), entry->d_name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (fd < 0)
            continue;
        if (flock(fd, LOCK_EX | LOCK_NB) == 0)
            unlinkat(dirfd(listing), entry->d_name, 0);
        close(fd);
    }
    closedir(listing);
}

/* Where the file system allows, the draft has no name until it is whole, so that a kill leaves
 * nothing behind. Naming it takes /proc. */
static int open_draft(const char *folder, const char *draft, mode_t mode, bool *has_name)
{
    int fd =
        file_exists("/proc/self/fd") ? open(folder, O_WRONLY | O_TMPFILE | O_CLOEXEC, mode) : -1;
    *has_name = fd < 0;
    if (*has_name)
        fd = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (fd >= 0)
        (void)flock(fd, LOCK_EX | LOCK_NB);
    return fd;
}

static bool name_draft(int fd, const char *draft)
{
    char nameless[32];
    snprintf(nameless, sizeof nameless, "/proc/self/fd/%d", fd);
    return linkat(AT_FDCWD, nameless, AT_FDCWD, draft, AT_SYMLINK_FOLLOW) == 0;
}

static bool replace_file(const char target[PATH_MAX], const struct stat *old, const char *bytes,
                         size_t size)
{
    char folder[PATH_MAX], draft[PATH_MAX], name[48];
    snprintf(name, sizeof name, DRAFT_START "%llx" DRAFT_END,
             (unsigned long long)clock_fresh_seed());
    if (!replace_name(memcpy(folder, target, PATH_MAX), ".") ||
        !replace_name(memcpy(draft, target, PATH_MAX), name))
        return false;
    remove_dead_drafts(folder);
    bool has_name;
    const int fd = open_draft(folder, draft, old ? 0600 : 0666, &has_name);
    if (fd < 0)
        return false;
    const bool ok = (!old || inherit_access(fd, target, old)) && write_all(fd, bytes, size) &&
                    fsync(fd) == 0 && (has_name || name_draft(fd, draft)) &&
                    rename(draft, target) == 0;
    const int cause = errno;
    if (ok)
        sync_folder(folder);
    else
        unlink(draft);
    close(fd);
    errno = cause;
    return ok;
}

/* A signal that would end the program waits until no draft is left lying about. */
static bool replace_undisturbed(const char target[PATH_MAX], const struct stat *old,
                                const char *bytes, size_t size)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const bool ok = replace_file(target, old, bytes, size);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ok;
}

/* A device or a pipe must be written to, not replaced. */
static bool write_in_place(const char *path, const char *bytes, size_t size)
{
    const int fd = open(path, O_WRONLY | O_CLOEXEC);
    return fd >= 0 && close_after(fd, write_all(fd, bytes, size));
}

bool file_write(const char *path, const void *bytes, size_t size, struct error *error)
{
    char target[PATH_MAX];
    if (!follow_links(path, target))
        return error_from_errno(error, "cannot write the file");
    /* Opened afresh, a stream that appends to a log would start at its top. */
    if (stream_named(target) >= 0)
        return (fflush(NULL) == 0 && write_all(stream_named(target), bytes, size)) ||
               error_from_errno(error, "cannot write the file");
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && (!(old.st_mode & 0222) || access(path, W_OK) != 0))
        return error_set(error, "cannot write the file: it is read-only");
    const bool ok = exists && !S_ISREG(old.st_mode)
                        ? write_in_place(path, bytes, size)
                        : replace_undisturbed(target, exists ? &old : NULL, bytes, size);
    if (!ok && errno == ENOENT)
        return error_set(error, "cannot write the file: its folder does not exist");
    return ok || error_from_errno(error, "cannot write the file");
}
