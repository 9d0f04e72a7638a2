#include "tui/widgets/board_draw.h"

#include <inttypes.h>
#include <stdio.h>

#include "view/model/axis.h"
#include "view/model/bitten_bar.h"

/* Row numbers stand on the left, and both sides have room for a sign that the row goes on. */
enum { LEFT_MARGIN = 4, RIGHT_MARGIN = 1, RULER_ROWS = 1, FRAMED_ROWS = 3 };

/* In rows. From EMBOSSED_PITCH on, a square has room for a rim and a word. */
enum { LARGEST_PITCH = 9, EMBOSSED_PITCH = 5 };

/* A brown of the 256 that stands out a little from chocolate, on either page. */
enum { RIM_COLOUR = 95 };

static struct pitch choose_pitch(const struct bar *whole, int width, int height)
{
    static const struct pitch pitches[] = {{3, 2}, {2, 1}};
    static const struct pitch scrolling = {4, 2};
    width -= LEFT_MARGIN + RIGHT_MARGIN;
    height -= RULER_ROWS;
    const int rows =
        (int)min_i64(min_int(LARGEST_PITCH, height / whole->rows), width / 2 / whole->length[0]);
    if (rows >= 2)
        return (struct pitch){2 * rows, rows};
    for (size_t at = 0; at < COUNT_OF(pitches); at++)
        if (whole->length[0] <= width / pitches[at].columns &&
            whole->rows <= height / pitches[at].rows)
            return pitches[at];
    if (whole->rows <= height / scrolling.rows)
        return scrolling;
    return (struct pitch){whole->length[0] > width / 2 && whole->length[0] <= width ? 1 : 2, 1};
}

int board_rows(const struct board *board, int width, int height)
{
    const struct pitch pitch = choose_pitch(&board->whole, width, height);
    return min_int(height, board->whole.rows * pitch.rows + RULER_ROWS);
}

/* Of `count` items, `shown` follow the first `before`. Scrolls only if item number `wanted` is not
 * among them, and then brings it to the middle. */
static int64_t scroll_to(int64_t before, int64_t wanted, int64_t shown, int64_t count)
{
    const bool in_view = wanted > before && wanted <= before + shown;
    return clamp_i64(in_view ? before : wanted - (shown + 1) / 2, 0, count - shown);
}

struct square_look {
    enum role role;
    uint32_t glyph; /* stands for the tile where there is no room or no colour */
    uint32_t label; /* or 0 */
    bool solid;
};

static const struct {
    enum role role;
    uint32_t mark, fill;
    const char *markup;
} biters[] = {
    [BITER_USER] = {ROLE_ACCENT, U'●', U'□', "{a:●}"},
    [BITER_OTHER] = {ROLE_BLUE, U'○', U'·', "{B:○}"},
};

static bool is_eaten_by(struct square square, struct square bite)
{
    return !square_is_pass(bite) && square.row >= bite.row && square.column >= bite.column;
}

static struct square_look tile_of(const struct board *board, const struct board_look *look,
                                  struct square square)
{
    const bool poison = square.row == 1 && square.column == 1;
    struct square_look tile = {poison ? ROLE_POISON : ROLE_CHOCOLATE, U'■', 0, true};
    const struct shown_bite *bite =
        is_eaten_by(square, look->bite.square) ? &look->bite : &look->reply;
    if (square_equal(square, look->winner))
        tile = (struct square_look){ROLE_VALUE, U'■', U'✓', true};
    else if (is_eaten_by(square, bite->square))
        tile = (struct square_look){
            biters[bite->biter].role, biters[bite->biter].fill,
            square_equal(square, bite->square) ? biters[bite->biter].mark : 0, false};
    struct position at;
    if (look->labels == LABEL_MOVES && bar_to_position(&board->bar, &at))
        tile.label = '0' + move_of_square(at, square).type;
    if (poison)
        tile.label = U'✖';
    return tile;
}

/* A square is half a row and one column smaller than its pitch, which leaves even grooves. */
static void draw_tile(struct canvas canvas, struct rect cell, struct square_look tile)
{
    const struct theme *theme = canvas.theme;
    const struct style ink = theme_style(theme, tile.role);
    if (cell.height == 1) {
        pane_put(canvas.pane, cell.x, cell.y, tile.label ? tile.label : tile.glyph, ink);
        return;
    }
    const struct rect body = {cell.x, cell.y + 1, cell.width - 1, cell.height - 1};
    const bool filled = tile.solid || theme->depth == COLOURS_256;
    const struct style style = filled ? theme_patch(theme, tile.role) : ink;
    if (!filled && tile.glyph == U'□' && body.height >= FRAMED_ROWS)
        pane_frame(canvas.pane, body, style);
    else
        pane_fill(canvas.pane, body, filled ? ' ' : tile.glyph, style);
    if (filled && !theme->ascii)
        pane_fill(canvas.pane, (struct rect){body.x, cell.y, body.width, 1}, U'▄', ink);
    const int x = body.x + body.width / 2, y = body.y + (body.height - 1) / 2;
    if (cell.height >= EMBOSSED_PITCH && tile.role == ROLE_CHOCOLATE && theme->depth == COLOURS_256)
        pane_frame(canvas.pane, (struct rect){body.x + 1, body.y, body.width - 2, body.height},
                   (struct style){.foreground = RIM_COLOUR, .background = style.background});
    if (tile.label)
        pane_put(canvas.pane, x, y, tile.label, theme_embolden(theme, style));
    if (tile.label == U'✖' && cell.height >= EMBOSSED_PITCH)
        pane_text(canvas.pane, x - 3, y + 1, style, "poison");
}

/* What the last bite took stays in outline. */
static void draw_gap(struct canvas canvas, struct rect cell, const struct board_look *look,
                     struct square square)
{
    const struct rect body = {cell.x, cell.y + (cell.height > 1), cell.width - 1,
                              max_int(1, cell.height - 1)};
    const int x = body.x + body.width / 2, y = body.y + (body.height - 1) / 2;
    if (!is_eaten_by(square, look->last.square) || !bar_has(look->before_last, square)) {
        canvas_write(canvas, x, y, "{f:·}");
        return;
    }
    const struct style style = theme_strong(canvas.theme, biters[look->last.biter].role);
    if (body.height >= FRAMED_ROWS)
        pane_frame(canvas.pane, body, style);
    if (square_equal(square, look->last.square))
        canvas_write(canvas, x, y, "%s", biters[look->last.biter].markup);
    else
        pane_put(canvas.pane, x, y, biters[look->last.biter].mark, style);
}

static void draw_row(const struct board *board, const struct board_look *look, struct canvas canvas,
                     struct rect strip, int row)
{
    const struct pitch pitch = board->pitch;
    const int middle = strip.y + pitch.rows / 2;
    const int shown = strip.width / pitch.columns;
    const bool on_bite = row == look->bite.square.row;
    canvas_write(canvas, strip.x - LEFT_MARGIN, middle, on_bite ? "{v:%2d}" : "{l:%2d}", row);
    if (board->columns_before > 0 && board->bar.length[row - 1] > 0)
        canvas_write(canvas, strip.x - 1, middle, "{c:‹}");
    if (board->bar.length[row - 1] > board->columns_before + shown)
        canvas_write(canvas, strip.x + strip.width - 1, middle, "{c:›}");

    for (int at = 0; at < shown; at++) {
        const struct square square = {row, board->columns_before + at + 1};
        const struct rect cell = {strip.x + at * pitch.columns, strip.y, pitch.columns, pitch.rows};
        if (bar_has(&board->bar, square))
            draw_tile(canvas, cell, tile_of(board, look, square));
        else if (bar_has(&board->whole, square))
            draw_gap(canvas, cell, look, square);
    }
}

static void draw_ruler(const struct board *board, const struct board_look *look,
                       struct canvas canvas, struct rect line)
{
    const int pitch = board->pitch.columns;
    const int64_t last = board->columns_before + line.width / pitch;
    const struct ticks ticks =
        ticks_within(board->columns_before + 1, last, (tick_columns(last) + 1.0) / pitch);
    for (int64_t column = ticks.first; column <= ticks.last; column += ticks.step) {
        const struct short_text label = tick_label(column);
        const int x = line.x + (int)(column - board->columns_before - 1) * pitch + (pitch - 1) / 2;
        const bool on_bite = column == look->bite.square.column;
        canvas_write(canvas, x - text_columns(label.text) / 2, line.y,
                     on_bite ? "{v:%s}" : "{l:%s}", label.text);
    }
}

static void draw_braces(const struct board *board, struct canvas canvas, struct rect line)
{
    const struct style style = theme_style(canvas.theme, ROLE_LABEL);
    const struct bar_parts parts = bar_parts_of(&board->bar);
    for (const struct bar_part *part = parts.list; part < parts.list + parts.count; part++) {
        const int left =
            line.x + (int)(part->first - 1 - board->columns_before) * board->pitch.columns;
        const int width = (int)part->length * board->pitch.columns - 1;
        pane_fill(canvas.pane, (struct rect){left, line.y, width, 1}, U'─', style);
        pane_put(canvas.pane, left, line.y, U'└', style);
        pane_put(canvas.pane, left + width - 1, line.y, U'┘', style);
        char label[48];
        snprintf(label, sizeof label, " {v:%s = %" PRId64 "} ", part->name, part->length);
        if (markup_columns(label) > width)
            snprintf(label, sizeof label, "{v:%s}", part->name);
        canvas_center(canvas_within(canvas, (struct rect){left, line.y, width, 1}), 0, label);
    }
}

void board_lay_out(struct board *board, const struct board_look *look, struct rect room)
{
    const struct square focus =
        square_is_pass(look->bite.square) ? board->cursor : look->bite.square;
    const struct bar *whole = &board->whole;
    const struct pitch pitch = board->pitch = choose_pitch(whole, room.width, room.height);
    const int free_width = room.width - LEFT_MARGIN - RIGHT_MARGIN;
    const int columns = (int)clamp_i64(free_width / pitch.columns, 1, whole->length[0]);
    const int rows = clamp_int((room.height - RULER_ROWS) / pitch.rows, 1, whole->rows);

    board->columns_before =
        scroll_to(board->columns_before, focus.column, columns, whole->length[0]);
    board->rows_before = (int)scroll_to(board->rows_before, focus.row, rows, whole->rows);
    /* As a long bar shrinks, the view slides back to what is left of it. */
    board->columns_before = clamp_i64(board->columns_before, 0, board->bar.length[0] - columns);

    struct rect area = {0, 0, columns * pitch.columns, rows * pitch.rows};
    area.x = max_int(LEFT_MARGIN, (room.width - area.width + 2) / 2);
    area.y = (room.height - RULER_ROWS - area.height) / 2;
    board->area = (struct rect){room.x + area.x, room.y + area.y, area.width, area.height};
}

void board_draw(const struct board *board, const struct board_look *look, struct canvas room)
{
    const struct pitch pitch = board->pitch;
    const int rows = board->area.height / pitch.rows;
    struct rect area = board->area;
    area.x -= room.pane.area.x;
    area.y -= room.pane.area.y;
    for (int at = 0; at < rows; at++) {
        const int y = area.y + area.height - (at + 1) * pitch.rows;
        draw_row(board, look, room, (struct rect){area.x, y, area.width, pitch.rows},
                 board->rows_before + at + 1);
    }
    const struct rect line = {area.x, area.y + area.height, area.width, 1};
    if (look->labels == LABEL_SQUARES)
        draw_ruler(board, look, room, line);
    else
        draw_braces(board, room, line);
}

void board_draw_marks(const struct board_look *look, struct canvas line)
{
    const struct shown_bite *const bites[] = {&look->bite, &look->reply, &look->last};
    int x = canvas_write(line, 0, 0, "{x:✖} {l:poison}");
    for (size_t at = 0; at < COUNT_OF(bites); at++) {
        const struct shown_bite *bite = bites[at];
        if (!square_is_pass(bite->square) &&
            x + 4 + text_columns(bite->meaning) <= line.pane.area.width)
            x = canvas_write(line, x, 0, "  %s {l:%s}", biters[bite->biter].markup, bite->meaning);
    }
    if (!square_is_pass(look->winner) && x + text_columns("  ✓ wins") <= line.pane.area.width)
        canvas_write(line, x, 0, "  {V:✓} {l:wins}");
}
