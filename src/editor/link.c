#include "editor/link.h"

#include "hedgehop/rules_file.h"
#include "hedgehop/writer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char text_key[] = "text=", rules_key[] = "rules=";

static bool check_length(size_t length, struct error *error)
{
    return length <= LINK_MOST_BYTES ||
           error_set(error, "the link has %zu characters, and the limit is %d; use a file instead",
                     length, LINK_MOST_BYTES);
}

/* A plus is a space, as in a form: whatever writes one that way writes a real plus as %2B. */
static bool decode(const char *from, const char *end, struct buffer *out, struct error *error)
{
    for (; from < end; from++) {
        if (*from != '%') {
            buffer_putc(out, (char)(*from == '+' ? ' ' : *from));
            continue;
        }
        if (!isxdigit((unsigned char)from[1]) || !isxdigit((unsigned char)from[2]))
            return error_set(error, "the link is damaged: a %% lacks its two hexadecimal digits");
        buffer_putc(out, (char)strtol((char[]){from[1], from[2], '\0'}, NULL, 16));
        from += 2;
    }
    return buffer_check(out, error);
}

static bool read_part(const char *from, const char *end, struct link_parts *parts,
                      struct error *error)
{
    const bool is_text = strncmp(from, text_key, strlen(text_key)) == 0;
    struct buffer *part = is_text ? &parts->text : &parts->rules;
    if (!is_text && strncmp(from, rules_key, strlen(rules_key)) != 0)
        return error_set(error, "the link is damaged: expected #text=… and at most &rules=…");
    const char *value = from + strlen(is_text ? text_key : rules_key);
    if (part->size > 0 || value == end)
        return error_set(error, "the link is damaged: its %.*s is %s", (int)(value - from), from,
                         value == end ? "empty" : "there twice");
    return decode(value, end, part, error);
}

bool link_read(const char *fragment, struct link_parts *parts, struct error *error)
{
    *parts = (struct link_parts){0};
    if (!check_length(strlen(fragment), error))
        return false;
    for (const char *from = fragment;;) {
        const char *end = from + strcspn(from, "&");
        if (!read_part(from, end, parts, error))
            return false;
        if (!*end)
            return parts->text.size > 0 || error_set(error, "the link has rules, but no text=");
        from = end + 1;
    }
}

/* A part ends in a newline, so a link never ends in a full stop that a mail program would drop. */
static void encode(struct buffer *out, const char *key, const struct buffer *part)
{
    buffer_puts(out, key);
    for (size_t i = 0; i < part->size; i++) {
        const unsigned char byte = (unsigned char)part->data[i];
        if (byte < 0x80 && (isalnum(byte) || byte == '.' || byte == '-'))
            buffer_putc(out, (char)byte);
        else
            buffer_printf(out, "%%%02X", byte);
    }
}

bool link_write(const struct level *level, struct buffer *fragment, struct error *error)
{
    const struct rules *rules = level_rules(level);
    struct link_parts parts = {0};
    writer_append_case(&parts.text, &level->grid);
    writer_append_end(&parts.text, level->puzzle);
    const bool ok = buffer_check(&parts.text, error) &&
                    (rules_are_contests(rules) || rules_write(rules, &parts.rules, error));
    encode(fragment, text_key, &parts.text);
    if (parts.rules.size > 0) {
        buffer_putc(fragment, '&');
        encode(fragment, rules_key, &parts.rules);
    }
    link_parts_free(&parts);
    return ok && buffer_check(fragment, error) && check_length(fragment->size, error);
}

void link_parts_free(struct link_parts *parts)
{
    buffer_free(&parts->text);
    buffer_free(&parts->rules);
}
