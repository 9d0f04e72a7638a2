/* What there is to point out on a sheet: the corners of the line of P dots, and a place well inside
 * the region that each move wins. Glyphs and figures each set the labels in their own way. */
#ifndef CHOMP3_VIEW_MODEL_ANNOTATIONS_H
#define CHOMP3_VIEW_MODEL_ANNOTATIONS_H

#include "view/model/mode.h"

enum { ANNOTATION_MAX = LANDMARK_COUNT + MOVE_5 };

enum annotation_kind { ANNOTATION_CORNER, ANNOTATION_REGION };

struct annotation {
    enum annotation_kind kind;
    const char *label; /* "A", or "move 4" */
    struct dot dot;
    int side;            /* of a corner: the label goes to the left (-1) or the right (+1) */
    enum move_type move; /* of a region: it wins the dot */
};

/* Corners come first. Regions are looked for within `range`, at a cost that does not grow with it;
 * a mode that marks some moves gets only theirs. Returns the number found. */
size_t annotations_find(struct sheet *sheet, enum mode mode, struct dot_range range,
                        struct annotation found[ANNOTATION_MAX]);

#endif
