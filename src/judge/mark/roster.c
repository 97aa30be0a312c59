#include "judge/mark/roster.h"

#include "base/array.h"
#include "base/text.h"
#include "hedgehop/level.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_COPY = 16 << 20 };

static const char digits[] = "0123456789";
static const char *const archive_endings[] = {".zip", ".7z",  ".rar", ".tar", ".tgz",
                                              ".gz",  ".bz2", ".xz",  ".jar"};

/* The platforms' names */

/* A name that starts with the student's, and goes on to a number that is the student's too. */
struct exported_name {
    size_t name_size, key_size; /* both 0 for any other name */
    struct roster_part part;
};

/* Moodle: "Ann Lee_1234_assignsubmission_file_", with the file's name after it or in a folder. */
static bool read_moodle_name(const char *name, struct exported_name *read)
{
    static const char marker[] = "_assignsubmission_";
    const char *found = strstr(name, marker);
    const char *number = found ? text_find_last(name, (size_t)(found - name), '_') : NULL;
    if (!number || number == name)
        return false;
    const char *plugin = found + strlen(marker), *after = plugin + strcspn(plugin, "_");
    read->name_size = (size_t)(number - name);
    read->key_size = (size_t)(plugin - name);
    read->part.own_name = *after && after[1] ? after + 1 : name;
    read->part.is_aside = !text_starts_with(plugin, "file");
    return true;
}

/* What follows "_", a number of at least this many digits, and is "_" again; or NULL. */
static const char *after_number(const char *at, size_t least)
{
    const size_t length = strspn(at + 1, digits);
    return length >= least && at[1 + length] == '_' ? at + 1 + length : NULL;
}

/* Canvas: "leeann_1234_567890_main.py", with "_LATE" after the name if it was. */
static bool read_canvas_name(const char *name, struct exported_name *read)
{
    enum { LEAST_IN_USER = 3, LEAST_IN_ATTACHMENT = 5 };
    for (const char *at = name; (at = strchr(at + 1, '_'));) {
        const char *number = text_starts_with(at, "_LATE_") ? at + strlen("_LATE") : at;
        const char *user_end = after_number(number, LEAST_IN_USER);
        const char *end = user_end ? after_number(user_end, LEAST_IN_ATTACHMENT) : NULL;
        if (!end || !end[1])
            continue;
        read->name_size = (size_t)(at - name);
        read->key_size = (size_t)(user_end + 1 - name);
        read->part.own_name = end + 1;
        read->part.is_renumbered = true;
        return true;
    }
    return false;
}

static struct exported_name read_name(const struct folder_entry *entry, bool may_be_canvas)
{
    struct exported_name read = {.part = {entry, .own_name = entry->name}};
    if (!read_moodle_name(entry->name, &read) && may_be_canvas && !entry->is_folder)
        read_canvas_name(entry->name, &read);
    return read;
}

/* Names such as "cs_101_20251234_ann.py" only look like Canvas's: all would be one student's. */
static bool has_canvas_names(const struct folder *folder)
{
    const char *first = NULL;
    for (size_t i = 0; i < folder->count; i++) {
        const char *name = folder->entries[i].name;
        struct exported_name read;
        if (name[0] == '.' || !read_canvas_name(name, &read))
            continue;
        if (first && strncmp(first, name, read.key_size) != 0)
            return true;
        first = name;
    }
    return false;
}

/* Reading the folder */

static bool is_litter(const char *name)
{
    return name[0] == '.' || text_matches(name, "__MACOSX") || text_matches(name, "__pycache__");
}

static bool is_archive(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(archive_endings); i++)
        if (text_ends_with(name, archive_endings[i]))
            return true;
    return false;
}

static bool is_shared_header(const struct folder_entry *entry)
{
    return !entry->is_folder && !is_litter(entry->name) && submission_is_header(entry->name) &&
           read_name(entry, true).key_size == 0;
}

/* NULL for what is a student's. Google Classroom has " - " between the student and the file. */
static const char *reason_to_pass_over(const struct exported_name *read)
{
    const struct folder_entry *entry = read->part.entry;
    if (is_litter(entry->name))
        return "hidden, or the system's own";
    if (entry->is_folder || read->key_size > 0)
        return NULL;
    if (submission_is_header(entry->name))
        return "a header, which every loose source file may include";
    if (submission_is_source(entry->name) || is_archive(entry->name) || strstr(entry->name, " - "))
        return NULL;
    return "not a C, C++, Java or Python file";
}

static const char *first_name(const struct student *student)
{
    return student->parts[0].entry->name;
}

static struct student *find_student(struct roster *roster, const struct exported_name *read)
{
    const char *name = read->part.entry->name;
    for (size_t i = 0; read->key_size > 0 && i < roster->count; i++)
        if (roster->students[i].key_size == read->key_size &&
            strncmp(first_name(&roster->students[i]), name, read->key_size) == 0)
            return &roster->students[i];
    struct student *students =
        array_grow(roster->students, &roster->capacity, roster->count + 1, sizeof *students);
    if (!students)
        return NULL;
    roster->students = students;
    struct student *added = &students[roster->count++];
    *added = (struct student){.key_size = read->key_size};
    text_append_visible(&added->name, name, read->key_size > 0 ? read->name_size : strlen(name));
    return added;
}

static bool add_entry(struct roster *roster, const struct exported_name *read, struct error *error)
{
    const char *name = read->part.entry->name, *reason = reason_to_pass_over(read);
    if (reason) {
        text_append_visible(&roster->passed_over, name, strlen(name));
        buffer_printf(&roster->passed_over, ": %s\n", reason);
        return buffer_check(&roster->passed_over, error);
    }
    struct student *student = find_student(roster, read);
    struct roster_part *parts = student ? array_grow(student->parts, &student->part_capacity,
                                                     student->part_count + 1, sizeof *parts)
                                        : NULL;
    if (!parts)
        return error_no_memory(error);
    student->parts = parts;
    parts[student->part_count++] = read->part;
    return buffer_check(&student->name, error);
}

static int compare_students(const void *first, const void *second)
{
    const struct student *a = first, *b = second;
    const int order = folder_compare_names(a->name.data, b->name.data);
    return order != 0 ? order : strcmp(first_name(a), first_name(b));
}

/* Namesakes, which stand together, get the platform's number for each. */
static bool tell_namesakes_apart(struct roster *roster, struct error *error)
{
    bool is_like_last = false;
    for (size_t i = 0; i < roster->count; i++) {
        struct student *student = &roster->students[i];
        const bool is_like_next =
            i + 1 < roster->count && buffer_equal(&student->name, &student[1].name);
        if ((is_like_last || is_like_next) && student->key_size > 0) {
            const char *key = first_name(student), *end = key + student->key_size;
            while (end > key && !strchr(digits, end[-1]))
                end--;
            const char *number = end;
            while (number > key && strchr(digits, number[-1]))
                number--;
            buffer_printf(&student->name, " (%.*s)", (int)(end - number), number);
        }
        if (!buffer_check(&student->name, error))
            return false;
        is_like_last = is_like_next;
    }
    return true;
}

static bool read_students(struct roster *roster, const char *folder, struct error *error)
{
    if (!folder_read(&roster->folder, folder, error))
        return false;
    const bool is_canvas = has_canvas_names(&roster->folder);
    for (size_t i = 0; i < roster->folder.count; i++) {
        const struct exported_name read = read_name(&roster->folder.entries[i], is_canvas);
        if (!add_entry(roster, &read, error))
            return false;
    }
    if (roster->count == 0)
        return error_set(error, "found no submission; expected a .c, .cpp, .java or .py file, or a "
                                "folder, for each student");
    qsort(roster->students, roster->count, sizeof *roster->students, compare_students);
    return tell_namesakes_apart(roster, error);
}

/* An archive often unpacks into a folder that holds only the class's. */
static void enter_wrapper(struct roster *roster)
{
    struct roster inner = {0};
    struct error ignored;
    struct path path;
    const struct student *only = roster->students;
    if (roster->count == 1 && only->key_size == 0 && only->parts->entry->is_folder &&
        path_join(roster->folder.path.text, first_name(only), &path, &ignored) &&
        read_students(&inner, path.text, &ignored) && inner.students->key_size > 0) {
        buffer_puts(&inner.passed_over, buffer_text(&roster->passed_over));
        const struct roster outer = *roster;
        *roster = inner;
        inner = outer;
    }
    roster_free(&inner);
}

bool roster_read(struct roster *roster, const char *folder, struct error *error)
{
    *roster = (struct roster){0};
    if (file_is_regular(folder))
        return error_set(error, "this is a file; expected a folder of submissions%s",
                         is_archive(folder) ? ", so unpack it first" : "");
    if (!read_students(roster, folder, error))
        return false;
    enter_wrapper(roster);
    return buffer_check(&roster->passed_over, error);
}

void roster_free(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        buffer_free(&roster->students[i].name);
        free(roster->students[i].parts);
    }
    free(roster->students);
    buffer_free(&roster->passed_over);
    folder_free(&roster->folder);
    *roster = (struct roster){0};
}

/* Building. Loose files are copied, so that they find each other under their own names, and so that
 * one student's queue.py is not the module that all the others import. */

static struct path name_for_copy(const struct roster_part *part)
{
    struct path name = path_from(part->own_name);
    char *dash = strrchr(name.text, '-'), *ending = strrchr(name.text, '.');
    if (part->is_renumbered && dash && dash > name.text && ending > dash + 1 &&
        dash + 1 + strspn(dash + 1, digits) == ending)
        memmove(dash, ending, strlen(ending) + 1);
    return name;
}

static bool copy_part(const struct roster *roster, const struct roster_part *part,
                      struct student_program *program, struct error *error)
{
    const char *name = part->entry->name, *folder = temp_workdir_path(program->copies);
    struct path from, to;
    struct buffer bytes = {0};
    struct error cause;
    const bool ok = path_join(roster->folder.path.text, name, &from, &cause) &&
                    (file_is_regular(from.text) || error_set(&cause, "not an ordinary file")) &&
                    file_read(from.text, LARGEST_COPY, &bytes, &cause) &&
                    path_join(folder, name_for_copy(part).text, &to, &cause) &&
                    (!file_exists(to.text) || path_join(folder, name, &to, &cause)) &&
                    file_write(to.text, buffer_text(&bytes), bytes.size, &cause);
    buffer_free(&bytes);
    return ok || error_set(error, "%s: %s", name, cause.message);
}

static bool copy_loose_files(const struct roster *roster, const struct student *student,
                             struct student_program *program, struct error *error)
{
    bool ok = (program->copies = temp_workdir_create_empty(error)) != NULL;
    for (size_t i = 0; ok && i < student->part_count; i++) {
        const struct roster_part *part = &student->parts[i];
        if (!part->is_aside && !part->entry->is_folder &&
            (submission_is_source(part->own_name) || submission_is_header(part->own_name)))
            ok = copy_part(roster, part, program, error);
        else
            submission_leave_out(&program->unused, part->own_name);
    }
    /* A header that cannot be copied matters only to those who include it, and they are told. */
    for (size_t i = 0; ok && i < roster->folder.count; i++) {
        const struct folder_entry *entry = &roster->folder.entries[i];
        struct path own;
        if (is_shared_header(entry) &&
            path_join(temp_workdir_path(program->copies), entry->name, &own, &(struct error){0}) &&
            !file_exists(own.text))
            copy_part(roster, &(struct roster_part){entry, .own_name = entry->name}, program,
                      &(struct error){0});
    }
    return ok;
}

static bool find_source(const struct roster *roster, const struct student *student,
                        struct student_program *program, struct path *source, struct error *error)
{
    const struct roster_part *folder = NULL;
    for (size_t i = 0; i < student->part_count && !folder; i++)
        if (student->parts[i].entry->is_folder && !student->parts[i].is_aside)
            folder = &student->parts[i];
    if (!folder) {
        if (!copy_loose_files(roster, student, program, error))
            return false;
        *source = path_from(temp_workdir_path(program->copies));
        return true;
    }
    for (size_t i = 0; i < student->part_count; i++)
        if (&student->parts[i] != folder)
            submission_leave_out(&program->unused, student->parts[i].own_name);
    return path_join(roster->folder.path.text, folder->entry->name, source, error);
}

bool roster_build(const struct roster *roster, const struct student *student,
                  struct student_program *program, const struct progress *progress,
                  struct error *error)
{
    *program = (struct student_program){0};
    struct path source;
    const bool ok = find_source(roster, student, program, &source, error) &&
                    submission_build(&program->submission, source.text, progress, error);
    buffer_puts(&program->unused, buffer_text(&program->submission.unused));
    return buffer_check(&program->unused, error) && ok;
}

void student_program_free(struct student_program *program)
{
    submission_free(&program->submission);
    temp_workdir_remove(program->copies);
    buffer_free(&program->unused);
    *program = (struct student_program){0};
}

bool student_program_is_packed(const struct student_program *program)
{
    for (size_t i = 0; i < COUNT_OF(archive_endings); i++)
        if (text_contains(buffer_text(&program->unused),
                          label_format("%s\n", archive_endings[i]).text))
            return true;
    return false;
}
