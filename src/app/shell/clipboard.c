#include "app/shell/clipboard.h"

#include <SDL.h>

/* X11 hands a long text over in pieces, which SDL cannot tell from no text at all. */
char *clipboard_read(struct error *error)
{
    char *text = SDL_GetClipboardText();
    if (text && *text)
        return text;
    SDL_free(text);
    (void)error_set(error, "the clipboard has no text, or more than can be pasted. Save a long "
                           "text as a file, and open that");
    return NULL;
}
