#include "os/file_address.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* From the slash that follows the host, or NULL. */
static const char *local_part(const char *address)
{
    if (text_starts_with(address, "file://localhost/"))
        return address + strlen("file://localhost");
    if (text_starts_with(address, "file://"))
        return address[strlen("file://")] == '/' ? address + strlen("file://") : NULL;
    return text_starts_with(address, "file:/") ? address + strlen("file:") : NULL;
}

struct path file_address_path(const char *text)
{
    struct path path = {""};
    size_t length = 0;
    for (const char *at = local_part(text); at && !strchr("\r\n", *at); at++) {
        char byte = *at;
        if (byte == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            byte = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        if (!byte || length + 1 == sizeof path.text)
            return (struct path){""};
        path.text[length++] = byte;
    }
    /* A drive's letter comes after that slash. */
    return path_is_absolute(path.text + 1) ? path_from(path.text + 1) : path;
}
