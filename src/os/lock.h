/* Claims that end with the process, however it ends. */
#pragma once

#include "hedgehop/error.h"

struct lock;

/* Claims the file at `path`, creating it if need be. Fails at once when it is claimed already,
 * by this process too. */
struct lock *lock_take(const char *path, struct error *error);
/* Removes the file and gives up the claim. NULL is allowed. */
void lock_release(struct lock *lock);
