/* A problem for an online judge, in one folder that Kattis, DOMjudge and DMOJ all take. */
#pragma once

#include "base/progress.h"
#include "generate/cases.h"

struct package_request {
    const struct rules *rules;
    const struct case_list *given; /* legal cases, for the secret data */
    uint64_t seed;
    const char *folder; /* new or empty */
};

struct package_summary {
    size_t inputs, cases;
};

static inline bool package_is_offered(const struct puzzle *puzzle)
{
    return puzzle->setter != NULL;
}

/* Makes every file before it writes any, so a cancel leaves nothing behind. */
bool package_write(const struct package_request *request, struct package_summary *summary,
                   const struct progress *progress, struct error *error);

/* What the user should still do about the folder's name, or NULL. */
const char *package_naming_advice(const char *folder);
