#pragma once

#include "core/importer.h"
