#include "judge/java_source.h"

#include <ctype.h>
#include <string.h>

/* A dotted name, a literal, or one other character. It is empty at the end of the text. */
struct token {
    const char *text;
    int length;
};

static const char *skip_blanks_and_comments(const char *at)
{
    for (;;) {
        at += strspn(at, " \t\r\n");
        if (at[0] != '/' || (at[1] != '/' && at[1] != '*'))
            return at;
        const char *closer = at[1] == '/' ? "\n" : "*/", *end = strstr(at + 2, closer);
        at = end ? end + strlen(closer) : at + strlen(at);
    }
}

static bool is_in_name(char byte)
{
    return isalnum((unsigned char)byte) || (byte && strchr("_$.", byte)) || byte & 0x80;
}

static struct token token_after(struct token before)
{
    const char *start = skip_blanks_and_comments(before.text + before.length), *end = start;
    if (*start == '"' || *start == '\'') {
        for (end++; *end && *end != *start; end++)
            end += end[0] == '\\' && end[1];
    } else {
        while (is_in_name(end[0]) && is_in_name(end[1]))
            end++;
    }
    return (struct token){start, (int)(end - start) + (*end != '\0')};
}

static bool is(struct token token, const char *word)
{
    return (size_t)token.length == strlen(word) && memcmp(token.text, word, strlen(word)) == 0;
}

void java_source_scan(const char *text, struct java_source *found)
{
    struct token before = {text, 0}, package = before, type = before;
    int depth = 0;
    bool is_public = false;
    for (struct token token; (token = token_after(before)).length > 0; before = token) {
        depth += is(token, "{") - is(token, "}");
        is_public |= depth == 0 && is(token, "public");
        if (is(before, "package"))
            package = token;
        if (depth == 0 && (is(before, "class") || is(before, "interface") || is(before, "enum") ||
                           is(before, "record"))) {
            type = token;
            if (is_public && found->public_class.size == 0)
                buffer_append(&found->public_class, type.text, (size_t)type.length);
        }
        if (depth == 1 && is(before, "void") && is(token, "main") && found->main_class.size == 0)
            buffer_printf(&found->main_class, "%.*s%s%.*s", package.length, package.text,
                          package.length > 0 ? "." : "", type.length, type.text);
    }
}
