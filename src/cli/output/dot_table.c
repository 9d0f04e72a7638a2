/* The table goes through a sheet lane by lane: by k on a level sheet, and by j on a k sheet. */
#include "cli/output/dot_table.h"

#include <math.h>

#include "view/model/focus.h"

#define PLAIN_COLUMNS "i j k outcome L win1 win2 win3 win4 win5 hexagon donut"

enum { BATCH = 1024 };

struct dot_table {
    struct sheet *sheet;
    const struct view_spec *view;
    bool only_marked;
    struct printer *printer;
    struct position_bounds crop;
    int64_t first_lane, last_lane;
    double dot_count, passed; /* a crop of a k sheet may have 10^36 */
};

/* A line */

const char *dot_table_columns(const struct subject *subject)
{
    if (subject_fourth_row(subject) > 0)
        return PLAIN_COLUMNS " win6 win_below";
    return game_is_plain(&subject->game) ? PLAIN_COLUMNS : PLAIN_COLUMNS " win6 win_pass changed";
}

static void print_wins(struct tabular *table, const struct facts *facts, unsigned moves)
{
    tabular_integer(table, (facts->wins & moves) != 0);
}

static void print_dot(struct printer *printer, const struct subject *subject, struct dot dot,
                      const struct facts *facts)
{
    struct tabular *table = &printer->table;
    struct position at = slice_position(subject->slice, dot);
    printer_position(printer, at);
    tabular_word(table, facts->is_p ? "P" : "N");
    if (facts->l > 0)
        tabular_integer(table, facts->l);
    else
        tabular_none(table);
    for (enum move_type type = MOVE_1; type <= MOVE_5; type++)
        print_wins(table, facts, MOVE_BIT(type));
    tabular_integer(table, facts->hexagon);
    tabular_integer(table, facts->donut);
    if (subject_fourth_row(subject) > 0) {
        print_wins(table, facts, MOVE_BIT(MOVE_6));
        print_wins(table, facts, MOVES_REACHING_BELOW);
    } else if (!game_is_plain(&subject->game)) {
        print_wins(table, facts, MOVE_BIT(MOVE_6));
        print_wins(table, facts, MOVE_BIT(MOVE_PASS));
        tabular_integer(table, facts->is_changed);
    }
    at.k += subject_fourth_row(subject);
    printer_extras(printer, (struct topic){.at = at});
}

/* Lanes */

static struct position_bounds crop_of(const struct view_spec *view)
{
    const struct focus focus = focus_of(view);
    return focus_bounds(&focus, view->slice);
}

int64_t dot_table_reach(const struct view_spec *view)
{
    const struct position high = crop_of(view).high;
    return max_i64(high.i, high.j);
}

static struct dot_range cropped_lane(const struct dot_table *table, int64_t lane)
{
    const struct slice slice = table->view->slice;
    int64_t first_i = table->crop.low.i, last_i = table->crop.high.i;
    if (slice_is_triangle(slice)) {
        first_i = max_i64(first_i, slice.index - lane - table->crop.high.j);
        last_i = min_i64(last_i, slice.index - lane - table->crop.low.j);
    }
    return (struct dot_range){slice_by_lane(slice, (struct dot){lane, first_i}),
                              slice_by_lane(slice, (struct dot){lane, last_i})};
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
static struct dot_range marked_part(const struct dot_table *table, struct dot_range lane)
{
    const enum mode mode = table->view->mode;
    if (!table->only_marked || mode_info(mode)->value || mode_moves(mode))
        return lane;
    struct dot_range part = {{INT64_MAX, INT64_MAX}, {-1, -1}};
    for (enum feature feature = 0; feature < FEATURE_COUNT; feature++)
        if (mode_shows(mode, feature))
            sheet_visit(table->sheet, feature, lane, stretch_to, &part);
    return part;
}

static double count_dots(const struct dot_table *table)
{
    if (!slice_is_triangle(table->view->slice))
        return (double)lane_length(cropped_lane(table, table->first_lane)) *
               (double)(table->last_lane - table->first_lane + 1);
    double count = 0;
    for (int64_t lane = table->first_lane; lane <= table->last_lane; lane++)
        count += (double)lane_length(cropped_lane(table, lane));
    return count;
}

/* The table */

static void pass_dots(struct dot_table *table, int64_t count)
{
    table->passed += (double)count;
    const struct headway headway = {"dot", (int64_t)fmin(table->passed, (double)NUMBER_MAX),
                                    (int64_t)fmin(table->dot_count, (double)NUMBER_MAX),
                                    table->passed / table->dot_count};
    meter_show(&table->printer->meter, headway);
}

static bool is_listed(const struct dot_table *table, const struct facts *facts)
{
    const struct view_spec *view = table->view;
    if (!number_range_is_empty(view->values))
        return number_range_has(view->values, facts->value);
    return !table->only_marked || mode_mark(view->mode, table->sheet, facts).shape != MARK_NONE;
}

static void print_lane(struct dot_table *table, struct dot_range lane)
{
    const struct subject *subject = sheet_subject(table->sheet);
    const struct dot_range part = marked_part(table, lane);
    const int64_t length = lane_length(part);
    for (int64_t first = 0; first < length && printer_spill(table->printer); first += BATCH) {
        const size_t count = (size_t)min_i64(BATCH, length - first);
        struct dot dots[BATCH];
        struct facts facts[BATCH];
        for (size_t at = 0; at < count; at++)
            dots[at] = dot_in_lane(subject->slice, part, first + (int64_t)at);
        sheet_facts(table->sheet, dots, count, facts);
        for (size_t at = 0; at < count; at++)
            if (is_listed(table, &facts[at]))
                print_dot(table->printer, subject, dots[at], &facts[at]);
        pass_dots(table, (int64_t)count);
    }
    pass_dots(table, lane_length(lane) - length);
}

void dot_table_print(struct sheet *sheet, const struct view_spec *view, bool only_marked,
                     struct printer *printer)
{
    struct dot_table table = {sheet, view, only_marked, printer, .crop = crop_of(view)};
    const bool is_by_k = slice_is_triangle(view->slice);
    table.first_lane = is_by_k ? table.crop.low.k : table.crop.low.j;
    table.last_lane = is_by_k ? table.crop.high.k : table.crop.high.j;
    table.dot_count = count_dots(&table);
    meter_start(&printer->meter);
    for (int64_t lane = table.first_lane; lane <= table.last_lane && printer_spill(printer); lane++)
        print_lane(&table, cropped_lane(&table, lane));
}
