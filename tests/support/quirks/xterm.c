#include "support/quirks/xterm.h"

#include <stdlib.h>
#include <string.h>

#include "support/test.h"

static struct rgba *pixel_of(const struct bitmap *bitmap, int x, int y)
{
    return &bitmap->pixels[(y - bitmap->extent.y) * bitmap->extent.width + x - bitmap->extent.x];
}

static void overlay(const struct bitmap *onto, const struct bitmap *from)
{
    const struct rect part = rect_overlap(onto->extent, from->extent);
    for (int y = part.y; y < part.y + part.height; y++)
        for (int x = part.x; x < part.x + part.width; x++)
            if (pixel_of(from, x, y)->alpha)
                *pixel_of(onto, x, y) = *pixel_of(from, x, y);
}

static void erase(const struct bitmap *bitmap, struct rect part)
{
    part = rect_overlap(part, bitmap->extent);
    for (int y = part.y; part.width > 0 && y < part.y + part.height; y++)
        memset(pixel_of(bitmap, part.x, y), 0, (size_t)part.width * sizeof(struct rgba));
}

void xterm_slots_add(struct xterm_slots *slots, const struct bitmap *screen, struct rect part)
{
    if (slots->count == XTERM_SLOTS) {
        struct bitmap *highest = slots->images;
        for (int at = 1; at < slots->count; at++)
            if (slots->images[at].extent.y < highest->extent.y)
                highest = &slots->images[at];
        free(highest->pixels);
        memmove(highest, highest + 1,
                (size_t)(&slots->images[--slots->count] - highest) * sizeof *highest);
    }
    struct bitmap *image = &slots->images[slots->count++];
    *image = (struct bitmap){part,
                             calloc((size_t)part.width * (size_t)part.height, sizeof(struct rgba))};
    require(image->pixels, "out of memory");
    overlay(image, screen);
}

void xterm_slots_erase(struct xterm_slots *slots, struct rect part)
{
    for (int at = 0; at < slots->count; at++)
        erase(&slots->images[at], part);
}

void xterm_slots_scroll(struct xterm_slots *slots, int pixels)
{
    for (int at = 0; at < slots->count; at++)
        slots->images[at].extent.y -= pixels;
}

void xterm_slots_repaint(const struct xterm_slots *slots, struct bitmap *screen)
{
    erase(screen, screen->extent);
    for (int at = 0; at < slots->count; at++)
        overlay(screen, &slots->images[at]);
}

void xterm_slots_free(struct xterm_slots *slots)
{
    while (slots->count > 0)
        free(slots->images[--slots->count].pixels);
}
