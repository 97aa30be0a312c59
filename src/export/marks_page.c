/* The marks as a page: the class at a glance, and then a group for each mistake. */
#include "export/marks.h"

#include "base/array.h"
#include "base/text.h"
#include "export/html.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* In CSS pixels. */
enum { BOARD_WIDTH = 225, BOARD_HEIGHT = 260, LONE_BOARD_WIDTH = 440 };

static const char style[] =
    "a { color: inherit; text-decoration-color: #b9bdc7 }\n"
    "table { width: 100% } td, th { border-bottom: 1px solid #e4e5e9 }\n"
    "td:first-child, th:first-child { padding-left: 0 }\n"
    "th { color: #555b69; font-weight: 500; white-space: nowrap }\n"
    ".number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }\n"
    ".verdict { white-space: nowrap }\n"
    ".bar { width: 80px; height: 8px; margin-top: 5px; border-radius: 4px; background: #e4e5e9 }\n"
    ".bar div { height: 100%; border-radius: 4px; background: currentColor }\n"
    "h2 { margin-top: 28px } h2 .muted, h3 .muted { font-weight: 400 }\n"
    "article { border: 1px solid #d9dbe1; border-radius: 8px; padding: 10px 14px; margin: 10px 0;\n"
    "  break-inside: avoid }\n"
    "article h3 { display: flex; justify-content: space-between; gap: 16px; margin: 0 0 6px }\n"
    "article h3 .muted { white-space: nowrap }\n"
    "article pre.card { margin-bottom: 6px }\n"
    ".case { display: flex; flex-wrap: wrap; gap: 6px 18px; margin-bottom: 8px }\n"
    ".answers { width: auto; align-self: flex-start } .answers td, .answers th { border: 0 }\n"
    ".answers th { padding-top: 0 } figcaption { color: #555b69; font-weight: 500 }\n";

/* Groups */

/* In the order of the page. */
enum group_kind { GROUP_MISTAKE, GROUP_VERDICT, GROUP_ACCEPTED };

/* Its texts are borrowed. */
struct group {
    enum group_kind kind;
    const char *title;       /* which tells it from the others */
    const char *description; /* of a known mistake; else NULL */
    size_t size;
};

enum { MOST_GROUPS_EACH = 24 };

/* Those that a student is in. The first has the student's card. */
struct membership {
    struct group groups[MOST_GROUPS_EACH];
    size_t count;
};

static void join(struct membership *membership, struct group group)
{
    if (membership->count < MOST_GROUPS_EACH)
        membership->groups[membership->count++] = group;
}

static struct membership groups_of(const struct mark *mark)
{
    struct membership membership = {0};
    if (mark->outcome == MARK_JUDGED) {
        const struct puzzle *puzzle = mark->finding.rules->puzzle;
        for (size_t i = 0; i < puzzle->mistake_count; i++)
            if (mark->finding.mistakes & 1U << i)
                join(&membership, (struct group){GROUP_MISTAKE, puzzle->mistakes[i].name,
                                                 .description = puzzle->mistakes[i].description});
        const struct difference_list *differences = &mark->finding.inference.differences;
        for (size_t i = 0; i < differences->count; i++)
            if (!differences->items[i].is_known)
                join(&membership,
                     (struct group){GROUP_MISTAKE,
                                    .title = buffer_text(&differences->items[i].sentence)});
    }
    if (membership.count == 0)
        join(&membership, (struct group){mark_is_accepted(mark) ? GROUP_ACCEPTED : GROUP_VERDICT,
                                         .title = mark_title(mark)});
    return membership;
}

/* Where the group stands among the student's, or -1. */
static int place_among(const struct mark *mark, const struct group *group)
{
    const struct membership membership = groups_of(mark);
    for (size_t i = 0; i < membership.count; i++)
        if (strcmp(membership.groups[i].title, group->title) == 0)
            return (int)i;
    return -1;
}

struct marks_page {
    struct html html;
    const struct marking *marking;
    struct group *groups;
    size_t group_count, group_capacity;
};

static bool count_in(struct marks_page *page, struct group group, struct error *error)
{
    size_t i = 0;
    while (i < page->group_count && strcmp(page->groups[i].title, group.title) != 0)
        i++;
    struct group *groups = array_grow(page->groups, &page->group_capacity, i + 1, sizeof *groups);
    if (!groups)
        return error_no_memory(error);
    page->groups = groups;
    if (i == page->group_count)
        groups[page->group_count++] = group;
    groups[i].size++;
    return true;
}

static int compare_groups(const void *first, const void *second)
{
    const struct group *a = first, *b = second;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (a->size != b->size)
        return a->size > b->size ? -1 : 1;
    return strcmp(a->title, b->title);
}

static bool find_groups(struct marks_page *page, struct error *error)
{
    for (size_t i = 0; i < page->marking->count; i++) {
        const struct membership membership = groups_of(&page->marking->marks[i]);
        for (size_t j = 0; j < membership.count; j++)
            if (!count_in(page, membership.groups[j], error))
                return false;
    }
    if (page->groups)
        qsort(page->groups, page->group_count, sizeof *page->groups, compare_groups);
    return true;
}

/* Text */

static void put_between(struct buffer *out, const char *before, const char *text, const char *after)
{
    buffer_puts(out, before);
    html_put_text(out, text);
    buffer_puts(out, after);
}

/* The same for the text up to its first newline. */
static void put_line(struct buffer *out, const char *before, const char *text, const char *after)
{
    struct buffer line = {0};
    buffer_append(&line, text, strcspn(text, "\n"));
    put_between(out, before, buffer_text(&line), after);
    out->failed |= line.failed;
    buffer_free(&line);
}

static void put_paragraphs(struct buffer *out, const char *opening, const struct buffer *prose)
{
    for (const char *line = buffer_text(prose); *line; line = text_next_line(line))
        put_line(out, opening, line, "</p>\n");
}

static void put_listing(struct buffer *out, const struct buffer *lines)
{
    if (lines->size > 0)
        put_between(out, "<pre class=\"card\">", lines->data, "</pre>\n");
}

static void put_link(struct marks_page *page, const struct mark *mark)
{
    buffer_printf(page->html.out, "<a href=\"#student-%d\">", (int)(mark - page->marking->marks));
    put_between(page->html.out, "<bdi>", mark->name, "</bdi></a>");
}

/* A student's card */

static bool put_figure(struct marks_page *page, const struct html_board *board, struct error *error)
{
    put_between(page->html.out, "<figure><figcaption>", board->description, "</figcaption>\n");
    const bool ok = html_put_board(&page->html, board, error);
    buffer_puts(page->html.out, "</figure>\n");
    return ok;
}

/* The disputed route by the rules, and beside it the program's own if its rules are known. */
static bool put_boards(struct marks_page *page, const struct report *report, struct error *error)
{
    const struct dispute *dispute = &report->dispute;
    const struct level level = level_under(report->finding->rules, *finding_case(report->finding));
    struct html_board board = {
        &level,
        {dispute->own_rules ? BOARD_WIDTH : LONE_BOARD_WIDTH, BOARD_HEIGHT},
        finding_is_located(report->finding) ? "Fails on" : "In the run",
        .is_ruled = true,
    };
    if (dispute->claim.size == 0)
        return put_figure(page, &board, error);
    struct solution solution;
    if (!level_solve(&level, &solution, error))
        return false;
    board.description = "By the rules";
    board.solution = &solution;
    board.runs = dispute_ruled_run(dispute, &solution);
    board.run_count = 1;
    bool ok = put_figure(page, &board, error);
    solution_free(&solution);
    if (ok && dispute->own_rules) {
        const struct level own = level_under(dispute->own_rules, level.grid);
        board.level = &own;
        board.description = "In the program";
        board.solution = &dispute->own;
        board.runs = dispute_own_run(dispute);
        ok = put_figure(page, &board, error);
    }
    return ok;
}

static void put_answers(struct buffer *out, const struct report *report)
{
    const char *expected = buffer_text(&report->expected);
    const char *actual = report->actual.size > 0 ? report->actual.data : "(nothing)";
    put_between(out, "<table class=\"answers\"><tr><th>Expected<th>Actual\n<tr><td><pre>", expected,
                "</pre><td><pre>");
    for (; *actual; actual = text_next_line(actual), expected = text_next_line(expected)) {
        const bool differs = strncmp(actual, expected, strcspn(actual, "\n") + 1) != 0;
        put_line(out, differs ? "<b class=\"bad\">" : "", actual, differs ? "</b>\n" : "\n");
    }
    buffer_puts(out, "</pre></table>\n");
}

/* A picture shows neither the cases before this one, nor how its rows are written. */
static void put_input(struct buffer *out, const struct finding *finding)
{
    enum { LONGEST_INPUT = 1000 };
    struct buffer text = {0};
    if (finding->earlier > 0 || finding->oddities)
        finding_write_cases(finding, &text);
    if (text.size <= LONGEST_INPUT)
        put_listing(out, &text);
    out->failed |= text.failed;
    buffer_free(&text);
}

static bool put_report(struct marks_page *page, const struct report *report, struct error *error)
{
    struct buffer *out = page->html.out;
    const struct buffer *claim = &report->dispute.claim;
    put_paragraphs(out, "<p>", claim->size > 0 ? claim : &report->summary);
    if (finding_is_failure(report->finding)) {
        buffer_puts(out, "<div class=\"case\">\n");
        if (!put_boards(page, report, error))
            return false;
        put_answers(out, report);
        buffer_puts(out, "</div>\n");
        put_input(out, report->finding);
    }
    put_listing(out, &report->errors);
    put_paragraphs(out, "<p>", &report->diagnosis);
    put_paragraphs(out, "<p class=\"muted\">", &report->notes);
    return true;
}

static bool put_card(struct marks_page *page, const struct mark *mark, struct error *error)
{
    struct buffer *out = page->html.out;
    buffer_printf(out, "<article id=\"student-%d\">\n", (int)(mark - page->marking->marks));
    put_between(out, "<h3><bdi>", mark->name, "</bdi>");
    if (mark->seconds > 0)
        buffer_printf(out, " <span class=\"muted\">%zu of %zu cases right: <b>%d</b></span>",
                      mark->right, page->marking->case_count, mark->score);
    buffer_puts(out, "</h3>\n");
    if (mark->outcome != MARK_JUDGED)
        put_paragraphs(out, "<p>", &mark->summary);
    else if (!put_report(page, &mark->report, error))
        return false;
    put_paragraphs(out, "<p class=\"muted\">", &mark->remarks);
    buffer_puts(out, "</article>\n");
    return true;
}

/* The page */

static void put_members(struct marks_page *page, const struct group *group, int from_place)
{
    const char *separator = "";
    for (size_t i = 0; i < page->marking->count; i++) {
        if (place_among(&page->marking->marks[i], group) < from_place)
            continue;
        buffer_puts(page->html.out, separator);
        put_link(page, &page->marking->marks[i]);
        separator = ", ";
    }
}

static bool put_group(struct marks_page *page, const struct group *group, struct error *error)
{
    struct buffer *out = page->html.out;
    buffer_printf(out, "<section>\n<h2 id=\"group-%d\">", (int)(group - page->groups));
    html_put_text(out, group->title);
    buffer_printf(out, " <span class=\"muted\">%zu student%s</span></h2>\n", group->size,
                  text_plural(group->size));
    if (group->description)
        put_between(out, "<p>The program ", group->description, ".</p>\n");
    size_t cards = 0;
    for (size_t i = 0; i < page->marking->count; i++) {
        if (place_among(&page->marking->marks[i], group) != 0)
            continue;
        if (!put_card(page, &page->marking->marks[i], error))
            return false;
        cards++;
    }
    if (cards < group->size) {
        buffer_puts(out, "<p>Shown under another of their mistakes: ");
        put_members(page, group, 1);
        buffer_puts(out, "</p>\n");
    }
    buffer_puts(out, "</section>\n");
    return true;
}

static void put_overview(struct marks_page *page)
{
    struct buffer *out = page->html.out;
    buffer_puts(out, "<h2>By mistake</h2>\n<table>\n");
    for (size_t i = 0; i < page->group_count; i++) {
        buffer_printf(out, "<tr><td width=\"38%%\"><a href=\"#group-%zu\">", i);
        html_put_text(out, page->groups[i].title);
        buffer_printf(out, "</a><td class=\"number\"><b>%zu</b><td>", page->groups[i].size);
        put_members(page, &page->groups[i], 0);
        buffer_putc(out, '\n');
    }
    buffer_puts(out, "</table>\n");
}

static void put_scores(struct marks_page *page)
{
    struct buffer *out = page->html.out;
    buffer_puts(out, "<h2>By student</h2>\n<table>\n"
                     "<tr><th>Name<th>Verdict<th class=\"number\">Score<th width=\"96\">"
                     "<th class=\"number\">Slowest run\n");
    for (size_t i = 0; i < page->marking->count; i++) {
        const struct mark *mark = &page->marking->marks[i];
        const bool is_marked = mark->outcome != MARK_NOT_MARKED;
        const char *tone = mark_is_accepted(mark) ? "good" : is_marked ? "muted" : "bad";
        buffer_puts(out, "<tr><td>");
        put_link(page, mark);
        buffer_printf(out, "<td class=\"verdict %s\">%s<td class=\"number\">", tone,
                      mark_title(mark));
        if (is_marked)
            buffer_printf(out, "%d<td><div class=\"bar %s\"><div style=\"width:%d%%\"></div></div>",
                          mark->score, tone, mark->score);
        buffer_printf(out, "%s<td class=\"number muted\">", is_marked ? "" : "<td>");
        if (mark->seconds > 0)
            buffer_printf(out, "%.2f s", mark->seconds);
        buffer_putc(out, '\n');
    }
    buffer_puts(out, "</table>\n");
}

static void put_heading(struct marks_page *page, const char *title)
{
    const struct marking *marking = page->marking;
    const struct rules *rules = marking->rules;
    struct buffer *out = page->html.out;
    put_between(out, "<h1>", title, "</h1>\n");
    put_between(out, "<p class=\"muted\">", rules->name, ". ");
    buffer_printf(out,
                  "%zu submission%s on the same %zu cases, of seed %" PRIu64
                  ".<br>A score is the share of the cases right.</p>\n",
                  marking->count, text_plural(marking->count), marking->case_count, marking->seed);
    const size_t left = marking->count - marking_count_marked(marking);
    if (left > 0)
        buffer_printf(out, "<p class=\"bad\">%s%zu of them %s not marked.</p>\n",
                      marking->is_stopped ? "The marking was stopped. " : "", left,
                      left == 1 ? "is" : "are");
}

bool marks_write_page(const struct marking *marking, struct buffer *out, struct error *error)
{
    struct marks_page page = {.marking = marking};
    char title[PATH_SIZE];
    text_format(title, sizeof title, "Marks for %s",
                file_base_name(marking->roster.folder.path.text));
    html_begin(&page.html, out, title, style);
    bool ok = find_groups(&page, error);
    put_heading(&page, title);
    put_overview(&page);
    put_scores(&page);
    for (size_t i = 0; ok && i < page.group_count; i++)
        ok = put_group(&page, &page.groups[i], error);
    if (marking->roster.passed_over.size > 0) {
        buffer_puts(out, "<h2>Passed over in the folder</h2>\n");
        put_paragraphs(out, "<p class=\"muted\">", &marking->roster.passed_over);
    }
    free(page.groups);
    return html_end(&page.html, error) && ok;
}
