/* The picker in a browser, which has a chooser of its own and decides where downloads go. */
#include "app/picker/picker_internal.h"
#include "app/shell/notice.h"
#include "base/text.h"
#include "os/page.h"

#include <string.h>

enum { WIDTH = 420, TEXT_HEIGHT = 2 * SPRIG_LINE_HEIGHT };
enum { BUTTON_CANCEL, BUTTON_GO };

/* Ends the dialog. True if its main button was pressed. */
static bool settle(struct picker *picker, struct sprig *ui, struct sprig_rect *body,
                   struct sprig_button go)
{
    go.look = SPRIG_PRIMARY;
    const struct sprig_button buttons[] = {[BUTTON_CANCEL] = {.label = "Cancel"}, [BUTTON_GO] = go};
    const int clicked = sprig_dialog_buttons(ui, body, buttons, SPRIG_COUNT(buttons));
    if (sprig_dialog_end(ui) || clicked == BUTTON_CANCEL)
        picker->outcome = PICKER_CANCELLED;
    return clicked == BUTTON_GO;
}

/* The button is for a browser that would not open its chooser unasked. */
static void await_chooser(struct picker *picker, struct sprig *ui)
{
    struct sprig_rect body =
        sprig_dialog_begin(ui, picker->title, WIDTH, TEXT_HEIGHT + SPRIG_FOOTER_HEIGHT);
    sprig_paragraph(ui, &body, sprig_body,
                    "Choose a file in the browser's window. It stays on this computer.");
    if (settle(picker, ui, &body, (struct sprig_button){.label = "Choose a file…"}) ||
        !picker->has_asked_browser)
        page_choose_file();
    picker->has_asked_browser = true;
    const enum page_choice choice = page_chosen_file(&picker->chosen);
    if (choice != PAGE_CHOOSING)
        picker->outcome = choice == PAGE_CHOSEN ? PICKER_CHOSEN : PICKER_CANCELLED;
}

static bool take_name(struct picker *picker, struct error *error)
{
    const char *name = picker->name.text;
    if (file_base_name(name) != name)
        return error_set(error, "give a name alone; the browser chooses the folder");
    picker->chosen = strchr(name, '.') ? picker->name : path_with_ending(name, picker->ending);
    const size_t length = strlen(picker->chosen.text);
    return (length > 0 && length <= PATH_NAME_MOST) || error_set(error, "the name is too long");
}

static void ask_for_name(struct picker *picker, struct sprig *ui)
{
    const char *complaint = picker->complaint.message;
    struct sprig_rect body = sprig_dialog_begin(ui, picker->title, WIDTH,
                                                2 * SPRIG_CONTROL_HEIGHT + SPRIG_FOOTER_HEIGHT);
    if (sprig_text_field(ui, sprig_cut_top(&body, SPRIG_CONTROL_HEIGHT),
                         (struct sprig_field){.id = "File name"}, picker->name.text,
                         sizeof picker->name.text))
        picker->complaint = (struct error){0};
    sprig_label(ui, sprig_cut_top(&body, SPRIG_CONTROL_HEIGHT),
                *complaint ? sprig_colored(sprig_body, sprig_theme.bad) : sprig_muted,
                *complaint ? text_capitalize(complaint).text
                           : "The file goes to the browser's downloads.");
    const struct sprig_button download = {.label = "Download", .disabled = !*picker->name.text};
    if (settle(picker, ui, &body, download) && take_name(picker, &picker->complaint))
        picker->outcome = PICKER_CHOSEN;
}

enum picker_outcome picker_draw_in_page(struct picker *picker, struct sprig *ui)
{
    picker->outcome = PICKER_BROWSING;
    if (picker->purpose == PICKER_SAVE)
        ask_for_name(picker, ui);
    else
        await_chooser(picker, ui);
    return picker->outcome;
}
