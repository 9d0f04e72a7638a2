#include "term/pixels/flat.h"

#include <string.h>

enum status flat_compose(const struct inset *inset, const struct picture *picture,
                         const struct grid *grid, struct flat *flat)
{
    const struct rect visible = inset_visible(inset, &picture->base);
    if (image_reset(&flat->pixels, visible.width, visible.height) != STATUS_OK ||
        inset_glyphs(inset, grid, &flat->glyphs) != STATUS_OK)
        return STATUS_NO_MEMORY;
    flat->edition = picture->edition;
    memcpy(flat->pixels.palette, picture->base.palette, sizeof flat->pixels.palette);
    for (int y = 0; y < visible.height; y++)
        memcpy(image_row(&flat->pixels, y), image_row(&picture->base, y), (size_t)visible.width);

    for (size_t at = 0; at < picture->sprite_count; at++) {
        const struct sprite *sprite = &picture->sprites[at];
        const struct rect extent = inset_sprite_extent(sprite, visible);
        for (int y = extent.y; y < extent.y + extent.height; y++) {
            for (int x = extent.x; x < extent.x + extent.width; x++) {
                const uint8_t colour = image_row(&sprite->image, y - sprite->y)[x - sprite->x];
                if (colour != 0)
                    image_row(&flat->pixels, y)[x] = colour;
            }
        }
    }
    return STATUS_OK;
}

void flat_free(struct flat *flat)
{
    image_free(&flat->pixels);
    grid_free(&flat->glyphs);
}

bool flat_has_base_of(const struct flat *a, const struct flat *b)
{
    return a->pixels.pixels && b->pixels.pixels && a->edition == b->edition;
}

bool flat_differs(const struct flat *flat, const struct image *other, const struct inset *inset,
                  struct rect cells)
{
    const struct rect part = inset_pixels(inset, &flat->pixels, cells);
    for (int y = part.y; part.width > 0 && y < part.y + part.height; y++)
        if (memcmp(image_row(&flat->pixels, y) + part.x, image_row(other, y) + part.x,
                   (size_t)part.width) != 0)
            return true;
    return false;
}

static struct rect rect_around(struct rect a, struct rect b)
{
    const int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (struct rect){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                         max_int(a.y + a.height, b.y + b.height) - y};
}

void damage_add(struct damage *damage, int x, int y)
{
    struct rect rect = {x, y, 1, 1};
    for (int at = 0; at < damage->count; at++) {
        const struct rect halo = {rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2};
        const struct rect shared = rect_overlap(halo, damage->rects[at]);
        if ((shared.width > 0 && shared.height > 0) || damage->count == DAMAGE_MAX_RECTS) {
            rect = rect_around(rect, damage->rects[at]);
            damage->rects[at] = damage->rects[--damage->count];
            at = -1;
        }
    }
    damage->rects[damage->count++] = rect;
}
