#include "app/lab/lab.h"

#include "app/app.h"

const struct feature lab_feature = {0};
