/* The table goes through a sheet lane by lane: the rows of a level sheet, or the columns of a k
 * sheet. */
#include "cli/output/dot_table.h"

enum { BATCH = 1024 };

static void print_dot(struct printer *printer, struct position at, const struct facts *facts)
{
    struct tabular *table = &printer->table;
    printer_position(printer, at);
    tabular_word(table, facts->is_p ? "P" : "N");
    if (facts->l > 0)
        tabular_integer(table, facts->l);
    else
        tabular_none(table);
    for (enum move_type type = MOVE_1; type <= MOVE_5; type++)
        tabular_integer(table, (facts->wins & MOVE_BIT(type)) != 0);
    tabular_integer(table, facts->hexagon);
    tabular_integer(table, facts->donut);
    printer_extras(printer, (struct topic){.at = at});
}

static struct dot_range whole_lane(struct slice slice, int64_t lane)
{
    const struct dot end = slice_by_lane(slice, (struct dot){lane, slice_extent(slice)});
    return (struct dot_range){slice_by_lane(slice, (struct dot){lane, 0}), slice_clamp(slice, end)};
}

static int64_t lane_length(struct dot_range lane)
{
    return lane.high.x < lane.low.x ? 0 : lane.high.x - lane.low.x + lane.high.y - lane.low.y + 1;
}

/* On a level sheet, j rises as i falls. */
static struct dot dot_in_lane(struct slice slice, struct dot_range lane, int64_t place)
{
    if (slice_is_triangle(slice))
        return (struct dot){lane.high.x - place, lane.low.y};
    return (struct dot){lane.low.x, lane.low.y + place};
}

static void stretch_to(void *context, struct dot dot)
{
    struct dot_range *range = context;
    range->low = (struct dot){min_i64(range->low.x, dot.x), min_i64(range->low.y, dot.y)};
    range->high = (struct dot){max_i64(range->high.x, dot.x), max_i64(range->high.y, dot.y)};
}

/* A mode that marks only features need not look at the rest, which may be 10^10 dots. */
static struct dot_range marked_part(struct sheet *sheet, const enum mode *mode,
                                    struct dot_range lane)
{
    if (!mode || mode_info(*mode)->value || mode_moves(*mode))
        return lane;
    struct dot_range part = {{INT64_MAX, INT64_MAX}, {-1, -1}};
    for (enum feature feature = 0; feature < FEATURE_COUNT; feature++)
        if (mode_shows(*mode, feature))
            sheet_visit(sheet, feature, lane, stretch_to, &part);
    return part;
}

static void print_lane(struct sheet *sheet, const enum mode *mode, struct dot_range lane,
                       struct printer *printer)
{
    const struct slice slice = sheet_slice(sheet);
    const int64_t length = lane_length(lane);
    for (int64_t first = 0; first < length && printer_spill(printer); first += BATCH) {
        const size_t count = (size_t)min_i64(BATCH, length - first);
        struct dot dots[BATCH];
        struct facts facts[BATCH];
        for (size_t at = 0; at < count; at++)
            dots[at] = dot_in_lane(slice, lane, first + (int64_t)at);
        sheet_facts(sheet, dots, count, facts);
        for (size_t at = 0; at < count; at++)
            if (!mode || mode_mark(*mode, sheet, &facts[at]).shape != MARK_NONE)
                print_dot(printer, slice_position(slice, dots[at]), &facts[at]);
    }
}

void dot_table_print(struct sheet *sheet, const enum mode *mode, struct printer *printer)
{
    const struct slice slice = sheet_slice(sheet);
    int64_t passed = 0;
    printer->meter.listing_follows = false;
    meter_start(&printer->meter);
    for (int64_t index = 0; index <= slice_extent(slice) && printer_spill(printer); index++) {
        const struct dot_range lane = whole_lane(slice, index);
        print_lane(sheet, mode, marked_part(sheet, mode, lane), printer);
        passed += lane_length(lane);
        meter_show(&printer->meter, headway_steady("dot", passed, sheet_dot_count(sheet)));
    }
}
