#include "render/encode.h"
