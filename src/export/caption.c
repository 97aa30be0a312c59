#include "export/caption.h"

#include "draw/cast.h"

#include <string.h>

enum { TALLY_WIDTH = 64, TALLY_ICON = 30 };

static const char *goal_name(const struct puzzle *puzzle, int goal)
{
    for (size_t i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i].role == TILE_GOAL && goal-- == 0)
            return puzzle->tiles[i].name;
    return "goal";
}

static struct label title_of(const struct puzzle *puzzle, const struct frame *frame)
{
    const struct run *run = timeline_run(frame->timelines[0]);
    if (frame->timeline_count == 1)
        return page_name_run(puzzle, run);
    if (puzzle->id == PUZZLE_MAZE)
        return label_format("The walks from %zu entrances", frame->timeline_count);
    return label_format("Race to the %s", goal_name(puzzle, run->goal));
}

/* Each brother beside his moves so far, the last at the right. */
static void draw_tallies(struct draw_list *list, const struct puzzle *puzzle,
                         const struct frame *frame, struct vec end)
{
    for (size_t i = 0; i < frame->timeline_count; i++) {
        const int actor = timeline_run(frame->timelines[i])->actor;
        const struct figure figure = cast_actor(puzzle, actor);
        const double x = end.x - (double)(frame->timeline_count - i) * TALLY_WIDTH;
        const size_t moves = timeline_moves_at(frame->timelines[i], frame->time);
        draw_figure(list, &figure, box_around((struct vec){x + 20, end.y - 2}, TALLY_ICON), 1);
        draw_text(list, (struct vec){x + 38, end.y}, label_format("%zu", moves).text,
                  (struct lettering){cast_actor_color(puzzle, actor, list->theme), 16, FACE_BOLD,
                                     ANCHOR_START});
    }
}

/* The count of whoever has gone furthest. */
static struct label count_of(const struct puzzle *puzzle, const struct frame *frame)
{
    const struct timeline *furthest = frame->timelines[0];
    for (size_t i = 1; i < frame->timeline_count; i++)
        if (timeline_run(frame->timelines[i])->moves > timeline_run(furthest)->moves)
            furthest = frame->timelines[i];
    return label_format("%zu of %s", timeline_moves_at(furthest, frame->time),
                        page_count(puzzle, timeline_run(furthest)->moves).text);
}

/* On one line. */
static void draw_answer(struct draw_list *list, const char *answer, struct vec at)
{
    struct buffer line = {0};
    while (*answer) {
        const size_t length = strcspn(answer, "\n");
        buffer_printf(&line, "%s%.*s", line.size > 0 ? " · " : "", (int)length, answer);
        answer += length + (answer[length] != '\0');
    }
    draw_text(list, at, buffer_text(&line),
              (struct lettering){palettes[list->theme].muted, 13, FACE_MONO, ANCHOR_START});
    list->failed |= line.failed;
    buffer_free(&line);
}

void caption_draw(struct draw_list *list, const struct poster_subject *subject,
                  const struct frame *frame, double speed)
{
    const struct puzzle *puzzle = subject->level->puzzle;
    const struct palette *palette = &palettes[list->theme];
    const double right = list->visible.width - CAPTION_MARGIN;
    const double above = CAPTION_ABOVE / 2.0 + 1,
                 below = list->visible.height - CAPTION_BELOW / 2.0;
    draw_text(list, (struct vec){CAPTION_MARGIN, above}, title_of(puzzle, frame).text,
              (struct lettering){palette->ink, 20, FACE_BOLD, ANCHOR_START});
    if (frame->timeline_count > 1 && puzzle->id == PUZZLE_PLATFORM)
        draw_tallies(list, puzzle, frame, (struct vec){right, above});
    else
        draw_text(list, (struct vec){right, above}, count_of(puzzle, frame).text,
                  (struct lettering){palette->muted, 14, FACE_MONO, ANCHOR_END});
    draw_answer(list, buffer_text(&subject->solution->answer), (struct vec){CAPTION_MARGIN, below});
    if (speed > 1)
        draw_text(list, (struct vec){right, below}, label_format("%g× speed", speed).text,
                  (struct lettering){palette->muted, 13, FACE_REGULAR, ANCHOR_END});
}
