/* The F1 dialog. */
#pragma once

#include <sprig/sprig.h>

struct app;

void help_open(struct app *app);
