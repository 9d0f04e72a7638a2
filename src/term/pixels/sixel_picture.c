#include "term/pixels/sixel_picture.h"

#include <string.h>

#include "base/text.h"
#include "term/common/sgr.h"
#include "term/pixels/encode.h"

/* xterm's default. It drops a larger image without a word. */
enum { USUAL_LIMIT = 1000 };

enum { MAX_PATCHES = 2 * PICTURE_MAX_SPRITES };

struct sixel_update {
    const struct inset *inset;
    struct patch_limit limit;
    const struct patches *shown, *next;
    struct buffer *out;
};

/* Rectangles of cells, counted from the corner of the inset. */
struct damage {
    struct rect rects[MAX_PATCHES];
    int count;
};

static enum status compose(const struct inset *inset, const struct picture *picture,
                           const struct grid *grid, struct patches *next)
{
    const struct rect visible = inset_visible(inset, &picture->base);
    if (image_reset(&next->pixels, visible.width, visible.height) != STATUS_OK ||
        inset_glyphs(inset, grid, &next->glyphs) != STATUS_OK)
        return STATUS_NO_MEMORY;
    next->edition = picture->edition;
    memcpy(next->pixels.palette, picture->base.palette, sizeof next->pixels.palette);
    for (int y = 0; y < visible.height; y++)
        memcpy(image_row(&next->pixels, y), image_row(&picture->base, y), (size_t)visible.width);

    for (size_t at = 0; at < picture->sprite_count; at++) {
        const struct sprite *sprite = &picture->sprites[at];
        const struct rect extent = inset_sprite_extent(sprite, visible);
        for (int y = extent.y; y < extent.y + extent.height; y++) {
            for (int x = extent.x; x < extent.x + extent.width; x++) {
                const uint8_t colour = image_row(&sprite->image, y - sprite->y)[x - sprite->x];
                if (colour != 0)
                    image_row(&next->pixels, y)[x] = colour;
            }
        }
    }
    return STATUS_OK;
}

static bool same_base(const struct sixel_update *update)
{
    return update->shown->pixels.pixels && update->shown->edition == update->next->edition;
}

static bool pixels_differ(const struct sixel_update *update, struct rect cells)
{
    const struct image *old = &update->shown->pixels, *new = &update->next->pixels;
    const struct rect part = inset_pixels(update->inset, new, cells);
    for (int y = part.y; part.width > 0 && y < part.y + part.height; y++)
        if (memcmp(image_row(old, y) + part.x, image_row(new, y) + part.x, (size_t)part.width) != 0)
            return true;
    return false;
}

static bool glyphs_differ(const struct sixel_update *update, struct rect cells)
{
    const struct grid *old = &update->shown->glyphs, *new = &update->next->glyphs;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (!cell_equal(*grid_cell(old, x, y), *grid_cell(new, x, y)))
                return true;
    return false;
}

static struct rect rect_around(struct rect a, struct rect b)
{
    const int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (struct rect){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                         max_int(a.y + a.height, b.y + b.height) - y};
}

/* Each patch pays for a palette, so a cell joins the patches that it touches. */
static void add_damage(struct damage *damage, struct rect rect)
{
    for (int at = 0; at < damage->count; at++) {
        const struct rect halo = {rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2};
        const struct rect shared = rect_overlap(halo, damage->rects[at]);
        if ((shared.width > 0 && shared.height > 0) || damage->count == MAX_PATCHES) {
            rect = rect_around(rect, damage->rects[at]);
            damage->rects[at] = damage->rects[--damage->count];
            at = -1;
        }
    }
    damage->rects[damage->count++] = rect;
}

static struct damage find_damage(const struct sixel_update *update)
{
    const int columns = update->inset->area.width, rows = update->inset->area.height;
    if (!same_base(update))
        return (struct damage){{{0, 0, columns, rows}}, 1};
    struct damage damage = {0};
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            const struct rect cell = {x, y, 1, 1};
            if (glyphs_differ(update, cell) || pixels_differ(update, cell))
                add_damage(&damage, cell);
        }
    }
    return damage;
}

/* Writes the glyphs within `cells`; with `rub_out`, blanks in their place. */
static void write_glyphs(const struct inset *inset, const struct grid *glyphs, struct rect cells,
                         bool rub_out, struct buffer *out)
{
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        const struct cell *before = NULL;
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const struct cell *cell = grid_cell(glyphs, x, y);
            if (cell->glyph == ' ' || cell->glyph == GLYPH_COVERED) {
                before = NULL;
                continue;
            }
            if (!before)
                inset_move_cursor(inset, x, y, out);
            sgr_change(before ? &before->style : NULL, cell->style, out);
            char text[UTF8_MAX_BYTES];
            buffer_append(out, text,
                          utf8_encode(rub_out ? ' ' : glyph_to_write(cell->glyph), text));
            before = cell;
        }
    }
}

/* Makes transparent what the terminal already shows of a piece. That takes a spare colour. */
static enum status keep_changes(const struct sixel_update *update, struct rect part,
                                struct image *piece)
{
    struct image changes = *piece;
    *piece = (struct image){0};
    for (int y = 0; y < part.height; y++) {
        const uint8_t *old = image_row(&update->shown->pixels, part.y + y) + part.x;
        const uint8_t *new = image_row(&update->next->pixels, part.y + y) + part.x;
        for (int x = 0; x < part.width; x++)
            if (old[x] == new[x])
                image_row(&changes, y)[x] = (uint8_t)changes.colours;
    }
    const struct rect whole = {0, 0, part.width, part.height};
    const enum status status = inset_cut(&changes, changes.palette, whole, changes.colours, piece);
    image_free(&changes);
    return status;
}

static enum status send_tile(const struct sixel_update *update, struct rect cells,
                             bool only_changes)
{
    const struct image *pixels = &update->next->pixels;
    const struct rect part = inset_pixels(update->inset, pixels, cells);
    if (part.width == 0 || part.height == 0)
        return STATUS_OK;
    struct image piece = {0};
    enum status status = inset_cut(pixels, pixels->palette, part, ALL_OPAQUE, &piece);
    if (status == STATUS_OK && only_changes && piece.colours < IMAGE_MAX_COLOURS)
        status = keep_changes(update, part, &piece);
    inset_move_cursor(update->inset, cells.x, cells.y, update->out);
    if (status == STATUS_OK)
        status = encode_sixel(&piece, update->out);
    image_free(&piece);
    return status;
}

static enum status send_patch(const struct sixel_update *update, struct rect cells)
{
    const struct inset *inset = update->inset;
    const struct patch_limit limit = update->limit;
    const int columns = max_int(1, (limit.width ? limit.width : USUAL_LIMIT) / inset->cell_width);
    const int rows = max_int(1, (limit.height ? limit.height : USUAL_LIMIT) / inset->cell_height);
    const bool only_changes = same_base(update) && !glyphs_differ(update, cells);

    /* Some terminals keep text beneath an image, or even above it. */
    if (!only_changes && update->shown->glyphs.cells)
        write_glyphs(inset, &update->shown->glyphs, cells, true, update->out);
    enum status status = STATUS_OK;
    for (int y = cells.y; y < cells.y + cells.height; y += rows)
        for (int x = cells.x; status == STATUS_OK && x < cells.x + cells.width; x += columns)
            status = send_tile(update, rect_overlap(cells, (struct rect){x, y, columns, rows}),
                               only_changes);
    write_glyphs(inset, &update->next->glyphs, cells, false, update->out);
    return status;
}

enum status patches_update(struct patches *shown, const struct inset *inset,
                           struct patch_limit limit, const struct picture *picture,
                           const struct grid *grid, struct buffer *out)
{
    struct patches next = {0};
    const struct sixel_update update = {inset, limit, shown, &next, out};
    enum status status = compose(inset, picture, grid, &next);
    const struct damage damage = status == STATUS_OK ? find_damage(&update) : (struct damage){0};
    for (int at = 0; status == STATUS_OK && at < damage.count; at++)
        status = send_patch(&update, damage.rects[at]);
    patches_free(shown);
    *shown = next;
    return out->failed ? STATUS_NO_MEMORY : status;
}

void patches_free(struct patches *shown)
{
    image_free(&shown->pixels);
    grid_free(&shown->glyphs);
}
