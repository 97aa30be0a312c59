#include "os/lock.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct lock {
    int fd;
    char path[];
};

/* A file that its last holder removed while we were opening it guards nothing any more. */
static bool claim(int fd)
{
    struct stat status;
    return flock(fd, LOCK_EX | LOCK_NB) == 0 && fstat(fd, &status) == 0 && status.st_nlink > 0;
}

struct lock *lock_take(const char *path, struct error *error)
{
    const size_t size = strlen(path) + 1;
    const int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    struct lock *lock = fd >= 0 && claim(fd) ? malloc(sizeof *lock + size) : NULL;
    if (!lock) {
        error_format_errno(error, "cannot lock %s", path);
        if (fd >= 0)
            close(fd);
        return NULL;
    }
    lock->fd = fd;
    memcpy(lock->path, path, size);
    return lock;
}

void lock_release(struct lock *lock)
{
    if (!lock)
        return;
    unlink(lock->path);
    close(lock->fd);
    free(lock);
}
