/* The sixel images from which xterm repaints its window. It keeps 16, and to make room drops the
 * highest. Erasing frees none. */
#ifndef CHOMP3_TESTS_SUPPORT_QUIRKS_XTERM_H
#define CHOMP3_TESTS_SUPPORT_QUIRKS_XTERM_H

#include "support/images.h"

enum { XTERM_SLOTS = 16 };

/* {0} has none. The oldest is first, and all places are in pixels. */
struct xterm_slots {
    struct bitmap images[XTERM_SLOTS];
    int count;
};

/* Keeps what this part of the screen now shows. */
void xterm_slots_add(struct xterm_slots *slots, const struct bitmap *screen, struct rect part);
void xterm_slots_erase(struct xterm_slots *slots, struct rect part);

/* They all move up, whichever rows scroll. */
void xterm_slots_scroll(struct xterm_slots *slots, int pixels);

void xterm_slots_repaint(const struct xterm_slots *slots, struct bitmap *screen);
void xterm_slots_free(struct xterm_slots *slots);

#endif
