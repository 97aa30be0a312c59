/* The drawing tools: what pressing, dragging and releasing over cells does to one case.
 *
 * A gesture changes the document as it goes, so that the answer can follow it, and becomes one
 * step of history when it ends. Cells may lie outside the grid. */
#pragma once

#include "editor/document.h"
#include "editor/piece.h"

enum tool { TOOL_BRUSH, TOOL_LINE, TOOL_RECTANGLE, TOOL_FILL, TOOL_ERASE, TOOL_SELECT, TOOL_COUNT };

enum press {
    PRESS_DRAW,
    PRESS_DRAW_ON, /* with the brush or eraser: in a line from where the last gesture ended */
    PRESS_ERASE,   /* with any tool; it spares markers unless it starts on one */
    PRESS_PICK,
};

enum gesture_kind {
    GESTURE_NONE,
    GESTURE_STROKE,
    GESTURE_LINE,
    GESTURE_RECTANGLE,
    GESTURE_CARRY, /* a marker */
    GESTURE_SELECT,
    GESTURE_MOVE, /* the selection */
};

struct gesture {
    enum gesture_kind kind;
    struct point start, last;
    bool has_moved;
    char tile;
    bool erases;
    struct point taken_from, rests_at; /* of a carried marker; either may be NOWHERE */
    struct block lifted_from;          /* of a moved selection */
    struct grid lifted, covered;
};

/* Callers may set the first three fields. The rest change through the functions. */
struct editor {
    struct block view; /* a freehand stroke leaves alone what is outside it, unless it is empty */
    struct block selection;
    bool fills_rectangles;

    struct document *document;
    size_t index;
    const struct rules *rules;

    enum tool tool;
    size_t tile;          /* among the rules' tiles */
    struct grid floating; /* pasted, and waiting for a press to put it down; or without cells */
    /* What a moved or pasted selection lies on. It comes back when the selection moves on, unless
     * the case has since changed from this revision. */
    struct grid covered;
    uint64_t covered_revision;
    struct gesture gesture;
    struct point last_end;
    struct error remark; /* why the last action did less than was asked; or an empty message */
};

/* Says which case is being edited, and must be called whenever the document, the case on show or
 * its size may have been changed by something else. {0} is an editor that has none yet. */
void editor_attach(struct editor *editor, struct document *document, size_t index);
/* Leaves the document alone, which may be gone by now. */
void editor_free(struct editor *editor);

const struct level *editor_level(const struct editor *editor);
char editor_tile(const struct editor *editor);
void editor_choose_tool(struct editor *editor, enum tool tool);
/* Also changes to a tool that can draw the tile. */
void editor_choose_tile(struct editor *editor, size_t tile);

void editor_press(struct editor *editor, struct point at, enum press press);
void editor_drag(struct editor *editor, struct point to);
void editor_release(struct editor *editor);
/* Gives up the gesture, else the floating piece, else the selection. False when there is none. */
bool editor_cancel(struct editor *editor);

/* The selection and the clipboard. What fails leaves a remark. */

void editor_select_all(struct editor *editor);
/* Appends the selection, or without one the whole grid, as text. */
bool editor_copy(struct editor *editor, struct buffer *out);
void editor_erase_selection(struct editor *editor);
void editor_nudge_selection(struct editor *editor, enum direction direction);
/* Flips the floating piece, else the selection, else the whole grid. */
void editor_flip(struct editor *editor, enum flip flip);
/* Makes the text a floating piece. */
bool editor_paste(struct editor *editor, const char *text);
/* Where a press at this cell would put the floating piece. */
struct block editor_floating_block(const struct editor *editor, struct point at);
