/* Errors and remarks begin in lower case, to follow a colon. The window often shows them alone. */
#pragma once

#include "hedgehop/error.h"

struct sentence {
    char text[ERROR_MESSAGE_SIZE];
};

/* The words with a capital first letter. */
struct sentence sentence_of(const char *words);
