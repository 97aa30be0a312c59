#include "judge/mark/exported_name.h"

#include "base/text.h"
#include "os/file.h"

#include <ctype.h>
#include <string.h>

static const char digits[] = "0123456789";

static struct name_span between(const char *first, const char *end)
{
    return (struct name_span){first, (size_t)(end - first)};
}

int name_span_compare(struct name_span a, struct name_span b)
{
    const size_t shared = a.size < b.size ? a.size : b.size;
    const int order = a.size > 0 && b.size > 0 ? memcmp(a.text, b.text, shared) : 0;
    return order != 0 ? order : (a.size > b.size) - (a.size < b.size);
}

/* Where a file's ending begins. A folder has none. */
static const char *ending_of(const struct folder_entry *entry)
{
    const char *dot = entry->is_folder ? NULL : strrchr(entry->name, '.');
    return dot ? dot : entry->name + strlen(entry->name);
}

/* Moodle: "Ann Lee_1234_assignsubmission_file_", with the file's name after it or in a folder. The
 * default group has no number. */
static bool read_moodle(const char *name, struct exported_name *read)
{
    static const char marker[] = "_assignsubmission_";
    const char *found = strstr(name, marker);
    if (!found || found == name)
        return false;
    const char *number = text_find_last(name, (size_t)(found - name), '_');
    const bool has_number =
        number && number > name && number + 1 + strspn(number + 1, digits) == found;
    const char *plugin = found + strlen(marker), *after = plugin + strcspn(plugin, "_");
    read->key = between(name, found);
    read->student = between(name, has_number ? number : found);
    read->id = between(has_number ? number + 1 : found, found);
    read->own_name = *after && after[1] ? after + 1 : name;
    read->is_aside = !text_starts_with(plugin, "file");
    return true;
}

static bool has_form(const char *text, const char *form)
{
    for (; *form; text++, form++)
        if (*form == '9' ? !isdigit((unsigned char)*text) : *text != *form)
            return false;
    return true;
}

/* Blackboard: "Maze_alee_attempt_2026-03-05-14-07-00_main.py", and a receipt with ".txt" after the
 * time. "attempt" is in the teacher's language. */
static bool read_blackboard(const char *name, struct exported_name *read)
{
    static const char time_form[] = "_9999-99-99-99-99-99";
    const char *time = name;
    while (*time && !has_form(time, time_form))
        time++;
    const char *word = *time ? text_find_last(name, (size_t)(time - name), '_') : NULL;
    const char *user = word ? text_find_last(name, (size_t)(word - name), '_') : NULL;
    if (!user || user + 1 == word)
        return false;
    const char *after = time + strlen(time_form);
    read->is_aside = read->is_receipt = text_matches(after, ".txt");
    read->key = between(name, word);
    read->student = read->id = between(user + 1, word);
    read->attempt = between(time, after);
    read->own_name = *after == '_' && after[1] ? after + 1 : name;
    return true;
}

/* What follows "_" and at least this many of these characters, if it is "_" again; or NULL. */
static const char *after_run(const char *at, const char *characters, size_t least)
{
    const size_t length = strspn(at + 1, characters);
    return length >= least && at[1 + length] == '_' ? at + 1 + length : NULL;
}

/* Canvas numbers a file that is handed in again, as "main-2.py". */
static size_t stem_before_number(const char *name)
{
    const char *dash = strrchr(name, '-'), *ending = strrchr(name, '.');
    const bool is_numbered =
        dash && ending && ending > dash + 1 && dash + 1 + strspn(dash + 1, digits) == ending;
    return is_numbered ? (size_t)(dash - name) : 0;
}

/* The rest of a Canvas name, from the "_" after the student's id. */
static bool read_canvas_file(const char *name, const char *id_end, struct exported_name *read)
{
    enum { LEAST_IN_ATTACHMENT = 5 };
    const char *end = after_run(id_end, digits, LEAST_IN_ATTACHMENT);
    const bool is_typed = text_matches(id_end, "_text.html") || text_matches(id_end, "_link.html");
    if (!is_typed && (!end || !end[1]))
        return false;
    read->key = between(name, id_end);
    read->own_name = (is_typed ? id_end : end) + 1;
    read->stem_size = stem_before_number(read->own_name);
    return true;
}

/* Canvas: "leeann_1234_567890_main.py", with "_LATE" after the name if it was. In anonymous marking
 * "anon_Xy3Zq" stands for the name and its number. */
static bool read_canvas(const char *name, struct exported_name *read)
{
    enum { LEAST_IN_USER = 3 };
    const char *anonymous = text_starts_with(name, "LATE_") ? name + strlen("LATE_") : name;
    if (text_starts_with(anonymous, "anon_")) {
        const char *id_end = strchr(anonymous + strlen("anon_"), '_');
        read->student = between(anonymous, id_end ? id_end : anonymous);
        return id_end && read_canvas_file(name, id_end, read);
    }
    for (const char *at = name; (at = strchr(at + 1, '_'));) {
        const char *id = text_starts_with(at, "_LATE_") ? at + strlen("_LATE") : at;
        const char *id_end = after_run(id, digits, LEAST_IN_USER);
        if (id_end && read_canvas_file(name, id_end, read)) {
            read->student = between(name, at);
            read->id = between(id + 1, id_end);
            return true;
        }
    }
    return false;
}

/* Google: "Ann Lee - main.py" or "main - Ann Lee.py". */
static bool read_dashed(enum dashed_side side, struct exported_name *read)
{
    static const char mark[] = " - ";
    const char *name = read->entry->name, *dash = strstr(name, mark),
               *ending = ending_of(read->entry);
    const char *after = dash ? dash + strlen(mark) : NULL;
    if (side == DASHED_NEITHER || !dash || dash == name || after >= ending || strstr(after, mark))
        return false;
    read->key = read->student =
        side == DASHED_BEFORE ? between(name, dash) : between(after, ending);
    read->own_name = side == DASHED_BEFORE ? after : name;
    read->stem_size = side == DASHED_BEFORE ? 0 : (size_t)(dash - name);
    return true;
}

struct exported_name exported_name_read(const struct folder_entry *entry,
                                        const struct export_style *style)
{
    const char *name = entry->name, *end = name + strlen(name);
    struct exported_name read = {entry, .own_name = name};
    if (read_moodle(name, &read) || read_blackboard(name, &read) ||
        (style->is_canvas && read_canvas(name, &read)) || read_dashed(style->student_side, &read))
        return read;
    read.student = between(name, end);
    if (entry->is_folder && style->assignment_size > 0 &&
        read.student.size > style->assignment_size)
        read.key = read.student = between(name + style->assignment_size, end);
    return read;
}

/* What the folder bears out */

/* Names such as "cs_101_20251234_ann.py" only look like Canvas's: all would be one student's. */
static bool has_canvas_names(const struct folder *folder)
{
    struct name_span last = {0};
    for (size_t i = 0; i < folder->count; i++) {
        struct exported_name read;
        if (folder->entries[i].name[0] == '.' || !read_canvas(folder->entries[i].name, &read))
            continue;
        if (last.text && name_span_compare(last, read.key) != 0)
            return true;
        last = read.key;
    }
    return false;
}

/* Several words, the first with a capital; or any in another script. */
static bool is_like_person(struct name_span name)
{
    for (size_t i = 0; i < name.size; i++)
        if (isdigit((unsigned char)name.text[i]))
            return false;
    return (unsigned char)*name.text >= 0x80 ||
           (isupper((unsigned char)*name.text) && memchr(name.text, ' ', name.size));
}

static struct name_span dashed_key(const struct folder_entry *entry, enum dashed_side side)
{
    struct exported_name read = {.entry = entry};
    return entry->name[0] != '.' && read_dashed(side, &read) ? read.key : (struct name_span){0};
}

/* How many different texts stand on this side of " - ", and how many of them are like people's. */
struct side_tally {
    size_t different, people;
};

static struct side_tally tally_side(const struct folder *folder, enum dashed_side side)
{
    struct side_tally tally = {0};
    for (size_t i = 0; i < folder->count; i++) {
        const struct name_span key = dashed_key(&folder->entries[i], side);
        bool is_new = key.size > 0;
        for (size_t earlier = i; is_new && earlier-- > 0;)
            is_new = name_span_compare(key, dashed_key(&folder->entries[earlier], side)) != 0;
        tally.different += is_new;
        tally.people += is_new && is_like_person(key);
    }
    return tally;
}

/* The wrong side would make one student of two, so in doubt each file stays one. */
static bool names_students(struct side_tally side, struct side_tally other)
{
    return side.people > 1 && 4 * side.people >= 3 * side.different && side.people > other.people &&
           side.different >= other.different;
}

/* GitHub Classroom: a repository "maze-alee" for each student. */
static size_t find_assignment(const struct folder *folder)
{
    const char *first = NULL;
    size_t shared = 0, count = 0;
    for (size_t i = 0; i < folder->count; i++) {
        const char *name = folder->entries[i].name;
        struct path repository, history;
        if (!folder->entries[i].is_folder || name[0] == '.')
            continue;
        count += path_join(folder->path.text, name, &repository, &(struct error){0}) &&
                 path_join(repository.text, ".git", &history, &(struct error){0}) &&
                 file_exists(history.text);
        shared = first ? shared : strlen(name);
        first = first ? first : name;
        while (strncmp(first, name, shared) != 0)
            shared--;
    }
    const char *dash = count > 1 ? text_find_last(first, shared, '-') : NULL;
    return dash ? (size_t)(dash + 1 - first) : 0;
}

struct export_style export_style_of(const struct folder *folder)
{
    const struct side_tally before = tally_side(folder, DASHED_BEFORE),
                            after = tally_side(folder, DASHED_AFTER);
    return (struct export_style){
        .is_canvas = has_canvas_names(folder),
        .student_side = names_students(before, after)   ? DASHED_BEFORE
                        : names_students(after, before) ? DASHED_AFTER
                                                        : DASHED_NEITHER,
        .assignment_size = find_assignment(folder),
    };
}
