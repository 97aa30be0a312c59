/* The rules on a page: what the tiles are, and the puzzle's lessons. */
#pragma once

#include "export/html.h"

/* What its markup needs of the page's style. */
#define RULES_PAGE_STYLE                                                              \
    ".tiles span { display: inline-block; margin-right: 12px }\n"                     \
    ".lessons { display: grid; gap: 8px 10px; font-size: 11px; line-height: 1.25 }\n" \
    ".lessons b { display: block; font-size: 12px } .lessons .board { margin-bottom: 2px }\n"

bool rules_page_put(struct html *page, const struct rules *rules, struct error *error);
