#include "game/bar.h"

#include "base/integer.h"

struct bar bar_full(int rows, int64_t length)
{
    struct bar bar = {.rows = rows};
    for (int row = 0; row < rows; row++)
        bar.length[row] = length;
    return bar;
}

struct bar bar_of_position(struct position at)
{
    return (struct bar){3, {position_level(at), at.j + at.k, at.k}};
}

struct position position_of_bar(const struct bar *bar)
{
    return position_of_rows(bar->length[0], bar->length[1], bar->length[2]);
}

bool bar_to_position(const struct bar *bar, struct position *at)
{
    if (bar->length[3] > 0)
        return false;
    *at = position_of_bar(bar);
    return true;
}

bool bar_holds(const struct bar *whole, const struct bar *part)
{
    for (int row = 0; row < part->rows; row++)
        if (part->length[row] > whole->length[row])
            return false;
    return true;
}

bool bar_equal(const struct bar *a, const struct bar *b)
{
    return bar_holds(a, b) && bar_holds(b, a);
}

int bar_height(const struct bar *bar)
{
    int height = bar->rows;
    while (height > 0 && bar->length[height - 1] == 0)
        height--;
    return height;
}

bool bar_has(const struct bar *bar, struct square square)
{
    return square.row >= 1 && square.row <= bar->rows && square.column >= 1 &&
           square.column <= bar->length[square.row - 1];
}

struct bar bar_after_bite(const struct bar *bar, struct square square)
{
    struct bar left = *bar;
    if (square_is_pass(square))
        return left;
    for (int row = square.row - 1; row < bar->rows; row++)
        left.length[row] = min_i64(left.length[row], square.column - 1);
    return left;
}

struct bar bar_cut(const struct bar *bar, int64_t level)
{
    return bar_after_bite(bar, (struct square){1, level + 1});
}

struct bar bar_turned(const struct bar *bar)
{
    struct bar turned = {.rows = (int)bar->length[0]};
    for (int row = 0; row < bar->rows; row++)
        for (int64_t column = 0; column < bar->length[row]; column++)
            turned.length[column]++;
    return turned;
}

struct square move_square(struct move move)
{
    static const int row_bitten[] = {
        [MOVE_1] = 1, [MOVE_2] = 2, [MOVE_3] = 1, [MOVE_4] = 3, [MOVE_5] = 2, [MOVE_6] = 1};
    if (move.type == MOVE_PASS)
        return BITE_PASS;
    const int row = row_bitten[move.type];
    return (struct square){row, bar_of_position(move.to).length[row - 1] + 1};
}

/* `height` is that of the bitten column. In both, 4 stands for any number more. */
static enum move_type type_of_bite(int height, int row)
{
    static const enum move_type by_height_and_row[4][4] = {
        {MOVE_1},
        {MOVE_3, MOVE_2},
        {MOVE_6, MOVE_5, MOVE_4},
        {MOVE_ROW_1_BELOW, MOVE_ROW_2_BELOW, MOVE_ROW_3_BELOW, MOVE_BELOW}};
    return by_height_and_row[height - 1][row - 1];
}

struct move move_of_square(struct position from, struct square square)
{
    if (square_is_pass(square))
        return (struct move){MOVE_PASS, from};
    const int height = square.column <= from.k ? 3 : square.column <= from.k + from.j ? 2 : 1;
    /* No struct bar: it is large, and a file of queries comes here for every line. */
    int64_t left[3] = {position_level(from), from.j + from.k, from.k};
    for (int row = square.row - 1; row < 3; row++)
        left[row] = min_i64(left[row], square.column - 1);
    return (struct move){type_of_bite(height, square.row),
                         position_of_rows(left[0], left[1], left[2])};
}

enum move_type bar_move_type(const struct bar *bar, struct square square)
{
    if (square_is_pass(square))
        return MOVE_PASS;
    int height = 1;
    while (height < 4 && square.column <= bar->length[height])
        height++;
    return type_of_bite(height, min_int(square.row, 4));
}
