/* What keys mean under the user's layout. Like SDL's own, the layout is one for the process. */
#pragma once

#include <SDL.h>

/* Takes the letters from SDL: at the start, and when the layout changes. */
void keyboard_read_layout(void);
/* Where the system tells only of the keys that are pressed: the key at `place` says `key`. */
void keyboard_learn(SDL_Scancode place, SDL_Keycode key);
/* What the key says that has `letter` on a US keyboard. Any other key is returned as it is. */
SDL_Keycode keyboard_key_in_place_of(SDL_Keycode letter);

/* SDL names a key by one of its signs, and on many layouts plus and minus are the other. `typed` is
 * the text that the press gave. */
void keyboard_prefer_sign(SDL_Keysym *keysym, const char *typed);
/* The key as widgets and commands know it: the keypad's keys are their twins, and a letter that is
 * not Latin is the one at its place. */
SDL_Keysym keyboard_plain_key(SDL_Keysym keysym);
