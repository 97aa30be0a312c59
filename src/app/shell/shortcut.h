/* Keys as commands know them. */
#pragma once

#include "hedgehop/puzzle.h"

#include <SDL.h>

struct shortcut {
    SDL_Keycode key; /* 0 for none */
    int modifiers;   /* of KMOD_CTRL, KMOD_SHIFT and KMOD_ALT, each whole */
};

/* Left and right count alike, and the locks not at all. */
int shortcut_modifiers(int sdl_modifiers);
/* What the key says in the user's layout. The keypad's keys count as their twins. */
struct shortcut shortcut_by_layout(const SDL_Keysym *keysym);
/* For a layout with no Latin letters, or with digits only under Shift: what the key at that place
 * says on a US keyboard. None for any other key. */
struct shortcut shortcut_by_position(const SDL_Keysym *keysym);

bool shortcut_equal(struct shortcut a, struct shortcut b);
/* "Ctrl+Shift+S"; empty for none. */
struct label shortcut_name(struct shortcut shortcut);
