#include "tui/sheet/readout.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/format.h"
#include "game/guides.h"
#include "sheet/neighbour.h"
#include "tui/sheet/itinerary.h"

struct triple {
    char text[3 * sizeof(struct short_text) + 4];
};

static struct triple brief_triple(struct position at)
{
    struct triple triple;
    snprintf(triple.text, sizeof triple.text, "(%s,%s,%s)", format_brief(at.i).text,
             format_brief(at.j).text, format_brief(at.k).text);
    return triple;
}

struct phrase readout_coordinates(struct position at)
{
    const struct short_text i = format_brief(at.i), j = format_brief(at.j), k = format_brief(at.k);
    struct phrase phrase = {0};
    phrase_add(&phrase, "{l:i} {v:%s}  {l:j} {v:%s}  {l:k} {v:%s}", i.text, j.text, k.text);
    phrase_add(&phrase, "{l:i} {v:%s} {l:j} {v:%s} {l:k} {v:%s}", i.text, j.text, k.text);
    phrase_add(&phrase, "{v:%s}", brief_triple(at).text);
    return phrase;
}

struct phrase readout_row_lengths(const struct bar *bar)
{
    struct buffer lengths = {0};
    for (int row = 0; row < bar->rows; row++)
        buffer_printf(&lengths, row > 0 ? " %s" : "%s", format_brief(bar->length[row]).text);
    struct phrase phrase = {0};
    phrase_add(&phrase, "{l:rows} %s", buffer_text(&lengths));
    buffer_free(&lengths);
    return phrase;
}

static const char *outcome_badge(bool is_p)
{
    return is_p ? "{V: P }" : "{F: N }";
}

struct phrase readout_outcome(struct position at, bool is_p)
{
    struct phrase phrase = {0};
    phrase_add(&phrase, "%s %s", outcome_badge(is_p),
               position_level(at) == 0 ? "the game is over"
               : is_p                  ? "player to move loses"
                                       : "player to move wins");
    return phrase;
}

struct phrase readout_move(struct move move, bool selected)
{
    const char *mark = selected ? "{a:▸ " : "{t:  ";
    const struct triple to = brief_triple(move.to);
    struct phrase phrase = {0};
    phrase_add(&phrase, "%smove %d} {l:→} %s", mark, move.type, to.text);
    phrase_add(&phrase, "%s%d} {l:→} %s", mark, move.type, to.text);
    phrase_add(&phrase, "%s%d} %s", mark, move.type, to.text);
    return phrase;
}

struct phrase readout_square(struct square square)
{
    const struct short_text column = format_brief(square.column);
    struct phrase phrase = {0};
    phrase_add(&phrase, "{l:eat row %d, square %s}", square.row, column.text);
    phrase_add(&phrase, "{l:row %d, square %s}", square.row, column.text);
    return phrase;
}

struct phrase readout_fate(const struct viewer *viewer)
{
    const int64_t k = viewer->camera.view.at.k;
    struct settled_row row;
    struct phrase phrase = {0};
    if (!knowledge_fate(viewer->context->knowledge, k, &row)) {
        phrase_add(&phrase, "{l:k %" PRId64 "%s}", k,
                   itinerary_fate_is_refused(&viewer->travel) ? ": fate past --memory"
                                                              : " is being settled…");
    } else if (row.period == 0) {
        phrase_add(&phrase, "{l:row k %" PRId64 " is} finished", k);
    } else {
        const char *style = row.period > 1 ? "a" : "t";
        phrase_add(&phrase, "{l:row k %" PRId64 " is} endless, {%s:period %d}", k, style,
                   row.period);
        phrase_add(&phrase, "{l:k %" PRId64 " is} endless, {%s:period %d}", k, style, row.period);
        phrase_add(&phrase, "{l:k %" PRId64 "} endless, {%s:period %d}", k, style, row.period);
    }
    return phrase;
}

bool readout_is_periodic(const struct viewer *viewer)
{
    struct settled_row row;
    return knowledge_fate(viewer->context->knowledge, viewer->camera.view.at.k, &row) &&
           row.period > 1;
}

/* The phase of the row's P dot on a level sheet, or of the pointer's column on a k sheet; else -1.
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
        buffer_printf(out, phase == lit && row->period > 1 ? " {a:%d}" : " %d",
                      row->pattern[phase] - less);
}

/* Which of readout_pattern()'s wordings is the bare list of values. */
enum { PATTERN_VALUES_ALONE = 2 };

struct phrase readout_pattern(const struct viewer *viewer)
{
    const struct view_spec *view = &viewer->camera.view;
    struct settled_row row;
    struct phrase phrase = {0};
    if (!knowledge_fate(viewer->context->knowledge, view->at.k, &row))
        return phrase;
    if (row.period == 0) {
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

struct phrase readout_hexagon(const struct viewer *viewer)
{

    const struct position at = viewer->camera.view.at;
    struct phrase phrase = {0};
    struct position neighbour;
    const enum neighbour found = guide_is_hexagon(at)
                                     ? neighbour_find_p(viewer->context->knowledge,
                                                        &viewer->camera.view.game, at, &neighbour)
                                     : NEIGHBOUR_UNKNOWN;
    if (found == NEIGHBOUR_FOUND) {
        phrase_add(&phrase, "{h:hexagon} {l:next to P} %s", brief_triple(neighbour).text);
        phrase_add(&phrase, "{h:◆} {l:next to P} %s", brief_triple(neighbour).text);
        phrase_add(&phrase, "{h:◆} {l:P} %s", brief_triple(neighbour).text);
    } else if (found == NEIGHBOUR_NONE) {
        phrase_add(&phrase, "{h:hexagon}{l:, no P next to it}");
    }
    return phrase;
}

static struct phrase folded_position(const struct answer *answer)
{
    const struct verdict *verdict = &answer->verdict;
    const struct bar bar = bar_of_position(answer->at);
    const struct phrase coordinates = readout_coordinates(answer->at);
    const char *badge = outcome_badge(verdict->is_p);
    struct phrase phrase = {0};
    phrase_add(&phrase, "%s %s  %s  {l:L} %s", badge, coordinates.wordings[0],
               readout_row_lengths(&bar).wordings[0],
               verdict->l ? format_brief(verdict->l).text : "none");
    for (size_t at = 0; at < coordinates.count; at++)
        phrase_add(&phrase, "%s %s", badge, coordinates.wordings[at]);
    return phrase;
}

/* The selected move, and as much as fits of the rest: a period matters more than the square. */
static struct phrase folded_move(const struct viewer *viewer, const struct answer *answer)
{
    const struct verdict *verdict = &answer->verdict;
    struct phrase head = {0}, tail = {0};
    if (answer->moves.count == 0) {
        phrase_add(&head, "{l:%s}", verdict->is_p ? "every bite loses" : "the game is over");
    } else {
        const struct move move = answer->moves.list[answer->selected_move];
        head = readout_move(move, true);
        tail = readout_square(move_square(move));
    }
    if (readout_is_periodic(viewer)) {
        const struct phrase pattern = readout_pattern(viewer);
        tail.count = 0;
        phrase_add(&tail, "{l:periodic:} %s", pattern.wordings[PATTERN_VALUES_ALONE]);
    }
    const char *more = answer->moves.count > 1 ? "  {a:F} {l:more}" : "";
    struct phrase phrase = {0};
    phrase_add(&phrase, "%s  %s%s", head.wordings[0], tail.wordings[0], more);
    phrase_add(&phrase, "%s%s", head.wordings[0], more);
    phrase_add(&phrase, "%s", head.wordings[0]);
    phrase_add(&phrase, "%s", head.wordings[head.count - 1]);
    return phrase;
}

void readout_draw_folded(struct viewer *viewer, struct canvas canvas)
{
    const struct answer *answer = viewer_answer(viewer);
    if (!answer)
        return;
    const struct phrase lines[] = {folded_position(answer), folded_move(viewer, answer)};
    for (int y = 0; y < (int)COUNT_OF(lines); y++)
        canvas_write_fitting(canvas, 0, y, &lines[y]);
}
