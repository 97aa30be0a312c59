#include "os/file_address.h"

#include <criterion/criterion.h>

Test(file_address, gives_the_path_of_a_file_on_this_computer_only)
{
    static const char *const cases[][2] = {
        {"file:///a/b.txt", "/a/b.txt"},
        {"file:/a+b", "/a+b"},
        {"FILE://localhost/a%20%C3%A9\r\nfile:///b", "/a é"},
        {"file:///100%", "/100%"},
        {"file:///a%00b", ""},
        {"file://elsewhere/a", ""},
        {"file://localhost.example/a", ""},
        {"/a/b.txt", ""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const struct path path = file_address_path(cases[i][0]);
        cr_expect_str_eq(path.text, cases[i][1]);
    }
}
