#include "core/text/encoding.h"

#include <criterion/criterion.h>

static void expect_decoded(const char *bytes, size_t size, bool is_last, const char *text,
                           size_t left)
{
    const struct encoding encoding = encoding_detect(bytes, size);
    struct buffer out = {0};
    cr_expect_eq(encoding_decode(&encoding, bytes, size, is_last, &out), size - left);
    cr_expect_str_eq(buffer_text(&out), text);
    buffer_free(&out);
}

Test(encoding, a_wide_unit_that_is_no_character_is_replaced)
{
    expect_decoded("a\0b\0\x00\xD8z\0\x00\xDC", 10, true, "ab\uFFFDz\uFFFD", 0);
    expect_decoded("\0\0\0a\0\x11\0\0\0\0\xD8\0\0\0\0z", 16, true, "a\uFFFD\uFFFDz", 0);
}

Test(encoding, half_a_pair_waits_for_the_rest_unless_the_file_ends)
{
    expect_decoded("a\0b\0\x3E\xD8\x94", 7, false, "ab", 3);
    expect_decoded("a\0b\0\x3E\xD8\x94\xDD", 8, false, "ab🦔", 0);
    expect_decoded("a\0b\0\x3E\xD8\n", 7, true, "ab\uFFFD\n", 0);
}
