/* What the files of the editor share. */
#pragma once

#include "editor/editor.h"
#include "editor/paint.h"

/* Ends any gesture and opens an edit. False, with a remark, when memory runs out. */
bool editor_begin(struct editor *editor);
struct painter editor_painter(const struct editor *editor, bool erases);
/* Makes the painter's refusal, or its lack of one, the editor's remark. */
void editor_heed(struct editor *editor, const struct painter *painter);

/* Starts a GESTURE_MOVE of the selection, taken hold of at this cell. */
bool editor_lift_selection(struct editor *editor, struct point at);
void editor_move_lifted(struct editor *editor, struct painter *painter, struct point to);
/* Takes `covered` as what the selection now lies on; without cells, that has not changed. */
void editor_settle_selection(struct editor *editor, struct grid *covered);
void editor_put_down_floating(struct editor *editor, struct point at);
