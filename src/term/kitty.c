#include "term/kitty.h"

#include <stdio.h>
#include <string.h>

#include "term/base64.h"
#include "term/encode.h"

/* The base takes two ids in turn, so that the new one shows before the old one goes. */
enum { BASE_ID = 1, OTHER_BASE_ID = 2, FIRST_SPRITE_ID = 3 };

/* So far down, images lie beneath both text and coloured backgrounds. */
enum { BASE_DEPTH = -1100000000 };

enum { CHUNK_BYTES = 4096 / 4 * 3, KEYS_SIZE = 96 };

/* Moves the cursor to the cell of a pixel, and gives the keys that put an image on that pixel. */
static void aim(const struct stage *stage, int id, int x, int y, char keys[KEYS_SIZE],
                struct buffer *out)
{
    buffer_printf(out, "\033[%d;%dH", stage->area.y + y / stage->cell_height + 1,
                  stage->area.x + x / stage->cell_width + 1);
    snprintf(keys, KEYS_SIZE, "i=%d,p=1,q=2,C=1,z=%d,X=%d,Y=%d", id, BASE_DEPTH + id,
             x % stage->cell_width, y % stage->cell_height);
}

static enum status transmit(const char *keys, const struct image *image, bool transparent,
                            struct buffer *out)
{
    struct buffer png = {0};
    const enum status status = encode_png(image, transparent, &png);
    for (size_t sent = 0; status == STATUS_OK && sent < png.length; sent += CHUNK_BYTES) {
        const bool more = png.length - sent > CHUNK_BYTES;
        if (sent == 0)
            buffer_printf(out, "\033_Ga=T,f=100,%s,m=%d;", keys, more);
        else
            buffer_printf(out, "\033_Gq=2,m=%d;", more);
        base64_append(out, png.bytes + sent, more ? CHUNK_BYTES : png.length - sent);
        buffer_printf(out, "\033\\");
    }
    buffer_free(&png);
    return status;
}

static void delete_image(int id, struct buffer *out)
{
    buffer_printf(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", id);
}

static enum status update_base(struct kitty *kitty, const struct stage *stage,
                               const struct picture *picture, struct buffer *out)
{
    const struct image *base = &picture->base;
    const int id = kitty->base_id == BASE_ID ? OTHER_BASE_ID : BASE_ID;
    struct image piece = {0};
    char keys[KEYS_SIZE];
    aim(stage, id, 0, 0, keys, out);
    enum status status =
        stage_cut(base, base->palette, stage_visible(stage, base), ALL_OPAQUE, &piece);
    if (status == STATUS_OK)
        status = transmit(keys, &piece, false, out);
    image_free(&piece);
    if (kitty->base_id)
        delete_image(kitty->base_id, out);
    kitty->base_id = id;
    kitty->edition = picture->edition;
    return status;
}

static bool looks_the_same(const struct image *a, const struct image *b)
{
    return a->width == b->width && a->height == b->height && a->colours == b->colours &&
           memcmp(a->palette, b->palette, (size_t)a->colours * sizeof a->palette[0]) == 0 &&
           memcmp(a->pixels, b->pixels, (size_t)a->width * (size_t)a->height) == 0;
}

static enum status update_sprite(struct kitty *kitty, const struct stage *stage,
                                 const struct picture *picture, size_t slot, struct buffer *out)
{
    const int id = FIRST_SPRITE_ID + (int)slot;
    const struct sprite *sprite = &picture->sprites[slot];
    struct sprite *shown = &kitty->sprites[slot];
    const struct rect extent = stage_sprite_extent(sprite, stage_visible(stage, &picture->base));
    if (slot >= picture->sprite_count || extent.width == 0 || extent.height == 0) {
        if (shown->image.pixels)
            delete_image(id, out);
        image_free(&shown->image);
        return STATUS_OK;
    }

    struct sprite next = {.x = extent.x, .y = extent.y};
    const struct rect part = {extent.x - sprite->x, extent.y - sprite->y, extent.width,
                              extent.height};
    enum status status = stage_cut(&sprite->image, picture->base.palette, part, 0, &next.image);
    if (status != STATUS_OK)
        return status;
    char keys[KEYS_SIZE];
    if (!looks_the_same(&next.image, &shown->image)) {
        aim(stage, id, next.x, next.y, keys, out);
        status = transmit(keys, &next.image, true, out);
    } else if (next.x != shown->x || next.y != shown->y) {
        aim(stage, id, next.x, next.y, keys, out);
        buffer_printf(out, "\033_Ga=p,%s\033\\", keys);
    }
    image_free(&shown->image);
    *shown = next;
    return status;
}

enum status kitty_update(struct kitty *kitty, const struct stage *stage,
                         const struct picture *picture, struct buffer *out)
{
    enum status status = STATUS_OK;
    if (!kitty->base_id || kitty->edition != picture->edition)
        status = update_base(kitty, stage, picture, out);
    for (size_t slot = 0; status == STATUS_OK && slot < PICTURE_MAX_SPRITES; slot++)
        status = update_sprite(kitty, stage, picture, slot, out);
    return out->failed ? STATUS_NO_MEMORY : status;
}

void kitty_free(struct kitty *kitty)
{
    for (size_t slot = 0; slot < PICTURE_MAX_SPRITES; slot++)
        image_free(&kitty->sprites[slot].image);
    *kitty = (struct kitty){0};
}
