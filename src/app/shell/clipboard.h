#pragma once

#include "hedgehop/error.h"

/* The clipboard's text, for SDL_free(). NULL if it gave none. */
char *clipboard_read(struct error *error);
