#include "app/export/export_job.h"

#include "os/file.h"
#include "render/encoders.h"

#include <stdio.h>
#include <stdlib.h>

static bool check_solvable(const struct order *order, size_t index, struct error *error)
{
    const struct level *level = &order->levels[index];
    const int chosen = order->options.choice.case_number;
    struct problem_list problems;
    level->puzzle->find_problems(&level->grid, &problems);
    return problems_worst(&problems) != SEVERITY_ERROR ||
           error_set(error, "case %zu has no answer: %s", chosen > 0 ? (size_t)chosen : index + 1,
                     problems.items[0].message);
}

static void lay_out_picture(void *context, const struct progress *progress)
{
    struct order *order = context;
    struct error *error = &order->error;
    order->succeeded =
        (order->options.blank || check_solvable(order, 0, error)) &&
        picture_create(&order->picture, order->levels, order->name, &order->options, error) &&
        preview_create(&order->preview, order->picture.poster, order->room, progress, error);
}

static void encode_picture(void *context, const struct progress *progress)
{
    struct order *order = context;
    poster_encoder *encode = picture_encoders[order->options.format];
    order->succeeded = encode(order->picture.poster, &order->bytes, progress, &order->error);
}

static void encode_listing(void *context, const struct progress *progress)
{
    struct order *order = context;
    struct error *error = &order->error;
    struct listing listing = {.options = &order->options};
    bool ok = true;
    for (size_t i = 0; ok && i < order->level_count; i++)
        ok = poster_go_on(progress, (double)i / (double)order->level_count, error) &&
             check_solvable(order, i, error) && listing_add(&listing, &order->levels[i], error);
    order->succeeded = ok && listing_finish(&listing, error);
    order->bytes = listing.bytes;
}

static void write_file(void *context, const struct progress *progress)
{
    (void)progress;
    struct order *order = context;
    order->succeeded =
        file_write(order->path, buffer_text(&order->bytes), order->bytes.size, &order->error);
}

static enum order_stage after_failure(enum order_stage stage)
{
    return stage == ORDER_WRITING ? ORDER_NOT_WRITTEN : ORDER_FAILED;
}

static void begin(struct order *order, enum order_stage stage, task_work *work)
{
    order->task = task_start(work, order, &order->error);
    order->stage = order->task ? stage : after_failure(stage);
}

static bool copy_levels(struct order *order, const struct document *document)
{
    const size_t chosen = (size_t)order->options.choice.case_number;
    const size_t count = chosen > 0 ? 1 : document_case_count(document);
    order->levels = calloc(count, sizeof *order->levels);
    if (!order->levels)
        return error_no_memory(&order->error);
    for (size_t i = 0; i < count; i++) {
        const struct level *level = document_case(document, chosen > 0 ? chosen - 1 : i);
        order->levels[i].puzzle = level->puzzle;
        if (!grid_copy(&order->levels[i].grid, &level->grid, &order->error))
            return false;
        order->level_count++;
    }
    return true;
}

struct order *order_start(const struct document *document, const struct export_options *options,
                          SDL_Point room)
{
    struct order *order = malloc(sizeof *order);
    if (!order)
        return NULL;
    *order =
        (struct order){.options = *options, .revision = document_revision(document), .room = room};
    snprintf(order->name, sizeof order->name, "%s", document_name(document));
    if (!copy_levels(order, document))
        order->stage = ORDER_FAILED;
    else if (export_kinds[options->format].is_picture)
        begin(order, ORDER_LAYING_OUT, lay_out_picture);
    else
        begin(order, ORDER_ENCODING, encode_listing);
    return order;
}

void order_free(struct order *order)
{
    if (!order)
        return;
    order_cancel(order);
    task_finish(order->task);
    buffer_free(&order->bytes);
    preview_free(&order->preview);
    picture_free(&order->picture);
    for (size_t i = 0; i < order->level_count; i++)
        grid_free(&order->levels[i].grid);
    free(order->levels);
    free(order);
}

bool order_advance(struct order *order)
{
    if (!order->task || !task_is_done(order->task))
        return false;
    task_finish(order->task);
    order->task = NULL;
    if (!order->succeeded)
        order->stage = after_failure(order->stage);
    else if (order->stage == ORDER_WRITING)
        order->stage = ORDER_WRITTEN;
    else if (order->stage == ORDER_ENCODING)
        order->stage = ORDER_READY;
    else if (order->cancelled)
        order->stage = ORDER_FAILED;
    else
        begin(order, ORDER_ENCODING, encode_picture);
    return true;
}

void order_write(struct order *order, const char *path)
{
    snprintf(order->path, sizeof order->path, "%s", path);
    begin(order, ORDER_WRITING, write_file);
}

void order_cancel(struct order *order)
{
    order->cancelled = true;
    if (order->task)
        task_cancel(order->task);
}

static bool same_options(const struct export_options *a, const struct export_options *b)
{
    return a->format == b->format && a->choice.case_number == b->choice.case_number &&
           a->choice.brother == b->choice.brother && a->choice.goal == b->choice.goal &&
           a->choice.entrance == b->choice.entrance && a->blank == b->blank &&
           a->trace == b->trace && a->theme == b->theme && a->cell == b->cell;
}

bool order_is_for(const struct order *order, const struct document *document,
                  const struct export_options *options)
{
    return !order->cancelled && order->revision == document_revision(document) &&
           same_options(&order->options, options);
}

double order_fraction(const struct order *order)
{
    return order->stage == ORDER_ENCODING ? task_fraction(order->task) : -1;
}

struct preview *order_preview(struct order *order)
{
    const bool is_made = order->stage != ORDER_LAYING_OUT && order->stage != ORDER_FAILED;
    return is_made && order->preview.image ? &order->preview : NULL;
}

bool order_has_bytes(const struct order *order)
{
    return order->stage >= ORDER_READY && order->stage != ORDER_FAILED;
}
