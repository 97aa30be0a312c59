/* A program's debugging output, taken apart into the numbers and words of each line. */
#pragma once

#include "hedgehop/level.h"

enum { NO_ACTOR = -1 };

struct printed_line {
    const char *text; /* borrowed, and not terminated */
    size_t size;
    size_t row;    /* among all the lines of the text */
    uint64_t form; /* the same for lines that one print statement seems to have made */
    size_t first_number, number_count;
    int actor; /* the last one named, on this line or above it; or NO_ACTOR */
};

struct printed_number {
    int value;
    bool is_row;  /* it is called "row", "y" or the like */
    bool is_pair; /* it opens what is written as a position: "(3,4)", "row 4", "visiting 3 4" */
};

/* Only the lines with two whole numbers or more. */
struct printed_lines {
    struct printed_line *items;
    size_t count, capacity;
    struct printed_number *numbers;
    size_t number_count, number_capacity;
    bool is_cut; /* there were more than are read */
};

/* The lines need freeing after a failure too. What follows the last newline is left out. */
bool printed_lines_read(struct printed_lines *lines, const struct rules *rules,
                        const struct buffer *text, struct error *error);
void printed_lines_free(struct printed_lines *lines);
