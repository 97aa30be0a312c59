#include "app/export/export.h"

#include "app/app.h"

const struct feature export_feature = {0};
