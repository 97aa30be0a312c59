/* All the parts of the window, in the order of the help page. */
#include "app/edit/edit.h"
#include "app/export/export.h"
#include "app/files/files.h"
#include "app/play/play.h"
#include "app/shell/general.h"
#include "app/shell/view.h"
#include "app/test_program/lab.h"
#include "app/watch/watch.h"
#include "app/welcome/welcome.h"
#include "app/why/why.h"

const struct feature *const app_features[] = {
    &files_feature, &export_feature, &general_feature, &view_feature, &watch_feature,
    &play_feature,  &why_feature,    &edit_feature,    &lab_feature,  &pages_feature,
    NULL,
};
