/* A poster as SVG 1.1: shapes and text only, with each sprite defined once. */
#pragma once

#include "export/poster.h"

poster_encoder svg_encode;
