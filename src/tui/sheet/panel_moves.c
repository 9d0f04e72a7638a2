#include "tui/sheet/panel_moves.h"

#include "base/format.h"
#include "tui/sheet/readout.h"

enum { DETAIL_INDENT = 2, MAX_NOTES = 3 };

/* Where not all lines fit, the last of these go first. */
enum need { NEED_MOVE, NEED_SELECTED, NEED_NOTE, NEED_DETAIL, NEED_EXTRA };

struct move_lines {
    struct {
        struct phrase phrase;
        enum need need;
        int indent;
    } list[3 * VERDICT_MAX_BITES + MAX_NOTES];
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

static void list_lines(struct move_lines *lines, struct viewer *viewer, int terse_width)
{
    const struct answer *answer = viewer_answer(viewer);
    const struct verdict *verdict = &answer->verdict;
    lines->count = 0;
    if (answer->moves.count == 0) {
        struct phrase none = {0};
        phrase_add(&none, "{l:none: %s}", verdict->is_p ? "every bite loses" : "the bar is empty");
        add_line(lines, NEED_MOVE, 0, none);
    }
    for (size_t at = 0; at < answer->moves.count; at++) {
        const bool selected = at == answer->selected_move;
        add_line(lines, NEED_MOVE, 0, readout_move(answer->moves.list[at], selected));
        add_details(lines, selected ? NEED_SELECTED : NEED_DETAIL, answer->at,
                    answer->moves.list[at], terse_width);
    }
    lines->first_note = lines->count;
    add_line(lines, NEED_NOTE, 0, readout_hexagon(viewer));
    add_line(lines, NEED_NOTE, 0, readout_fate(viewer));
    add_line(lines, readout_is_periodic(viewer) ? NEED_NOTE : NEED_EXTRA, 0,
             readout_pattern(viewer));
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
    if (answer->moves.count > 0)
        x = canvas_button(canvas, x, y, ACTION_FOLLOW_MOVE, 0, "{a:f} {l:follow}") + 2;
    if (position_level(answer->at) > 0)
        canvas_button(canvas, x, y, ACTION_PLAY, 0, "{a:Enter} {l:play}");
}

void panel_draw_moves(struct viewer *viewer, struct canvas canvas)
{
    const int rows = canvas.pane.area.height;
    struct move_lines lines;
    list_lines(&lines, viewer, 0);
    if (lines.count > rows)
        list_lines(&lines, viewer, canvas.pane.area.width);
    while (lines.count > rows)
        drop_least_needed(&lines);

    const int spare = rows - lines.count;
    for (int at = 0; at < lines.count; at++)
        canvas_write_fitting(canvas, lines.list[at].indent, at < lines.first_note ? at : at + spare,
                             &lines.list[at].phrase);
    if (spare > 0)
        draw_keys(viewer_answer(viewer), canvas, lines.first_note + (spare > 2));
}
