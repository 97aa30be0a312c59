/* A file as file managers name it when it is dragged or copied: "file:///home/a%20b.txt". */
#pragma once

#include "os/path.h"

/* The path in the first line of `text`. Empty unless that is the address of a file on this
 * computer. */
struct path file_address_path(const char *text);
