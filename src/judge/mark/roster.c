#include "judge/mark/roster.h"

#include "base/array.h"
#include "base/text.h"
#include "hedgehop/level.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_COPY = 16 << 20 };

static const char *const archive_endings[] = {".zip", ".7z",  ".rar", ".tar", ".tgz",
                                              ".gz",  ".bz2", ".xz",  ".jar"};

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

static bool is_shared_header(const struct folder_entry *entry, struct export_style style)
{
    style.is_canvas = true;
    return !entry->is_folder && !is_litter(entry->name) && submission_is_header(entry->name) &&
           exported_name_read(entry, &style).key.size == 0;
}

static bool is_unpacked(const struct folder *folder, const char *archive)
{
    for (size_t i = 0; i < folder->count && folder->entries[i].is_folder; i++) {
        const char *name = folder->entries[i].name;
        if (strncmp(archive, name, strlen(name)) == 0 &&
            archive + strlen(name) == strrchr(archive, '.'))
            return true;
    }
    return false;
}

/* NULL for what is a student's. Google Classroom has " - " between the student and the file. */
static const char *reason_to_pass_over(const struct folder *folder,
                                       const struct exported_name *read)
{
    const struct folder_entry *entry = read->entry;
    if (is_litter(entry->name))
        return "hidden, or the system's own";
    if (is_archive(entry->name) && is_unpacked(folder, entry->name))
        return "unpacked beside it";
    if (entry->is_folder || read->key.size > 0)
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
    for (size_t i = 0; read->key.size > 0 && i < roster->count; i++)
        if (name_span_compare(roster->students[i].parts->key, read->key) == 0)
            return &roster->students[i];
    struct student *students =
        array_grow(roster->students, &roster->capacity, roster->count + 1, sizeof *students);
    if (!students)
        return NULL;
    roster->students = students;
    struct student *added = &students[roster->count++];
    *added = (struct student){0};
    text_append_visible(&added->name, read->student.text, read->student.size);
    return added;
}

/* Where the file names have only a login. It stays if the receipt cannot be read. */
static void take_name_from_receipt(const struct roster *roster, const struct exported_name *receipt,
                                   struct student *student)
{
    struct path path;
    struct buffer text = {0};
    if (path_join(roster->folder.path.text, receipt->entry->name, &path, &(struct error){0}) &&
        file_is_regular(path.text) &&
        file_read(path.text, LARGEST_COPY, &text, &(struct error){0})) {
        const char *line = buffer_text(&text), *name = strstr(line, ": ");
        const char *login = text_find_last(line, strcspn(line, "\n"), '(');
        if (name && login && login - name > 3) {
            buffer_clear(&student->name);
            text_append_visible(&student->name, name + 2, (size_t)(login - name) - 3);
        }
    }
    buffer_free(&text);
}

static bool add_entry(struct roster *roster, const struct exported_name *read, struct error *error)
{
    const char *name = read->entry->name, *reason = reason_to_pass_over(&roster->folder, read);
    if (reason) {
        text_append_visible(&roster->passed_over, name, strlen(name));
        buffer_printf(&roster->passed_over, ": %s\n", reason);
        return buffer_check(&roster->passed_over, error);
    }
    struct student *student = find_student(roster, read);
    struct exported_name *parts = student ? array_grow(student->parts, &student->part_capacity,
                                                       student->part_count + 1, sizeof *parts)
                                          : NULL;
    if (!parts)
        return error_no_memory(error);
    student->parts = parts;
    parts[student->part_count++] = *read;
    if (read->is_receipt)
        take_name_from_receipt(roster, read, student);
    return buffer_check(&student->name, error);
}

static int compare_students(const void *first, const void *second)
{
    const struct student *a = first, *b = second;
    const int order = folder_compare_names(a->name.data, b->name.data);
    return order != 0 ? order : strcmp(first_name(a), first_name(b));
}

/* Namesakes, which stand together, get the platform's number or login for each. */
static bool tell_namesakes_apart(struct roster *roster, struct error *error)
{
    bool is_like_last = false;
    for (size_t i = 0; i < roster->count; i++) {
        struct student *student = &roster->students[i];
        const bool is_like_next =
            i + 1 < roster->count && buffer_equal(&student->name, &student[1].name);
        const struct name_span id = student->parts->id;
        if ((is_like_last || is_like_next) && id.size > 0) {
            buffer_puts(&student->name, " (");
            text_append_visible(&student->name, id.text, id.size);
            buffer_putc(&student->name, ')');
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
    roster->style = export_style_of(&roster->folder);
    for (size_t i = 0; i < roster->folder.count; i++) {
        const struct exported_name read =
            exported_name_read(&roster->folder.entries[i], &roster->style);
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
    if (roster->count == 1 && only->parts->key.size == 0 && only->parts->entry->is_folder &&
        path_join(roster->folder.path.text, first_name(only), &path, &ignored) &&
        read_students(&inner, path.text, &ignored) && inner.students->parts->key.size > 0) {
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

static struct path name_for_copy(const struct exported_name *part)
{
    struct path name = path_from(part->own_name);
    const char *ending = strrchr(name.text, '.');
    if (part->stem_size > 0 && ending)
        memmove(name.text + part->stem_size, ending, strlen(ending) + 1);
    return name;
}

static bool copy_part(const struct roster *roster, const struct exported_name *part,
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

/* Of several attempts, only the last that has a file counts. */
static bool is_handed_in(const struct student *student, const struct exported_name *part)
{
    for (size_t i = 0; i < student->part_count; i++)
        if (!student->parts[i].is_aside &&
            name_span_compare(student->parts[i].attempt, part->attempt) > 0)
            return false;
    return !part->is_aside;
}

static void leave_out(const struct student *student, const struct exported_name *part,
                      struct student_program *program)
{
    if (!part->is_receipt)
        submission_leave_out(&program->unused, part->is_aside || is_handed_in(student, part)
                                                   ? part->own_name
                                                   : part->entry->name);
}

static bool copy_loose_files(const struct roster *roster, const struct student *student,
                             struct student_program *program, struct error *error)
{
    bool ok = (program->copies = temp_workdir_create_empty(error)) != NULL;
    for (size_t i = 0; ok && i < student->part_count; i++) {
        const struct exported_name *part = &student->parts[i];
        if (is_handed_in(student, part) && !part->entry->is_folder &&
            (submission_is_source(part->own_name) || submission_is_header(part->own_name)))
            ok = copy_part(roster, part, program, error);
        else
            leave_out(student, part, program);
    }
    /* A header that cannot be copied matters only to those who include it, and they are told. */
    for (size_t i = 0; ok && i < roster->folder.count; i++) {
        const struct folder_entry *entry = &roster->folder.entries[i];
        struct path own;
        if (is_shared_header(entry, roster->style) &&
            path_join(temp_workdir_path(program->copies), entry->name, &own, &(struct error){0}) &&
            !file_exists(own.text))
            copy_part(roster, &(struct exported_name){entry, .own_name = entry->name}, program,
                      &(struct error){0});
    }
    return ok;
}

static bool find_source(const struct roster *roster, const struct student *student,
                        struct student_program *program, struct path *source, struct error *error)
{
    const struct exported_name *folder = NULL;
    for (size_t i = 0; i < student->part_count && !folder; i++)
        if (student->parts[i].entry->is_folder && is_handed_in(student, &student->parts[i]))
            folder = &student->parts[i];
    if (!folder) {
        if (!copy_loose_files(roster, student, program, error))
            return false;
        *source = path_from(temp_workdir_path(program->copies));
        return true;
    }
    for (size_t i = 0; i < student->part_count; i++)
        if (&student->parts[i] != folder)
            leave_out(student, &student->parts[i], program);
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
