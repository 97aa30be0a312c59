/* Going. */
#pragma once

#include "app/shell/notice.h"

#define sentence_of capitalize
#define sentence capitalized
