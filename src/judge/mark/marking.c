#include "judge/mark/marking.h"

#include "base/text.h"
#include "judge/runner.h"
#include "os/job.h"
#include "os/thread.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { POLL_MILLISECONDS = 15, MOST_UNUSED_NAMED = 5 };

/* To answer the easiest case, when only the puzzle is in question. */
#define VOTE_SECONDS 3.0

/* A student's program on its way to a mark. Only one thread at a time has it. */
struct examinee {
    struct class_work *work;
    struct mark *mark;
    struct student_program program;
    bool is_tried, is_built;
    struct error error;
    bool is_voting;
    _Atomic double fraction;
};

struct class_work {
    struct marking *marking;
    struct judge_request request;
    struct examinee *examinees;
    int jobs;
    const struct progress *progress; /* the caller's */
    atomic_bool is_stopped;

    void (*step)(struct examinee *examinee);
    atomic_size_t next; /* the examinee to take that step */

    atomic_size_t votes[PUZZLE_LIST_MOST];
    atomic_bool has_majority;
    struct exam exam;
};

/* Words */

static void append_line(struct buffer *out, const char *text)
{
    buffer_printf(out, "%s%.*s", out->size > 0 && *text ? " " : "", (int)strcspn(text, "\n"), text);
}

/* The first line that names an error, or else the first. */
static const char *find_complaint(const char *messages)
{
    for (const char *line = messages; *line; line = text_next_line(line)) {
        const char *word = strstr(line, "rror");
        if (word && word < line + strcspn(line, "\n"))
            return line + strspn(line, " ");
    }
    return messages + strspn(messages, " ");
}

static void summarise_report(struct mark *mark, size_t case_count)
{
    const struct report *report = &mark->report;
    if (mark->finding.did_not_compile) {
        buffer_puts(&mark->summary, "It could not be built.");
        append_line(&mark->summary, find_complaint(buffer_text(&report->errors)));
        return;
    }
    buffer_printf(&mark->summary, "%zu of %zu cases right.", mark->right, case_count);
    if (finding_is_failure(&mark->finding) &&
        (mark->finding.run.symptom != SYMPTOM_WRONG_ANSWER || report->diagnosis.size == 0))
        append_line(&mark->summary, buffer_text(&report->summary));
    for (const char *line = buffer_text(&report->diagnosis); *line; line = text_next_line(line))
        append_line(&mark->summary, line);
}

static void summarise_error(struct mark *mark, const struct error *error)
{
    buffer_clear(&mark->summary);
    buffer_puts(&mark->summary, "Not marked: ");
    text_append_visible(&mark->summary, error->message, strlen(error->message));
    buffer_putc(&mark->summary, '.');
}

static void remark_on_unused(struct buffer *out, const char *names)
{
    size_t count = 0;
    for (const char *name = names; *name; name = text_next_line(name), count++)
        if (count < MOST_UNUSED_NAMED)
            buffer_printf(out, "%s%.*s", count == 0 ? "Not used: " : ", ", (int)strcspn(name, "\n"),
                          name);
    if (count > MOST_UNUSED_NAMED)
        buffer_printf(out, " and %zu more", count - MOST_UNUSED_NAMED);
    buffer_puts(out, count > 0 ? ".\n" : "");
}

/* One student */

static bool go_on(void *context, double fraction)
{
    const struct examinee *examinee = context;
    (void)fraction;
    return !examinee->work->is_stopped;
}

/* A diagnosis may take as long again as the exam, and there is no telling how far it is. */
static bool note_status(void *context, const struct judge_status *status)
{
    struct examinee *examinee = context;
    examinee->fraction = fmax(examinee->fraction, status->fraction / 2);
    return !examinee->work->is_stopped && !(examinee->is_voting && examinee->work->has_majority);
}

static void build_once(struct examinee *examinee)
{
    const struct marking *marking = examinee->work->marking;
    if (!examinee->is_tried)
        examinee->is_built = roster_build(
            &marking->roster, &marking->roster.students[examinee->mark - marking->marks],
            &examinee->program, &(struct progress){go_on, examinee}, &examinee->error);
    examinee->is_tried = true;
}

/* Of one that is built. */
static struct judge_request request_for(struct examinee *examinee)
{
    struct judge_request request = examinee->work->request;
    request.command = examinee->program.submission.command;
    request.folder = temp_workdir_path(examinee->program.submission.folder);
    request.report = note_status;
    request.context = examinee;
    return request;
}

static void cast_vote(struct examinee *examinee)
{
    struct class_work *work = examinee->work;
    if (work->has_majority)
        return;
    build_once(examinee);
    if (!examinee->is_built || !examinee->program.submission.command)
        return;
    struct judge_request request = request_for(examinee);
    request.seconds = fmin(request.seconds, VOTE_SECONDS);
    const struct puzzle *answered;
    examinee->is_voting = true;
    evidence_find_puzzle(&(struct runner){.request = &request, .error = &(struct error){0}}, NULL,
                         &answered);
    examinee->is_voting = false;
    for (size_t i = 0; puzzle_list[i]; i++)
        if (puzzle_list[i] == answered && ++work->votes[i] > work->marking->count / 2)
            work->has_majority = true;
}

/* Replaces the exam's failure with the judge's, which is small and explained. The exam's stands if
 * the judge is stopped before it has one, or the program does not fail again. */
static void diagnose(struct examinee *examinee, const struct judge_request *request)
{
    struct finding *finding = &examinee->mark->finding, diagnosed;
    if (!finding_is_failure(finding) || finding->shrinking == SHRINKING_POINTLESS)
        return;
    if (!judge_program(request, &diagnosed, &(struct error){0})) {
        finding->shrinking = SHRINKING_STOPPED;
    } else if (finding_is_failure(&diagnosed)) {
        finding_free(finding);
        *finding = diagnosed;
    } else {
        finding_free(&diagnosed);
    }
}

static bool examine(struct examinee *examinee, const struct judge_request *request)
{
    const struct exam *exam = &examinee->work->exam;
    struct mark *mark = examinee->mark;
    struct exam_result result;
    const bool ok = exam_sit(exam, request, &result, &examinee->error);
    mark->finding = result.finding;
    if (!ok)
        return false;
    mark->right = result.right;
    mark->seconds = result.finding.slowest_seconds;
    mark->score = (int)(FULL_SCORE * result.right / exam->case_count);
    if (mark->score == FULL_SCORE && finding_is_failure(&mark->finding))
        mark->score--;
    if (result.lost > 0)
        buffer_printf(&mark->remarks,
                      "It broke down too often to try every case again, so %zu unanswered "
                      "case%s count%s as wrong.\n",
                      result.lost, text_plural(result.lost), result.lost == 1 ? "s" : "");
    diagnose(examinee, request);
    return true;
}

static bool judge(struct examinee *examinee)
{
    struct mark *mark = examinee->mark;
    struct submission *submission = &examinee->program.submission;
    const struct judge_request request = request_for(examinee);
    if (!submission->command) {
        mark->finding = finding_begin(&request);
        mark->finding.did_not_compile = true;
        mark->finding.compiler_messages = submission->messages;
        submission->messages = (struct buffer){0};
    }
    const bool ok = (!submission->command || examine(examinee, &request)) &&
                    report_create(&mark->report, &mark->finding, &examinee->error);
    /* A class of floods would fill the memory, and the report has what it needs of them. */
    buffer_free(&mark->finding.run.process.output);
    return ok;
}

static void finish(struct examinee *examinee)
{
    struct mark *mark = examinee->mark;
    remark_on_unused(&mark->remarks, buffer_text(&examinee->program.unused));
    student_program_free(&examinee->program);
    mark->is_done = true;
}

static void give_mark(struct examinee *examinee)
{
    struct mark *mark = examinee->mark;
    build_once(examinee);
    const bool lacks_source = examinee->program.submission.lacks_source;
    if (lacks_source && student_program_is_packed(&examinee->program)) {
        buffer_puts(&mark->summary, "Not marked: it is an archive. Unpack it, and mark again.");
    } else if (lacks_source) {
        mark->outcome = MARK_NO_SOURCE;
        buffer_puts(&mark->summary, "There is no C, C++, Java or Python file.");
    } else if (examinee->is_built && judge(examinee)) {
        mark->outcome = MARK_JUDGED;
        summarise_report(mark, examinee->work->exam.case_count);
    } else if (examinee->work->is_stopped) {
        return;
    } else {
        summarise_error(mark, &examinee->error);
    }
    finish(examinee);
}

/* The class */

static bool report_to_caller(void *context, double ignored)
{
    struct class_work *work = context;
    const struct marking *marking = work->marking;
    double done = 0;
    (void)ignored;
    for (size_t i = 0; i < marking->count; i++)
        done += marking->marks[i].is_done ? 1 : work->examinees[i].fraction;
    if (!progress_report(work->progress, done / (double)marking->count))
        work->is_stopped = true;
    return !work->is_stopped;
}

static void take_turns(void *data, const struct progress *progress)
{
    struct class_work *work = data;
    (void)progress; /* all stop together, at `is_stopped` */
    for (size_t i; !work->is_stopped && (i = work->next++) < work->marking->count;)
        work->step(&work->examinees[i]);
}

/* Has every examinee take the step. One job is enough, if no more can be started. */
static bool for_all(struct class_work *work, void (*step)(struct examinee *), struct error *error)
{
    struct job *jobs[MARKING_MOST_JOBS];
    int count = 0;
    work->step = step;
    work->next = 0;
    while (count < work->jobs && (jobs[count] = job_start(take_turns, work, JOB_BACKGROUND, error)))
        count++;
    for (int i = 0; i < count; i++) {
        while (!job_collect(&jobs[i])) {
            report_to_caller(work, 0);
            thread_sleep(POLL_MILLISECONDS);
        }
    }
    return count > 0;
}

static bool find_puzzle(struct class_work *work, struct error *error)
{
    if (!for_all(work, cast_vote, error) || work->is_stopped)
        return false;
    const struct puzzle *winner = NULL;
    size_t most = 0;
    for (size_t i = 0; puzzle_list[i]; i++) {
        if (work->votes[i] >= most)
            winner = work->votes[i] > most ? puzzle_list[i] : NULL;
        most = work->votes[i] > most ? work->votes[i] : most;
    }
    if (winner && (!work->request.rules || work->request.rules->puzzle != winner)) {
        work->request.rules = winner->contest_rules();
        work->request.given = (struct case_list){0}; /* the other puzzle's, and the caller's */
    }
    return work->request.rules ||
           error_set(error, "%s, so mark needs --kind %s",
                     most > 0 ? "as many programs answer one puzzle as another"
                              : "no program gives an answer in a contest's form",
                     puzzle_list_names(" or --kind ").text);
}

/* A bad name for the input or output file is the caller's fault, and no student's. */
static bool try_file_names(struct judge_request request, struct error *error)
{
    struct temp_workdir *folder = temp_workdir_create_empty(error);
    if (!folder)
        return false;
    struct runner runner;
    request.folder = temp_workdir_path(folder);
    request.command = (char *[]){NULL};
    const bool ok = runner_open(&runner, &request, error);
    runner_close(&runner);
    temp_workdir_remove(folder);
    return ok;
}

static bool mark_all(struct class_work *work, struct error *error)
{
    if ((!work->request.rules || work->marking->rules_are_a_guess) && !find_puzzle(work, error))
        return false;
    work->marking->rules = work->request.rules;
    return try_file_names(work->request, error) &&
           exam_create(&work->exam, &work->request, &(struct progress){report_to_caller, work},
                       error) &&
           for_all(work, give_mark, error);
}

bool marking_run(struct marking *marking, const struct judge_request *request, int jobs,
                 const struct progress *progress, struct error *error)
{
    jobs = jobs > 0 ? jobs : thread_processor_count();
    struct class_work work = {marking, *request, calloc(marking->count, sizeof *work.examinees),
                              jobs < MARKING_MOST_JOBS ? jobs : MARKING_MOST_JOBS,
                              .progress = progress};
    if (!work.examinees)
        return error_no_memory(error);
    for (size_t i = 0; i < marking->count; i++)
        work.examinees[i] = (struct examinee){&work, .mark = &marking->marks[i]};
    bool ok = mark_all(&work, error) || work.is_stopped;
    for (size_t i = 0; i < marking->count; i++) {
        struct mark *mark = &marking->marks[i];
        if (!mark->is_done) {
            buffer_puts(&mark->summary, "Not marked: the marking was stopped.");
            finish(&work.examinees[i]);
        }
        ok = ok && buffer_check(&mark->summary, error) && buffer_check(&mark->remarks, error);
    }
    marking->case_count = work.exam.case_count;
    marking->seed = request->seed;
    marking->is_stopped = work.is_stopped;
    exam_free(&work.exam);
    free(work.examinees);
    return ok;
}

bool marking_open(struct marking *marking, const char *folder, struct error *error)
{
    *marking = (struct marking){0};
    if (!roster_read(&marking->roster, folder, error))
        return false;
    marking->marks = calloc(marking->roster.count, sizeof *marking->marks);
    if (!marking->marks)
        return error_no_memory(error);
    marking->count = marking->roster.count;
    for (size_t i = 0; i < marking->count; i++)
        marking->marks[i].name = marking->roster.students[i].name.data;
    return true;
}

void marking_free(struct marking *marking)
{
    for (size_t i = 0; i < marking->count; i++) {
        struct mark *mark = &marking->marks[i];
        buffer_free(&mark->summary);
        buffer_free(&mark->remarks);
        report_free(&mark->report);
        finding_free(&mark->finding);
    }
    free(marking->marks);
    roster_free(&marking->roster);
    *marking = (struct marking){0};
}

size_t marking_count_marked(const struct marking *marking)
{
    size_t count = 0;
    for (size_t i = 0; i < marking->count; i++)
        count += marking->marks[i].is_done && marking->marks[i].outcome != MARK_NOT_MARKED;
    return count;
}

bool marking_is_worth_saving(const struct marking *marking, struct error *error)
{
    return !marking->is_stopped || marking_count_marked(marking) > 0 ||
           error_set(error, "stopped before the first mark, so nothing is written");
}

bool mark_is_accepted(const struct mark *mark)
{
    return mark->outcome == MARK_JUDGED && finding_is_accepted(&mark->finding);
}

const char *mark_verdict(const struct mark *mark)
{
    if (mark->outcome == MARK_JUDGED)
        return finding_verdict(&mark->finding);
    return mark->outcome == MARK_NO_SOURCE ? "no-source" : "not-marked";
}

const char *mark_title(const struct mark *mark)
{
    if (mark->outcome == MARK_JUDGED)
        return mark->report.title;
    return mark->outcome == MARK_NO_SOURCE ? "No source" : "Not marked";
}

void mark_tell(const struct mark *mark, struct buffer *out)
{
    buffer_puts(out, buffer_text(&mark->summary));
    for (const char *line = buffer_text(&mark->remarks); *line; line = text_next_line(line))
        append_line(out, line);
}

void mark_list_mistakes(const struct mark *mark, struct buffer *out)
{
    if (mark->outcome != MARK_JUDGED)
        return;
    const struct puzzle *puzzle = mark->finding.rules->puzzle;
    const size_t first = out->size;
    for (size_t i = 0; i < puzzle->mistake_count; i++)
        if (mark->finding.mistakes & 1U << i)
            buffer_printf(out, "%s%s", out->size > first ? " " : "", puzzle->mistakes[i].name);
}
