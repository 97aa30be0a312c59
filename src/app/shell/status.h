/* Going. */
#pragma once

#include "app/shell/app.h"
