/* The F1 dialog. */
#pragma once

struct app;

void help_open(struct app *app);
