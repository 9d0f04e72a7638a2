#include "term/pixels/sixel_picture.h"

#include "base/text.h"
#include "term/common/sgr.h"
#include "term/pixels/encode.h"

/* xterm's default. It drops a larger image without a word. */
enum { USUAL_LIMIT = 1000 };

struct sixel_update {
    const struct inset *inset;
    struct patch_limit limit;
    const struct flat *shown, *next;
    int *images;
    struct buffer *out;
};

static bool glyphs_differ(const struct sixel_update *update, struct rect cells)
{
    const struct grid *old = &update->shown->glyphs, *new = &update->next->glyphs;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (!cell_equal(*grid_cell(old, x, y), *grid_cell(new, x, y)))
                return true;
    return false;
}

static struct damage find_damage(const struct sixel_update *update)
{
    const int columns = update->inset->area.width, rows = update->inset->area.height;
    if (!flat_has_base_of(update->shown, update->next))
        return (struct damage){{{0, 0, columns, rows}}, 1};
    struct damage damage = {0};
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            const struct rect cell = {x, y, 1, 1};
            if (glyphs_differ(update, cell) ||
                flat_differs(update->next, &update->shown->pixels, update->inset, cell))
                damage_add(&damage, x, y);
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
    const bool transparent = only_changes && piece.colours < IMAGE_MAX_COLOURS;
    if (status == STATUS_OK && transparent)
        status = keep_changes(update, part, &piece);
    /* A patch of several tiles may have one that is all as it was, and so has no colour. */
    if (status == STATUS_OK && piece.colours > 0) {
        inset_move_cursor(update->inset, cells.x, cells.y, update->out);
        status = encode_sixel(&piece, transparent, update->out);
        ++*update->images;
    }
    image_free(&piece);
    return status;
}

static enum status send_patch(const struct sixel_update *update, struct rect cells)
{
    const struct inset *inset = update->inset;
    const struct patch_limit limit = update->limit;
    const int columns = max_int(1, (limit.width ? limit.width : USUAL_LIMIT) / inset->cell_width);
    const int rows = max_int(1, (limit.height ? limit.height : USUAL_LIMIT) / inset->cell_height);

    const bool same_glyphs = update->shown->glyphs.cells && !glyphs_differ(update, cells);
    const bool only_changes =
        limit.blends && same_glyphs && flat_has_base_of(update->shown, update->next);

    /* Some terminals keep text beneath an image, or even above it. */
    if (update->shown->glyphs.cells && !same_glyphs)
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
    struct flat next = {0};
    const struct sixel_update update = {inset, limit, &shown->flat, &next, &shown->images, out};
    enum status status = flat_compose(inset, picture, grid, &next);
    const struct damage damage = status == STATUS_OK ? find_damage(&update) : (struct damage){0};
    for (int at = 0; status == STATUS_OK && at < damage.count; at++)
        status = send_patch(&update, damage.rects[at]);
    flat_free(&shown->flat);
    shown->flat = next;
    return out->failed ? STATUS_NO_MEMORY : status;
}

void patches_start_over(struct patches *shown)
{
    image_free(&shown->flat.pixels);
    shown->images = 0;
}

void patches_free(struct patches *shown)
{
    flat_free(&shown->flat);
    shown->images = 0;
}
