/* What only a web page has: links to a case, and its licences. */
#pragma once

#include "app/shell/feature.h"

extern const struct feature page_feature;

/* Opens the case in what follows an address's #, if there is anything, or says why it cannot. */
void page_open_link(struct app *app, const char *fragment);
