#include "support/colours.h"

#include <stdlib.h>

#include "game/guides.h"
#include "gfx/colour.h"
#include "support/rules.h"
#include "support/solved.h"
#include "support/test.h"
#include "support/values/value_rules.h"

/* A ramp has only so many steps in a palette. */
enum { SHADE_TOLERANCE = 14 };

int colour_gap(struct rgb a, struct rgb b)
{
    return max_int(abs(a.red - b.red), max_int(abs(a.green - b.green), abs(a.blue - b.blue)));
}

static struct rgb image_colour_at(const void *picture, int x, int y)
{
    const struct image *image = picture;
    const uint8_t index = image_row(image, y)[x];
    require(index < image->colours, "colour %d is not in the palette", index);
    return image->palette[index];
}

struct viewed viewed_image(const struct image *image)
{
    return (struct viewed){image->width, image->height, image_colour_at, image};
}

static bool is_within(struct viewed viewed, struct point point)
{
    return point.x >= 0 && point.x < viewed.width && point.y >= 0 && point.y < viewed.height;
}

struct rgb viewed_colour(struct viewed viewed, struct point point)
{
    require(is_within(viewed, point), "(%g, %g) is outside the picture", point.x, point.y);
    return viewed.colour_at(viewed.picture, (int)point.x, (int)point.y);
}

bool viewed_has_near(struct viewed viewed, struct point point, int reach, struct rgb colour)
{
    for (int down = -reach; down <= reach; down++) {
        for (int right = -reach; right <= reach; right++) {
            const struct point near = {point.x + right, point.y + down};
            if (is_within(viewed, near) &&
                colour_gap(viewed_colour(viewed, near), colour) <= SHADE_TOLERANCE)
                return true;
        }
    }
    return false;
}

static int ruled_age(enum slice_kind kind, struct position at)
{
    const struct position step = {kind == SLICE_LEVEL, 0, kind == SLICE_K};
    for (int age = 1; age <= TRAIL_LENGTH && age * step.i <= at.i && age * step.k <= at.k; age++)
        if (rules_is_p((struct position){at.i - age * step.i, at.j, at.k - age * step.k}))
            return age;
    return 0;
}

struct mark ruled_mark(enum mode mode, struct slice slice, struct dot dot)
{
    static struct rules_moves moves;
    const struct position at = slice_position(slice, dot);
    rules_winning_moves(at, &moves);
    const enum quantity quantity = mode_info(mode)->quantity;
    const int64_t l = rules_l(at) ? rules_l(at) : VALUE_NONE;
    const struct facts facts = {
        .l = rules_l(at),
        .value = mode_has_numbers(mode) ? rules_value(quantity, at) : l,
        .wins = moves.wins,
        .trail_age = (uint8_t)ruled_age(slice.kind, at),
        .is_p = rules_is_p(at),
        .hexagon = guide_is_hexagon(at),
        .donut = guide_is_donut(at),
    };
    /* Only the scale of its colours comes from the sheet. */
    static struct sheet *sheet;
    if (!sheet || !slice_equal(sheet_slice(sheet), slice) ||
        sheet_subject(sheet)->quantity != quantity) {
        sheet_free(sheet);
        sheet = solved_subject(&(struct subject){.slice = slice, .quantity = quantity});
    }
    return mode_mark(mode, sheet, &facts);
}

/* Is `seen` the colour, faded some way towards the page? */
static bool is_faded(struct rgb seen, struct rgb colour, struct rgb page)
{
    for (int percent = 50; percent <= 100; percent += 2)
        if (colour_gap(seen, colour_mix(page, colour, percent / 100.0)) <= SHADE_TOLERANCE)
            return true;
    return false;
}

void require_symbol(struct viewed viewed, struct point centre, double pitch,
                    const struct theme *theme, struct mark mark)
{
    const struct rgb page = theme_rgb(theme, ROLE_PAGE);
    const struct rgb colour = mark_rgb(theme, mark, 1);
    const struct rgb middle = viewed_colour(viewed, centre);
    const struct rgb aside = viewed_colour(viewed, (struct point){centre.x + pitch / 3, centre.y});
    const int tolerance = mark.role == ROLE_SHADE ? SHADE_TOLERANCE : 0;
    bool right = colour_gap(middle, colour) <= tolerance;
    if (mark.shape == MARK_NONE)
        right = is_faded(middle, colour, page) && colour_gap(aside, page) == 0;
    else if (mark.shape == MARK_TRAIL)
        right = is_faded(middle, colour, page);
    else if (mark.shape == MARK_DONUT)
        right = colour_gap(middle, page) == 0 && colour_gap(aside, colour) == 0;
    else if (mark.shape != MARK_P)
        right = right && colour_gap(aside, middle) == 0;
    require(right, "shape %d of role %d at (%g, %g) has the colour %d %d %d", mark.shape, mark.role,
            centre.x, centre.y, middle.red, middle.green, middle.blue);
}
