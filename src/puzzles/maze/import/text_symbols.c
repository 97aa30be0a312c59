/* What the symbols of a drawing mean, when each is a cell. */
#include "puzzles/maze/import/text_formats.h"

#include <ctype.h>
#include <string.h>

enum { WHOLE_RIM = 85, MOST_OF_RIM = 60 }; /* percent */

static const char customary_walls[] = "#XxWw", customary_floors[] = " ._-";

struct symbol_counts {
    size_t all[PAGE_SYMBOLS], on_rim[PAGE_SYMBOLS];
    size_t area, rim_length;
};

static void count_symbols(const struct grid *symbols, struct symbol_counts *counts)
{
    *counts = (struct symbol_counts){.area = grid_area(symbols)};
    for (size_t i = 0; i < counts->area; i++)
        counts->all[(unsigned char)symbols->cells[i]]++;
    for (int y = 0; y < symbols->height; y++) {
        const bool is_whole_row = y == 0 || y == symbols->height - 1 || symbols->width == 1;
        for (int x = 0; x < symbols->width; x += is_whole_row ? 1 : symbols->width - 1) {
            counts->on_rim[(unsigned char)grid_row(symbols, y)[x]]++;
            counts->rim_length++;
        }
    }
}

static bool is_one_of(int symbol, const char *symbols)
{
    return symbol != '\0' && strchr(symbols, (char)symbol);
}

/* 0 if there is no other. */
static int commonest(const size_t counts[PAGE_SYMBOLS], int but)
{
    int most = 0;
    for (int symbol = ' '; symbol < PAGE_SYMBOLS; symbol++)
        if (symbol != but && symbol != PAGE_UNREADABLE && counts[symbol] > counts[most])
            most = symbol;
    return most;
}

static size_t percent_of_rim(const struct symbol_counts *counts, int symbol)
{
    return counts->rim_length > 0 ? 100 * counts->on_rim[symbol] / counts->rim_length : 0;
}

/* Choosing the wall */

struct wall_choice {
    int wall, floor; /* 0 for none */
    int frame;       /* a wall that only the rim has, or 0 */
    bool is_guess;   /* they could be the other way round */
};

static int customary_wall(const struct symbol_counts *counts)
{
    if (counts->all['#'] > 2 || counts->all['#'] > counts->area / 10)
        return '#';
    for (const char *custom = customary_walls; *custom; custom++)
        if (counts->all[(int)*custom] > counts->area / 10)
            return *custom;
    return 0;
}

/* Of two that show no rim. With 0 and 1, a way usually runs from the first corner to the last. */
static int likelier_wall(const struct grid *symbols, const struct symbol_counts *counts)
{
    const int first = commonest(counts->all, 0), second = commonest(counts->all, first);
    if (first == ' ' || second == ' ')
        return first + second - ' ';
    if (is_one_of(first, customary_floors) || is_one_of(second, customary_floors))
        return is_one_of(first, customary_floors) ? second : first;
    if (is_one_of(first, "01") && is_one_of(second, "01"))
        return symbols->cells[0] == '1' && symbols->cells[counts->area - 1] == '1' ? '0' : '1';
    return counts->on_rim[first] > counts->on_rim[second] ? first : second;
}

static struct wall_choice choose_wall(const struct grid *symbols,
                                      const struct symbol_counts *counts)
{
    const int rim = commonest(counts->on_rim, 0), custom = customary_wall(counts);
    const bool is_floor = is_one_of(rim, customary_floors) || (custom && is_one_of(rim, "OoE0"));
    const bool has_rim = !is_floor && percent_of_rim(counts, rim) >= WHOLE_RIM;
    const bool has_bits =
        counts->all['0'] > counts->area / 10 && counts->all['1'] > counts->area / 10;
    if (has_rim && has_bits && !is_one_of(rim, "01") && counts->all[rim] == counts->on_rim[rim])
        return (struct wall_choice){'1', '0', rim, true};
    const int wall = has_rim ? rim : custom ? custom : likelier_wall(symbols, counts);
    const int floor = commonest(counts->all, wall);
    if (is_one_of(wall, ",;{}") || (wall != '#' && counts->all[wall] <= 2))
        return (struct wall_choice){0};
    /* 0 is more often open than wall, and '#' more often wall than open. */
    const bool is_sure = has_rim ? floor != '#' && (wall != '0' || floor != '1') : custom != 0;
    const bool is_plain =
        is_one_of(floor, is_one_of(wall, customary_floors) ? " " : customary_floors);
    return (struct wall_choice){wall, floor, 0, !is_sure && !is_plain};
}

bool symbols_have_clear_wall(const struct grid *symbols)
{
    struct symbol_counts counts;
    count_symbols(symbols, &counts);
    const int wall = choose_wall(symbols, &counts).wall;
    return wall && !is_one_of(wall, customary_floors) &&
           (is_one_of(wall, customary_walls) || percent_of_rim(&counts, wall) >= MOST_OF_RIM);
}

/* What percentage of the passages hang together if this is the wall. */
static bool try_wall(const struct grid *symbols, int wall, int frame, size_t *joined,
                     struct error *error)
{
    struct grid tiles;
    struct open_shape shape;
    if (!grid_copy(&tiles, symbols, error))
        return false;
    for (size_t i = 0; i < grid_area(&tiles); i++) {
        const int symbol = (unsigned char)tiles.cells[i];
        tiles.cells[i] = symbol == wall || symbol == frame ? MAZE_WALL : MAZE_OPEN;
    }
    const bool ok = sketch_measure(&shape, &tiles, error);
    grid_free(&tiles);
    *joined = ok && shape.cells > 0 ? 100 * shape.largest / shape.cells : 0;
    return ok;
}

/* Short of a rim or a blank floor, passages that hang together say more than custom does. */
static bool reconsider(const struct grid *symbols, const struct symbol_counts *counts,
                       struct wall_choice *choice, struct error *error)
{
    enum { NEARLY_ALL = 95, MOST = 75 }; /* percent */
    const size_t rim = percent_of_rim(counts, choice->wall);
    const bool is_rimmed = !choice->is_guess && rim >= MOST_OF_RIM;
    const bool is_against_custom = choice->wall == '0' || is_one_of(choice->floor, customary_walls);
    if (!choice->floor || is_one_of(choice->floor, customary_floors) ||
        (is_rimmed && !is_against_custom))
        return true;
    size_t joined, if_swapped = 0;
    if (!try_wall(symbols, choice->wall, choice->frame, &joined, error) ||
        ((joined < NEARLY_ALL || rim < 100) &&
         !try_wall(symbols, choice->floor, choice->frame, &if_swapped, error)))
        return false;
    if (if_swapped >= NEARLY_ALL && joined < (is_rimmed ? MOST : NEARLY_ALL))
        *choice = (struct wall_choice){choice->floor, choice->wall, choice->frame, true};
    else if (rim >= WHOLE_RIM && joined >= NEARLY_ALL && if_swapped < NEARLY_ALL)
        choice->is_guess = false;
    return true;
}

/* The key */

struct symbol_key {
    char tiles[PAGE_SYMBOLS];   /* '\0' for a symbol that could be wall or open */
    bool is_item[PAGE_SYMBOLS]; /* taken for a thing on the floor */
    bool has_doubtful_item;     /* which could as well be another kind of wall, or writing */
    struct label more_walls;
};

static void mark_walls(struct symbol_key *key, const char *walls)
{
    for (; *walls; walls++)
        key->tiles[(unsigned char)*walls] = MAZE_WALL;
}

static bool is_rare(const struct symbol_counts *counts, int symbol)
{
    return counts->all[symbol] <= 2 + counts->area / 50 && counts->on_rim[symbol] <= 2;
}

/* A rim may be made of several, such as one for its top and one for its sides. */
static void find_more_walls(struct symbol_key *key, const struct symbol_counts *counts,
                            struct wall_choice choice)
{
    size_t walled = counts->on_rim[choice.wall];
    for (int symbol = '!', found = 0; symbol < PAGE_SYMBOLS; symbol++) {
        if (symbol != choice.wall && symbol != choice.floor && symbol != '.' &&
            counts->on_rim[symbol] > 3 + counts->rim_length / 20) {
            key->more_walls.text[found++] = (char)symbol;
            walled += counts->on_rim[symbol];
        }
    }
    if (100 * walled < WHOLE_RIM * counts->rim_length)
        key->more_walls = (struct label){0};
}

/* Marks, routes and costs are open. What is a wall by custom needs to be rare for that, and so does
 * everything in a jumble where wall and floor are the lesser part. */
static bool may_be_item(int symbol, const struct symbol_key *key,
                        const struct symbol_counts *counts, size_t unknown)
{
    const bool is_cost = isdigit(symbol) && key->tiles['#'] == MAZE_WALL;
    const bool is_jumble = unknown > counts->area / (counts->on_rim[symbol] > 4 ? 4 : 2);
    const bool is_wall = is_one_of(symbol, customary_walls) ||
                         (is_one_of(symbol, "01") && key->tiles[symbol ^ 1] == MAZE_OPEN);
    return is_cost || (!is_jumble && (is_rare(counts, symbol) || !is_wall));
}

static void mark_floor(struct symbol_key *key, const struct symbol_counts *counts,
                       bool walls_are_known)
{
    for (const char *blank = " ."; *blank; blank++)
        if (!key->tiles[(int)*blank])
            key->tiles[(int)*blank] = MAZE_OPEN;
    size_t others[PAGE_SYMBOLS] = {0}, unknown = 0;
    for (int symbol = ' '; symbol < PAGE_SYMBOLS; symbol++)
        others[symbol] = key->tiles[symbol] == MAZE_WALL ? 0 : counts->all[symbol];
    const int floor = commonest(others, 0);
    const bool may_be_wall = is_one_of(floor, customary_walls) && others[' '] + others['.'] > 0;
    if (floor && !may_be_wall && (!key->tiles[floor] || others[floor] > counts->area / 4 + 2))
        key->tiles[floor] = MAZE_OPEN;
    for (int symbol = ' '; symbol < PAGE_SYMBOLS; symbol++)
        unknown += key->tiles[symbol] ? 0 : counts->all[symbol];
    for (int symbol = '!'; symbol < PAGE_SYMBOLS; symbol++) {
        if (key->tiles[symbol] || counts->all[symbol] == 0 || symbol == PAGE_UNREADABLE ||
            !(walls_are_known || may_be_item(symbol, key, counts, unknown)))
            continue;
        key->tiles[symbol] = MAZE_OPEN;
        key->is_item[symbol] = true;
        const bool looks_like_wall =
            symbol == '#' || (is_one_of(symbol, "XxWw|") && counts->all[symbol] > 1);
        key->has_doubtful_item |=
            !walls_are_known &&
            (looks_like_wall || !is_rare(counts, symbol) || unknown > 2 + counts->area / 10);
    }
}

/* Things lie about singly. Marks that touch are rather a word, a number or a piece of wall. */
static bool have_items_touching(const struct symbol_key *key, const struct grid *symbols)
{
    for (int y = 0; y < symbols->height; y++) {
        const unsigned char *row = (const unsigned char *)grid_row(symbols, y);
        for (int x = 0; x < symbols->width; x++)
            if (key->is_item[row[x]] && ((x > 0 && key->is_item[row[x - 1]]) ||
                                         (y > 0 && key->is_item[row[x - symbols->width]])))
                return true;
    }
    return false;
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

static void make_key(struct symbol_key *key, const struct symbol_counts *counts, const char *walls,
                     const struct import_options *options)
{
    for (int symbol = ' '; symbol < PAGE_FIRST_STAND_IN; symbol++)
        key->tiles[symbol] = sketch_marker((char)symbol);
    mark_walls(key, walls);
    mark_walls(key, key->more_walls.text);
    mark_pac_man(key, counts);
    mark_finish(key, counts);
    mark_floor(key, counts, options->wall != NULL);
    for (int symbol = ' '; options->invert && symbol < PAGE_SYMBOLS; symbol++)
        if (key->tiles[symbol] == MAZE_WALL)
            key->tiles[symbol] = MAZE_OPEN;
        else if (key->tiles[symbol] == MAZE_OPEN && !key->is_item[symbol])
            key->tiles[symbol] = MAZE_WALL;
}

static bool apply_key(const struct symbol_key *key, const struct symbol_counts *counts,
                      struct grid *grid, struct point *fault, struct error *error)
{
    size_t walls = 0;
    for (int symbol = ' '; symbol < PAGE_SYMBOLS; symbol++)
        walls += key->tiles[symbol] == MAZE_WALL ? counts->all[symbol] : 0;
    if (walls == 0)
        return error_set(error,
                         "found no walls; name their characters with 'hedgehop import --wall'");
    if (walls == counts->area)
        return error_set(error, "found no maze to import: all its cells are the same");
    for (size_t i = 0; i < grid_area(grid); i++) {
        const char tile = key->tiles[(unsigned char)grid->cells[i]];
        if (!tile) {
            *fault = grid_point(grid, i);
            return error_set(error, "a wall, a space, '.', S, A, G or B (for other walls, list "
                                    "their characters after 'hedgehop import --wall')");
        }
        grid->cells[i] = tile;
    }
    return true;
}

/* To open a piece of wall makes a loop. So where a rim holds a maze with just one way to each cell,
 * its marks are no walls, but a route or things on it. */
static bool acquit_items(struct symbol_key *key, const struct grid *tiles, struct error *error)
{
    struct open_shape shape;
    if (!sketch_measure(&shape, tiles, error))
        return false;
    key->has_doubtful_item = shape.parts > 1 || shape.links >= shape.cells;
    return true;
}

/* Saying what was assumed */

static struct phrase spell_all(const struct text_page *page, const char *symbols)
{
    struct phrase all = {0};
    for (size_t size = 0; *symbols; symbols++, size = strlen(all.text))
        text_format(all.text + size, sizeof all.text / 2 - size, "%s'%s'", size ? ", " : "",
                    page_spell(page, *symbols).text);
    return all;
}

/* As a slip of the finger makes of 0 or 1. */
static bool is_doubled_bit(const struct text_page *page, int symbol)
{
    const struct label spelling = page_spell(page, (char)symbol);
    return strcmp(spelling.text, "00") == 0 || strcmp(spelling.text, "11") == 0;
}

static void note_key(const struct text_page *page, const struct symbol_key *key,
                     struct wall_choice choice, bool is_inverted, struct import *import)
{
    const struct label wall = page_spell(page, (char)choice.wall);
    if (choice.is_guess && !is_inverted)
        import_note(import,
                    IMPORT_CHECK "took '%s' for walls and '%s' for passages; "
                                 "'hedgehop import --invert' swaps them",
                    wall.text, page_spell(page, (char)choice.floor).text);
    else if (choice.floor && key->tiles[choice.floor] == MAZE_OPEN &&
             !is_one_of(choice.floor, " ."))
        import_note(import, "took '%s' for walls and '%s' for passages", wall.text,
                    page_spell(page, (char)choice.floor).text);
    else if (choice.wall && choice.wall != '#')
        import_note(import, "took '%s' for %s", wall.text, is_inverted ? "passages" : "walls");
    if (key->more_walls.text[0])
        import_note(import, IMPORT_CHECK "took %s for walls too, as they are on the rim",
                    spell_all(page, key->more_walls.text).text);
    char items[PAGE_SYMBOLS] = {0};
    bool is_doubtful = key->has_doubtful_item;
    for (int symbol = 0, count = 0; symbol < PAGE_SYMBOLS; symbol++) {
        if (key->is_item[symbol]) {
            items[count++] = (char)symbol;
            is_doubtful |= choice.wall && is_doubled_bit(page, symbol);
        }
    }
    if (items[0])
        import_note(import, "%stook the cells marked %s for open", is_doubtful ? IMPORT_CHECK : "",
                    spell_all(page, items).text);
}

/* Signs that a symbol means something else than it was taken for. */
static void note_doubts(const struct symbol_key *key, const struct symbol_counts *counts,
                        struct import *import)
{
    enum { MOST_MARKERS = 4 }; /* a micromouse goal has as many cells */
    for (const char *letter = "SAPGBsapgb"; *letter; letter++)
        if (counts->all[(int)*letter] > MOST_MARKERS &&
            key->tiles[(int)*letter] == sketch_marker(*letter))
            import_note(import, IMPORT_CHECK "took '%c' for a %s, though there are %zu", *letter,
                        sketch_marker(*letter) == MAZE_GOAL ? "goal" : "start",
                        counts->all[(int)*letter]);
    const size_t blanks = counts->all[' '];
    if (blanks > 0 && key->tiles[' '] == MAZE_OPEN && counts->all['0'] > blanks &&
        counts->all['1'] > blanks)
        import_note(import, IMPORT_CHECK "took %zu blank cell%s among the numbers for open", blanks,
                    text_plural(blanks));
}

bool symbols_to_tiles(struct text_page *page, struct import *import,
                      const struct import_options *options, struct point *fault,
                      struct error *error)
{
    struct grid *grid = &import->level.grid;
    struct symbol_counts counts;
    struct symbol_key key = {0};
    struct wall_choice choice = {0};
    count_symbols(grid, &counts);
    *fault = NOWHERE;
    if (!options->wall) {
        choice = choose_wall(grid, &counts);
        if (!reconsider(grid, &counts, &choice, error))
            return false;
        if (choice.wall)
            find_more_walls(&key, &counts, choice);
    }
    const struct label walls =
        options->wall ? page_symbols(page, options->wall) : (struct label){{(char)choice.wall}};
    make_key(&key, &counts, walls.text, options);
    key.has_doubtful_item |= !options->wall && have_items_touching(&key, grid);
    if (!apply_key(&key, &counts, grid, fault, error))
        return false;
    if (key.has_doubtful_item && percent_of_rim(&counts, choice.wall) >= WHOLE_RIM &&
        !acquit_items(&key, grid, error))
        return false;
    note_key(page, &key, choice, options->invert, import);
    note_doubts(&key, &counts, import);
    return true;
}

void symbols_crop(struct grid *symbols, struct point first, struct point end)
{
    const struct grid whole = *symbols;
    symbols->width = end.x - first.x;
    symbols->height = end.y - first.y;
    for (int y = 0; y < symbols->height; y++)
        memmove(grid_row(symbols, y), grid_row(&whole, first.y + y) + first.x,
                (size_t)symbols->width);
}
