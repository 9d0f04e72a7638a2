/* Display modes: from the facts of a dot to its mark, for cells, pixels, files and tables alike. */
#ifndef CHOMP3_VIEW_MODEL_MODE_H
#define CHOMP3_VIEW_MODEL_MODE_H

#include "sheet/sheet.h"
#include "view/model/mark.h"

enum mode {
#define MODE(id, name, key, summary, ...) id,
#include "view/model/modes.def"
#undef MODE
    MODE_COUNT
};

enum mode_group { MODE_GROUP_OUTCOME, MODE_GROUP_NUMBERS, MODE_GROUP_MOVES, MODE_GROUP_COUNT };

/* Its heading in a menu. */
const char *mode_group_title(enum mode_group group);

enum { MODE_TITLE_COLUMNS = 22 };

struct mode_info {
    const char *name, *key, *summary;
    const char *title; /* in plain words, within MODE_TITLE_COLUMNS */
    enum mode_group group;
    enum quantity quantity;

    /* What it marks besides the P dots. */
    const char *value, *formula; /* the name and the meaning of the value that it shades dots by */
    bool guides, trail, changes;
    unsigned moves; /* MOVE_BIT() of each whose wins it marks */
    bool by_row;    /* it colours those by the row bitten, not red and blue */

    /* The words of its legend. */
    const char *red, *blue, *unmarked, *unmarked_in_print;
};

const struct mode_info *mode_info(enum mode mode);

/* Refuses, with the reason, a mode that makes no sense on the subject, whose own quantity does not
 * matter. MODE_BASIC suits every subject that can be solved. */
enum status mode_check(enum mode mode, const struct subject *subject, struct cause *cause);

static inline bool mode_suits(enum mode mode, const struct subject *subject)
{
    struct cause ignored;
    return mode_check(mode, subject, &ignored) == STATUS_OK;
}

struct mark mode_mark(enum mode mode, const struct sheet *sheet, const struct facts *facts);

/* The mark of a dot that has this feature and no other; for the trail, at age 1. */
struct mark feature_mark(enum feature feature);

/* MOVE_BIT() of each move whose wins the mode marks; 0 if it marks by something else. */
static inline unsigned mode_moves(enum mode mode)
{
    return mode_info(mode)->moves;
}

/* Whether it gives every dot a number, of which a range can be highlighted. */
static inline bool mode_has_numbers(enum mode mode)
{
    return mode_info(mode)->quantity != QUANTITY_OUTCOME;
}

/* ROLE_RED or ROLE_BLUE. */
enum role mode_move_role(enum move_type move);

/* Whether the mode gives P dots more than one mark, so that each needs its facts. */
static inline bool mode_sorts_p_dots(enum mode mode)
{
    return mode_info(mode)->changes;
}

bool mode_shows(enum mode mode, enum feature feature);

enum { LEGEND_MAX_ENTRIES = 10 };

/* An entry whose mark has ROLE_SHADE stands for the whole scale, from shade.low to shade.high. */
struct legend_entry {
    struct mark mark;
    const char *text;
    const char *in_print; /* for the reader of a paper, if not `text` */
    const char *brief;    /* where room is short, if not `text` */
    const char *formula;  /* of a guide, whose `in_print` has it too; or what L means */
    bool open_ended;      /* higher values than the scale's have its last colour */
};

/* Returns the number of entries. `sheet` is NULL before solving: that gives every entry that a
 * sheet may need, but an empty scale of values. */
size_t mode_legend(enum mode mode, const struct sheet *sheet,
                   struct legend_entry entries[LEGEND_MAX_ENTRIES]);

#endif
