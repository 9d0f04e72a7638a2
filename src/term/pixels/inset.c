#include "term/pixels/inset.h"

void inset_move_cursor(const struct inset *inset, int x, int y, struct buffer *out)
{
    buffer_printf(out, "\033[%d;%dH", inset->area.y + y + 1, inset->area.x + x + 1);
}

enum status inset_glyphs(const struct inset *inset, const struct grid *grid, struct grid *glyphs)
{
    const struct rect area = inset->area;
    if (grid_reset(glyphs, area.width, area.height, (struct style){0}) != STATUS_OK)
        return STATUS_NO_MEMORY;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            if (grid_cell(grid, area.x + x, area.y + y)->glyph != ' ')
                *grid_cell(glyphs, x, y) = *grid_cell(grid, area.x + x, area.y + y);
    return STATUS_OK;
}

struct rect inset_pixels(const struct inset *inset, const struct image *image, struct rect cells)
{
    const int width = inset->cell_width, height = inset->cell_height;
    const struct rect all = {cells.x * width, cells.y * height, cells.width * width,
                             cells.height * height};
    return rect_overlap(all, (struct rect){0, 0, image->width, image->height});
}

struct rect inset_visible(const struct inset *inset, const struct image *base)
{
    return inset_pixels(inset, base, (struct rect){0, 0, inset->area.width, inset->area.height});
}

struct rect inset_sprite_extent(const struct sprite *sprite, struct rect visible)
{
    const struct rect whole = {sprite->x, sprite->y, sprite->image.width, sprite->image.height};
    return rect_overlap(whole, visible);
}

enum status inset_cut(const struct image *from, const struct rgb *palette, struct rect part,
                      int transparent, struct image *piece)
{
    if (image_reset(piece, part.width, part.height) != STATUS_OK)
        return STATUS_NO_MEMORY;
    bool used[IMAGE_MAX_COLOURS] = {false};
    for (int y = 0; y < part.height; y++) {
        const uint8_t *row = image_row(from, part.y + y) + part.x;
        for (int x = 0; x < part.width; x++)
            used[row[x]] = true;
    }
    uint8_t renumbered[IMAGE_MAX_COLOURS] = {0};
    piece->colours = 0;
    for (int colour = 0; colour < IMAGE_MAX_COLOURS; colour++) {
        if (used[colour] && colour != transparent) {
            renumbered[colour] = (uint8_t)piece->colours;
            piece->palette[piece->colours++] = palette[colour];
        }
    }
    if (transparent != ALL_OPAQUE)
        renumbered[transparent] = (uint8_t)piece->colours;
    for (int y = 0; y < part.height; y++) {
        const uint8_t *row = image_row(from, part.y + y) + part.x;
        uint8_t *copy = image_row(piece, y);
        for (int x = 0; x < part.width; x++)
            copy[x] = renumbered[row[x]];
    }
    return STATUS_OK;
}
