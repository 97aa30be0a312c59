#include "app/shell/keyboard.h"

#include <stdbool.h>
#include <string.h>

enum { LETTER_COUNT = 26 };

static const char us_letters[LETTER_COUNT + 1] = "abcdefghijklmnopqrstuvwxyz";
/* What the keys say that have those letters on a US keyboard. No two are alike. */
static char letters[LETTER_COUNT + 1] = "abcdefghijklmnopqrstuvwxyz";

static bool is_letter_place(SDL_Scancode place)
{
    return place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z;
}

void keyboard_learn(SDL_Scancode place, SDL_Keycode key)
{
    if (!is_letter_place(place) || key <= ' ' || key > '~')
        return;
    char *here = &letters[place - SDL_SCANCODE_A], *former_place = strchr(letters, key);
    if (former_place)
        *former_place = *here;
    *here = (char)key;
}

void keyboard_read_layout(void)
{
    memcpy(letters, us_letters, sizeof letters);
    for (SDL_Scancode place = SDL_SCANCODE_A; place <= SDL_SCANCODE_Z; place++)
        keyboard_learn(place, SDL_GetKeyFromScancode(place));
}

SDL_Keycode keyboard_key_in_place_of(SDL_Keycode letter)
{
    return letter >= SDLK_a && letter <= SDLK_z ? letters[letter - SDLK_a] : letter;
}

void keyboard_prefer_sign(SDL_Keysym *keysym, const char *typed)
{
    if (strcmp(typed, "+") == 0 || strcmp(typed, "-") == 0)
        keysym->sym = (unsigned char)typed[0];
}

static SDL_Keycode keypad_twin(SDL_Keycode key, bool has_num_lock)
{
    static const SDL_Keycode unlocked[] = {SDLK_END,   SDLK_DOWN, SDLK_PAGEDOWN, SDLK_LEFT,  SDLK_5,
                                           SDLK_RIGHT, SDLK_HOME, SDLK_UP,       SDLK_PAGEUP};
    if (key >= SDLK_KP_1 && key <= SDLK_KP_9)
        return has_num_lock ? SDLK_1 + (key - SDLK_KP_1) : unlocked[key - SDLK_KP_1];
    switch (key) {
    case SDLK_KP_0:
        return SDLK_0;
    case SDLK_KP_PERIOD:
        return has_num_lock ? SDLK_PERIOD : SDLK_DELETE;
    case SDLK_KP_PLUS:
        return SDLK_PLUS;
    case SDLK_KP_MINUS:
        return SDLK_MINUS;
    case SDLK_KP_ENTER:
        return SDLK_RETURN;
    default:
        return key;
    }
}

SDL_Keysym keyboard_plain_key(SDL_Keysym keysym)
{
    if (is_letter_place(keysym.scancode) && keysym.sym > SDLK_DELETE)
        keysym.sym = (unsigned char)letters[keysym.scancode - SDL_SCANCODE_A];
    keysym.sym = keypad_twin(keysym.sym, keysym.mod & KMOD_NUM);
    return keysym;
}
