/* Going. */
#pragma once

#include "app/shell/command.h"
