#include "term/pixels/kitty.h"

#include <stdio.h>
#include <string.h>

#include "term/pixels/kitty_command.h"

/* The base takes two ids in turn, so that the new one shows before the old one goes. */
enum { BASE_ID = 1, OTHER_BASE_ID = 2, FIRST_SPRITE_ID = 3 };

/* Each placement has a number of its own: WezTerm keeps only one that has none, and iTerm2 only one
 * of each number, whatever the image. A sprite's is its id, and those of the bases come after. */
enum { FIRST_PART_NUMBER = FIRST_SPRITE_ID + PICTURE_MAX_SPRITES };

struct kitty_update {
    const struct inset *inset;
    const struct picture *picture;
    const struct grid *glyphs;
    struct buffer *out;
};

static enum status transmit(int id, const struct image *image, bool transparent, struct buffer *out)
{
    char keys[32];
    snprintf(keys, sizeof keys, "a=t,i=%d", id);
    return kitty_transmit(KITTY_DIRECT, keys, image, transparent, out);
}

static int part_number(int id, int part)
{
    return FIRST_PART_NUMBER + 2 * part + (id - BASE_ID);
}

/* Shows `pixels` of an image, from the corner of a cell on, in place of the placement that has this
 * number. The terminal is told the cells that they fill, in case it has other ideas of a pixel. */
static void place(const struct kitty_update *update, int id, int number, struct rect pixels, int x,
                  int y)
{
    const int width = update->inset->cell_width, height = update->inset->cell_height;
    inset_move_cursor(update->inset, x, y, update->out);
    buffer_printf(update->out, "\033_Ga=p,i=%d,p=%d,q=2,C=1,x=%d,y=%d,w=%d,h=%d", id, number,
                  pixels.x, pixels.y, pixels.width, pixels.height);
    if (pixels.width % width == 0 && pixels.height % height == 0)
        buffer_printf(update->out, ",c=%d,r=%d", pixels.width / width, pixels.height / height);
    if (id >= FIRST_SPRITE_ID)
        buffer_printf(update->out, ",z=%d", id);
    buffer_printf(update->out, "\033\\");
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

/* In bands of rows that have their glyphs in the same columns. Returns the number of parts. */
static int place_base(const struct kitty_update *update, int id)
{
    const struct grid *glyphs = update->glyphs;
    int parts = 0;
    for (int top = 0, bottom = 0; top < glyphs->height; top = bottom) {
        while (bottom < glyphs->height && open_alike(glyphs, top, glyphs, bottom))
            bottom++;
        for (int left = 0, right; left < glyphs->width; left = right + 1) {
            for (right = left; right < glyphs->width && is_open(glyphs, right, top);)
                right++;
            const struct rect cells = {left, top, right - left, bottom - top};
            const struct rect pixels = inset_pixels(update->inset, &update->picture->base, cells);
            if (pixels.width > 0 && pixels.height > 0)
                place(update, id, part_number(id, parts++), pixels, left, top);
        }
    }
    return parts;
}

/* One by one, since iTerm2 deletes the image too if all its placements are removed at once. */
static void rearrange_base(struct kitty *kitty, const struct kitty_update *update)
{
    const int parts = place_base(update, kitty->base_id);
    for (int part = parts; part < kitty->base_parts; part++)
        buffer_printf(update->out, "\033_Ga=d,d=i,i=%d,p=%d,q=2\033\\", kitty->base_id,
                      part_number(kitty->base_id, part));
    kitty->base_parts = parts;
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
    kitty->base_parts = place_base(update, id);
    if (kitty->base_id)
        kitty_delete(KITTY_DIRECT, (uint32_t)kitty->base_id, update->out);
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
            rearrange_base(kitty, update);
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

/* WezTerm tears a placement that starts within a cell. So a sprite goes out with a clear margin, a
 * cell wide, of which each placement takes enough to fill whole cells. */
static enum status transmit_sprite(const struct kitty_update *update, int id,
                                   const struct image *image)
{
    const int width = update->inset->cell_width, height = update->inset->cell_height;
    struct image padded = *image;
    padded.pixels = NULL;
    if (image_reset(&padded, image->width + 2 * width, image->height + 2 * height) != STATUS_OK)
        return STATUS_NO_MEMORY;
    memset(padded.pixels, image->colours, (size_t)padded.width * (size_t)padded.height);
    for (int y = 0; y < image->height; y++)
        memcpy(image_row(&padded, height + y) + width, image_row(image, y), (size_t)image->width);
    const enum status status = transmit(id, &padded, true, update->out);
    image_free(&padded);
    return status;
}

static void place_sprite(const struct kitty_update *update, int id, const struct sprite *sprite)
{
    const int width = update->inset->cell_width, height = update->inset->cell_height;
    const int left = sprite->x % width, top = sprite->y % height;
    const int columns = (left + sprite->image.width + width - 1) / width;
    const int rows = (top + sprite->image.height + height - 1) / height;
    place(update, id, id, (struct rect){width - left, height - top, columns * width, rows * height},
          sprite->x / width, sprite->y / height);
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
            kitty_delete(KITTY_DIRECT, (uint32_t)id, update->out);
        image_free(&shown->image);
        return STATUS_OK;
    }

    struct sprite next;
    if (cut_sprite(update, &picture->sprites[slot], extent, &next) != STATUS_OK)
        return STATUS_NO_MEMORY;
    const bool is_new = !looks_the_same(&next.image, &shown->image);
    const enum status status = is_new ? transmit_sprite(update, id, &next.image) : STATUS_OK;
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
