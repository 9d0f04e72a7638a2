#include "tui/panel/panel_moves.h"

#include <inttypes.h>
#include <stdio.h>

#include "tui/panel/notes.h"
#include "tui/panel/readout.h"

enum {
    DETAIL_INDENT = 2,
    AIRY_SPARE_ROWS = 3,
    MOST_MOVES = 24,
    LINES_OF_A_MOVE = 4,
    MAX_NOTES = 8
};

/* Where not all lines fit, the last of these go first. */
enum need { NEED_MOVE, NEED_SELECTED, NEED_NOTE, NEED_DETAIL, NEED_ASIDE, NEED_EXTRA };

struct move_lines {
    struct {
        struct phrase phrase;
        enum need need;
        int indent;
    } list[LINES_OF_A_MOVE * MOST_MOVES + MAX_NOTES];
    int count;
    int first_note; /* the notes stand at the bottom */
};

static void add_line(struct move_lines *lines, enum need need, int indent, struct phrase phrase)
{
    if (phrase.count == 0)
        return;
    lines->list[lines->count].phrase = phrase;
    lines->list[lines->count].need = need;
    lines->list[lines->count++].indent = indent;
}

/* The square to eat, and the level if it is another: on one line if that fits `terse_width`. */
static void add_details(struct move_lines *lines, enum need need, struct position from,
                        struct move move, int terse_width)
{
    const struct square square = move_square(move);
    if (position_level(move.to) == position_level(from)) {
        add_line(lines, need, DETAIL_INDENT, readout_square(square));
        return;
    }
    const struct short_text column = format_brief(square.column);
    const struct short_text level = format_brief(position_level(move.to));
    struct phrase both = {0};
    phrase_add(&both, "{l:row %d square %s, level %s}", square.row, column.text, level.text);
    phrase_add(&both, "{l:row %d sq %s, level %s}", square.row, column.text, level.text);
    if (DETAIL_INDENT + markup_columns(both.wordings[1]) <= terse_width) {
        add_line(lines, need, DETAIL_INDENT, both);
        return;
    }
    struct phrase landing = {0};
    phrase_add(&landing, "{l:lands on level %s}", level.text);
    add_line(lines, need, DETAIL_INDENT, readout_square(square));
    add_line(lines, need, DETAIL_INDENT, landing);
}

static void add_bar_left(struct move_lines *lines, enum need need, const struct answer *answer,
                         size_t move)
{
    const struct bar left = answer_bar_after(answer, move);
    const struct spaced_rows rows = readout_rows(&left);
    const enum move_type type = bar_move_type(&answer->bar, answer->verdict.bites[move]);
    struct phrase phrase = {0};
    if (type <= MOVE_6)
        phrase_add(&phrase, "{l:move %d leaves} %s", type, rows.text);
    phrase_add(&phrase, "{l:leaves} %s", rows.text);
    phrase_add(&phrase, "{l:→} %s", rows.text);
    add_line(lines, need, DETAIL_INDENT, phrase);
}

static void add_move(struct move_lines *lines, struct viewer *viewer, size_t move, int terse_width)
{
    const struct answer *answer = viewer_answer(viewer);
    const enum need need = move == answer->selected_move ? NEED_SELECTED : NEED_DETAIL;
    struct phrase head = readout_bite(answer, move);

    /* Endings are for comparing moves, and a taller bar would have one for some moves at most. */
    const struct bar left = answer_bar_after(answer, move);
    const int64_t length = answer->verdict.bite_count == 1 || bar_height(&answer->bar) > 3
                               ? VALUE_NONE
                               : answer_number(viewer->context->knowledge,
                                               &viewer->camera.view.game, QUANTITY_LENGTH, &left);
    const bool ends_on_line = length != VALUE_NONE && terse_width > 0;
    if (ends_on_line) {
        const struct phrase bare = head;
        head.count = 0;
        phrase_add(&head, "%s {l:ends in} %" PRId64, bare.wordings[0], length + 1);
        for (size_t at = 0; at < bare.count; at++)
            phrase_add(&head, "%s {l:in} %" PRId64, bare.wordings[at], length + 1);
    }
    add_line(lines, NEED_MOVE, 0, head);
    if (bar_height(&answer->bar) > 3)
        add_bar_left(lines, need, answer, move);
    else
        add_details(lines, need, answer->at,
                    move_of_square(answer->at, answer->verdict.bites[move]), terse_width);
    if (length != VALUE_NONE && !ends_on_line)
        add_line(lines, NEED_DETAIL, DETAIL_INDENT, readout_ending(length + 1));
}

/* Where there are more than `most`, those round the selected one. */
static void list_moves(struct move_lines *lines, struct viewer *viewer, size_t most,
                       int terse_width)
{
    const struct answer *answer = viewer_answer(viewer);
    const size_t count = answer->verdict.bite_count, shown = count > most ? most - 1 : count;
    const size_t first = answer->selected_move < shown ? 0 : answer->selected_move + 1 - shown;
    for (size_t move = first; move < first + shown; move++)
        add_move(lines, viewer, move, terse_width);
    struct phrase rest = {0};
    if (count == 0)
        phrase_add(&rest, "{l:%s: %s}", answer->is_unknown ? "unknown" : "none",
                   readout_why_no_move(answer, &viewer->camera.view.game));
    else if (shown < count)
        phrase_add(&rest, "  {l:and %zu more}", count - shown);
    add_line(lines, NEED_MOVE, 0, rest);
}

static void list_lines(struct move_lines *lines, struct viewer *viewer, int rows, int terse_width)
{
    lines->count = 0;
    list_moves(lines, viewer, (size_t)clamp_int(rows - 1, 2, MOST_MOVES), terse_width);
    lines->first_note = lines->count;
    const struct explanation common = notes_common_bite(viewer);
    /* Half of it would explain nothing. */
    int before = 0;
    for (int at = 0; at < lines->count; at++)
        before += lines->list[at].need < NEED_NOTE;
    const bool has_room = before + (int)COUNT_OF(common.lines) <= rows;
    for (size_t at = 0; at < COUNT_OF(common.lines) && has_room; at++)
        add_line(lines, NEED_NOTE, 0, common.lines[at]);
    add_line(lines, NEED_NOTE, 0, notes_change(viewer));
    add_line(lines, NEED_NOTE, 0, notes_crowded_lane(viewer));
    add_line(lines, NEED_NOTE, 0, notes_hexagon(viewer));
    const bool is_periodic = notes_is_periodic(viewer);
    add_line(lines, is_periodic ? NEED_NOTE : NEED_ASIDE, 0, notes_fate(viewer));
    add_line(lines, is_periodic ? NEED_NOTE : NEED_EXTRA, 0, notes_pattern(viewer));
}

static bool ends_in_extra(const struct move_lines *lines)
{
    return lines->count > 0 && lines->list[lines->count - 1].need == NEED_EXTRA;
}

static void drop_least_needed(struct move_lines *lines)
{
    int least = 0;
    for (int at = 0; at < lines->count; at++)
        if (lines->list[at].need >= lines->list[least].need)
            least = at;
    lines->first_note -= least < lines->first_note;
    lines->count--;
    for (int at = least; at < lines->count; at++)
        lines->list[at] = lines->list[at + 1];
}

static void draw_keys(const struct answer *answer, struct canvas canvas, int y)
{
    int x = 0;
    if (answer->verdict.bite_count > 0)
        x = canvas_button(canvas, x, y, ACTION_FOLLOW_MOVE, 0, "{a:f} {l:follow}") + 2;
    if (bar_height(&answer->bar) > 0 && !answer->is_declared)
        canvas_button(canvas, x, y, ACTION_PLAY, 0, "{a:Enter} {l:play}");
}

void panel_draw_moves(struct viewer *viewer, struct canvas canvas)
{
    const int rows = canvas.pane.area.height;
    struct move_lines lines;
    if (rows == 0)
        return;
    list_lines(&lines, viewer, rows, 0);
    if (lines.count - ends_in_extra(&lines) > rows)
        list_lines(&lines, viewer, rows, canvas.pane.area.width);
    /* The keys matter more than an extra, and so does some air. */
    if (lines.count + AIRY_SPARE_ROWS > rows && ends_in_extra(&lines))
        drop_least_needed(&lines);
    while (lines.count > rows)
        drop_least_needed(&lines);

    const int spare = rows - lines.count;
    for (int at = 0; at < lines.count; at++)
        canvas_write_fitting(canvas, lines.list[at].indent, at < lines.first_note ? at : at + spare,
                             &lines.list[at].phrase);
    if (spare > 0)
        draw_keys(viewer_answer(viewer), canvas, lines.first_note + (spare > 2));
}

static struct phrase folded_position(struct viewer *viewer)
{
    const struct answer *answer = viewer_answer(viewer);
    const struct phrase coordinates = readout_coordinates(answer->at);
    const struct phrase numbers = readout_numbers(viewer);
    const char *badge = readout_badge(answer);
    char l[64] = "";
    if (answer->verdict.l > 0)
        snprintf(l, sizeof l, "  {l:L} %s", format_brief(answer->verdict.l).text);
    struct phrase phrase = {0};
    if (mode_has_numbers(viewer->camera.view.mode) && numbers.count > 0)
        phrase_add(&phrase, "%s %s  %s", badge, coordinates.wordings[0],
                   numbers.wordings[numbers.count - 1]);
    else
        phrase_add(&phrase, "%s %s  %s%s", badge, coordinates.wordings[0],
                   readout_row_lengths(&answer->bar).wordings[0], l);
    for (size_t at = 0; at < coordinates.count; at++)
        phrase_add(&phrase, "%s %s", badge, coordinates.wordings[at]);
    return phrase;
}

/* The selected move, and as much as fits of the rest: a period matters more than the square. */
static struct phrase folded_move(struct viewer *viewer)
{
    const struct answer *answer = viewer_answer(viewer);
    const struct verdict *verdict = &answer->verdict;
    struct phrase head = {0}, tail = {0};
    if (verdict->bite_count == 0)
        phrase_add(&head, "{l:%s}", readout_why_no_move(answer, &viewer->camera.view.game));
    else
        head = readout_bite(answer, answer->selected_move);
    if (notes_is_periodic(viewer))
        phrase_add(&tail, "{l:periodic:} %s", notes_pattern(viewer).wordings[PATTERN_VALUES_ALONE]);
    else if (verdict->bite_count > 0 && bar_height(&answer->bar) <= 3)
        tail = readout_square(verdict->bites[answer->selected_move]);
    const char *more = verdict->bite_count > 1 ? "  {a:F} {l:more}" : "";
    struct phrase phrase = {0};
    phrase_add(&phrase, "%s  %s%s", head.wordings[0], tail.wordings[0], more);
    phrase_add(&phrase, "%s%s", head.wordings[0], more);
    phrase_add(&phrase, "%s", head.wordings[0]);
    phrase_add(&phrase, "%s", head.wordings[head.count - 1]);
    return phrase;
}

void panel_draw_folded(struct viewer *viewer, struct canvas canvas)
{
    if (!viewer_answer(viewer))
        return;
    const struct phrase lines[] = {folded_position(viewer), folded_move(viewer)};
    for (int y = 0; y < (int)COUNT_OF(lines); y++)
        canvas_write_fitting(canvas, 0, y, &lines[y]);
}
