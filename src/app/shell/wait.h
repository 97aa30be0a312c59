/* A dialog for work that the user must wait for: it shows that the work goes on, and has Cancel. */
#pragma once

#include "os/job.h"

struct app;

struct awaited_work {
    job_work *work;
    /* One of these two is called, and takes the data: the second on Cancel, or a failure to start.
     */
    void (*finish)(struct app *app, void *data);
    void (*free_data)(void *data);
    void *data; /* owns all that the work uses, as for job_abandon() */
};

/* `title` must outlive the dialog. */
void app_wait_for(struct app *app, const char *title, struct awaited_work work);
