#include "app/shell/feature.h"

#include "os/page.h"

int shortcut_modifiers(int sdl_modifiers)
{
    return (sdl_modifiers & KMOD_CTRL ? KMOD_CTRL : 0) |
           (sdl_modifiers & KMOD_SHIFT ? KMOD_SHIFT : 0) |
           (sdl_modifiers & KMOD_ALT ? KMOD_ALT : 0);
}

struct shortcut shortcut_by_layout(const SDL_Keysym *keysym)
{
    const int modifiers = shortcut_modifiers(keysym->mod);
    /* Plus shares its key with the equals sign, and some layouts have it under Shift. */
    if (keysym->sym == SDLK_EQUALS || keysym->sym == SDLK_PLUS)
        return (struct shortcut){SDLK_PLUS, modifiers & ~KMOD_SHIFT};
    return (struct shortcut){keysym->sym, modifiers};
}

struct shortcut shortcut_by_position(const SDL_Keysym *keysym)
{
    const int place = (int)keysym->scancode, modifiers = shortcut_modifiers(keysym->mod);
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0)
        return (struct shortcut){"1234567890"[place - SDL_SCANCODE_1], modifiers & ~KMOD_SHIFT};
    return (struct shortcut){0};
}

/* A browser keeps these keys with Ctrl for its windows and tabs, so there they go with Alt. */
static struct shortcut for_this_system(struct shortcut shortcut)
{
    const SDL_Keycode key = shortcut.key;
    const bool is_kept = key == SDLK_n || key == SDLK_t || key == SDLK_w || key == SDLK_PAGEUP ||
                         key == SDLK_PAGEDOWN || (key >= SDLK_1 && key <= SDLK_9);
    if (is_kept && IN_BROWSER && (shortcut.modifiers & (KMOD_CTRL | KMOD_ALT)) == KMOD_CTRL)
        shortcut.modifiers = (shortcut.modifiers & ~KMOD_CTRL) | KMOD_ALT;
    return shortcut;
}

bool shortcut_equal(struct shortcut a, struct shortcut b)
{
    a = for_this_system(a);
    b = for_this_system(b);
    return a.key == b.key && a.modifiers == b.modifiers;
}

struct label shortcut_name(struct shortcut shortcut)
{
    shortcut = for_this_system(shortcut);
    const char *key = shortcut.key == SDLK_RETURN ? "Enter" : SDL_GetKeyName(shortcut.key);
    return label_format("%s%s%s%s", shortcut.modifiers & KMOD_CTRL ? "Ctrl+" : "",
                        shortcut.modifiers & KMOD_ALT ? "Alt+" : "",
                        shortcut.modifiers & KMOD_SHIFT ? "Shift+" : "", key);
}
