/* An image, of at least one pixel, in the formats that terminals read. Each function appends to
 * `out`, and gives STATUS_UNSUPPORTED in a build without its library. A pixel whose number is just
 * past the palette is transparent. */
#ifndef CHOMP3_TERM_PIXELS_ENCODE_H
#define CHOMP3_TERM_PIXELS_ENCODE_H

#include "base/buffer.h"
#include "gfx/image.h"

/* Without `transparent` there must be no such pixel. */
enum status encode_png(const struct image *image, bool transparent, struct buffer *out);

/* The whole escape sequence, for an image with at least one colour. */
enum status encode_sixel(const struct image *image, bool transparent, struct buffer *out);

#endif
