/* What each kind of slice supplies to sheet.c. A lane is a row of a level sheet or a column of a
 * k sheet: it holds at most one P dot. */
#ifndef CHOMP3_SHEET_MODEL_SHEET_KIND_H
#define CHOMP3_SHEET_MODEL_SHEET_KIND_H

#include "sheet/sheet.h"

/* Each kind's own struct begins with this. */
struct sheet {
    const struct table *table;
    struct slice slice;
    int64_t p_count, dot_count;
    /* No later lane has a P dot. */
    int64_t last_p_lane;
    bool has_landmark[LANDMARK_COUNT];
    struct dot landmarks[LANDMARK_COUNT];
};

struct visitor {
    dot_visitor *visit;
    void *context;
};

static inline void visit_if_within(struct visitor visitor, struct dot_range range, struct dot dot)
{
    if (dot.x >= range.low.x && dot.x <= range.high.x && dot.y >= range.low.y &&
        dot.y <= range.high.y)
        visitor.visit(visitor.context, dot);
}

struct sheet_kind {
    size_t size; /* of its own struct */

    /* Fills a struct that is zero but for the table and the slice. False if out of memory. */
    bool (*open)(struct sheet *sheet);
    /* Also after open() has failed. */
    void (*close)(struct sheet *sheet);

    void (*facts)(struct sheet *sheet, const struct dot *dots, size_t count, struct facts *facts);

    /* Splits a dot into its lane (x) and its place along that lane (y); its own inverse. */
    struct dot (*by_lane)(struct dot dot);
    /* False if the lane has no P dot. */
    bool (*p_dot)(const struct sheet *sheet, int64_t lane, struct dot *dot);

    /* Any feature but FEATURE_P, in a range that lies within the bounding box of the slice. */
    void (*visit)(struct sheet *sheet, enum feature feature, struct dot_range range,
                  struct visitor visitor);
};

extern const struct sheet_kind level_sheet_kind, k_sheet_kind;

/* MOVE_BIT(type) if the move wins, else 0. */
static inline unsigned move_bit_if(bool wins, enum move_type type)
{
    return wins ? MOVE_BIT(type) : 0;
}

#endif
