/* The library without the window: read cases, solve them, and write them or their results.
 *
 *     struct reader *reader = reader_open("levels.txt", NULL, &error);
 *     while (reader_next(reader, &error) == READ_CASE) {
 *         const struct level *level = reader_level(reader);
 *         level_find_problems(level, &problems);
 *         if (problems_worst(&problems) < SEVERITY_ERROR)
 *             level_answer(level, &output, &error);
 *     }
 *
 * Each header gives its own contract. They are for programs built in this tree, with `core_dep`,
 * and are not installed: the lasting interface is the `hedgehop` command and its JSON. */
#pragma once

#include "hedgehop/json.h"
#include "hedgehop/level.h"
#include "hedgehop/puzzle.h"
#include "hedgehop/puzzles.h"
#include "hedgehop/reader.h"
#include "hedgehop/rules_file.h"
#include "hedgehop/trace.h"
#include "hedgehop/writer.h"
