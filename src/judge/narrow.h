/* Narrows a failure down to as few cases as it needs, each as small as it can be. */
#pragma once

#include "base/rng.h"
#include "judge/bench.h"

/* Replaces the finding's trial, and fills in `culprit`, `earlier` and `shrinking`. `hint` is a
 * case that is likely to fail alone, or NULL. */
bool narrow_failure(struct bench *bench, struct finding *finding, const struct grid *hint,
                    struct rng *rng);
