#include "tui/widgets/board.h"

enum { WHEEL_SQUARES = 3 };

static void place_cursor(struct board *board, int row, int64_t column)
{
    row = clamp_int(row, 1, board->bar.rows);
    while (row > 1 && board->bar.length[row - 1] == 0)
        row--;
    board->cursor = (struct square){row, clamp_i64(column, 1, board->bar.length[row - 1])};
}

static void shift_cursor(struct board *board, int64_t squares)
{
    place_cursor(board, board->cursor.row, board->cursor.column + squares);
}

void board_start(struct board *board, const struct bar *whole)
{
    *board = (struct board){.whole = *whole, .bar = *whole, .pitch = {1, 1}};
    board_pick_smallest(board);
}

void board_pick_smallest(struct board *board)
{
    place_cursor(board, board->bar.rows, INT64_MAX);
}

void board_set_bar(struct board *board, const struct bar *bar)
{
    board->bar = *bar;
    place_cursor(board, board->cursor.row, board->cursor.column);
}

bool board_square_at(const struct board *board, int x, int y, struct square *square)
{
    const struct rect area = board->area;
    if (!rect_contains(area, x, y))
        return false;
    square->row = board->rows_before + (area.y + area.height - 1 - y) / board->pitch.rows + 1;
    square->column = board->columns_before + (x - area.x) / board->pitch.columns + 1;
    return bar_has(&board->whole, *square);
}

void board_mouse(struct board *board, struct mouse mouse)
{
    struct square square;
    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN) {
        const int squares = mouse.action == MOUSE_WHEEL_UP ? -WHEEL_SQUARES : WHEEL_SQUARES;
        board->columns_before += squares;
        shift_cursor(board, squares);
    } else if (board_square_at(board, mouse.x, mouse.y, &square) && bar_has(&board->bar, square)) {
        board->cursor = square;
    }
}

static void move_cursor(struct board *board, int direction)
{
    const struct square next = {board->cursor.row + direction_up(direction),
                                board->cursor.column + direction_right(direction)};
    /* Right from the end of a row goes down the stairs to a longer one. */
    struct square below = next;
    while (direction == RIGHTWARD && below.row > 1 && !bar_has(&board->bar, below))
        below.row--;
    const struct square chosen = bar_has(&board->bar, below) ? below : next;
    place_cursor(board, chosen.row, chosen.column);
}

void board_act(struct board *board, enum action action, int argument)
{
    if (action == ACTION_MOVE_CURSOR)
        move_cursor(board, argument);
    else if (action == ACTION_PAGE_CURSOR)
        shift_cursor(board,
                     (int64_t)argument * max_int(1, board->area.width / board->pitch.columns));
    else if (action == ACTION_CURSOR_TO_END)
        place_cursor(board, board->cursor.row, argument < 0 ? 1 : INT64_MAX);
}
