/* Command-line options. MinGW and Emscripten both supply getopt_long(), so no port writes it. */
#pragma once

#include <getopt.h>
