#include "term/pixels/kitty.h"

#include <string.h>

#include "term/common/base64.h"
#include "term/pixels/encode.h"

/* The base takes two ids in turn, so that the new one shows before the old one goes. */
enum { BASE_ID = 1, OTHER_BASE_ID = 2, FIRST_SPRITE_ID = 3 };

enum { CHUNK_BYTES = 4096 / 4 * 3 };

struct kitty_update {
    const struct inset *inset;
    const struct picture *picture;
    const struct grid *glyphs;
    struct buffer *out;
};

static enum status transmit(int id, const struct image *image, bool transparent, struct buffer *out)
{
    struct buffer png = {0};
    const enum status status = encode_png(image, transparent, &png);
    for (size_t sent = 0; status == STATUS_OK && sent < png.length; sent += CHUNK_BYTES) {
        const bool more = png.length - sent > CHUNK_BYTES;
        if (sent == 0)
            buffer_printf(out, "\033_Ga=t,f=100,i=%d,q=2,m=%d;", id, more);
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

static void remove_placements(int id, struct buffer *out)
{
    buffer_printf(out, "\033_Ga=d,d=i,i=%d,q=2\033\\", id);
}

static bool is_open(const struct grid *glyphs, int x, int y)
{
    return grid_cell(glyphs, x, y)->glyph == ' ';
}

static bool open_alike(const struct grid *a, int a_row, const struct grid *b, int b_row)
{
    for (int x = 0; x < a->width; x++)
        if (is_open(a, x, a_row) != is_open(b, x, b_row))
            return false;
    return true;
}

static void place_part(const struct kitty_update *update, int id, struct rect cells)
{
    const struct rect part = inset_pixels(update->inset, &update->picture->base, cells);
    if (part.width == 0 || part.height == 0)
        return;
    inset_move_cursor(update->inset, cells.x, cells.y, update->out);
    buffer_printf(update->out, "\033_Ga=p,i=%d,q=2,C=1,x=%d,y=%d,w=%d,h=%d\033\\", id, part.x,
                  part.y, part.width, part.height);
}

/* In bands of rows that have their glyphs in the same columns. */
static void place_base(const struct kitty_update *update, int id)
{
    const struct grid *glyphs = update->glyphs;
    for (int top = 0, bottom = 0; top < glyphs->height; top = bottom) {
        while (bottom < glyphs->height && open_alike(glyphs, top, glyphs, bottom))
            bottom++;
        for (int left = 0, right; left < glyphs->width; left = right + 1) {
            for (right = left; right < glyphs->width && is_open(glyphs, right, top);)
                right++;
            place_part(update, id, (struct rect){left, top, right - left, bottom - top});
        }
    }
}

static enum status replace_base(struct kitty *kitty, const struct kitty_update *update)
{
    const struct image *base = &update->picture->base;
    const int id = kitty->base_id == BASE_ID ? OTHER_BASE_ID : BASE_ID;
    struct image piece = {0};
    enum status status =
        inset_cut(base, base->palette, inset_visible(update->inset, base), ALL_OPAQUE, &piece);
    if (status == STATUS_OK)
        status = transmit(id, &piece, false, update->out);
    image_free(&piece);
    place_base(update, id);
    if (kitty->base_id)
        delete_image(kitty->base_id, update->out);
    kitty->base_id = id;
    kitty->edition = update->picture->edition;
    return status;
}

static enum status update_base(struct kitty *kitty, const struct kitty_update *update)
{
    if (!kitty->base_id || kitty->edition != update->picture->edition)
        return replace_base(kitty, update);
    for (int y = 0; y < update->glyphs->height; y++) {
        if (!open_alike(&kitty->glyphs, y, update->glyphs, y)) {
            remove_placements(kitty->base_id, update->out);
            place_base(update, kitty->base_id);
            break;
        }
    }
    return STATUS_OK;
}

/* What shows of a sprite, within its `extent`. */
static enum status cut_sprite(const struct kitty_update *update, const struct sprite *sprite,
                              struct rect extent, struct sprite *cut)
{
    const struct inset *inset = update->inset;
    const struct rect part = {extent.x - sprite->x, extent.y - sprite->y, extent.width,
                              extent.height};
    *cut = (struct sprite){.x = extent.x, .y = extent.y};
    if (inset_cut(&sprite->image, update->picture->base.palette, part, 0, &cut->image) != STATUS_OK)
        return STATUS_NO_MEMORY;
    for (int y = 0; y < extent.height; y++)
        for (int x = 0; x < extent.width; x++)
            if (!is_open(update->glyphs, (extent.x + x) / inset->cell_width,
                         (extent.y + y) / inset->cell_height))
                image_row(&cut->image, y)[x] = (uint8_t)cut->image.colours;
    return STATUS_OK;
}

static bool looks_the_same(const struct image *a, const struct image *b)
{
    return a->width == b->width && a->height == b->height && a->colours == b->colours &&
           memcmp(a->palette, b->palette, (size_t)a->colours * sizeof a->palette[0]) == 0 &&
           memcmp(a->pixels, b->pixels, (size_t)a->width * (size_t)a->height) == 0;
}

/* A placement with a number takes the place of the one before. */
static void place_sprite(const struct kitty_update *update, int id, const struct sprite *sprite)
{
    const int width = update->inset->cell_width, height = update->inset->cell_height;
    inset_move_cursor(update->inset, sprite->x / width, sprite->y / height, update->out);
    buffer_printf(update->out, "\033_Ga=p,i=%d,p=1,q=2,C=1,z=%d,X=%d,Y=%d\033\\", id, id,
                  sprite->x % width, sprite->y % height);
}

static enum status update_sprite(struct kitty *kitty, const struct kitty_update *update,
                                 size_t slot)
{
    const struct picture *picture = update->picture;
    const int id = FIRST_SPRITE_ID + (int)slot;
    struct sprite *shown = &kitty->sprites[slot];
    const struct rect extent =
        inset_sprite_extent(&picture->sprites[slot], inset_visible(update->inset, &picture->base));
    if (slot >= picture->sprite_count || extent.width == 0 || extent.height == 0) {
        if (shown->image.pixels)
            delete_image(id, update->out);
        image_free(&shown->image);
        return STATUS_OK;
    }

    struct sprite next;
    if (cut_sprite(update, &picture->sprites[slot], extent, &next) != STATUS_OK)
        return STATUS_NO_MEMORY;
    const bool is_new = !looks_the_same(&next.image, &shown->image);
    const enum status status = is_new ? transmit(id, &next.image, true, update->out) : STATUS_OK;
    if (is_new || next.x != shown->x || next.y != shown->y)
        place_sprite(update, id, &next);
    image_free(&shown->image);
    *shown = next;
    return status;
}

enum status kitty_update(struct kitty *kitty, const struct inset *inset,
                         const struct picture *picture, const struct grid *grid, struct buffer *out)
{
    struct grid glyphs = {0};
    const struct kitty_update update = {inset, picture, &glyphs, out};
    enum status status = inset_glyphs(inset, grid, &glyphs);
    if (status == STATUS_OK)
        status = update_base(kitty, &update);
    for (size_t slot = 0; status == STATUS_OK && slot < PICTURE_MAX_SPRITES; slot++)
        status = update_sprite(kitty, &update, slot);
    grid_free(&kitty->glyphs);
    kitty->glyphs = glyphs;
    return out->failed ? STATUS_NO_MEMORY : status;
}

void kitty_free(struct kitty *kitty)
{
    for (size_t slot = 0; slot < PICTURE_MAX_SPRITES; slot++)
        image_free(&kitty->sprites[slot].image);
    grid_free(&kitty->glyphs);
    *kitty = (struct kitty){0};
}
