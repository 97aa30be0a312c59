#include "judge/submission.h"

#include "base/array.h"
#include "base/text.h"
#include "hedgehop/level.h"
#include "judge/java_source.h"
#include "os/file.h"
#include "os/folder.h"

#include <stdlib.h>
#include <string.h>

enum { BUILD_SECONDS = 120, DEEPEST_FOLDER = 6, LARGEST_SOURCE = 16 << 20 };

/* Words */

/* Owns its words, and ends with NULL. Like a buffer, it remembers running out of memory. */
struct word_list {
    char **items;
    size_t count, capacity;
    bool failed;
};

static void add_word(struct word_list *words, const char *word)
{
    char **items = array_grow(words->items, &words->capacity, words->count + 2, sizeof *items);
    words->failed |= !items;
    if (!items)
        return;
    words->items = items;
    words->failed |= !(items[words->count] = strdup(word));
    words->count += items[words->count] != NULL;
    items[words->count] = NULL;
}

static void add_words(struct word_list *words, const char *const *more)
{
    for (; more && *more; more++)
        add_word(words, *more);
}

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void free_words(char **items)
{
    for (char **word = items; word && *word; word++)
        free(*word);
    free(items);
}

/* Running the tools */

struct build {
    struct submission *submission;
    const struct language *language;
    struct path home;         /* the folder of the sources, from the root */
    struct word_list sources; /* their paths from there */
    struct word_list command; /* that runs the result; empty unless it built */
    const struct progress *progress;
    bool is_cancelled;
    struct error *error;
};

struct language {
    const char *name;
    const char *endings[5];
    const char *tools[4]; /* the first that can be started is used */
    const char *tool_name;
    bool (*build)(struct build *build);
};

static bool go_on(void *context, double fraction)
{
    struct build *build = context;
    build->is_cancelled |= !progress_report(build->progress, fraction);
    return !build->is_cancelled;
}

static const char *built_folder(const struct build *build)
{
    return temp_workdir_path(build->submission->folder);
}

static bool start_tool(struct build *build, const char *tool, const char *folder,
                       const struct word_list *arguments, struct process_result *result)
{
    struct word_list command = {0};
    add_word(&command, tool);
    add_words(&command, (const char *const *)arguments->items);
    const struct process_request request = {
        .command = command.items,
        .folder = folder,
        .input = &(struct buffer){0},
        .seconds = BUILD_SECONDS,
        .progress = &(struct progress){go_on, build},
        .errors_kept = PROCESS_OUTPUT_LIMIT, /* the first error matters most */
    };
    const bool ok = !command.failed && process_run(&request, result, build->error);
    free_words(command.items);
    return ok;
}

/* Takes the arguments. Leaves the tool's output in the submission's messages. */
static bool run_tool(struct build *build, const char *folder, struct word_list *arguments,
                     bool *succeeded)
{
    const struct language *language = build->language;
    struct process_result result = {0};
    bool ran = false;
    for (const char *const *tool = language->tools;
         *tool && !ran && !build->is_cancelled && !arguments->failed; tool++)
        ran = start_tool(build, *tool, folder, arguments, &result);
    free_words(arguments->items);
    if (arguments->failed)
        return error_no_memory(build->error);
    if (!ran)
        return !build->is_cancelled &&
               error_set(build->error, "%s needs %s, and there is no '%s' on the PATH",
                         language->name, language->tool_name, language->tools[0]);
    struct buffer *messages = &build->submission->messages;
    *succeeded = result.ending == PROCESS_EXITED && result.code == 0;
    buffer_puts(messages, buffer_text(&result.output));
    if (!*succeeded)
        buffer_puts(messages, buffer_text(&result.errors));
    if (result.ending == PROCESS_TIMED_OUT)
        buffer_printf(messages, "The build was stopped after %d s.\n", BUILD_SECONDS);
    process_result_free(&result);
    return buffer_check(messages, build->error);
}

/* A name such as "-o.c" must not be taken for an option. */
static void add_sources(struct word_list *arguments, const struct word_list *sources)
{
    for (size_t i = 0; i < sources->count; i++) {
        struct path path = path_from(sources->items[i]);
        if (strchr("-@", path.text[0]))
            path_join(".", path.text, &path, &(struct error){0});
        add_word(arguments, path.text);
    }
}

static bool read_source(struct build *build, size_t index, struct buffer *text)
{
    struct path path;
    struct error cause;
    buffer_clear(text);
    return (path_join(build->home.text, build->sources.items[index], &path, &cause) &&
            file_read(path.text, LARGEST_SOURCE, text, &cause)) ||
           error_set(build->error, "%s: %s", build->sources.items[index], cause.message);
}

/* C and C++ */

static bool build_native(struct build *build)
{
    struct path program;
    if (!path_join(built_folder(build), "program.exe", &program, build->error))
        return false;
    struct word_list arguments = {0};
    /* Contestants test ONLINE_JUDGE to read a file, or a single case, only at home. */
    add_words(&arguments,
              WORDS("-O2", "-w", "-DONLINE_JUDGE", "-fmax-errors=10", "-o", program.text));
    add_sources(&arguments, &build->sources);
    add_word(&arguments, "-lm");
    bool built;
    if (!run_tool(build, build->home.text, &arguments, &built))
        return false;
    if (built)
        add_word(&build->command, program.text);
    return true;
}

/* Java */

/* Copies the source to where it is built, under the name that Java insists on. */
static bool copy_java(struct build *build, size_t index, struct word_list *copies,
                      struct buffer *main_class)
{
    struct buffer text = {0};
    struct java_source found = {0};
    bool ok = read_source(build, index, &text);
    const size_t mark = text_starts_with(buffer_text(&text), "\xEF\xBB\xBF") ? 3 : 0;
    java_source_scan(buffer_text(&text) + mark, &found);
    const char *name =
        found.public_class.size > 0 ? found.public_class.data : build->sources.items[index];
    const struct path file = path_with_ending(file_base_name(name), ".java");
    struct path copy;
    ok = ok && buffer_check(&found.public_class, build->error) &&
         buffer_check(&found.main_class, build->error) &&
         path_join(built_folder(build), file.text, &copy, build->error) &&
         file_write(copy.text, buffer_text(&text) + mark, text.size - mark, build->error);
    add_word(copies, file.text);
    if (found.main_class.size > 0 &&
        (main_class->size == 0 || text_matches(file.text, "Main.java"))) {
        buffer_clear(main_class);
        buffer_puts(main_class, found.main_class.data);
    }
    buffer_free(&found.public_class);
    buffer_free(&found.main_class);
    buffer_free(&text);
    return ok && buffer_check(main_class, build->error);
}

static bool build_java(struct build *build)
{
    struct word_list copies = {0}, arguments = {0};
    struct buffer main_class = {0};
    bool ok = true, built = false;
    for (size_t i = 0; ok && i < build->sources.count; i++)
        ok = copy_java(build, i, &copies, &main_class);
    if (ok) {
        add_words(&arguments, WORDS("-nowarn", "-encoding", "UTF-8", "-d", "."));
        add_sources(&arguments, &copies);
        arguments.failed |= copies.failed;
        ok = run_tool(build, built_folder(build), &arguments, &built);
    }
    if (built && main_class.size == 0)
        buffer_puts(&build->submission->messages, "No class has a method 'void main'.\n");
    else if (built)
        add_words(&build->command,
                  WORDS("java", label_format("-Xss%dm", PROCESS_STACK_MIB).text, "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1", "-DONLINE_JUDGE=true", "-cp",
                        built_folder(build), main_class.data));
    free_words(copies.items);
    buffer_free(&main_class);
    return ok;
}

/* Python */

/* The file that looks most like the one to run: by its name, its guard or its reading of input. */
static bool find_python_main(struct build *build, struct path *path)
{
    struct buffer text = {0};
    bool ok = true;
    int best = -1;
    for (size_t i = 0; ok && i < build->sources.count; i++) {
        ok = read_source(build, i, &text);
        const char *name = build->sources.items[i], *code = buffer_text(&text);
        const char *base = file_base_name(name);
        const int score = 8 * (text_starts_with(base, "main") || text_contains(base, "_main")) +
                          4 * text_contains(code, "__main__") +
                          2 * (text_contains(code, "input(") || text_contains(code, "stdin")) +
                          text_contains(base, "main");
        if (ok && score > best) {
            best = score;
            ok = path_join(build->home.text, name, path, build->error);
        }
    }
    buffer_free(&text);
    return ok;
}

static bool build_python(struct build *build)
{
    /* The interpreter says where it is, because a version manager's wrapper is slow to start. */
    static const char check[] = "import sys; sys.tracebacklimit = 0; "
                                "[compile(open(p, 'rb').read(), p, 'exec') for p in sys.argv[1:]]; "
                                "sys.stdout.buffer.write(sys.executable.encode())";
    struct path main_file;
    if (!find_python_main(build, &main_file))
        return false;
    struct word_list arguments = {0};
    add_words(&arguments, WORDS("-B", "-c", check));
    add_sources(&arguments, &build->sources);
    bool built;
    if (!run_tool(build, build->home.text, &arguments, &built))
        return false;
    if (built)
        add_words(&build->command,
                  WORDS(buffer_text(&build->submission->messages), "-B", main_file.text));
    return true;
}

/* Finding the sources */

static const struct language languages[] = {
    {"C++", {".cpp", ".cc", ".cxx", ".c++"}, {"g++", "clang++", "c++"}, "a compiler", build_native},
    {"C", {".c"}, {"gcc", "clang", "cc"}, "a compiler", build_native},
    {"Java", {".java"}, {"javac"}, "a development kit (JDK)", build_java},
    {"Python", {".py"}, {"python3", "py", "python"}, "its interpreter", build_python},
};

static const struct language *language_of(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        for (const char *const *ending = languages[i].endings; *ending; ending++)
            if (text_ends_with(path, *ending))
                return &languages[i];
    return NULL;
}

bool submission_is_source(const char *path)
{
    return language_of(path) != NULL;
}

bool submission_is_header(const char *path)
{
    return text_ends_with(path, ".h") || text_ends_with(path, ".hpp");
}

void submission_leave_out(struct buffer *unused, const char *name)
{
    text_append_visible(unused, name, strlen(name));
    buffer_putc(unused, '\n');
}

/* Tools keep sources of their own in a project: CMake's trials, and Python's installed packages. */
static bool is_made_by_tool(const char *folder)
{
    struct path settings;
    return text_matches(file_base_name(folder), "CMakeFiles") ||
           (path_join(folder, "pyvenv.cfg", &settings, &(struct error){0}) &&
            file_exists(settings.text));
}

/* Adds the sources, of any language, that are in `within`, a folder of the build's home. */
static bool gather(struct build *build, const char *within, int depth, struct word_list *found)
{
    struct folder folder = {0};
    struct path path, whole;
    bool ok = path_join(build->home.text, within, &whole, build->error) &&
              folder_read(&folder, whole.text, build->error);
    for (size_t i = 0; ok && i < folder.count; i++) {
        const struct folder_entry *entry = &folder.entries[i];
        const bool is_hidden = entry->name[0] == '.';
        path = path_from(entry->name);
        ok = (depth == 0 || path_join(within, entry->name, &path, build->error)) &&
             path_join(build->home.text, path.text, &whole, build->error);
        if (!ok || submission_is_header(entry->name))
            continue;
        if (!is_hidden && entry->is_folder && depth < DEEPEST_FOLDER &&
            !is_made_by_tool(whole.text))
            ok = gather(build, path.text, depth + 1, found);
        else if (!is_hidden && language_of(entry->name) && file_is_regular(whole.text))
            add_word(found, path.text);
        else
            submission_leave_out(&build->submission->unused, path.text);
    }
    folder_free(&folder);
    return ok;
}

/* A project's tests have a main function of their own. */
static bool is_in_tests(const char *path)
{
    const struct path folder = path_parent(path);
    const char *name = file_base_name(folder.text);
    return text_matches(name, "test") || text_matches(name, "tests");
}

/* Of several languages, the first in the list is taken. Tests count only if there is no more. */
static bool find_in_folder(struct build *build)
{
    struct word_list found = {0};
    const bool ok = gather(build, ".", 0, &found);
    bool only_tests = true;
    for (size_t i = 0; i < found.count; i++)
        only_tests &= is_in_tests(found.items[i]);
    for (size_t i = 0; i < found.count; i++)
        if (is_in_tests(found.items[i]) == only_tests &&
            (!build->language || language_of(found.items[i]) < build->language))
            build->language = language_of(found.items[i]);
    for (size_t i = 0; i < found.count; i++)
        if (is_in_tests(found.items[i]) == only_tests &&
            language_of(found.items[i]) == build->language)
            add_word(&build->sources, found.items[i]);
        else
            submission_leave_out(&build->submission->unused, found.items[i]);
    build->sources.failed |= found.failed || build->submission->unused.failed;
    free_words(found.items);
    return ok;
}

static bool find_sources(struct build *build, const char *path)
{
    if (!file_exists(path))
        return error_set(build->error, "there is no file %s", path);
    if (folder_exists(path)) {
        build->home = path_real(path);
        if (!find_in_folder(build))
            return false;
    } else if ((build->language = language_of(path))) {
        if (!path_absolute(path, &build->home, build->error))
            return false;
        build->home = path_parent(build->home.text);
        add_word(&build->sources, file_base_name(path));
    }
    if (build->sources.failed)
        return error_no_memory(build->error);
    build->submission->lacks_source = build->sources.count == 0;
    return build->sources.count > 0 ||
           error_set(build->error, "found no source in %s; expected a .c, .cpp, .java or .py file",
                     path);
}

bool submission_build(struct submission *submission, const char *path,
                      const struct progress *progress, struct error *error)
{
    *submission = (struct submission){0};
    struct build build = {.submission = submission, .progress = progress, .error = error};
    const bool ok =
        find_sources(&build, path) && (submission->folder = temp_workdir_create_empty(error)) &&
        build.language->build(&build) && (!build.command.failed || error_no_memory(error));
    submission->command = build.command.items;
    if (submission->command)
        buffer_free(&submission->messages);
    free_words(build.sources.items);
    return ok;
}

void submission_free(struct submission *submission)
{
    temp_workdir_remove(submission->folder);
    free_words(submission->command);
    buffer_free(&submission->messages);
    buffer_free(&submission->unused);
    *submission = (struct submission){0};
}
