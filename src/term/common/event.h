/* What a terminal reports, as plain data. */
#ifndef CHOMP3_TERM_COMMON_EVENT_H
#define CHOMP3_TERM_COMMON_EVENT_H

#include <stdbool.h>
#include <stdint.h>

#include "gfx/grid.h"

enum graphics { GRAPHICS_AUTO, GRAPHICS_NONE, GRAPHICS_KITTY, GRAPHICS_SIXEL };

/* What is known of the terminal so far. Replies that come later add to it. */
struct traits {
    int columns, rows;
    enum colour_depth depth;
    bool utf8; /* glyphs beyond ASCII can be written, and ours take one cell each */
    bool light_background;
    /* The protocol that pictures would use now: never GRAPHICS_AUTO, and GRAPHICS_NONE while the
     * cell size is unknown. */
    enum graphics graphics;
    int cell_width, cell_height; /* in pixels */
    int picture_colours;         /* the most that a picture may have */
    const char *why_no_graphics; /* a static phrase for the user, with GRAPHICS_NONE */
};

struct key {
    /* A printable key is its own text ("a", "A", "?"). The others are "Space", "Enter", "Esc",
     * "Tab", "Backspace", "Delete", "Insert", "Left", "Right", "Up", "Down", "Home", "End", "PgUp",
     * "PgDn" and "F1" on, after any of "Ctrl+", "Alt+" and "Shift+" in that order. A letter after
     * "Ctrl+" is a capital. Alt with a printable key comes as "Esc" and that key. */
    char name[24];
    uint32_t character; /* what the key types, or 0 */
};

enum mouse_action {
    MOUSE_HOVER,
    MOUSE_PRESS, /* of the left button, like the next two */
    MOUSE_DRAG,
    MOUSE_RELEASE,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
};

struct mouse {
    enum mouse_action action;
    int x, y; /* the cell, from 0 */
};

enum event_kind {
    EVENT_KEY,
    EVENT_MOUSE,
    EVENT_PASTE,
    EVENT_TRAITS, /* a resize, or a reply that changed the traits */
    EVENT_END,    /* the link dropped, or a signal asked the program to end */
};

struct event {
    enum event_kind kind;
    union {
        struct key key;
        struct mouse mouse;
        const char *pasted; /* raw, and good until the next event is read */
        struct traits traits;
    };
};

#endif
