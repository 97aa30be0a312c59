/* usage: compile-rules < RULES.json > OUTPUT.inc
 * A step of the build. It reads a contest's rules file with the program's own reader, and writes an
 * initialiser for the puzzle's struct of rules. So a start costs no parsing, and the fast solver is
 * compiled against the moves. */
#include "puzzles/maze/read_rules.h"
#include "puzzles/platform/read_rules.h"

#include <stdio.h>

/* The contests' names need no escapes. */
static void write_markers(FILE *out, const char *member, const struct marker *markers, int count)
{
    fprintf(out, "    .%s_count = %d,\n", member, count);
    for (int i = 0; i < count; i++)
        fprintf(out, "    .%ss[%d] = {'%c', \"%s\", \"%s\"},\n", member, i, markers[i].symbol,
                markers[i].name, markers[i].key);
}

static void write_base(FILE *out, const char *kind, const struct rules *rules)
{
    fprintf(out, ".base = {\n    .puzzle = &%s_puzzle,\n    .name = \"%s\",\n", kind, rules->name);
    fprintf(out, "    .tile_count = %d,\n", rules->tile_count);
    for (int i = 0; i < rules->tile_count; i++)
        fprintf(out, "    .tiles[%d] = {'%c', %d, \"%s\"},\n", i, rules->tiles[i].symbol,
                (int)rules->tiles[i].role, rules->tiles[i].name);
    write_markers(out, "actor", rules->actors, rules->actor_count);
    write_markers(out, "goal", rules->goals, rules->goal_count);
    fprintf(out, "    .move_count = %d,\n", rules->move_count);
    for (int i = 0; i < rules->move_count; i++) {
        const struct move_rule *move = &rules->moves[i];
        fprintf(out, "    .moves[%d] = {\"%s\", \"%s\", %u, %u, %d, %d, {", i, move->key,
                move->name, move->actors, move->needs, move->flourish, move->cell_count);
        for (int cell = 0; cell < move->cell_count; cell++)
            fprintf(out, "{%d, %d},", move->cells[cell].x, move->cells[cell].y);
        fprintf(out, "}, %d},\n", move->is_free);
    }
    fputs("},\n", out);
}

#define WRITE_MEMBER(member) fprintf(out, "." #member " = %d,\n", (int)rules.member)

static bool compile_platform(const struct field *file, const char *name, FILE *out)
{
    struct platform_rules rules = {.base.name = name};
    if (!platform_read_rules(&rules.base, file))
        return false;
    write_base(out, "platform", &rules.base);
    WRITE_MEMBER(ladder_top_holds);
    WRITE_MEMBER(goal_holds);
    WRITE_MEMBER(bottom_edge_holds);
    WRITE_MEMBER(goals_count_mid_fall);
    return true;
}

static bool compile_maze(const struct field *file, const char *name, FILE *out)
{
    struct maze_rules rules = {.base.name = name};
    if (!maze_read_rules(&rules.base, file))
        return false;
    write_base(out, "maze", &rules.base);
    for (int rank = 0; rank < rules.turn_count; rank++)
        fprintf(out, ".turns[%d] = %d,\n", rank, (int)rules.turns[rank]);
    WRITE_MEMBER(turn_count);
    WRITE_MEMBER(sight);
    WRITE_MEMBER(sight_ways);
    WRITE_MEMBER(sight_range);
    WRITE_MEMBER(counts_blocked_entrances);
    return true;
}

static bool compile(const char *text, FILE *out, struct error *error)
{
    static const char *const kinds[] = {"platform", "maze"};
    cJSON *json = cJSON_Parse(text);
    const struct field file = {.json = json, .strings = cJSON_CreateArray(), .error = error};
    const struct field kind = field_member(&file, "kind"), name = field_member(&file, "name");
    const char *title;
    int index;
    const bool ok = (json || error_set(error, "this is not valid JSON")) &&
                    field_word(&kind, kinds, 2, &index) && field_name(&name, &title) &&
                    (index == 0 ? compile_platform : compile_maze)(&file, title, out);
    cJSON_Delete(file.strings);
    cJSON_Delete(json);
    return ok;
}

int main(void)
{
    char text[1 << 14];
    text[fread(text, 1, sizeof text - 1, stdin)] = '\0';
    struct error error;
    if (compile(text, stdout, &error) &&
        ((fflush(stdout) == 0 && !ferror(stdout)) || error_from_errno(&error, "cannot write")))
        return 0;
    fprintf(stderr, "compile-rules: %s\n", error.message);
    return 1;
}
