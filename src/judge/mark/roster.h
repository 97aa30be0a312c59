/* Who handed in what, from a folder as a learning platform exports it. */
#pragma once

#include "judge/submission.h"
#include "os/folder.h"

/* Something in the folder that is a student's. */
struct roster_part {
    const struct folder_entry *entry;
    const char *own_name; /* the end of its name, after what the platform put before it */
    bool is_renumbered;   /* the platform may have made "main-2.py" of "main.py" */
    bool is_aside;        /* comments or online text, and no file that was handed in */
};

struct student {
    struct buffer name; /* safe to show, and like no other */
    struct roster_part *parts;
    size_t part_count, part_capacity;
    size_t key_size; /* how much of each part's name tells whose it is */
};

/* Every entry of the folder is a part of a student's, a header that all share, or passed over. */
struct roster {
    struct folder folder;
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
