#include "view/model/mark.h"

static enum role role_of(struct mark mark)
{
    return mark.role == ROLE_SHADE && mark_is_chosen(mark) ? ROLE_CHOSEN : mark.role;
}

static enum ramp ramp_of(struct mark mark)
{
    if (!number_range_is_empty(mark.chosen))
        return RAMP_DIM;
    return mark.is_number ? RAMP_NUMBERS : RAMP_USUAL;
}

int16_t mark_colour(const struct theme *theme, struct mark mark, int64_t stride)
{
    if (role_of(mark) == ROLE_SHADE)
        return theme_shade_colour(theme, ramp_of(mark), mark.shade, stride);
    return theme_colour(theme, role_of(mark));
}

struct rgb mark_rgb(const struct theme *theme, struct mark mark, int64_t stride)
{
    if (role_of(mark) == ROLE_SHADE)
        return theme_shade_rgb(theme, ramp_of(mark), mark.shade, stride);
    return theme_rgb(theme, role_of(mark));
}
