#include "judge/infer/tell.h"

#include "base/number.h"
#include "explain/words.h"
#include "hedgehop/json.h"
#include "hedgehop/rules_file.h"

/* Words */

void inference_tell_trends(const struct inference *inference, const struct rules *rules,
                           struct buffer *out)
{
    const struct trend *trends = inference->trends;
    for (unsigned rest = answer_all_lines(rules), alike = 0; rest != 0; rest &= ~alike) {
        const char *words = trends[__builtin_ctz(rest)].words;
        size_t wrong = 0;
        alike = 0;
        for (int line = 0; line < answer_line_count(rules); line++)
            if (trends[line].words == words) {
                alike |= 1U << line;
                wrong += trends[line].wrong;
            }
        if (!words)
            continue;
        buffer_printf(out, "Each of its %zu wrong answers", wrong);
        if (rules->actor_count > 0) {
            buffer_puts(out, " for ");
            words_append_actors(out, rules, alike);
        }
        buffer_printf(out, " %s.\n", words);
    }
}

static void tell_limits(const struct inference *inference, struct buffer *out)
{
    const struct rules *rules = inference->rules;
    const bool are_right = inference->differences.count == 0 && !inference->mistakes;
    buffer_puts(out, are_right ? "Every answer is right for " : "That explains every answer for ");
    words_append_actors(out, rules, inference->lines);
    buffer_puts(out, ". There is no explanation for ");
    words_append_actors(out, rules, answer_all_lines(rules) & ~inference->lines);
    buffer_puts(out, ": no rules near the right ones give those answers.\n");
    inference_tell_trends(inference, rules, out);
}

void inference_tell(const struct inference *inference, struct buffer *out)
{
    if (!inference->lines)
        return;
    for (size_t i = 0; i < inference->differences.count; i++)
        if (!inference->differences.items[i].is_known)
            buffer_printf(out, "%s\n", buffer_text(&inference->differences.items[i].sentence));
    if (!inference_is_whole(inference))
        tell_limits(inference, out);
    if (inference->reads_leftovers)
        buffer_puts(
            out, "This holds for cases that follow no larger one. After a larger one its answers "
                 "change, as if it read past the edge into what is left of that.\n");
}

void inference_tell_grounds(const struct inference *inference, struct buffer *out)
{
    if (inference_is_whole(inference))
        buffer_printf(
            out, "The diagnosis gives the program's own answer to all %zu different cases%s.\n",
            inference->cases, inference->reads_leftovers ? " that follow no larger one" : "");
}

/* Pictures */

size_t inference_pick_pictures(const struct inference *inference,
                               const struct difference *picked[INFERENCE_MOST_PICTURES])
{
    size_t count = 0;
    for (size_t i = 0; i < inference->differences.count && count < INFERENCE_MOST_PICTURES; i++)
        if (inference->differences.items[i].title.text[0])
            picked[count++] = &inference->differences.items[i];
    return count;
}

static char symbol_at(const struct lesson *picture, struct point at)
{
    const struct run *run = picture->solution.runs;
    const struct grid *grid = &picture->level.grid;
    if (point_equal(at, run->start))
        return '@';
    if (point_equal(at, run_position(run, run->step_count)))
        return '*';
    return (char)(picture->marks[grid_index(grid, at)] ? 'o' : grid_get(grid, at));
}

/* Cells are spaced, which makes them about square. */
static void write_row(struct buffer *out, const struct lesson *picture, int y)
{
    for (int x = 0; x < picture->level.grid.width; x++)
        buffer_printf(out, "%s%c", x > 0 ? " " : "", symbol_at(picture, (struct point){x, y}));
}

static void end_line(struct buffer *out)
{
    while (!out->failed && out->data[out->size - 1] == ' ')
        buffer_truncate(out, out->size - 1);
    buffer_putc(out, '\n');
}

static void write_pair(struct buffer *out, const struct difference *difference)
{
    enum { LEAST_COLUMN = 20, GAP = 5 };
    const struct lesson *ruled = &difference->ruled, *made = &difference->made;
    const int width = 2 * ruled->level.grid.width - 1, column = int_max(width + GAP, LEAST_COLUMN);
    buffer_printf(out, "\n  %s:\n    %-*sIn your program\n", difference->title.text, column,
                  "By the rules");
    for (int y = 0; y < ruled->level.grid.height; y++) {
        buffer_puts(out, "    ");
        write_row(out, ruled, y);
        buffer_printf(out, "%*s", column - width, "");
        write_row(out, made, y);
        end_line(out);
    }
    if (ruled->words.text[0] || made->words.text[0]) {
        buffer_printf(out, "    %-*s%s", column, ruled->words.text, made->words.text);
        end_line(out);
    }
}

void inference_write_pictures(const struct inference *inference, struct buffer *out)
{
    const struct difference *picked[INFERENCE_MOST_PICTURES];
    const size_t count = inference_pick_pictures(inference, picked);
    for (size_t i = 0; i < count; i++) {
        write_pair(out, picked[i]);
        if (i + 1 == count || picked[i + 1]->legend != picked[i]->legend)
            buffer_printf(out, "    (%s)\n", picked[i]->legend);
    }
}

/* JSON */

bool inference_add_json(const struct inference *inference, cJSON *object)
{
    const struct rules *follows = inference->follows;
    cJSON *sentences = NULL;
    bool ok = json_add(object, "follows", follows ? rules_to_json(follows) : cJSON_CreateNull()) &&
              (sentences = cJSON_AddArrayToObject(object, "differences"));
    for (size_t i = 0; ok && follows && i < inference->differences.count; i++) {
        const struct buffer *sentence = &inference->differences.items[i].sentence;
        ok = json_add(sentences, NULL, json_text(buffer_text(sentence), sentence->size));
    }
    return ok;
}
