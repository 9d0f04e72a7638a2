#include "sheet/engines/value_sheet.h"

#include "base/integer.h"

/* A level's numbers are seen to reach nearly this many tenths of the level. Colours that are spread
 * over that hold still as the level steps. */
enum { GRUNDY_TENTHS = 22, LENGTH_TENTHS = 23 };

/* A k sheet's range is that of a lattice with at most this many gaps a side. */
enum { SAMPLE_GAPS = 128 };

bool asks_for_values(const struct question *question, enum quantity quantity)
{
    return question->quantity == quantity && game_is_plain(&question->game) &&
           question_has_three_rows(question);
}

bool asks_for_k_sheet(const struct question *question)
{
    return question->bar.length[0] == EVERY_LEVEL;
}

struct position k_sheet_corner(int64_t k)
{
    const int64_t extent = slice_extent((struct slice){SLICE_K, k});
    return (struct position){extent, extent, k};
}

struct position question_corner(const struct question *question)
{
    return asks_for_k_sheet(question) ? k_sheet_corner(question->bar.length[2])
                                      : position_of_bar(&question->bar);
}

static struct value_scale sampled_scale(const struct sheet_part *part)
{
    const struct slice slice = part->subject.slice;
    const int64_t extent = slice_extent(slice), gaps = min_i64(extent, SAMPLE_GAPS);
    int64_t low = INT64_MAX, high = 0;
    for (int64_t x = 0; x <= gaps; x++) {
        for (int64_t y = 0; y <= gaps; y++) {
            const struct dot dot = {x * extent / gaps, y * extent / gaps};
            const int64_t value = part->value(part->state, slice_position(slice, dot));
            low = value == VALUE_NONE ? low : min_i64(low, value);
            high = max_i64(high, value);
        }
    }
    /* Every k has a P dot, which the lattice may miss. */
    if (part->subject.quantity == QUANTITY_GRUNDY || low > high)
        low = 0;
    return (struct value_scale){low, high, .open_ended = gaps < extent};
}

static bool open_values(struct sheet_part *part)
{
    const struct slice slice = part->subject.slice;
    const int64_t tenths =
        part->subject.quantity == QUANTITY_GRUNDY ? GRUNDY_TENTHS : LENGTH_TENTHS;
    part->scale = slice.kind == SLICE_K ? sampled_scale(part)
                                        : (struct value_scale){0, (slice.index * tenths + 9) / 10,
                                                               .open_ended = false};
    return true;
}

static void read_values(struct sheet_part *part, const struct dot *dots, size_t count,
                        struct facts *facts)
{
    const struct slice slice = part->subject.slice;
    const int64_t extent = slice_extent(slice);
    for (size_t at = 0; at < count; at++)
        facts[at].value = dots[at].x <= extent && dots[at].y <= extent
                              ? part->value(part->state, slice_position(slice, dots[at]))
                              : VALUE_NONE;
}

const struct sheet_kind *value_sheet_kind(const struct subject *subject)
{
    static const struct sheet_kind kind = {
        .size = sizeof(struct sheet_part), .open = open_values, .facts = read_values};
    (void)subject;
    return &kind;
}
