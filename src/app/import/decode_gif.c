/* giflib gives a frame at a time, and leaves it to us to lay each over those before. */
#include "app/import/decode.h"

#include "base/number.h"
#include "os/job.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

struct gif_reader {
    const char *next, *end;
    GifFileType *gif;
    struct rgb_picture *picture;
    GraphicsControlBlock control; /* of the coming frame */
    size_t frames;
    GifImageDesc last; /* where the frame before lies */
    int last_disposal;
    uint32_t *backdrop; /* the picture under that frame, if it asked to have it back */
};

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int supply(GifFileType *gif, GifByteType *out, int wanted)
{
    struct gif_reader *reader = gif->UserData;
    const int count = int_min(wanted, (int)(reader->end - reader->next));
    memcpy(out, reader->next, (size_t)count);
    reader->next += count;
    return count;
}

static bool refuse(int code, struct error *error)
{
    const char *reason = GifErrorString(code);
    return picture_refuse(reason ? reason : "it is no proper GIF", error);
}

static bool read_extension(struct gif_reader *reader, struct error *error)
{
    int code;
    GifByteType *block;
    bool ok = DGifGetExtension(reader->gif, &code, &block);
    if (ok && block && code == GRAPHICS_EXT_FUNC_CODE)
        ok = DGifExtensionToGCB(block[0], block + 1, &reader->control);
    while (ok && block)
        ok = DGifGetExtensionNext(reader->gif, &block);
    return ok || refuse(reader->gif->Error, error);
}

static uint32_t *pixel_at(const struct rgb_picture *picture, int x, int y)
{
    return &picture->pixels[(size_t)y * (size_t)picture->width + (size_t)x];
}

/* Takes the frame before away as it asked, and keeps what the coming one will ask for. */
static bool dispose(struct gif_reader *reader, struct error *error)
{
    const struct rgb_picture *picture = reader->picture;
    const size_t size = (size_t)picture->width * (size_t)picture->height * sizeof(uint32_t);
    const GifImageDesc *last = &reader->last;
    if (reader->last_disposal == DISPOSE_PREVIOUS)
        memcpy(picture->pixels, reader->backdrop, size);
    if (reader->last_disposal == DISPOSE_BACKGROUND)
        for (int y = last->Top; y < last->Top + last->Height; y++)
            for (int x = last->Left; x < last->Left + last->Width; x++)
                *pixel_at(picture, x, y) = PICTURE_PAPER;
    if (reader->control.DisposalMode != DISPOSE_PREVIOUS)
        return true;
    if (!reader->backdrop && !(reader->backdrop = malloc(size)))
        return error_no_memory(error);
    memcpy(reader->backdrop, picture->pixels, size);
    return true;
}

static bool read_row(struct gif_reader *reader, int y, struct error *error)
{
    GifFileType *gif = reader->gif;
    const ColorMapObject *map = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    GifPixelType row[PICTURE_MAX_SIDE];
    if (!DGifGetLine(gif, row, gif->Image.Width))
        return refuse(gif->Error, error);
    uint32_t *pixels = pixel_at(reader->picture, gif->Image.Left, gif->Image.Top + y);
    for (int x = 0; x < gif->Image.Width; x++) {
        if (row[x] == reader->control.TransparentColor)
            continue;
        if (!map || row[x] >= map->ColorCount)
            return refuse(D_GIF_ERR_NO_COLOR_MAP, error);
        const GifColorType colour = map->Colors[row[x]];
        pixels[x] = (uint32_t)(colour.Red << 16 | colour.Green << 8 | colour.Blue);
    }
    return true;
}

static bool read_frame(struct gif_reader *reader, struct error *error)
{
    static const int firsts[] = {0, 4, 2, 1}, steps[] = {8, 8, 4, 2}; /* of interlacing */
    const GifImageDesc *frame = &reader->gif->Image;
    if (!DGifGetImageDesc(reader->gif))
        return refuse(reader->gif->Error, error);
    if (frame->Left + frame->Width > reader->picture->width ||
        frame->Top + frame->Height > reader->picture->height)
        return picture_refuse("a frame lies outside it", error);
    if (!dispose(reader, error))
        return false;
    for (int pass = 0; pass < (frame->Interlace ? 4 : 1); pass++)
        for (int y = firsts[pass]; y < frame->Height; y += frame->Interlace ? steps[pass] : 1)
            if (!job_goes_on(0, error) || !read_row(reader, y, error))
                return false;
    reader->frames++;
    reader->last = *frame;
    reader->last_disposal = reader->control.DisposalMode;
    reader->control = no_control;
    return true;
}

static bool read_records(struct gif_reader *reader, struct error *error)
{
    for (GifRecordType type; DGifGetRecordType(reader->gif, &type);) {
        if (type == TERMINATE_RECORD_TYPE)
            return reader->frames > 0 || refuse(D_GIF_ERR_NO_IMAG_DSCR, error);
        if (!(type == IMAGE_DESC_RECORD_TYPE ? read_frame : read_extension)(reader, error))
            return false;
    }
    return refuse(reader->gif->Error, error);
}

bool picture_decode_gif(const char *bytes, size_t size, struct rgb_picture *picture,
                        struct error *error)
{
    struct gif_reader reader = {bytes, bytes + size, .picture = picture, .control = no_control};
    int code = 0;
    reader.gif = DGifOpen(&reader, supply, &code);
    if (!reader.gif)
        return refuse(code, error);
    const bool ok = picture_create(picture, reader.gif->SWidth, reader.gif->SHeight, error) &&
                    read_records(&reader, error);
    free(reader.backdrop);
    DGifCloseFile(reader.gif, &code);
    return ok;
}
