#include "tui/panel/notes.h"

#include <inttypes.h>

#include "game/guides.h"
#include "sheet/neighbour.h"
#include "tui/panel/readout.h"
#include "tui/sheet/itinerary.h"

/* The solver proves such things of the plain game alone. */
static bool find_fate(const struct viewer *viewer, struct settled_row *row)
{
    return camera_shows_plain_three_rows(&viewer->camera) &&
           knowledge_fate(viewer->context->knowledge, viewer->camera.view.at.k, row);
}

struct phrase notes_fate(const struct viewer *viewer)
{
    const int64_t k = viewer->camera.view.at.k;
    struct settled_row row;
    struct phrase phrase = {0};
    if (!camera_shows_plain_three_rows(&viewer->camera))
        return phrase;
    if (!find_fate(viewer, &row)) {
        phrase_add(&phrase, "{l:k %" PRId64 "%s}", k,
                   itinerary_fate_is_refused(&viewer->travel) ? ": fate past --memory"
                                                              : " is being settled…");
    } else if (row.period == 0) {
        const int64_t count = row.from_j;
        phrase_add(&phrase, "{l:k = %" PRId64 " has} %" PRId64 " P {l:over all levels}", k, count);
        phrase_add(&phrase, "{l:k = %" PRId64 ":} %" PRId64 " P {l:over all levels}", k, count);
        phrase_add(&phrase, "{l:k %" PRId64 ":} %" PRId64 " P {l:in all levels}", k, count);
        phrase_add(&phrase, "{l:k %" PRId64 ":} %" PRId64 " P {l:in all}", k, count);
    } else {
        const char style = row.period > 1 ? 'v' : 't';
        phrase_add(&phrase, "{l:k = %" PRId64 " is} endless, {%c:period %d}", k, style, row.period);
        phrase_add(&phrase, "{l:k %" PRId64 " is} endless, {%c:period %d}", k, style, row.period);
        phrase_add(&phrase, "{l:k %" PRId64 "} endless, {%c:period %d}", k, style, row.period);
    }
    return phrase;
}

bool notes_is_periodic(const struct viewer *viewer)
{
    struct settled_row row;
    return find_fate(viewer, &row) && row.period > 1;
}

/* The phase of the P dot of this k on a level sheet, or of the pointer's column on a k sheet; else
 * -1.
 */
static int32_t phase_in_view(const struct view_spec *view, const struct settled_row *row)
{
    for (int32_t phase = 0; phase < row->period; phase++) {
        const int64_t j = view->slice.kind == SLICE_K
                              ? view->at.j
                              : view->slice.index - row->k - row->pattern[phase];
        if (j >= row->from_j && (j - row->from_j) % row->period == phase)
            return phase;
    }
    return -1;
}

static void list_pattern(struct buffer *out, const struct settled_row *row, int32_t lit,
                         int32_t less)
{
    buffer_clear(out);
    for (int32_t phase = 0; phase < row->period; phase++)
        buffer_printf(out, phase == lit && row->period > 1 ? " {v:%d}" : " %d",
                      row->pattern[phase] - less);
}

struct phrase notes_pattern(const struct viewer *viewer)
{
    const struct view_spec *view = &viewer->camera.view;
    struct settled_row row;
    struct phrase phrase = {0};
    if (!find_fate(viewer, &row))
        return phrase;
    if (row.period == 0) {
        phrase_add(&phrase, "{l:so it is finished, at j = %" PRId64 "}", row.from_j - 1);
        phrase_add(&phrase, "{l:its last P has j = %" PRId64 "}", row.from_j - 1);
        return phrase;
    }

    const int32_t lit = phase_in_view(view, &row);
    struct buffer values = {0};
    list_pattern(&values, &row, lit, 0);
    phrase_add(&phrase, "{l:P at i =}%s {l:from j = %" PRId64 "}", buffer_text(&values),
               row.from_j);
    phrase_add(&phrase, "{l:i =}%s {l:from j = %" PRId64 "}", buffer_text(&values), row.from_j);
    phrase_add(&phrase, "{l:i =}%s {l:…}", buffer_text(&values));
    int32_t least = INT32_MAX;
    for (int32_t phase = 0; phase < row.period; phase++)
        least = min_int(least, row.pattern[phase]);
    list_pattern(&values, &row, lit, least);
    phrase_add(&phrase, "{l:i} %d {l:+}%s", least, buffer_text(&values));
    buffer_free(&values);
    return phrase;
}

struct phrase notes_hexagon(const struct viewer *viewer)
{
    const struct position at = viewer->camera.view.at;
    struct phrase phrase = {0};
    struct position neighbour;
    const enum neighbour found = guide_is_hexagon(at) && viewer->camera.view.below.length[0] == 0
                                     ? neighbour_find_p(viewer->context->knowledge,
                                                        &viewer->camera.view.game, at, &neighbour)
                                     : NEIGHBOUR_UNKNOWN;
    if (found == NEIGHBOUR_FOUND) {
        phrase_add(&phrase, "{h:hexagon} {l:next to P} %s", readout_triple(neighbour).text);
        phrase_add(&phrase, "{h:◆} {l:next to P} %s", readout_triple(neighbour).text);
        phrase_add(&phrase, "{h:◆} {l:P} %s", readout_triple(neighbour).text);
    } else if (found == NEIGHBOUR_NONE) {
        phrase_add(&phrase, "{h:hexagon}{l:, no P next to it}");
    }
    return phrase;
}

struct phrase notes_change(struct viewer *viewer)
{
    const struct answer *answer = viewer_answer(viewer);
    struct phrase phrase = {0};
    if (answer->is_changed) {
        const char *plain = answer->verdict.is_p ? "N" : "P";
        phrase_add(&phrase, "changed{l:: it is} %s {l:in the plain game}", plain);
        phrase_add(&phrase, "%s {l:in the plain game}", plain);
    }
    return phrase;
}

static void count_dot(void *count, struct dot dot)
{
    (void)dot;
    ++*(int *)count;
}

struct phrase notes_crowded_lane(struct viewer *viewer)
{
    const struct view_spec *view = &viewer->camera.view;
    struct phrase phrase = {0};
    if (!view->game.declared)
        return phrase;
    const int64_t lane = slice_by_lane(view->slice, camera_pointer(&viewer->camera)).x;
    const struct dot_range range = {
        slice_by_lane(view->slice, (struct dot){lane, 0}),
        slice_by_lane(view->slice, (struct dot){lane, slice_extent(view->slice)})};
    int count = 0;
    sheet_visit(viewer_sheet(viewer), FEATURE_P, range, count_dot, &count);
    if (count > 1)
        phrase_add(&phrase, "%d P dots {l:have %s = %" PRId64 "}", count,
                   slice_is_triangle(view->slice) ? "k" : "j", lane);
    return phrase;
}

struct explanation notes_common_bite(struct viewer *viewer)
{
    const struct sheet *sheet = viewer_sheet(viewer);
    const struct subject *subject = sheet_subject(sheet);
    struct explanation why = {0};
    struct square bite;
    if (!sheet_common_bite(sheet, &bite))
        return why;
    phrase_add(&why.lines[0], "{l:one bite wins most dots:}");
    const struct bar whole = subject_bar(subject, subject_top(subject));
    const struct bar left = bar_after_bite(&whole, bite);
    const struct spaced_rows rows = readout_rows(&left);
    const struct short_text column = format_brief(bite.column);
    phrase_add(&why.lines[1], "row %d, square %s {l:leaves the P} %s", bite.row, column.text,
               rows.text);
    phrase_add(&why.lines[1], "row %d, square %s {l:→ P} %s", bite.row, column.text, rows.text);
    phrase_add(&why.lines[1], "row %d, square %s{l:, to a P}", bite.row, column.text);
    return why;
}
