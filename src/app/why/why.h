/* Why a run fails, and a repair for it. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature why_feature;

/* Chooses this run of the live analysis and explains it. */
void why_open(struct app *app, size_t run);
