/* A terminal in memory: libvterm for the text, a decoder for images, and answers to queries. */
#ifndef CHOMP3_TESTS_SUPPORT_EMULATOR_H
#define CHOMP3_TESTS_SUPPORT_EMULATOR_H

#include "base/text.h"
#include "gfx/grid.h"
#include "support/quirks/kitty.h"
#include "support/quirks/xterm.h"

enum { EMULATOR_CELL_WIDTH = 8, EMULATOR_CELL_HEIGHT = 16 };

/* What kind of terminal it is. {0} is dark and shows text alone. */
struct model {
    bool kitty, sixel;
    bool light;
    bool tells_cell_size; /* when asked */
    int sixel_limit;      /* pixels a side; 0 for 1000 */
    int sixel_colours;    /* 0 for 256 */
    const char *name;     /* NULL for one that no program knows */
    enum dialect dialect;
    bool placeholders;
    bool sixel_replaces_cells; /* as in mlterm: what an image leaves clear is erased */
    bool keeps_few_images;     /* as xterm does */
    bool wide_glyphs;          /* all beyond ASCII take two cells */
    bool one_screen;           /* as GNU screen by default */
};

struct modes {
    bool second_screen, hidden_cursor, paste;
    bool clicks, drags, hovers, sgr_mouse;
    bool margins;   /* only a part of the screen scrolls */
    bool mid_frame; /* between the brackets of synchronized output */
};

struct emulator {
    struct model model;
    int columns, rows;
    bool lenient; /* frames may be for another size, as while it is being resized */
    struct modes modes;
    struct images images;
    struct virtual_images virtual_images;
    struct xterm_slots slots;
    struct buffer replies;   /* for the owner to pass on and clear */
    struct buffer clipboard; /* in base64, as OSC 52 brought it */
    int frames;              /* synchronized ones that have ended */
    int kitty_commands;      /* queries included */

    struct VTerm *vterm;
    struct buffer sequence;         /* the escape sequence under way */
    char character[UTF8_MAX_BYTES]; /* the one under way */
    size_t character_length;
    char last_byte; /* of text */
    struct buffer text;
};

/* The emulator must not move afterwards. */
void emulator_start(struct emulator *emulator, struct model model, int columns, int rows);
void emulator_free(struct emulator *emulator);

void emulator_write(struct emulator *emulator, const char *bytes, size_t length);
void emulator_resize(struct emulator *emulator, int columns, int rows);

struct cell emulator_cell(const struct emulator *emulator, int x, int y);

/* A blank shows nothing of its style but the background. */
bool cells_look_alike(struct cell a, struct cell b);

/* The colour of a pixel, through a placeholder too; false where there is none. */
bool emulator_pixel(const struct emulator *emulator, int x, int y, struct rgb *colour);

/* A line for each row. It is good until the next call. */
const char *emulator_text(struct emulator *emulator);

#endif
