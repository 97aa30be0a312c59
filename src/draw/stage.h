#include "draw/scene.h"
