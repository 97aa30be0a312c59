#include "app/edit/rules_tab.h"

#include "app/edit/edit_internal.h"
#include "app/files/files.h"
#include "base/text.h"

#include <string.h>

enum { LOW_HEIGHT = 560, ENDLESS_HEIGHT = 10000 };

static const char own_name[] = "My rules";

static const struct rules *read_sheet(struct rules_sheet *sheet)
{
    if (sheet->refusal.message[0])
        return NULL;
    return rules_store_keep(rules_from_json(sheet->json, &sheet->refusal), &sheet->refusal);
}

static const struct rules *read_named(struct rules_sheet *sheet, const char *name)
{
    sheet_set(sheet, sheet->json, "name", cJSON_CreateString(name));
    return read_sheet(sheet);
}

/* Changed rules must not pass for the bundled ones that they began as, so they get another name,
 * and their old one back if the changes are taken back by hand. */
static const struct rules *read_variant(struct rules_sheet *sheet,
                                        const struct rules_origin *origin)
{
    const char *name = sheet_text(sheet->json, "name");
    const bool was_renamed = strcmp(name, sheet->rules->name) != 0;
    const bool is_unnamed = strcmp(name, origin->rules->name) == 0 || strcmp(name, own_name) == 0;
    if (was_renamed || !is_unnamed || !rules_store_bundled_name(origin->rules).text[0])
        return read_sheet(sheet);
    const struct rules *rules = read_named(sheet, origin->rules->name);
    return rules == origin->rules ? rules : read_named(sheet, own_name);
}

static void offer_to_place(struct app *app, char tile)
{
    const struct tile *added = rules_tile(document_rules(app->document), tile);
    if (!added)
        return;
    struct editor *editor = edit_editor(app);
    editor_choose_tool(editor, TOOL_BRUSH);
    editor_choose_tile(editor, (size_t)(added - editor->rules->tiles));
    notice_show(&app->notice, TONE_PLAIN, "Click a cell to put %s there", added->name);
}

/* So that the board shows what a click did, unless the user has chosen what to look at. */
static void show_difference(struct app *app)
{
    if (app->playback.picked)
        return;
    comparison_choose_telling_run(&app->comparison);
    app->playback.picked = false;
}

static void apply(struct app *app, struct drawn_sheet *drawn)
{
    struct rules_tab *tab = &app->edit->rules_tab;
    struct rules_sheet *sheet = &drawn->sheet;
    const char *field = drawn->changed_field.text;
    const struct rules_change change = {
        read_variant(sheet, document_rules_origin(app->document)),
        .relettered = sheet->relettered,
        .amends = field[0] && strcmp(field, tab->last_field.text) == 0 &&
                  tab->revision == document_revision(app->document),
    };
    tab->refusal = sheet->refusal;
    if (!field[0])
        tab->typing = (struct typing){0};
    if (!change.rules || change.rules == sheet->rules)
        return;
    files_change_rules(app, &change);
    tab->rules = document_rules(app->document);
    tab->last_field = drawn->changed_field;
    tab->revision = document_revision(app->document);
    show_difference(app);
    offer_to_place(app, sheet->added);
}

static void forget_typing(struct rules_tab *tab)
{
    tab->typing = (struct typing){0};
    tab->refusal.message[0] = '\0';
}

/* At the foot, so that nothing moves from under the pointer. */
static void draw_refusal(struct sprig *ui, struct sprig_rect *rect, const struct error *refusal)
{
    const struct phrase words = text_capitalize(refusal->message);
    const struct sprig_style style = sprig_colored(sprig_small, sprig_theme.text);
    const int height = sprig_paragraph_height(ui, rect->w - 2 * SPRIG_GAP, style, words.text);
    struct sprig_rect box = sprig_cut_bottom(rect, height + 2 * SPRIG_GAP);
    sprig_fill(ui, box, SPRIG_RADIUS, sprig_mix(sprig_theme.panel, sprig_theme.bad, 0.3F));
    box = sprig_inset(box, SPRIG_GAP, SPRIG_GAP);
    sprig_paragraph(ui, &box, style, words.text);
    sprig_cut_bottom(rect, SPRIG_GAP);
}

static void lay_out(struct rules_sheet *sheet)
{
    struct sheet_name name = sheet_name_format("%s", sheet->rules->name);
    if (sheet->widgets->text(sheet, "Rules' name", &name))
        sheet_set(sheet, sheet->json, "name", cJSON_CreateString(name.text));
    sheet->rules->puzzle->rules_form->lay_out(sheet);
}

static void draw_sheet(struct rules_tab *tab, struct sprig_rect rect, struct drawn_sheet *drawn)
{
    struct sprig *ui = drawn->screen->ui;
    const struct rules_sheet *sheet = &drawn->sheet;
    if (tab->refusal.message[0])
        draw_refusal(ui, &rect, &tab->refusal);
    drawn->rest = sprig_scroll_begin(ui, rect, &tab->scroll, tab->height);
    drawn->rest.h = ENDLESS_HEIGHT;
    lay_out(&drawn->sheet);
    sprig_scroll_end(ui);

    const int height = ENDLESS_HEIGHT - drawn->rest.h;
    const bool has_turned = sheet->page != tab->page || sheet->item != tab->item;
    if (has_turned)
        forget_typing(tab);
    if (has_turned || height != tab->height)
        screen_redraw(drawn->screen);
    tab->page = sheet->page;
    tab->item = sheet->item;
    tab->height = height;
}

void rules_tab_draw(struct app *app, struct sprig_rect rect)
{
    struct rules_tab *tab = &app->edit->rules_tab;
    const struct rules *rules = document_rules(app->document);
    if (tab->rules != rules || (tab->typing.field.text[0] && !sprig_wants_keyboard(app->ui)))
        forget_typing(tab);
    tab->rules = rules;
    struct drawn_sheet drawn = {
        {&drawn_widgets, rules, rules_to_json(rules), .page = tab->page, .item = tab->item},
        .screen = &app->screen,
        .typing = &tab->typing,
        .is_low = rect.h < LOW_HEIGHT,
    };
    if (!drawn.sheet.json) {
        sprig_paragraph(app->ui, &rect, sprig_muted, "There is not enough memory to show them.");
        return;
    }
    draw_sheet(tab, rect, &drawn);
    if (drawn.sheet.changed || drawn.sheet.refusal.message[0]) {
        apply(app, &drawn);
        app_redraw(app);
    }
    cJSON_Delete(drawn.sheet.json);
}
