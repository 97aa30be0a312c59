#include "fixture.h"

#include "support/grids.h"

struct document *document;
struct editor editor;
struct error error;

void fixture_clear(void)
{
    editor_free(&editor);
    document_free(document);
    document = NULL;
}

static void take(struct document *fresh, const struct error *failure)
{
    cr_assert_not_null(fresh, "%s", failure->message);
    fixture_clear();
    document = fresh;
    editor_attach(&editor, document, 0);
}

void fixture_draw(const struct puzzle *puzzle, const char *rows)
{
    struct level level = {puzzle, grid_of(rows), NULL};
    take(document_from_level("Untitled", &level, &error), &error);
    grid_free(&level.grid);
}

void fixture_read(const char *text)
{
    struct document_note failure;
    take(document_from_bytes("Text", text, strlen(text), NULL, &failure), &failure.error);
}

void fixture_open(const char *path)
{
    struct document_note failure;
    take(document_open(path, NULL, &failure), &failure.error);
}

void choose_tile(char symbol)
{
    editor_choose_tile(&editor, (size_t)(rules_tile(editor.rules, symbol) - editor.rules->tiles));
}

void drag(struct point from, struct point to, enum press press)
{
    editor_press(&editor, from, press);
    editor_drag(&editor, to);
    editor_release(&editor);
}

void click(struct point at)
{
    drag(at, at, PRESS_DRAW);
}

void poke(size_t index, struct point at, char tile)
{
    cr_assert(document_begin_edit(document, index, &error));
    document_set_cell(document, at, tile);
    document_commit_edit(document);
}

static bool travel(bool (*step)(struct document *document, size_t *shown))
{
    size_t shown = editor.index;
    const bool moved = step(document, &shown);
    editor_attach(&editor, document, shown);
    return moved;
}

bool undo(void)
{
    return travel(document_undo);
}

bool redo(void)
{
    return travel(document_redo);
}

static const char *keep(struct buffer *text)
{
    const char *kept = textf("%s", buffer_text(text));
    buffer_free(text);
    return kept;
}

const char *rows_of(const struct grid *grid)
{
    struct buffer rows = {0};
    for (int y = 0; y < grid->height; y++)
        buffer_printf(&rows, "%s%.*s", y > 0 ? "/" : "", grid->width, grid_row(grid, y));
    return keep(&rows);
}

const char *written(void)
{
    struct buffer bytes = {0};
    cr_assert(document_write(document, &bytes, &error), "%s", error.message);
    return keep(&bytes);
}
