#pragma once

#include "explain/explanation.h"
