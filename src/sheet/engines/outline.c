#include "sheet/engines/outline.h"

#include <math.h>

#include "base/integer.h"

struct value_scale outline_scale(struct slice slice)
{
    if (slice.kind == SLICE_LEVEL)
        return (struct value_scale){1, max_i64(slice.index - 1, 1), false};
    /* L starts near 1.4 k, and in an endless row it is near 1.6 k + j. The scale covers that much
     * of the fitted square. */
    const int64_t k = slice.index;
    return (struct value_scale){max_i64(7 * k / 5, 1), 8 * k / 5 + slice_extent(slice), true};
}

/* The squared distance from where the line of the endless rows meets the lower line. */
static double distance_from_bend(int64_t n, struct dot dot)
{
    const double across = (double)dot.x - (1 - M_SQRT1_2) * (double)n;
    const double up = (double)dot.y - (double)n / 2;
    return across * across + up * up;
}

static void consider_p_dot(void *context, struct dot dot)
{
    struct sheet_part *sheet = context;
    const struct slice slice = sheet->subject.slice;
    struct dot *corners = sheet->landmarks;
    if (game_declaration_at(&sheet->subject.game, slice_position(slice, dot)))
        return;
    for (int corner = 0; !sheet->has_landmark[LANDMARK_A] && corner < LANDMARK_COUNT; corner++)
        corners[corner] = dot;
    sheet->has_landmark[LANDMARK_A] = true;
    if (distance_from_bend(slice.index, dot) < distance_from_bend(slice.index, corners[LANDMARK_B]))
        corners[LANDMARK_B] = dot;
    if (dot.x > corners[LANDMARK_C].x)
        corners[LANDMARK_C] = dot;
    if (dot.x == 0)
        corners[LANDMARK_D] = dot;
}

void outline_find_landmarks(struct sheet_part *sheet)
{
    const struct dot_range all = {{0, 0}, {sheet->subject.slice.index, sheet->last_p_lane}};
    sheet->kind->visit(sheet, FEATURE_P, all, (struct visitor){consider_p_dot, sheet});

    /* On tiny levels corners fall together, and each dot keeps one name. */
    const int64_t a = sheet->landmarks[LANDMARK_A].y, b = sheet->landmarks[LANDMARK_B].y,
                  c = sheet->landmarks[LANDMARK_C].y, d = sheet->landmarks[LANDMARK_D].y;
    sheet->has_landmark[LANDMARK_B] = b > a && c > b;
    sheet->has_landmark[LANDMARK_C] = c > a;
    sheet->has_landmark[LANDMARK_D] = d > c;
}

static struct facts facts_at(struct sheet_part *sheet, int64_t x, int64_t y)
{
    struct facts facts;
    sheet->kind->facts(sheet, &(struct dot){x, y}, 1, &facts);
    return facts;
}

/* At the left end of a row, move 2 wins if the row holds a P dot, and move 3 if it has a cap. Move
 * 4 wins up a diagonal from its P dot, which may be below C or above. */
static unsigned level_stripes(struct sheet_part *sheet, bool is_row, int64_t line)
{
    if (is_row) {
        const struct facts left = facts_at(sheet, 0, line);
        return stripe_if_won_by(left, MOVE_2, STRIPE) |
               stripe_if_won_by(left, MOVE_3, OTHER_STRIPE);
    }
    const int64_t y = min_i64(sheet->landmarks[LANDMARK_C].y, sheet->subject.slice.index - line);
    return stripe_if_won_by(facts_at(sheet, line, y), MOVE_4, STRIPE);
}

/* A row is won by move 4 for ever if a lower k has endless P dots in it. A column has its P dot on
 * one of two lines: from where they meet, L rises along one and falls along the other. */
static unsigned k_stripes(struct sheet_part *sheet, bool is_row, int64_t line)
{
    const int64_t beyond = slice_extent(sheet->subject.slice);
    if (is_row)
        return stripe_if_won_by(facts_at(sheet, beyond, line), MOVE_4, STRIPE);
    const double meeting = (1 + M_SQRT1_2) * (double)sheet->subject.slice.index;
    return (double)facts_at(sheet, line, beyond).l > meeting ? STRIPE : 0;
}

unsigned outline_stripes(struct sheet_part *sheet, bool is_row, int64_t line)
{
    return sheet->subject.slice.kind == SLICE_LEVEL ? level_stripes(sheet, is_row, line)
                                                    : k_stripes(sheet, is_row, line);
}
