/* What the characters of a drawing mean, when each is a cell. */
#include "puzzles/maze/import/text_formats.h"

#include <ctype.h>
#include <string.h>

enum { SYMBOLS = 128 }; /* a page holds only ASCII */

struct symbol_counts {
    size_t all[SYMBOLS], on_rim[SYMBOLS];
    size_t rim_length;
};

static void count_symbols(const struct grid *symbols, struct symbol_counts *counts)
{
    *counts = (struct symbol_counts){0};
    for (struct point at = {0, 0}; at.y < symbols->height; at.y++) {
        for (at.x = 0; at.x < symbols->width; at.x++) {
            const int symbol = grid_get(symbols, at);
            counts->all[symbol]++;
            counts->on_rim[symbol] += grid_on_rim(symbols, at);
            counts->rim_length += grid_on_rim(symbols, at);
        }
    }
}

static char commonest(const size_t counts[SYMBOLS], char but)
{
    int most = 0;
    for (int symbol = ' '; symbol <= PAGE_FOREIGN; symbol++)
        if (symbol != but && counts[symbol] > counts[most])
            most = symbol;
    return (char)most;
}

/* Without a rim, a way usually runs from the first corner to the last. */
static char choose_digit(const struct grid *symbols)
{
    return symbols->cells[0] == '1' && symbols->cells[grid_area(symbols) - 1] == '1' ? '0' : '1';
}

static char find_wall(const struct grid *symbols, const struct symbol_counts *counts)
{
    const char rim = commonest(counts->on_rim, '\0');
    const size_t percent = 100 * counts->on_rim[(int)rim] / counts->rim_length;
    const bool can_be_wall = !strchr(" .-_", rim);
    if (can_be_wall && percent >= 85)
        return rim;
    if (counts->all['#'] > 0)
        return '#';
    if (counts->all['0'] > 0 && counts->all['1'] > 0)
        return choose_digit(symbols);
    for (const char *custom = "Xx"; *custom; custom++)
        if (10 * counts->all[(int)*custom] > grid_area(symbols))
            return *custom;
    return can_be_wall && percent >= 60 ? rim : '\0';
}

char symbols_find_wall(const struct grid *symbols)
{
    struct symbol_counts counts;
    count_symbols(symbols, &counts);
    return find_wall(symbols, &counts);
}

/* The tile for each character; '\0' for one that could be wall or open. */
struct symbol_key {
    char tiles[SYMBOLS];
    char items[SYMBOLS]; /* a string of the rare ones that are taken for things on the floor */
};

static void mark_floor(struct symbol_key *key, const struct symbol_counts *counts, size_t area,
                       bool walls_are_known)
{
    key->tiles[' '] = key->tiles[' '] ? key->tiles[' '] : MAZE_OPEN;
    key->tiles['.'] = key->tiles['.'] ? key->tiles['.'] : MAZE_OPEN;
    size_t unknown[SYMBOLS] = {0};
    for (int symbol = ' '; symbol < SYMBOLS; symbol++)
        unknown[symbol] = key->tiles[symbol] == MAZE_WALL ? 0 : counts->all[symbol];
    const int floor = commonest(unknown, '\0');
    if (floor && (!key->tiles[floor] || unknown[floor] > area / 4 + 2))
        key->tiles[floor] = MAZE_OPEN;
    for (int symbol = '!', items = 0; symbol < SYMBOLS; symbol++) {
        const bool is_rare = counts->all[symbol] <= 2 + area / 50 && counts->on_rim[symbol] <= 2;
        const bool is_item = is_rare && (isalnum(symbol) || strchr("*@$!<>^", symbol));
        if (key->tiles[symbol] || counts->all[symbol] == 0 || !(is_item || walls_are_known))
            continue;
        key->tiles[symbol] = MAZE_OPEN;
        if (isprint(symbol))
            key->items[items++] = (char)symbol;
    }
}

/* In a Pac-Man layout G is a ghost, and a single dot is the food to be reached. */
static void mark_pac_man(struct symbol_key *key, const struct symbol_counts *counts)
{
    if (key->tiles['%'] != MAZE_WALL || counts->all['P'] == 0)
        return;
    key->tiles['G'] = '\0';
    if (counts->all['.'] == 1)
        key->tiles['.'] = MAZE_GOAL;
}

static void make_key(struct symbol_key *key, const struct symbol_counts *counts, size_t area,
                     const char *walls, const struct import_options *options)
{
    *key = (struct symbol_key){0};
    for (int symbol = ' '; symbol < SYMBOLS; symbol++)
        key->tiles[symbol] = strchr(walls, symbol) ? MAZE_WALL : sketch_marker((char)symbol);
    mark_pac_man(key, counts);
    mark_floor(key, counts, area, options->wall != NULL);
    for (int symbol = ' '; options->invert && symbol < SYMBOLS; symbol++)
        if (key->tiles[symbol] == MAZE_WALL)
            key->tiles[symbol] = MAZE_OPEN;
        else if (key->tiles[symbol] == MAZE_OPEN && !strchr(key->items, symbol))
            key->tiles[symbol] = MAZE_WALL;
}

bool symbols_to_tiles(struct import *import, const struct import_options *options,
                      struct point *fault, struct error *error)
{
    struct grid *grid = &import->level.grid;
    struct symbol_counts counts;
    struct symbol_key key;
    count_symbols(grid, &counts);
    const char found[] = {find_wall(grid, &counts), '\0'};
    const char *walls = options->wall ? options->wall : found;
    make_key(&key, &counts, grid_area(grid), walls, options);
    *fault = NOWHERE;
    bool has_wall = false;
    for (int symbol = ' '; symbol < SYMBOLS; symbol++)
        has_wall |= counts.all[symbol] > 0 && key.tiles[symbol] == MAZE_WALL;
    if (!has_wall)
        return error_set(error,
                         "found no walls; name their characters with 'hedgehop import --wall'");
    for (size_t i = 0; i < grid_area(grid); i++) {
        if (!key.tiles[(int)grid->cells[i]]) {
            *fault = grid_point(grid, i);
            return error_set(error, "a wall, a space, '.', S, A, G or B (for other walls, list "
                                    "their characters after 'hedgehop import --wall')");
        }
        grid->cells[i] = key.tiles[(int)grid->cells[i]];
    }
    if (!options->wall && found[0] != '#')
        import_note(import, "took '%s' for %s",
                    found[0] == PAGE_FOREIGN ? "special characters" : found,
                    options->invert ? "passages" : "walls");
    if (key.items[0])
        import_note(import, "took the cells marked with one of '%s' for open", key.items);
    return true;
}
