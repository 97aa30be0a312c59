/* A button for each move, in Play's side panel. */
#include "app/play/play_internal.h"
#include "app/shell/command.h"
#include "app/shell/notice.h"
#include "base/number.h"
#include "base/text.h"
#include "explain/words.h"

#include <string.h>

enum { KEY_WIDTH = 52, PAD_COLUMNS = 3, BLOCK_COLUMNS = 8, BLOCK_GAP = 2 };

/* A move that is not allowed is faint, but can be clicked to learn why. */
static void draw_key(struct app *app, struct sprig_rect rect, int move)
{
    const struct play *play = app->play;
    const struct command *command = play->keys[move];
    const struct label tip = command_label(app, command);
    const struct label key = play_key_name(command);
    const struct sprig_button button = {
        .label = key.text,
        .tip = tip.text,
        .look = session_allows(&play->session, move) ? SPRIG_NORMAL : SPRIG_QUIET,
        .selected = play->reply.hint.move == move,
    };
    command_custom_button(app, rect, command->name, button);
}

/* Moves of one kind, such as the hops, from left to right. */
struct pad_row {
    int moves[PAD_COLUMNS];
    int count;
};

/* The move whose key comes next after `key` in the list of keys, or first for NULL; or NO_MOVE. */
static int move_after_key(const struct play *play, const struct command *key)
{
    int next = NO_MOVE;
    for (int move = 0; move < play->session.rules->move_count; move++)
        if (play->keys[move] && (!key || play->keys[move] > key) &&
            (next == NO_MOVE || play->keys[move] < play->keys[next]))
            next = move;
    return next;
}

static bool is_his(const struct session *session, int move)
{
    return session->rules->actor_count == 0 ||
           session->rules->moves[move].actors & 1U << session->run.actor;
}

static bool are_of_a_kind(const struct rules *rules, int a, int b)
{
    return strcmp(words_move_kind(rules, a).text, words_move_kind(rules, b).text) == 0;
}

/* His own moves go together whoever else has them; a row of others' moves names their owners. */
static bool row_takes(const struct session *session, const struct pad_row *row, int move)
{
    const struct rules *rules = session->rules;
    const int first = row->moves[0];
    return row->count < PAD_COLUMNS && are_of_a_kind(rules, first, move) &&
           (rules->moves[first].actors == rules->moves[move].actors ||
            (is_his(session, first) && is_his(session, move)));
}

static void row_insert(const struct rules *rules, struct pad_row *row, int move)
{
    const int x = move_offset(&rules->moves[move]).x;
    int place = row->count++;
    for (; place > 0 && move_offset(&rules->moves[row->moves[place - 1]]).x > x; place--)
        row->moves[place] = row->moves[place - 1];
    row->moves[place] = move;
}

/* Fills `rows`, which start empty, in the order of their first keys. Returns their count. */
static int group_moves(const struct play *play, struct pad_row rows[RULES_MOST_MOVES])
{
    int count = 0;
    for (int move = move_after_key(play, NULL); move != NO_MOVE;
         move = move_after_key(play, play->keys[move])) {
        int row = 0;
        while (row < count && !row_takes(&play->session, &rows[row], move))
            row++;
        row_insert(play->session.rules, &rows[row], move);
        count = int_max(count, row + 1);
    }
    return count;
}

/* Keeps their order otherwise. Returns how many are his. */
static int put_his_rows_first(const struct session *session, struct pad_row *rows, int count)
{
    int his = 0;
    for (int i = 0; i < count; i++) {
        const struct pad_row row = rows[i];
        if (!is_his(session, row.moves[0]))
            continue;
        memmove(&rows[his + 1], &rows[his], (size_t)(i - his) * sizeof *rows);
        rows[his++] = row;
    }
    return his;
}

/* A move that stands apart from others of its kind needs its whole name, such as "Walk left". */
static struct phrase name_row(const struct rules *rules, const struct pad_row *row)
{
    const int first = row->moves[0];
    for (int move = 0; row->count == 1 && move < rules->move_count; move++)
        if (move != first && are_of_a_kind(rules, first, move))
            return text_capitalize(rules->moves[first].name);
    return text_capitalize(words_move_kind(rules, first).text);
}

static void draw_owners(struct sprig *ui, struct sprig_rect rect, const struct rules *rules,
                        int move)
{
    const struct sprig_style style =
        sprig_aligned(sprig_colored(sprig_small, sprig_theme.faint), SPRIG_ALIGN_CENTER);
    const int count = __builtin_popcount(rules->moves[move].actors);
    const struct label names =
        label_format("%s it", count ? words_move_owners(rules, move).text : "No one has");
    if (count < 2 || sprig_text_width(ui, style, names.text) <= rect.w)
        sprig_label(ui, rect, style, names.text);
    else
        sprig_labelf(ui, rect, style, "%d others have it", count);
}

static void draw_pad_row(struct app *app, struct sprig_rect rect, const struct pad_row *row)
{
    const struct session *session = &app->play->session;
    const bool has_keys = is_his(session, row->moves[0]);
    const struct sprig_rect keys = sprig_cut_right(&rect, PAD_COLUMNS * KEY_WIDTH);
    sprig_label(app->ui, sprig_inset(rect, 4, 0),
                has_keys ? sprig_body : sprig_colored(sprig_body, sprig_theme.faint),
                name_row(session->rules, row).text);
    if (!has_keys) {
        draw_owners(app->ui, keys, session->rules, row->moves[0]);
        return;
    }
    /* One key stands in the middle, and two at the sides. */
    for (int i = 0; i < row->count; i++) {
        const int column = row->count == 1 ? 1 : i * (PAD_COLUMNS - 1) / (row->count - 1);
        draw_key(app, sprig_column(keys, column, PAD_COLUMNS), row->moves[i]);
    }
}

/* The keys alone, for more moves than there is room to name. Their tips name them. */
static void draw_block(struct app *app, struct sprig_rect rect, const struct pad_row *rows,
                       int count)
{
    int keys = 0, place = 0;
    for (int i = 0; i < count; i++)
        keys += rows[i].count;
    const int lines = (keys + BLOCK_COLUMNS - 1) / BLOCK_COLUMNS;
    const int width = (rect.w + BLOCK_GAP) / BLOCK_COLUMNS;
    const int height = int_min(rect.h / int_max(lines, 1), PLAY_ROW_HEIGHT);
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < rows[i].count; k++, place++) {
            const struct sprig_rect key = {rect.x + place % BLOCK_COLUMNS * width,
                                           rect.y + place / BLOCK_COLUMNS * height,
                                           width - BLOCK_GAP, height - BLOCK_GAP};
            draw_key(app, key, rows[i].moves[k]);
        }
    }
}

/* His own keys are always in view; the moves of others may have to be scrolled to. */
static void draw_pad(struct app *app, struct sprig_rect *rect)
{
    struct pad_row rows[RULES_MOST_MOVES] = {0};
    const int count = group_moves(app->play, rows);
    const int his = put_his_rows_first(&app->play->session, rows, count);
    const int height =
        int_clamp(rect->h / int_max(count, 1), PLAY_LEAST_ROW_HEIGHT, SPRIG_CONTROL_HEIGHT + 4);
    const struct sprig_rect pad = sprig_cut_top(rect, int_min(count * height, rect->h));
    if (his * height > pad.h) {
        draw_block(app, pad, rows, his);
        return;
    }
    struct sprig_rect content =
        sprig_scroll_begin(app->ui, pad, &app->play->moves_scroll, count * height);
    for (int i = 0; i < count; i++)
        draw_pad_row(app, sprig_inset(sprig_cut_top(&content, height), 0, 2), &rows[i]);
    sprig_scroll_end(app->ui);
}

static bool has_only_arrows(const struct play *play)
{
    for (int move = 0; move < play->session.rules->move_count; move++)
        if (play->keys[move] && !play_is_arrow(play->keys[move]))
            return false;
    return true;
}

/* Laid out as on the keyboard. */
static void draw_arrows(struct app *app, struct sprig_rect *rect)
{
    const struct rules *rules = app->play->session.rules;
    const struct sprig_rect upper = sprig_cut_row(rect), lower = sprig_cut_row(rect);
    for (int place = 0; place < 2 * PAD_COLUMNS; place++) {
        for (int move = 0; move < rules->move_count; move++) {
            const struct point offset = move_offset(&rules->moves[move]);
            if (app->play->keys[move] && place == (offset.y < 0 ? 0 : PAD_COLUMNS) + offset.x + 1)
                draw_key(app, sprig_column(offset.y < 0 ? upper : lower, offset.x + 1, PAD_COLUMNS),
                         move);
        }
    }
}

void play_draw_moves(struct app *app, struct sprig_rect *rect)
{
    (has_only_arrows(app->play) ? draw_arrows : draw_pad)(app, rect);
}
