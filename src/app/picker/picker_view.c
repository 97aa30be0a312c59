/* How the picker looks, and its keys. */
#include "app/picker/picker_internal.h"
#include "app/shell/notice.h"
#include "base/number.h"
#include "base/text.h"
#include "os/file.h"
#include "os/page.h"

#include <stdio.h>
#include <string.h>

enum {
    WIDTH = 760,
    HEIGHT = 480,
    PLACES_WIDTH = 140,
    ICON_WIDTH = 32,
    BYTES_WIDTH = 76,
    DATE_WIDTH = 136,
    WIDEST_CRUMB = 180,
    CRUMB_GAP = 14,
    QUESTION_WIDTH = 400,
    GAP = 10,
};

static const char name_field[] = "File name";

static const char *crumb_label(const char *path)
{
    return path_is_root(path) ? path : file_base_name(path);
}

static int crumb_width(const struct sprig *ui, const char *path)
{
    const int text = sprig_text_width(ui, sprig_strong, crumb_label(path));
    return int_min(text + 2 * SPRIG_GAP, WIDEST_CRUMB);
}

/* The width of the buttons for as many of the path's last folders as fit in `room`. */
static int crumbs_width(const struct sprig *ui, struct path path, int room)
{
    int width = crumb_width(ui, path.text);
    while (path_is_absolute(path.text) && !path_is_root(path.text)) {
        path = path_parent(path.text);
        const int wider = width + CRUMB_GAP + crumb_width(ui, path.text);
        if (wider > room)
            break;
        width = wider;
    }
    return width;
}

static void draw_crumbs(struct picker *picker, struct sprig *ui, struct sprig_rect rect)
{
    struct path path = picker->browser.folder.path;
    rect = sprig_cut_left(&rect, crumbs_width(ui, path, rect.w));
    for (bool is_last = true; rect.w > 0; is_last = false) {
        if (!is_last)
            sprig_icon(ui, sprig_cut_right(&rect, CRUMB_GAP),
                       (struct sprig_icon){.symbol = SPRIG_RIGHT, .size = 11}, sprig_theme.faint);
        const struct sprig_button crumb = {.label = crumb_label(path.text),
                                           .id = path.text,
                                           .look = SPRIG_QUIET,
                                           .color = is_last ? sprig_theme.text : sprig_theme.muted};
        if (sprig_button(ui, sprig_cut_right(&rect, crumb_width(ui, path.text)), crumb))
            picker_go(picker, path.text);
        path = path_parent(path.text);
    }
}

static void draw_path_bar(struct picker *picker, struct sprig *ui, struct sprig_rect rect)
{
    const struct sprig_button up = {.tip = "Up one folder",
                                    .key = "Alt+Up",
                                    .icon = {.symbol = SPRIG_UP},
                                    .disabled = path_is_root(picker->browser.folder.path.text)};
    if (sprig_button(ui, sprig_cut_left(&rect, SPRIG_CONTROL_HEIGHT), up) ||
        sprig_key(ui, SDLK_UP, KMOD_ALT))
        picker_go_up(picker);
    const struct sprig_button create = {.label = "New folder", .icon = {.symbol = SPRIG_PLUS}};
    if (picker->purpose == PICKER_SAVE &&
        sprig_button(ui, sprig_cut_right(&rect, sprig_button_width(ui, create)), create)) {
        picker->new_folder[0] = '\0';
        picker->question = ASKING_FOLDER_NAME;
    }
    draw_crumbs(picker, ui, sprig_inset(rect, SPRIG_GAP, 0));
}

static void draw_places(struct picker *picker, struct sprig *ui, struct sprig_rect rect)
{
    for (int i = 0; i < picker->place_count; i++) {
        const struct picker_place *place = &picker->places[i];
        const bool is_here = strcmp(place->path.text, picker->browser.folder.path.text) == 0;
        const struct sprig_rect row = sprig_cut_top(&rect, SPRIG_CONTROL_HEIGHT);
        if (sprig_row(ui, row, place->label, is_here).clicked)
            picker_go(picker, place->path.text);
        sprig_tip(ui, place->path.text, NULL);
        sprig_label(ui, sprig_inset(row, GAP, 0), is_here ? sprig_strong : sprig_muted,
                    place->label);
    }
    if (sprig_checkbox(ui, sprig_inset(sprig_cut_bottom(&rect, SPRIG_CONTROL_HEIGHT), GAP, 0),
                       "Hidden files", &picker->browser.shows_hidden))
        browser_list(&picker->browser);
}

struct label picker_name_size(uint64_t bytes)
{
    static const char prefixes[] = "kMGTPE";
    if (bytes < 1000)
        return label_format("%d B", (int)bytes);
    double amount = (double)bytes / 1000;
    size_t prefix = 0;
    for (; amount >= 999.5; prefix++)
        amount /= 1000;
    return label_format("%.*f %cB", amount < 9.95, amount, prefixes[prefix]);
}

static void draw_facts(struct sprig *ui, struct sprig_rect *row, const struct browser *browser,
                       int index)
{
    const struct sprig_style style = sprig_aligned(sprig_small, SPRIG_ALIGN_RIGHT);
    const struct sprig_rect date = sprig_cut_right(row, DATE_WIDTH);
    const struct sprig_rect size = sprig_cut_right(row, BYTES_WIDTH);
    struct file_facts facts;
    if (!folder_inspect(&browser->folder, browser->rows[index], &facts))
        return;
    if (!browser_entry(browser, index)->is_folder)
        sprig_label(ui, size, style, picker_name_size(facts.size).text);
    sprig_label(ui, date, style, facts.modified);
}

static struct sprig_touch draw_entry(struct sprig *ui, struct sprig_rect row,
                                     const struct browser *browser, int index)
{
    const struct folder_entry *entry = browser_entry(browser, index);
    const struct sprig_touch touch = sprig_row(ui, row, entry->name, index == browser->selected);
    sprig_icon(ui, sprig_cut_left(&row, ICON_WIDTH),
               (struct sprig_icon){.symbol = entry->is_folder ? SPRIG_FOLDER : SPRIG_FILE},
               entry->is_folder ? sprig_theme.accent : sprig_theme.muted);
    sprig_cut_right(&row, GAP);
    draw_facts(ui, &row, browser, index);
    sprig_label(ui, row, sprig_body, entry->name);
    if (sprig_text_width(ui, sprig_body, entry->name) > row.w)
        sprig_tip(ui, entry->name, NULL);
    return touch;
}

static void follow_keys(struct picker *picker, struct sprig *ui, int page)
{
    const struct {
        SDL_Keycode key;
        int rows;
    } steps[] = {{SDLK_UP, -1}, {SDLK_DOWN, 1}, {SDLK_PAGEUP, -page}, {SDLK_PAGEDOWN, page}};
    for (int i = 0; i < SPRIG_COUNT(steps); i++)
        if (sprig_key(ui, steps[i].key, 0)) {
            picker_select(picker, picker->browser.selected + steps[i].rows);
            sprig_focus(ui, name_field);
        }
}

static void draw_entries(struct picker *picker, struct sprig *ui, struct sprig_rect rect)
{
    const struct browser *browser = &picker->browser;
    sprig_fill(ui, rect, SPRIG_RADIUS, sprig_theme.backdrop);
    rect = sprig_inset(rect, 4, 4);
    follow_keys(picker, ui, int_max(rect.h / PICKER_ROW_HEIGHT - 1, 1));
    if (browser->row_count == 0)
        sprig_label(ui, rect, sprig_aligned(sprig_muted, SPRIG_ALIGN_CENTER),
                    *browser->filter.text ? "No name here matches" : "This folder is empty");

    const struct sprig_list list =
        sprig_list_begin(ui, rect, &picker->scroll, browser->row_count, PICKER_ROW_HEIGHT);
    bool opens = false;
    for (int i = list.first; i < list.end; i++) {
        const struct sprig_touch touch = draw_entry(ui, sprig_list_row(ui, &list, i), browser, i);
        if (touch.clicked)
            picker_select(picker, i);
        opens |= touch.double_clicked || (touch.clicked && touch.focused);
    }
    sprig_scroll_end(ui);
    if (opens)
        picker_accept(picker);
}

static void draw_name(struct picker *picker, struct sprig *ui, struct sprig_rect rect)
{
    const struct sprig_field field = {
        .id = name_field,
        .placeholder = picker->purpose == PICKER_SAVE
                           ? "A name or a path"
                           : "Type to search this folder, or type a path",
    };
    sprig_label(ui, sprig_inset(sprig_cut_left(&rect, PLACES_WIDTH + GAP), GAP, 0), sprig_muted,
                name_field);
    if (sprig_text_field(ui, rect, field, picker->name.text, sizeof picker->name.text))
        picker_name_typed(picker);
}

static void draw_footer(struct picker *picker, struct sprig *ui, struct sprig_rect rect)
{
    const struct folder_entry *entry = browser_entry(&picker->browser, picker->browser.selected);
    const bool saves = picker->purpose == PICKER_SAVE && !(entry && entry->is_folder);
    const bool wants_folder = picker->purpose == PICKER_FOLDER;
    const struct sprig_button buttons[] = {
        {.label = "Cancel"},
        {.label = wants_folder ? "Choose"
                  : saves      ? "Save"
                               : "Open",
         .look = SPRIG_PRIMARY,
         .disabled = !wants_folder && !entry && !*picker->name.text},
    };
    struct sprig_rect line = rect;
    const int clicked = sprig_dialog_buttons(ui, &rect, buttons, SPRIG_COUNT(buttons));
    if (clicked == 0)
        picker->outcome = PICKER_CANCELLED;
    if (clicked == 1)
        (wants_folder ? picker_choose_folder : picker_accept)(picker);

    const char *message = picker->complaint.message;
    line = sprig_cut_bottom(&line, SPRIG_CONTROL_HEIGHT);
    line = sprig_inset(sprig_cut_left(&line, line.w * 3 / 4), GAP, 0);
    if (*message)
        sprig_label(ui, line, sprig_colored(sprig_body, sprig_theme.bad),
                    text_capitalize(message).text);
}

/* Ends the dialog of a question. True if the answer is yes. */
static bool settle_question(struct picker *picker, struct sprig *ui, struct sprig_rect *body,
                            struct sprig_button yes)
{
    yes.look = SPRIG_PRIMARY;
    const struct sprig_button buttons[] = {{.label = "Cancel"}, yes};
    const int clicked = sprig_dialog_buttons(ui, body, buttons, SPRIG_COUNT(buttons));
    if (sprig_dialog_end(ui) || clicked >= 0)
        picker->question = ASKING_NOTHING;
    return clicked == 1;
}

static void ask_to_replace(struct picker *picker, struct sprig *ui)
{
    char text[PATH_NAME_MOST + 80];
    snprintf(text, sizeof text, "“%.*s” already exists. What it holds will be lost.",
             PATH_NAME_MOST, file_base_name(picker->chosen.text));
    const int height = sprig_paragraph_height(ui, QUESTION_WIDTH, sprig_body, text);
    struct sprig_rect body =
        sprig_dialog_begin(ui, "Replace the file?", QUESTION_WIDTH, height + SPRIG_FOOTER_HEIGHT);
    sprig_paragraph(ui, &body, sprig_body, text);
    if (settle_question(picker, ui, &body, (struct sprig_button){.label = "Replace"}))
        picker->outcome = PICKER_CHOSEN;
}

static void ask_folder_name(struct picker *picker, struct sprig *ui)
{
    struct sprig_rect body = sprig_dialog_begin(ui, "New folder", QUESTION_WIDTH,
                                                SPRIG_CONTROL_HEIGHT + SPRIG_FOOTER_HEIGHT);
    sprig_text_field(ui, sprig_cut_top(&body, SPRIG_CONTROL_HEIGHT),
                     (struct sprig_field){.placeholder = "Folder name"}, picker->new_folder,
                     sizeof picker->new_folder);
    const struct sprig_button create = {.label = "Create", .disabled = !*picker->new_folder};
    if (settle_question(picker, ui, &body, create))
        picker_create_folder(picker);
}

enum picker_outcome picker_draw(struct picker *picker, struct sprig *ui)
{
    if (IN_BROWSER)
        return picker_draw_in_page(picker, ui);
    const enum picker_question question = picker->question;
    picker->outcome = PICKER_BROWSING;
    struct sprig_rect body = sprig_dialog_begin(ui, picker->title, WIDTH, HEIGHT);
    const struct sprig_rect footer = sprig_cut_bottom(&body, SPRIG_FOOTER_HEIGHT);
    const struct sprig_rect name = sprig_cut_bottom(&body, SPRIG_CONTROL_HEIGHT);
    sprig_cut_bottom(&body, GAP);
    draw_places(picker, ui, sprig_cut_left(&body, PLACES_WIDTH));
    sprig_cut_left(&body, GAP);
    draw_path_bar(picker, ui, sprig_cut_row(&body));
    draw_entries(picker, ui, body);
    draw_name(picker, ui, name);
    draw_footer(picker, ui, footer);
    if (sprig_dialog_end(ui))
        picker->outcome = PICKER_CANCELLED;

    if (question == ASKING_TO_REPLACE)
        ask_to_replace(picker, ui);
    else if (question == ASKING_FOLDER_NAME)
        ask_folder_name(picker, ui);
    return picker->outcome;
}
