/* What a dot is drawn as, in any medium, and its colour. */
#ifndef CHOMP3_VIEW_MODEL_MARK_H
#define CHOMP3_VIEW_MODEL_MARK_H

#include "view/model/theme.h"

/* In rising priority: where marks compete for a cell or a pixel, the later one shows. */
enum mark_shape {
    MARK_NONE,
    MARK_DOT,
    MARK_TRAIL,
    MARK_DONUT,
    MARK_HEXAGON,
    MARK_P,
    MARK_DECLARED_N,
    MARK_DECLARED_P,
    MARK_LINE, /* in a legend alone, for a line that marks no dots */
};

struct mark {
    enum mark_shape shape;
    enum role role;     /* a P dot on a guide takes the guide's */
    struct shade shade; /* with ROLE_SHADE, and on a P dot that has a number */
};

static inline struct mark plain_mark(enum mark_shape shape, enum role role)
{
    return (struct mark){.shape = shape, .role = role};
}

static inline bool mark_is_declared(struct mark mark)
{
    return mark.shape == MARK_DECLARED_N || mark.shape == MARK_DECLARED_P;
}

static inline bool mark_is_chosen(struct mark mark)
{
    return mark.role == ROLE_CHOSEN || shade_is_chosen(mark.shade);
}

/* Whether the shade's value is written in the dot, where there is room. */
static inline bool mark_has_label(struct mark mark)
{
    return mark.role == ROLE_SHADE || mark.shade.is_number;
}

/* Whether the colours of this mark go round and round as its value grows. */
static inline bool mark_cycles(struct mark mark, const struct theme *theme)
{
    return theme->palette == PALETTE_CYCLE && mark.shape == MARK_DOT &&
           number_range_is_empty(mark.shade.chosen);
}

/* For cells, and for pixels and files. `stride` is as for theme_shade_colour(). */
static inline int16_t mark_colour(const struct theme *theme, struct mark mark, int64_t stride)
{
    if (mark.role == ROLE_SHADE)
        return theme_shade_colour(theme, mark.shade, stride);
    return theme_colour(theme, mark.role);
}

static inline struct rgb mark_rgb(const struct theme *theme, struct mark mark, int64_t stride)
{
    return mark.role == ROLE_SHADE ? theme_shade_rgb(theme, mark.shade, stride)
                                   : theme_rgb(theme, mark.role);
}

#endif
