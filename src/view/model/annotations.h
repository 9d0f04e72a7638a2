/* What there is to point out on a sheet: the corners of the line of P dots, and a place well inside
 * the region that each move wins. Each medium says what a place for a label costs there. */
#ifndef CHOMP3_VIEW_MODEL_ANNOTATIONS_H
#define CHOMP3_VIEW_MODEL_ANNOTATIONS_H

#include "gfx/rect.h"
#include "view/model/mode.h"

enum { ANNOTATION_MAX = LANDMARK_COUNT + MOVE_5 };

struct annotation {
    const char *label;  /* "A", or "move 4" */
    const char *symbol; /* "A", or "4" */
    struct dot dot;
    bool is_corner;
    int side;            /* the label goes to the left (-1) or the right (+1) */
    enum move_type move; /* of a region: it wins the dot */
};

/* Corners come first. Regions are looked for within `range`, at a cost that does not grow with it;
 * a mode that marks some moves gets only theirs. Returns the number found. */
size_t annotations_find(struct sheet *sheet, enum mode mode, struct dot_range range,
                        struct annotation found[ANNOTATION_MAX]);

/* The search for the cheapest of a grid of places, row by row. Of equal places the first wins.
 *
 *     struct placing placing = placing_start(area, limit);
 *     while (placing_next(&placing))
 *         placing_rate(&placing, the cost at placing.x and placing.y);
 */
struct placing {
    struct rect area;
    int x, y, best_x, best_y;
    double least; /* stays at the limit if no place is cheaper */
};

static inline struct placing placing_start(struct rect area, double limit)
{
    return (struct placing){area, area.x - 1, area.y, .least = limit};
}

static inline bool placing_next(struct placing *placing)
{
    if (++placing->x == placing->area.x + placing->area.width) {
        placing->x = placing->area.x;
        placing->y++;
    }
    return rect_contains(placing->area, placing->x, placing->y);
}

/* True if this place is the best so far. */
static inline bool placing_rate(struct placing *placing, double cost)
{
    if (cost >= placing->least)
        return false;
    *placing =
        (struct placing){placing->area, placing->x, placing->y, placing->x, placing->y, cost};
    return true;
}

#endif
