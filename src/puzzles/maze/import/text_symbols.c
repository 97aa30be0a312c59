/* What the characters of a drawing mean, when each is a cell. */
#include "puzzles/maze/import/shape.h"
#include "puzzles/maze/import/text_formats.h"

#include <ctype.h>
#include <string.h>

enum { SYMBOLS = 128 };  /* a page holds only ASCII */
enum { WHOLE_RIM = 85 }; /* percent */

struct symbol_counts {
    size_t all[SYMBOLS], on_rim[SYMBOLS];
    size_t rim_length;
};

static void count_symbols(const struct grid *symbols, struct symbol_counts *counts)
{
    *counts = (struct symbol_counts){0};
    for (struct point at = {0, 0}; at.y < symbols->height; at.y++) {
        for (at.x = 0; at.x < symbols->width; at.x++) {
            const int symbol = (unsigned char)grid_get(symbols, at);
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

static size_t percent_of_rim(const struct symbol_counts *counts, char symbol)
{
    return counts->rim_length > 0 ? 100 * counts->on_rim[(int)symbol] / counts->rim_length : 0;
}

/* Without a rim, a way usually runs from the first corner to the last. */
static char choose_digit(const struct grid *symbols)
{
    return symbols->cells[0] == '1' && symbols->cells[grid_area(symbols) - 1] == '1' ? '0' : '1';
}

static char find_wall(const struct grid *symbols, const struct symbol_counts *counts)
{
    const char rim = commonest(counts->on_rim, '\0');
    const size_t percent = percent_of_rim(counts, rim);
    for (const char *custom = "XxW"; *custom && strchr("OoE", rim); custom++)
        if (counts->all[(int)*custom] > 2) /* then those are "open" and "empty" */
            return *custom;
    const bool can_be_wall = !strchr(" .-_", rim);
    if (can_be_wall && percent >= WHOLE_RIM)
        return rim;
    if (counts->all['#'] > 0)
        return '#';
    if (counts->all['0'] > 0 && counts->all['1'] > 0)
        return choose_digit(symbols);
    for (const char *custom = "Xx"; *custom; custom++)
        if (10 * counts->all[(int)*custom] > grid_area(symbols))
            return *custom;
    return (char)(can_be_wall && percent >= 60 ? rim : '\0');
}

char symbols_find_wall(const struct grid *symbols)
{
    struct symbol_counts counts;
    count_symbols(symbols, &counts);
    return find_wall(symbols, &counts);
}

static bool is_zero(char symbol)
{
    return symbol == '0';
}

static bool is_wall_tile(char tile)
{
    return tile == MAZE_WALL;
}

/* 0 is more often open than wall. All round the edge it is no rim if it cuts the rest into parts.
 */
static bool reconsider_zero(const struct grid *symbols, const struct symbol_counts *counts,
                            char *wall, struct error *error)
{
    struct open_shape shape;
    if (*wall != '0' || counts->all['1'] == 0 || percent_of_rim(counts, '0') < WHOLE_RIM)
        return true;
    if (!shape_measure(&shape, symbols, is_zero, error))
        return false;
    *wall = shape_is_whole(&shape) ? '0' : '1';
    return true;
}

/* The tile for each character; '\0' for one that could be wall or open. */
struct symbol_key {
    char tiles[SYMBOLS];
    char items[SYMBOLS];  /* a string of those that are taken for things on the floor */
    bool has_common_item; /* which could as well be another kind of wall */
};

/* Marks, routes and costs stand inside the rim, if there is one. Digits are told apart less easily,
 * and X and W are walls by custom. */
static bool may_be_floor(int symbol, const struct symbol_key *key,
                         const struct symbol_counts *counts)
{
    bool has_digit_wall = false;
    for (int digit = '0'; digit <= '9'; digit++)
        has_digit_wall |= key->tiles[digit] == MAZE_WALL;
    if (isdigit(symbol) && key->tiles['#'] == MAZE_WALL)
        return true;
    return counts->on_rim[symbol] <= 2 && !has_digit_wall && !strchr("XxWw", symbol);
}

static void mark_floor(struct symbol_key *key, const struct symbol_counts *counts, size_t area,
                       bool walls_are_known)
{
    for (const char *blank = " ."; *blank; blank++)
        if (!key->tiles[(int)*blank])
            key->tiles[(int)*blank] = MAZE_OPEN;
    size_t unknown[SYMBOLS] = {0};
    for (int symbol = ' '; symbol < SYMBOLS; symbol++)
        unknown[symbol] = key->tiles[symbol] == MAZE_WALL ? 0 : counts->all[symbol];
    const int floor = (unsigned char)commonest(unknown, '\0');
    if (floor && (!key->tiles[floor] || unknown[floor] > area / 4 + 2))
        key->tiles[floor] = MAZE_OPEN;
    for (int symbol = '!', items = 0; symbol < SYMBOLS; symbol++) {
        const bool is_rare = counts->all[symbol] <= 2 + area / 50 && counts->on_rim[symbol] <= 2;
        const bool is_item = (isalnum(symbol) || strchr("*@$!<>^-|+", symbol)) &&
                             (is_rare || may_be_floor(symbol, key, counts));
        if (key->tiles[symbol] || counts->all[symbol] == 0 || !(is_item || walls_are_known))
            continue;
        key->tiles[symbol] = MAZE_OPEN;
        key->has_common_item |= !is_rare && !walls_are_known;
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

static size_t count_any(const struct symbol_counts *counts, const char *symbols)
{
    size_t count = 0;
    for (; *symbols; symbols++)
        count += counts->all[(int)*symbols];
    return count;
}

/* A lone F is the finish, or a lone X the exit, unless another letter is. */
static void mark_finish(struct symbol_key *key, const struct symbol_counts *counts)
{
    if (count_any(counts, "GgBb") > 0 ||
        (count_any(counts, "Ee") > 0 && count_any(counts, "SsAaPp") > 0))
        return;
    for (const char *letter = "FfXx"; *letter; letter++) {
        if (counts->all[(int)*letter] == 1 && !key->tiles[(int)*letter]) {
            key->tiles[(int)*letter] = MAZE_GOAL;
            return;
        }
    }
}

static void make_key(struct symbol_key *key, const struct symbol_counts *counts, size_t area,
                     const char *walls, const struct import_options *options)
{
    *key = (struct symbol_key){0};
    for (int symbol = ' '; symbol < SYMBOLS; symbol++)
        key->tiles[symbol] =
            (char)(strchr(walls, symbol) ? MAZE_WALL : sketch_marker((char)symbol));
    mark_pac_man(key, counts);
    mark_finish(key, counts);
    mark_floor(key, counts, area, options->wall != NULL);
    for (int symbol = ' '; options->invert && symbol < SYMBOLS; symbol++)
        if (key->tiles[symbol] == MAZE_WALL)
            key->tiles[symbol] = MAZE_OPEN;
        else if (key->tiles[symbol] == MAZE_OPEN && !strchr(key->items, symbol))
            key->tiles[symbol] = MAZE_WALL;
}

/* Of 0 and 1 either may be the wall, and only a rim of 1s or an unbroken one of 0s settles it. */
static void note_wall(struct import *import, const struct symbol_counts *counts, char wall,
                      bool is_inverted)
{
    const char name[] = {wall, '\0'};
    const bool is_guess = (wall == '0' || wall == '1') && counts->all[wall ^ 1] > 0 &&
                          !is_inverted &&
                          percent_of_rim(counts, wall) < (wall == '1' ? WHOLE_RIM : 100);
    if (is_guess)
        import_note(import,
                    IMPORT_CHECK "took '%s' for walls, though no rim shows it; "
                                 "'hedgehop import --invert' swaps them",
                    name);
    else if (wall != '#')
        import_note(import, "took '%s' for %s", wall == PAGE_FOREIGN ? "special characters" : name,
                    is_inverted ? "passages" : "walls");
}

bool symbols_to_tiles(struct import *import, const struct import_options *options,
                      struct point *fault, struct error *error)
{
    struct grid *grid = &import->level.grid;
    struct symbol_counts counts;
    struct symbol_key key;
    count_symbols(grid, &counts);
    *fault = NOWHERE;
    char found[] = {find_wall(grid, &counts), '\0'};
    if (!reconsider_zero(grid, &counts, found, error))
        return false;
    const char *walls = options->wall ? options->wall : found;
    make_key(&key, &counts, grid_area(grid), walls, options);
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
    if (!options->wall)
        note_wall(import, &counts, found[0], options->invert);
    if (key.items[0])
        import_note(import, "%stook the cells marked with one of '%s' for open",
                    key.has_common_item ? IMPORT_CHECK : "", key.items);
    struct open_shape shape;
    if (!shape_measure(&shape, grid, is_wall_tile, error))
        return false;
    shape_note_parts(&shape, import);
    return true;
}
