/* What the window is made of. A feature, a menu entry or a button takes one line here; a mode gets
 * its tab from a command that `opens` it. */
#include "app/common_commands.h"
#include "app/course/course.h"
#include "app/edit/edit.h"
#include "app/export/export.h"
#include "app/files/files.h"
#include "app/generate/generate.h"
#include "app/mark/mark.h"
#include "app/package/package.h"
#include "app/page/page_commands.h"
#include "app/play/play.h"
#include "app/predict/predict.h"
#include "app/results/results.h"
#include "app/rules/rules.h"
#include "app/search/search.h"
#include "app/shell/present.h"
#include "app/test_program/test_program.h"
#include "app/watch/watch.h"
#include "app/welcome/welcome.h"
#include "app/why/why.h"
#include "os/page.h"

/* clang-format off */

/* In the order of the help page. */
const struct feature *const app_features[] = {
    &files_feature,
    &export_feature,
    &everywhere_feature,
    &view_feature,
    &present_feature,
    &watch_feature,
    &play_feature,
    &predict_feature,
    &why_feature,
    &edit_feature,
    &search_feature,
    &rules_feature,
    &generate_feature,
    &test_program_feature,
    &package_feature,
    &mark_feature,
    &course_feature,
    &pages_feature,
    &results_feature,
#if IN_BROWSER
    &page_feature,
#endif
    NULL,
};

/* To fit a small window, it leaves out most of what has a button or is in the menu of rules. */
static const char *const menu[] = {
    "file.save_as",
    "file.save_clean",
    "file.paste",
    "file.restore",
    "file.close",
    "",
#if !IN_BROWSER
    "class.package",
    "class.mark",
    "",
#endif
    "undo",
    "redo",
#if IN_BROWSER
    "page.link",
#endif
    "",
    "predict.toggle",
    "rules.compare",
    "view.present",
    "show.rulers",
    "scale.larger",
    "scale.smaller",
    "",
#if IN_BROWSER
    "page.licences",
#else
    "file.quit",
#endif
    NULL,
};

/* clang-format on */

/* After New and Open. */
static const char *const left_buttons[] = {"file.save", "file.export", NULL};
/* From Help leftwards. */
static const char *const right_buttons[] = {"test.open", "generate.open", NULL};

const struct app_layout app_layout = {
    .first_mode = &watch_mode,
    .edit_mode = &edit_mode,
    .draw_welcome = welcome_draw,
    .draw_panel = results_draw,
    .draw_header = course_draw_header,
    .draw_rules = rules_cut_button,
    .draw_rules_menu = rules_draw_menu,
    .draw_compare_link = rules_draw_compare_link,
    .open_new_dialog = edit_open_new_dialog,
    .open_file = files_open,
    .explain_run = why_open,
    .menu = menu,
    .left_buttons = left_buttons,
    .right_buttons = right_buttons,
};
