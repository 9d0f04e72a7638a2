/* Display modes: from the facts of a dot to its mark. Glyphs, pixels, files and tables all read
 * this one description. */
#ifndef CHOMP3_VIEW_MODEL_MODE_H
#define CHOMP3_VIEW_MODEL_MODE_H

#include "sheet/sheet.h"
#include "view/model/theme.h"

enum mode {
#define MODE(id, name, key, summary, ...) id,
#include "view/model/modes.def"
#undef MODE
    MODE_COUNT
};

struct mode_info {
    const char *name, *key, *summary;
    enum quantity quantity;

    /* What it marks besides the P dots. */
    const char *value, *formula; /* the name and the meaning of the value that it shades dots by */
    bool guides, trail;
    unsigned moves; /* MOVE_BIT() of each whose wins it marks */

    /* The words of its legend. */
    const char *red, *blue, *unmarked, *unmarked_in_print;
};

const struct mode_info *mode_info(enum mode mode);

/* In rising priority: where marks compete for a cell or a pixel, the later one shows. */
enum mark_shape {
    MARK_NONE,
    MARK_DOT,
    MARK_TRAIL,
    MARK_DONUT,
    MARK_HEXAGON,
    MARK_P,
};

struct mark {
    enum mark_shape shape;
    enum role role;     /* a P dot on a guide takes the guide's */
    struct shade shade; /* with ROLE_SHADE; its value is the dot's, or the age of a trail */
};

struct mark mode_mark(enum mode mode, const struct sheet *sheet, const struct facts *facts);

/* MOVE_BIT() of each move whose wins the mode marks; 0 if it marks by something else. */
unsigned mode_moves(enum mode mode);

/* ROLE_RED or ROLE_BLUE. */
enum role mode_move_role(enum move_type move);

/* Whether the mode shows this thin set. */
bool mode_shows(enum mode mode, enum feature feature);

/* Whether it marks nothing else. */
bool mode_is_thin(enum mode mode);

enum { LEGEND_MAX_ENTRIES = 5 };

/* An entry whose mark has ROLE_SHADE stands for the whole scale, from shade.low to shade.high. */
struct legend_entry {
    struct mark mark;
    const char *text;
};

/* Returns the number of entries. */
size_t mode_legend(enum mode mode, const struct sheet *sheet,
                   struct legend_entry entries[LEGEND_MAX_ENTRIES]);

#endif
