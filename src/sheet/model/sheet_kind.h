/* What an engine supplies to make a sheet. sheet/sheet.h says what each operation means. */
#ifndef CHOMP3_SHEET_MODEL_SHEET_KIND_H
#define CHOMP3_SHEET_MODEL_SHEET_KIND_H

#include <stddef.h>

#include "game/subject.h"
#include "sheet/model/facts.h"
#include "solver/common/arena.h"

typedef int64_t value_reader(const void *state, struct position at);

/* Each kind's own struct begins with this. */
struct sheet_part {
    /* Set before open(). */
    const struct sheet_kind *kind;
    const void *state;   /* the engine's */
    value_reader *value; /* the engine's, which may be NULL */
    struct subject subject;
    struct arena arena;  /* for what it cannot do without */
    struct arena caches; /* for what only makes it faster, and may be refused */

    /* Set by open(). A part that gives only values sets only the scale. */
    struct value_scale scale;
    bool has_feature[FEATURE_COUNT];
    int64_t p_count;
    int64_t last_p_lane; /* no later lane has a P dot */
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
    size_t size; /* of its own struct, which starts as zeros */

    /* False if the arena has failed. A part that was opened while its values were being solved is
     * opened again whenever more are known, and must then take no memory. */
    bool (*open)(struct sheet_part *part);

    /* The part for the outcomes sets all the facts. One for another quantity then sets `value`, and
     * needs neither of the functions after this. */
    void (*facts)(struct sheet_part *part, const struct dot *dots, size_t count,
                  struct facts *facts);

    /* For a feature that it has, in a range that lies within the bounding box of the slice. */
    void (*visit)(struct sheet_part *part, enum feature feature, struct dot_range range,
                  struct visitor visitor);

    /* NULL if it has no stripes. */
    unsigned (*stripes)(struct sheet_part *part, bool is_row, int64_t line);
};

/* MOVE_BIT(type) if the move wins, else 0. */
static inline unsigned move_bit_if(bool wins, enum move_type type)
{
    return wins ? MOVE_BIT(type) : 0;
}

/* `stripe` if the dot is P or that move wins it, else 0. */
static inline unsigned stripe_if_won_by(struct facts facts, enum move_type move, unsigned stripe)
{
    return facts.is_p || facts.wins & MOVE_BIT(move) ? stripe : 0;
}

#endif
