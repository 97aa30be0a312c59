/* An inference in words, in pictures made of text, and as JSON. */
#pragma once

#include "judge/infer/infer.h"

#include <cJSON.h>

/* More would bury the rest of a report. */
enum { INFERENCE_MOST_PICTURES = 3 };

/* The differences whose pictures are worth showing. Returns how many. */
size_t inference_pick_pictures(const struct inference *inference,
                               const struct difference *picked[INFERENCE_MOST_PICTURES]);

/* These append. Ask buffer_check() afterwards. */

/* A line for each difference that no known mistake stands for, and one for what is unexplained. */
void inference_tell(const struct inference *inference, struct buffer *out);
/* A line for each trend among the wrong answers that are not explained. */
void inference_tell_trends(const struct inference *inference, const struct rules *rules,
                           struct buffer *out);
/* A line on how well it is borne out. */
void inference_tell_grounds(const struct inference *inference, struct buffer *out);
void inference_write_pictures(const struct inference *inference, struct buffer *out);

/* Adds the keys `follows` and `differences`. */
bool inference_add_json(const struct inference *inference, cJSON *object);
