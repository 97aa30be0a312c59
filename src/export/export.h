/* What an export holds, whether it is asked for on the command line or in the window. */
#pragma once

#include "core/choice.h"
#include "export/diagram.h"

enum export_format {
    EXPORT_TEXT,
    EXPORT_JSON,
    EXPORT_PNG,
    EXPORT_SVG,
    EXPORT_GIF,
    EXPORT_HTML,
    EXPORT_FORMAT_COUNT
};

struct export_kind {
    const char *name, *ending;
    bool is_picture;
    int max_side; /* in cells */
};

extern const struct export_kind export_kinds[EXPORT_FORMAT_COUNT];

#define EXPORT_ENDINGS ".txt, .json, .png, .svg, .gif or .html"

/* By the ending, in either case. EXPORT_FORMAT_COUNT when it is none of them. */
enum export_format export_format_of(const char *path);

enum { EXPORT_TEXT_SIZE = 256 };

struct export_options {
    enum export_format format;
    struct choice choice;
    bool blank; /* no routes, and in a picture no answer */
    bool trace; /* text has the routes in words */
    enum theme theme;
    int cell;         /* 0 for what suits the level */
    struct point fit; /* these three are as in struct diagram_style */
    bool bare;
    double speed;
    bool of_exhibit; /* the picture is of an exhibit, and not of routes */
    /* A worksheet's, as typed; either may be empty. See core/case_ranges.h. */
    char title[EXPORT_TEXT_SIZE], cases[EXPORT_TEXT_SIZE];
};

/* Text or JSON, a case at a time. Start with only `options` set; the caller frees `bytes`. */
struct listing {
    const struct export_options *options;
    struct buffer bytes;
    size_t case_count;
    bool has_choice;   /* some case has the route that was asked for */
    struct error lack; /* why the first case has not */
};

bool listing_add(struct listing *listing, const struct level *level, struct error *error);
/* Fails when routes were chosen and no case has one. */
bool listing_finish(struct listing *listing, struct error *error);

/* A case, solved and laid out. */
struct solved_diagram {
    struct solution solution;
    struct solution shown; /* its runs are copies that share the steps of the originals */
    struct diagram *diagram;
};

/* Borrows the level and the name, which may be NULL. The picture must stay where it is, and needs
 * freeing after a failure too. */
bool solved_diagram_create(struct solved_diagram *picture, const struct level *level,
                           const char *file_name, const struct export_options *options,
                           struct error *error);
/* The same for a picture of an exhibit, which it borrows too. */
bool solved_diagram_exhibit(struct solved_diagram *picture, const struct level *level,
                            const char *file_name, const struct export_options *options,
                            const struct exhibit *exhibit, struct error *error);
void solved_diagram_free(struct solved_diagram *picture);
