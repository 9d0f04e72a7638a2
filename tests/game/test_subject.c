#include "game/subject.h"
#include "support/games/rows.h"
#include "support/test.h"

TEST(a_turned_bar_has_the_same_squares)
{
    const struct bar whole = bar_full(6, 7);
    struct bar bar = {.rows = whole.rows};
    do {
        const struct bar turned = bar_turned(&bar);
        for (int row = 1; row <= 8; row++)
            for (int column = 1; column <= 8; column++)
                require(bar_has(&bar, (struct square){row, column}) ==
                            bar_has(&turned, (struct square){column, row}),
                        "row %d, square %d", row, column);
    } while (next_bar(&whole, &bar));
}

TEST(a_bite_is_typed_by_the_rows_that_it_shortens)
{
    const struct bar bar = {5, {5, 4, 3, 2, 1}};
    static const enum move_type types[5][5] = {
        {MOVE_ROW_1_BELOW, MOVE_ROW_1_BELOW, MOVE_6, MOVE_3, MOVE_1},
        {MOVE_ROW_2_BELOW, MOVE_ROW_2_BELOW, MOVE_5, MOVE_2},
        {MOVE_ROW_3_BELOW, MOVE_ROW_3_BELOW, MOVE_4},
        {MOVE_BELOW, MOVE_BELOW},
        {MOVE_BELOW}};
    static const unsigned in_row[5] = {MOVES_IN_ROW_1, MOVES_IN_ROW_2, MOVES_IN_ROW_3,
                                       MOVE_BIT(MOVE_BELOW), MOVE_BIT(MOVE_BELOW)};
    for (int row = 1; row <= bar.rows; row++) {
        for (struct square bite = {row, 1}; bar_has(&bar, bite); bite.column++) {
            const enum move_type type = bar_move_type(&bar, bite);
            ck_assert_int_eq(type, types[row - 1][bite.column - 1]);
            ck_assert(MOVE_BIT(type) & in_row[row - 1]);
            ck_assert(((MOVE_BIT(type) & MOVES_REACHING_BELOW) != 0) == (bite.column <= 2));
        }
    }
}

TEST(a_dot_stands_on_the_rows_below)
{
    const struct subject subject = {.slice = {SLICE_LEVEL, 16}, .below = {2, {4, 2}}};
    const struct bar bar = subject_bar(&subject, (struct dot){5, 3});
    ck_assert(bar_equal(&bar, &(struct bar){5, {20, 15, 7, 4, 2}}));
    ck_assert_int_eq(subject_level(&subject), 20);
    struct dot dot;
    ck_assert(!subject_dot(&subject, &(struct bar){5, {20, 15, 7, 4, 1}}, &dot));
    ck_assert(!subject_dot(&subject, &(struct bar){5, {21, 15, 7, 4, 2}}, &dot));

    const struct subject plain = {.slice = subject.slice};
    ck_assert(!subject_equal(&subject, &plain));
    ck_assert(subject_equal(&plain, &(struct subject){.slice = plain.slice, .below = {1, {0}}}));
}

TEST_EACH(every_bar_is_a_dot_of_the_sheet_through_it, 2)
{
    const struct subject like = {.slice.kind = turn ? SLICE_K : SLICE_LEVEL};
    const struct bar whole = bar_full(5, 6);
    struct bar bar = {.rows = whole.rows};
    do {
        const struct subject subject = subject_through(&like, &bar);
        struct dot dot;
        require(subject_dot(&subject, &bar, &dot) && slice_has(subject.slice, dot), "no dot");
        const struct bar back = subject_bar(&subject, dot);
        require(bar_equal(&back, &bar), "another bar");
        require(subject.slice.kind == (bar.length[3] ? SLICE_LEVEL : like.slice.kind), "kind");
    } while (next_bar(&whole, &bar));
}
