/* What a worksheet holds. The page itself takes a browser to lay out. */
#pragma once

#include "app/export/export_job.h"
#include "app/shell/screen.h"

/* The job has its bytes. */
void worksheet_preview_draw(struct screen *screen, struct sprig_rect rect,
                            const struct export_job *job);
