/* The images on a terminal's screen, decoded from kitty commands and from sixel. Whatever breaks
 * the rules of a protocol fails the test. */
#ifndef CHOMP3_TESTS_SUPPORT_IMAGES_H
#define CHOMP3_TESTS_SUPPORT_IMAGES_H

#include "base/buffer.h"
#include "gfx/image.h"
#include "gfx/rect.h"
#include "term/common/event.h"

struct rgba {
    uint8_t red, green, blue, alpha;
};

struct bitmap {
    struct rect extent; /* on the screen */
    struct rgba *pixels;
};

enum { IMAGES_MAX_ID = 64, IMAGES_MAX_PLACEMENTS = 512 };

struct placement {
    long id, number, depth;
    struct rect extent; /* on the screen */
    int x, y;           /* of its corner within the image */
};

/* {0} has no size. All places are in pixels. */
struct images {
    struct bitmap painted;               /* by sixel, over the whole screen */
    struct bitmap stored[IMAGES_MAX_ID]; /* kitty's, by id */
    struct placement placements[IMAGES_MAX_PLACEMENTS];
    int placement_count;
    struct buffer keys, payload; /* of an image that is arriving in chunks */
};

/* Has this build the library for a protocol? Then so has the program under test. */
bool images_supported(enum graphics protocol);

void images_resize(struct images *images, int width, int height);
void images_free(struct images *images);

/* A command, from after its "ESC _ G" to before its ST, with the cursor at `x`, `y`. */
void images_kitty(struct images *images, const char *command, int x, int y);
void images_delete_kitty(struct images *images);

/* A whole sixel sequence, which may use so many colours. Returns what it covers. */
struct rect images_sixel(struct images *images, const struct buffer *sequence, int colours, int x,
                         int y);
void images_erase(struct images *images, struct rect part);

/* The topmost colour; false where there is none. */
bool images_pixel(const struct images *images, int x, int y, struct rgb *colour);
bool images_are_gone(const struct images *images);

/* Sixel gives colours in per cent, which loses a little. */
bool images_colours_match(struct rgb a, struct rgb b);

#endif
