/* The inset: where a picture stands on the screen. Also the cutting that both protocols need. */
#ifndef CHOMP3_TERM_PIXELS_INSET_H
#define CHOMP3_TERM_PIXELS_INSET_H

#include <stdbool.h>

#include "base/buffer.h"
#include "gfx/grid.h"
#include "gfx/image.h"
#include "gfx/rect.h"

struct inset {
    struct rect area; /* in cells */
    int cell_width, cell_height;
};

/* A no-break space hides the picture. It goes out as a space, which any locale has. */
static inline uint32_t glyph_to_write(uint32_t glyph)
{
    return glyph == U'\u00A0' ? ' ' : glyph;
}

/* Cells and pixels count from the corner of the inset. */

void inset_move_cursor(const struct inset *inset, int x, int y, struct buffer *out);

/* Copies the inset's part of a grid, in which it must lie. All blanks become alike. */
enum status inset_glyphs(const struct inset *inset, const struct grid *grid, struct grid *glyphs);

/* The pixels that an image has in these cells. */
struct rect inset_pixels(const struct inset *inset, const struct image *image, struct rect cells);

/* The pixels of the base that fit in the inset. */
struct rect inset_visible(const struct inset *inset, const struct image *base);

/* The pixels of a sprite that fall within `visible`. */
struct rect inset_sprite_extent(const struct sprite *sprite, struct rect visible);

enum { ALL_OPAQUE = -1 };

/* Copies `part` of an image, with a palette of only the colours that it uses: a full one would
 * outweigh a small piece. Pixels of the colour `transparent` get the number after its last. */
enum status inset_cut(const struct image *from, const struct rgb *palette, struct rect part,
                      int transparent, struct image *piece);

#endif
