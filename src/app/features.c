/* All the parts of the window, in the order of the help page. */
#include "app/edit/edit.h"
#include "app/export/export.h"
#include "app/files/files.h"
#include "app/general.h"
#include "app/lab/lab.h"
#include "app/pages/pages.h"
#include "app/play/play.h"
#include "app/view.h"
#include "app/watch.h"
#include "app/why/why.h"

const struct feature *const app_features[] = {
    &files_feature, &export_feature, &general_feature, &view_feature, &watch_feature,
    &play_feature,  &why_feature,    &edit_feature,    &lab_feature,  &pages_feature,
    NULL,
};
