#include "hedgehop/untidy.h"

#include "core/text/dialect.h"

#include <ctype.h>

static const struct {
    const char *description;
    const char *assumption; /* completes "assumed that ..."; NULL when there is no doubt */
} forms[UNTIDY_COUNT] = {
    [UNTIDY_BYTE_ORDER_MARK] = {"the file starts with a byte order mark; expected plain ASCII",
                                NULL},
    [UNTIDY_WIDE_ENCODING] = {"the file is in UTF-16 or UTF-32; expected plain ASCII", NULL},
    [UNTIDY_LINE_END] = {"lines end in CR or another unusual break; expected LF or CRLF", NULL},
    [UNTIDY_NO_LAST_NEWLINE] = {"the last line has no newline; expected one after every line",
                                NULL},
    [UNTIDY_CTRL_Z] = {"the file ends in Ctrl-Z; expected nothing after the last line", NULL},
    [UNTIDY_EMPTY_LINE] = {"found an empty line; expected only size lines and rows", NULL},
    [UNTIDY_NO_END_MARKER] = {"the end marker is missing; expected '0 0' after the last case",
                              NULL},
    [UNTIDY_SIZE_LINE] = {"the size line is untidy; expected two numbers and one space between",
                          NULL},
    [UNTIDY_ODD_SPACE] = {"found a no-break or other special space; expected a plain space", NULL},
    [UNTIDY_INVISIBLE] = {"found an invisible character; expected plain ASCII", NULL},
    [UNTIDY_TRAILING_BLANKS] = {"the line has trailing blanks; expected it to end here", NULL},
    [UNTIDY_TEXT] = {"found text outside the cases; expected only size lines and rows",
                     "the text around the cases is not input"},
    [UNTIDY_NO_SIZE_LINE] = {"the grid has no size line; expected its width and height above it",
                             "the rows with no size line are one case"},
    [UNTIDY_INDENT] = {"the rows are indented; expected them to start in column 1",
                       "the indentation is not part of the rows"},
    [UNTIDY_LETTER_CASE] = {"a letter is in the wrong case",
                            "letters in the wrong case mean their tiles"},
    [UNTIDY_ELLIPSIS] = {"found an ellipsis character; expected three dots",
                         "an ellipsis stands for three dots"},
    [UNTIDY_DOUBLE_SPACING] = {"an empty line follows every line; expected only the rows",
                               "the empty line after every line is not a row"},
    [UNTIDY_NEEDLESS_END_MARKER] = {"found '0 0'; expected no end marker",
                                    "'0 0' is a needless end marker"},
    [UNTIDY_CASE_AFTER_END] = {"a case or row follows the end marker; expected nothing more",
                               "the cases or rows after the end marker are to be ignored"},
    [UNTIDY_MARKER_PAST_WIDTH] =
        {"a marker stands just past the width, and is ignored; expected a larger width, or no "
         "marker there",
         "the marker just past the width is a note (is the width too small?)"},
    [UNTIDY_CUT_SHORT] = {"the file looks cut short; expected a whole last line and the end marker",
                          "the file is whole, though it looks cut short"},
    [UNTIDY_NO_CASE] =
        {"no case was found: the first size line is an end marker; expected a case before it",
         "the first size line is the end marker, so no case was found"},
};

const char *untidy_words(enum untidy form)
{
    for (const struct puzzle *const *puzzle = puzzle_list; *puzzle; puzzle++)
        if ((*puzzle)->dialect->untidy_words[form])
            return (*puzzle)->dialect->untidy_words[form];
    return forms[form].description;
}

static void append_letters(struct error *finding, const struct rules *rules, const char *lead)
{
    for (int i = 0; i < rules->tile_count; i++) {
        if (isalpha((unsigned char)rules->tiles[i].symbol)) {
            error_format(finding, finding->line, finding->column, "%s%s %c", finding->message, lead,
                         rules->tiles[i].symbol);
            lead = "";
        }
    }
}

struct error untidy_describe(enum untidy form, struct place place, const struct rules *rules)
{
    struct error finding;
    error_format(&finding, place.line, place.column, "%s", untidy_words(form));
    if (form == UNTIDY_LETTER_CASE && rules)
        append_letters(&finding, rules, "; expected");
    else if (form == UNTIDY_LETTER_CASE)
        for (int i = 0; puzzle_list[i]; i++)
            append_letters(&finding, puzzle_list[i]->contest_rules(), i ? ", or" : "; expected");
    return finding;
}

void untidy_add(struct untidy_log *log, enum untidy form, struct place place)
{
    if (form != UNTIDY_NONE && log->first[form].line == 0)
        log->first[form] = place;
}

void untidy_add_line(struct untidy_log *log, enum untidy form, size_t line)
{
    untidy_add(log, form, (struct place){line, 1});
}

static bool is_before(struct place a, struct place b)
{
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

/* Takes the earliest form out of the log; UNTIDY_NONE when it is empty. */
static enum untidy take_earliest(struct untidy_log *log, struct place *place)
{
    enum untidy earliest = UNTIDY_NONE;
    for (enum untidy form = UNTIDY_NONE + 1; form < UNTIDY_COUNT; form++)
        if (log->first[form].line > 0 &&
            (earliest == UNTIDY_NONE || is_before(log->first[form], log->first[earliest])))
            earliest = form;
    *place = log->first[earliest];
    log->first[earliest] = (struct place){0};
    return earliest;
}

void untidy_hand_over(struct untidy_log *recent, struct untidy_log *whole,
                      const struct untidy_listener *listener)
{
    struct place place;
    for (enum untidy form; (form = take_earliest(recent, &place)) != UNTIDY_NONE;) {
        const bool is_old_news = form == UNTIDY_LINE_END && whole->first[form].line > 0;
        if (listener->hear && !is_old_news)
            listener->hear(listener->context, form, place);
        untidy_add(whole, form, place);
    }
}

bool untidy_warning(const struct untidy_log *log, struct error *warning)
{
    struct untidy_log rest = *log;
    struct place place;
    bool has_any = false;
    for (enum untidy form; (form = take_earliest(&rest, &place)) != UNTIDY_NONE;) {
        const char *assumption = forms[form].assumption;
        if (!assumption)
            continue;
        if (has_any)
            error_format(warning, warning->line, warning->column, "%s, and that %s (line %zu)",
                         warning->message, assumption, place.line);
        else
            error_format(warning, place.line, place.column, "assumed that %s", assumption);
        has_any = true;
    }
    return has_any;
}
