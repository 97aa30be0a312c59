/* Going. */
#pragma once

#include "app/shell/panels.h"
