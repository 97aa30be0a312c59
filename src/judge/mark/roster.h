/* Who handed in what, from a folder as a learning platform exports it. */
#pragma once

#include "judge/mark/exported_name.h"
#include "judge/submission.h"

struct student {
    struct buffer name;          /* safe to show, and like no other */
    struct exported_name *parts; /* all in the folder that is theirs; at least one */
    size_t part_count, part_capacity;
};

/* Every entry of the folder is a part of a student's, a header that all share, or passed over. */
struct roster {
    struct folder folder;
    struct export_style style;
    struct student *students; /* by name */
    size_t count, capacity;
    struct buffer passed_over; /* a line for each, with the reason; safe to show */
};

/* Fails when there is no student. It needs freeing in any case. */
bool roster_read(struct roster *roster, const char *folder, struct error *error);
void roster_free(struct roster *roster);

/* A student's program, built apart from the others'. */
struct student_program {
    struct submission submission;
    struct temp_workdir *copies; /* of loose files, under their own names; else NULL */
    struct buffer unused;        /* as in a submission */
};

/* As submission_build(). Several may be built at once. */
bool roster_build(const struct roster *roster, const struct student *student,
                  struct student_program *program, const struct progress *progress,
                  struct error *error);
void student_program_free(struct student_program *program);
/* Whether a file that was not used is an archive, such as a zip file. */
bool student_program_is_packed(const struct student_program *program);
