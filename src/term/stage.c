#include "term/stage.h"

struct rect stage_visible(const struct stage *stage, const struct image *base)
{
    return (struct rect){0, 0, min_int(base->width, stage->area.width * stage->cell_width),
                         min_int(base->height, stage->area.height * stage->cell_height)};
}

struct rect stage_sprite_extent(const struct sprite *sprite, struct rect visible)
{
    const struct rect whole = {sprite->x, sprite->y, sprite->image.width, sprite->image.height};
    return rect_overlap(whole, visible);
}

enum status stage_cut(const struct image *from, const struct rgb *palette, struct rect part,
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
