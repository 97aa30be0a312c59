/* Small levels whose answer hangs on one detail of one move.
 *
 * Random levels seldom do. These are found by making each slip that the move table allows, and
 * putting a goal where the slip changes what a brother reaches. */
#pragma once

#include "base/rng.h"
#include "generate/cases.h"

bool probes_add(struct rng *rng, struct case_list *cases, struct error *error);
