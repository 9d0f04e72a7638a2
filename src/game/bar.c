#include "game/bar.h"

#include "base/integer.h"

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

bool bar_has(const struct bar *bar, struct square square)
{
    return square.row >= 1 && square.row <= bar->rows && square.column >= 1 &&
           square.column <= bar->length[square.row - 1];
}

struct bar bar_after_bite(const struct bar *bar, struct square square)
{
    struct bar left = *bar;
    for (int row = square.row - 1; row < bar->rows; row++)
        left.length[row] = min_i64(left.length[row], square.column - 1);
    return left;
}

struct square move_square(struct move move)
{
    static const int row_bitten[] = {
        [MOVE_1] = 1, [MOVE_2] = 2, [MOVE_3] = 1, [MOVE_4] = 3, [MOVE_5] = 2, [MOVE_6] = 1};
    const int row = row_bitten[move.type];
    return (struct square){row, bar_of_position(move.to).length[row - 1] + 1};
}

struct move move_of_square(struct position from, struct square square)
{
    static const enum move_type by_height_and_row[3][3] = {
        {MOVE_1}, {MOVE_3, MOVE_2}, {MOVE_6, MOVE_5, MOVE_4}};
    const int height = square.column <= from.k ? 3 : square.column <= from.k + from.j ? 2 : 1;
    const struct bar whole = bar_of_position(from);
    const struct bar left = bar_after_bite(&whole, square);
    return (struct move){by_height_and_row[height - 1][square.row - 1], position_of_bar(&left)};
}
