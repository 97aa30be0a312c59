/* Works out how a program prints its positions: on which lines, as which of their numbers, in what
 * order and counting from what. */
#pragma once

#include "judge/trace/split.h"
#include "judge/trace/trace.h"

enum { FORMAT_MOST_SLOTS = 6 };

/* Where the lines of one form have a position. */
struct slot {
    uint64_t form;
    size_t first; /* among the line's numbers */
    bool is_list; /* more positions follow, to the end of the line */
};

struct print_format {
    struct slot slots[FORMAT_MOST_SLOTS];
    int slot_count; /* 0 if it prints no positions */
    struct trace_reading reading;
    enum split split;
    struct fit fit;
};

/* What a program printed on one stream, for one case. */
struct trace_sample {
    struct trace_follower *follower;
    struct printed_lines lines;
    struct position_list positions;
};

/* The first sample is the case to show. The others are larger, so that chance fits them less. */
bool format_find(struct print_format *format, struct trace_sample *samples, size_t count,
                 struct error *error);
/* Fills in the sample's positions, with their actors. */
bool format_apply(const struct print_format *format, struct trace_sample *sample,
                  struct error *error);
