/* Some cases of a file, written as a printer's pages are: "2-7", "1,3,8-". {0} is all of them. */
#pragma once

#include "hedgehop/error.h"

enum { CASE_RANGES_MOST = 64 };

struct case_ranges {
    struct case_range {
        size_t first, last; /* from 1; `last` is SIZE_MAX for "to the end" */
    } items[CASE_RANGES_MOST];
    int count;
};

/* Empty text means all. */
bool case_ranges_parse(struct case_ranges *ranges, const char *text, struct error *error);
bool case_ranges_include(const struct case_ranges *ranges, size_t number);
/* Fails unless a file of `case_count` cases has all that are named. */
bool case_ranges_check(const struct case_ranges *ranges, size_t case_count, struct error *error);
