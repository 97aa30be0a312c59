#include "generate/setter.h"

#include <string.h>

void latex_append(struct buffer *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("#$%&_{}", *text))
            buffer_printf(out, "\\%c", *text);
        else if (strchr("\\^~<>|\"`[]", *text))
            buffer_printf(out, "\\texttt{\\symbol{%d}}", *text);
        else
            buffer_putc(out, *text);
    }
}

void latex_append_symbol(struct buffer *out, char symbol)
{
    buffer_puts(out, "\\texttt{");
    latex_append(out, (char[]){symbol, '\0'});
    buffer_putc(out, '}');
}
