#include "steps.h"

const char *six_rules(void)
{
    return "{\"version\": 1, \"kind\": \"platform\", \"name\": \"Six of each\", \"brothers\": ["
           "{\"symbol\": \"a\", \"name\": \"Amble\", \"moves\": [\"walk\"]},"
           "{\"symbol\": \"b\", \"name\": \"Bound\", \"moves\": [\"walk\", \"leap\"]},"
           "{\"symbol\": \"c\", \"name\": \"Caper\", \"moves\": [\"walk\", \"leap-left\"]},"
           "{\"symbol\": \"d\", \"name\": \"Dash\", \"moves\": [\"leap\"]},"
           "{\"symbol\": \"e\", \"name\": \"Edge\", \"moves\": [\"walk\", \"glide\"]},"
           "{\"symbol\": \"f\", \"name\": \"Flit\", \"moves\": [\"walk\", \"leap\", \"glide\"]}],"
           "\"goals\": [{\"symbol\": \"U\", \"name\": \"Urn\"}, {\"symbol\": \"V\", \"name\": "
           "\"Vase\"},"
           "{\"symbol\": \"W\", \"name\": \"Wand\"}, {\"symbol\": \"X\", \"name\": \"Axe\"},"
           "{\"symbol\": \"Y\", \"name\": \"Yarn\"}, {\"symbol\": \"Z\", \"name\": \"Zither\"}],"
           "\"moves\": [{\"name\": \"walk\", \"cells\": [[1, 0]], \"mirrored\": true},"
           "{\"name\": \"leap\", \"cells\": [[1, -1], [2, 0]], \"mirrored\": true},"
           "{\"name\": \"glide\", \"cells\": [[1, 1]], \"mirrored\": true, \"needs\": "
           "[\"falling\"]}]}";
}

const char *answer(void)
{
    cr_assert_not_null(app_result(app));
    return buffer_text(&app_result(app)->solution.answer);
}

const struct rules *rules_in_force(void)
{
    return document_rules(app->document);
}

void open_rules_tab(void)
{
    click("mode.edit");
    click("Rules");
}

void retype(const char *field, const char *text)
{
    click(field);
    press(SDLK_a, KMOD_CTRL);
    type(text);
}

void choose_path(const char *path)
{
    retype("File name", path);
    press(SDLK_RETURN, 0);
}
