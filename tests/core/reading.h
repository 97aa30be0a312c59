/* Sample files, ways to spoil them, and what the reader makes of them. */
#pragma once

#include "hedgehop/reader.h"

#define LEVEL_ROWS "h..C.#\n=s.F.#\nj...T=\n======\n"
#define LEVEL "6 4\n" LEVEL_ROWS
#define WIDE_LEVEL "20 2\nhsj..............CFT\n==========.=========\n"
#define LEVELS LEVEL WIDE_LEVEL

#define MAZE_ROWS "XEXXXX\nX  X X\nX   GX\nXXXXEX\n"
#define MAZE "6 4\n" MAZE_ROWS
#define WIDE_MAZE "18 3\nXXXXXXXXXXXXXXXXXX\nE       G        X\nXXXXXXXXXXXXXXXXXX\n"
#define MAZES MAZE WIDE_MAZE "0 0\n"

/* The strings last until the test ends. */
struct reading {
    const char *cases;       /* those before any fault, in strict contest format */
    enum read_result result; /* READ_END, or what stopped it */
    struct error error, warning;
    unsigned forms; /* a bit for each enum untidy that was heard of */
};

struct reading read_bytes(const char *bytes, size_t size);
struct reading read_text(const char *text);

const char *replaced(const char *text, const char *old, const char *new);
/* Puts `prefix` before every line. */
const char *indented(const char *text, const char *prefix);
/* Converts with iconv, apart from the code under test. */
const char *encoded(const char *text, const char *encoding, size_t *size);
