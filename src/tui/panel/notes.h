/* What the panel says round the pointed dot: of its k, its neighbours and its whole sheet. Each
 * phrase is empty where there is nothing true to say. */
#ifndef CHOMP3_TUI_PANEL_NOTES_H
#define CHOMP3_TUI_PANEL_NOTES_H

#include "tui/sheet/viewer.h"

/* Whether the dot's k is finished or endless, and the pattern of its P-positions. The second is
 * empty until that k is settled. */
struct phrase notes_fate(const struct viewer *viewer);
struct phrase notes_pattern(const struct viewer *viewer);

/* Which of notes_pattern()'s wordings is the bare list of values, where there is a period. */
enum { PATTERN_VALUES_ALONE = 2 };

bool notes_is_periodic(const struct viewer *viewer);

/* On a hexagon, the P-position next to it. */
struct phrase notes_hexagon(const struct viewer *viewer);

/* In a variant: what the dot is in the plain game, and whether its lane has several P dots. */
struct phrase notes_change(struct viewer *viewer);
struct phrase notes_crowded_lane(struct viewer *viewer);

/* Over rows below: why the sheet is mostly of one colour. */
struct explanation {
    struct phrase lines[2];
};
struct explanation notes_common_bite(struct viewer *viewer);

#endif
