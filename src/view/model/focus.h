/* What a picture adds to its mode's marks, and a table does not: the crop, the highlighted values
 * and the declared dots. */
#ifndef CHOMP3_VIEW_MODEL_FOCUS_H
#define CHOMP3_VIEW_MODEL_FOCUS_H

#include "view/model/view_spec.h"

/* An empty range does nothing, so {0} shows the whole sheet as its mode marks it. */
struct focus {
    struct number_range values, i, j;
};

static inline struct focus focus_of(const struct view_spec *view)
{
    return (struct focus){view->values, view->crop_i, view->crop_j};
}

bool focus_equal(const struct focus *a, const struct focus *b);

static inline bool focus_crops(const struct focus *focus)
{
    return !number_range_is_empty(focus->i) || !number_range_is_empty(focus->j);
}

bool focus_keeps(const struct focus *focus, struct slice slice, struct dot dot);

/* The least and the greatest of each of i, j and k among the dots that are kept; on a k sheet, a
 * coordinate that is not cropped goes as far as slice_extent(). Some dot must be kept. */
struct position_bounds {
    struct position low, high;
};
struct position_bounds focus_bounds(const struct focus *focus, struct slice slice);

/* The mode's mark, or a blank outside the crop. It takes no notice of declarations. */
struct mark focus_mark(const struct focus *focus, enum mode mode, const struct sheet *sheet,
                       struct dot dot, const struct facts *facts);

/* What the dot is drawn as: that, or the mark of its declaration. */
struct mark focus_mark_at(const struct focus *focus, enum mode mode, struct sheet *sheet,
                          struct dot dot);

/* The declared dots that are kept and within the range, which are too few for sampling to find. */
typedef void declared_visitor(void *context, struct dot dot, struct mark mark);
void focus_visit_declared(const struct focus *focus, const struct sheet *sheet,
                          struct dot_range range, declared_visitor *visit, void *context);

/* As mode_legend(), with an entry for every other mark that a picture of this range has. */
size_t focus_legend(const struct focus *focus, enum mode mode, const struct sheet *sheet,
                    struct dot_range range, struct legend_entry entries[LEGEND_MAX_ENTRIES]);

/* "5" or "5–9": the numbers that the entry of ROLE_CHOSEN stands for, to follow its text. */
struct range_text {
    char text[48];
};
struct range_text range_text(struct number_range range);

#endif
