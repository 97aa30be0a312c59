#include "core/text/survey.h"

#include "core/text/dialect.h"
#include "core/text/glyph.h"
#include "hedgehop/puzzles.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"

/* A line too long for the room is no row of any case, and keeps only its last character. */
static void flatten(struct survey *survey)
{
    size_t size = 0;
    for (size_t offset = 0; offset < survey->line.size;) {
        const struct glyph glyph = glyph_at(&survey->line, offset);
        offset += glyph.size;
        for (size_t i = 0; i < glyph.cells; i++) {
            if (size < sizeof survey->room - 1)
                survey->room[size++] = glyph.plain;
            else if (!glyph_is_blank(glyph.plain))
                survey->room[size - 1] = glyph.plain;
        }
    }
    while (size > 0 && glyph_is_blank(survey->room[size - 1]))
        size--;
    survey->room[size] = '\0';
    survey->indent = strspn(survey->room, BLANKS);
    survey->text = survey->room + survey->indent;
    survey->length = size - survey->indent;
}

static bool starts_number(const char *text)
{
    return isdigit((unsigned char)text[*text == '-' || *text == '+']);
}

/* Returns the text after the number, or NULL. */
static const char *parse_number(const char *text, int *number)
{
    if (!starts_number(text))
        return NULL;
    char *end;
    const long value = strtol(text, &end, 10);
    *number = value > INT_MAX ? INT_MAX : value < INT_MIN ? INT_MIN : (int)value;
    return end;
}

static bool is_comment(const char *text)
{
    return strncmp(text, "# ", 2) == 0 || strncmp(text, "//", 2) == 0;
}

static bool parse_size(struct survey *survey)
{
    const char *separator = parse_number(survey->text, &survey->width);
    if (!separator)
        return false;
    const char *second = separator + strspn(separator, BLANKS);
    if (*second && strchr(",;xX*", *second))
        second += 1 + strspn(second + 1, BLANKS);
    const char *rest = second > separator ? parse_number(second, &survey->height) : NULL;
    if (!rest)
        return false;
    rest += strspn(rest, BLANKS);
    survey->has_odd_separator = second - separator != 1 || *separator != ' ';
    survey->has_comment = *rest == '#' || is_comment(rest);
    return *rest == '\0' || survey->has_comment;
}

/* How often each ASCII character occurs. */
struct census {
    unsigned of[GLYPH_FOREIGN + 1];
};

static void take_census(struct census *census, const struct survey *survey, size_t most)
{
    *census = (struct census){0};
    for (size_t i = 0; i < survey->length && i < most; i++)
        census->of[(unsigned char)survey->text[i]]++;
}

/* A line's characters as one puzzle sees them. */
struct tally {
    size_t tiles, terrain; /* in either case, and without spaces */
    size_t exact;          /* tiles in their own case */
    size_t spaces;         /* where a space is a tile */
};

static struct tally tally_for(const struct census *census, const struct puzzle *puzzle)
{
    struct tally tally = {0};
    for (size_t i = 0; i < puzzle->tile_count; i++) {
        const int symbol = (unsigned char)puzzle->tiles[i].symbol;
        const int twin = isupper(symbol) ? tolower(symbol) : toupper(symbol);
        const size_t count = census->of[symbol] + (twin != symbol ? census->of[twin] : 0);
        tally.exact += census->of[symbol];
        *(symbol == ' ' ? &tally.spaces : &tally.tiles) += count;
        if (symbol != ' ' && puzzle->tiles[i].role == TILE_TERRAIN)
            tally.terrain += count;
    }
    return tally;
}

/* Whether the tiles that a line starts with have two walls: "X G X  the goal's row". */
static bool starts_as_row(const char *text, const struct puzzle *puzzle)
{
    size_t walls = 0;
    for (; walls < 2 && puzzle_tile(puzzle, (char)toupper(*text)); text++)
        walls += toupper(*text) == puzzle->wall;
    return walls == 2;
}

static bool looks_like_row(const struct survey *survey, const struct census *census,
                           const struct puzzle *puzzle)
{
    const struct tally tally = tally_for(census, puzzle);
    const size_t length = survey->length, slips = length - tally.tiles - tally.spaces;
    if (slips == 0) /* but "Egg" and "C" are words */
        return tally.terrain > 0 || (tally.exact == length && length >= 3);
    const bool is_mostly_terrain =
        tally.terrain >= 2 && 2 * (tally.terrain + tally.spaces) > length;
    return (is_mostly_terrain && slips <= 1 + length / 8) ||
           (puzzle->dialect->has_loose_rows && starts_as_row(survey->text, puzzle));
}

static bool is_ruler(const char *text)
{
    return text[strspn(text, "=#" BLANKS)] == '\0' || strcmp(text, "...") == 0;
}

static enum line_kind classify(struct survey *survey)
{
    if (survey->length == 0)
        return LINE_BLANK;
    if (parse_size(survey))
        return LINE_SIZE;
    struct census census;
    take_census(&census, survey, SIZE_MAX);
    for (size_t i = 0; i < PUZZLE_COUNT && !is_comment(survey->text); i++)
        if (looks_like_row(survey, &census, puzzles[i]))
            return is_ruler(survey->text) ? LINE_RULER : LINE_ROW;
    return LINE_TEXT;
}

bool survey_next(struct lines *lines, struct cursor *cursor, struct survey *survey)
{
    if (!lines_peek(lines, cursor, &survey->line))
        return false;
    flatten(survey);
    survey->kind = classify(survey);
    return true;
}

bool survey_next_filled(struct lines *lines, struct cursor *cursor, struct survey *survey)
{
    for (size_t count = 0; survey_next(lines, cursor, survey); count++)
        if (survey->kind != LINE_BLANK || count == SURVEY_MOST_IDLE_LINES)
            return true;
    return false;
}

size_t survey_count_tiles(const struct survey *survey, const struct puzzle *puzzle, size_t most)
{
    struct census census;
    take_census(&census, survey, most);
    return tally_for(&census, puzzle).tiles;
}

bool survey_is_all_tiles(const struct survey *survey, const struct puzzle *puzzle)
{
    struct census census;
    take_census(&census, survey, SIZE_MAX);
    const struct tally tally = tally_for(&census, puzzle);
    return tally.tiles + tally.spaces == survey->length;
}

const struct puzzle *survey_guess_puzzle(const struct survey *survey, size_t most)
{
    const size_t platform = survey_count_tiles(survey, &platform_puzzle, most);
    const size_t maze = survey_count_tiles(survey, &maze_puzzle, most);
    return platform == maze ? NULL : platform > maze ? &platform_puzzle : &maze_puzzle;
}

bool survey_is_numeric(const struct survey *survey)
{
    size_t letters = 0;
    for (size_t i = 0; i < survey->length; i++)
        letters += isalpha(survey->text[i]) != 0;
    return starts_number(survey->text) && letters <= 4;
}

struct label survey_quote(const struct survey *survey)
{
    enum { SHOWN = 40 };
    char shown[SHOWN + sizeof "\\xNN"] = "";
    const char *next = survey->text;
    for (size_t size = 0; *next && size < SHOWN; next++) {
        const int plain = *next == '\t' ? ' ' : *next == GLYPH_FOREIGN ? '?' : *next;
        size += (size_t)sprintf(shown + size, iscntrl(plain) ? "\\x%02X" : "%c", plain);
    }
    return label_format("'%s%s'", shown, *next ? "..." : "");
}
