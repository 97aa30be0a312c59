#include "editing.h"

#include "utf8.h"

#include <string.h>

static size_t start_of(const struct selection *selection)
{
    return SDL_min(selection->caret, selection->anchor);
}

static size_t end_of(const struct selection *selection)
{
    return SDL_max(selection->caret, selection->anchor);
}

static bool in_word(char byte)
{
    return (unsigned char)byte >= 0x80 || byte == '_' || SDL_isalnum(byte);
}

static size_t skip_back(const char *text, size_t at, bool word)
{
    while (at > 0 && in_word(text[at - 1]) == word)
        at--;
    return at;
}

static size_t skip_on(const char *text, size_t at, bool word)
{
    while (text[at] && in_word(text[at]) == word)
        at++;
    return at;
}

struct selection sprig_word_around(const char *text, size_t at)
{
    return (struct selection){skip_on(text, at, true), skip_back(text, at, true)};
}

static size_t step_back(const char *text, size_t at, bool by_word)
{
    return by_word ? skip_back(text, skip_back(text, at, false), true)
                   : sprig_utf8_previous(text, at);
}

static size_t step_on(const char *text, size_t at, bool by_word)
{
    return by_word ? skip_on(text, skip_on(text, at, false), true) : sprig_utf8_next(text, at);
}

static void erase_selection(struct line line)
{
    const size_t start = start_of(line.selection), end = end_of(line.selection);
    memmove(line.text + start, line.text + end, strlen(line.text + end) + 1);
    *line.selection = (struct selection){start, start};
}

void sprig_line_insert(struct line line, const char *text)
{
    text += strspn(text, "\r\n");
    const size_t offered = line.alphabet ? strspn(text, line.alphabet) : strcspn(text, "\r\n");
    if (offered == 0)
        return;
    erase_selection(line);
    const size_t room = line.capacity - 1 - strlen(line.text);
    const size_t length = sprig_utf8_prefix(text, SDL_min(offered, room));
    char *gap = line.text + line.selection->caret;
    memmove(gap + length, gap, strlen(gap) + 1);
    for (size_t i = 0; i < length; i++)
        gap[i] = (char)((unsigned char)text[i] < ' ' ? ' ' : text[i]);
    line.selection->anchor = line.selection->caret += length;
}

static bool copy_selection(struct line line)
{
    const size_t start = start_of(line.selection), end = end_of(line.selection);
    if (start == end)
        return false;
    const char after = line.text[end];
    line.text[end] = '\0';
    const bool copied = SDL_SetClipboardText(line.text + start) == 0;
    line.text[end] = after;
    return copied;
}

static void paste(struct line line)
{
    char *text = SDL_GetClipboardText();
    if (text)
        sprig_line_insert(line, text);
    SDL_free(text);
}

static bool command_key(struct line line, SDL_Keycode key)
{
    switch (key) {
    case SDLK_a:
        *line.selection = (struct selection){strlen(line.text), 0};
        return true;
    case SDLK_c:
        copy_selection(line);
        return true;
    case SDLK_x:
        if (copy_selection(line))
            erase_selection(line);
        return true;
    case SDLK_v:
        paste(line);
        return true;
    default:
        return false;
    }
}

static bool erasing_key(struct line line, SDL_Keycode key, bool by_word)
{
    struct selection *selection = line.selection;
    if (key != SDLK_BACKSPACE && key != SDLK_DELETE)
        return false;
    if (selection->caret == selection->anchor)
        selection->caret =
            (key == SDLK_DELETE ? step_on : step_back)(line.text, selection->caret, by_word);
    erase_selection(line);
    return true;
}

static bool moving_key(struct line line, SDL_Keycode key, bool by_word, bool extend)
{
    struct selection *selection = line.selection;
    const size_t caret = selection->caret;
    const bool collapse = caret != selection->anchor && !extend && !by_word;
    if (key == SDLK_LEFT)
        selection->caret = collapse ? start_of(selection) : step_back(line.text, caret, by_word);
    else if (key == SDLK_RIGHT)
        selection->caret = collapse ? end_of(selection) : step_on(line.text, caret, by_word);
    else if (key == SDLK_HOME || key == SDLK_END)
        selection->caret = key == SDLK_HOME ? 0 : strlen(line.text);
    else
        return false;
    if (!extend)
        selection->anchor = selection->caret;
    return true;
}

bool sprig_line_key(struct line line, SDL_Keycode key, int modifiers)
{
    const bool control = modifiers & KMOD_CTRL;
    if (modifiers & KMOD_ALT)
        return false;
    return (modifiers == KMOD_CTRL && command_key(line, key)) || erasing_key(line, key, control) ||
           moving_key(line, key, control, modifiers & KMOD_SHIFT);
}
