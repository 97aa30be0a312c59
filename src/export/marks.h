/* A class's marks, once the marking has run: as a spreadsheet, a page or JSON. These append. */
#pragma once

#include "judge/mark/marking.h"

/* UTF-8 with the byte order mark that Excel needs. No cell can be taken for a formula. */
bool marks_write_csv(const struct marking *marking, struct buffer *out, struct error *error);
/* The class by mistake, with each student's small case and diagnosis. It needs the rules. */
bool marks_write_page(const struct marking *marking, struct buffer *out, struct error *error);
bool marks_write_json(const struct marking *marking, struct buffer *out, struct error *error);

/* Whether the name ends in .csv or .html, and the file can be written. What it holds is kept. */
bool marks_may_save(const char *path, struct error *error);
bool marks_save(const struct marking *marking, const char *path, struct error *error);
