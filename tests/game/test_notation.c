#include <inttypes.h>
#include <stdio.h>

#include "base/number.h"
#include "base/random.h"
#include "game/notation.h"
#include "support/test.h"

static struct reading require_reading(const char *text, enum bare_numbers bare, struct position at)
{
    struct reading reading;
    struct cause cause;
    require(notation_read_position(text, bare, &reading, &cause) == STATUS_OK, "'%s': %s", text,
            cause.text);
    require(position_equal(reading.at, at), "'%s' gave %s", text,
            notation_position(reading.at).text);
    return reading;
}

TEST(one_position_has_many_spellings)
{
    static const char *const spellings[] = {
        "5,3,2",          "5 3 2",           "(5, 3, 2)",         "[5;3;2]",
        " 5\t3  2 ",      "5\u00a03\u00a02", "5.0,3.0,2.0",       "rows:10,5,2",
        "ROWS: 10 5 2 0", "rows:[10, 5, 2]", "i=5 j=3 k=2",       "K = 2, I = 5, J = 3",
        "p=10 q=5 r=2",   "x=2 y=3 z=5",     "(r=2; q=5; p=1e1)", "i=5,j=3,k=2",
    };
    for (size_t at = 0; at < COUNT_OF(spellings); at++)
        require_reading(spellings[at], BARE_IJK, (struct position){5, 3, 2});
    require_reading("10,5,2", BARE_ROWS, (struct position){5, 3, 2});
    require_reading("i=5 j=3 k=2", BARE_ROWS, (struct position){5, 3, 2});
}

TEST(positions_are_read_as_prose_has_them)
{
    static const char *const bars[] = {
        "3 by 7",
        "3-by-7",
        "3 BY 7.",
        "3by7",
        "3\\times 7",
        "$3\\times7$",
        "\\(3 \\times 7\\)",
        "3{\\times}7",
        "$3$-by-$7$",
        "the 7 by 3 bar.",
        "a $3×7$ chocolate bar",
        "**3x7**",
        "$3 * 7$",
    };
    for (size_t at = 0; at < COUNT_OF(bars); at++)
        for (enum bare_numbers bare = BARE_IJK; bare <= BARE_ROWS; bare++)
            require_reading(bars[at], bare, (struct position){0, 0, 7});

    static const char *const named[] = {
        "(p,q,r) = (7,7,4)",       "$(p, q, r)=(7,\\,7,\\,4)$.",
        "q,r,p = 7,4,7",           "[i,j,k] = [0,3,4];",
        "(x, y, z) = (4, 3, 0)",   "p = 7, q = 7 and r = 4.",
        "$p=7$, $q=7$, and $r=4$", "rows 7, 7 and 4",
        "rows:(7,7,4).",
    };
    for (size_t at = 0; at < COUNT_OF(named); at++)
        for (enum bare_numbers bare = BARE_IJK; bare <= BARE_ROWS; bare++)
            ck_assert(!require_reading(named[at], bare, (struct position){0, 3, 4}).could_be_rows);

    static const char *const unnamed[] = {
        "(7,7,4).",
        "7,7,4.",
        "(7,7,4),",
        "$\\left(7,7,4\\right)$",
        "\\langle 7,7,4\\rangle",
        "⟨7,7,4⟩",
        "<7,7,4>",
        "`7,7,4`",
        "\"7,7,4\"",
        "the position (7,7,4)",
    };
    for (size_t at = 0; at < COUNT_OF(unnamed); at++) {
        require_reading(unnamed[at], BARE_ROWS, (struct position){0, 3, 4});
        ck_assert(require_reading(unnamed[at], BARE_IJK, (struct position){7, 7, 4}).could_be_rows);
    }
    require_reading("(a,b,c) = (7,7,4)", BARE_ROWS, (struct position){0, 3, 4});
    require_reading("$(1{,}000, 2, 3)$", BARE_IJK, (struct position){1000, 2, 3});
}

TEST(row_lengths_may_drop_or_add_zeros)
{
    require_reading("rows:5,4", BARE_IJK, (struct position){1, 4, 0});
    require_reading("7", BARE_ROWS, (struct position){7, 0, 0});
    require_reading("[3, 2, 1, 0]", BARE_ROWS, (struct position){1, 1, 1});
    require_reading("rows:0", BARE_IJK, (struct position){0, 0, 0});
}

TEST(full_bars_give_rows_first_unless_that_cannot_be)
{
    require_reading("3x20", BARE_IJK, (struct position){0, 0, 20});
    require_reading("3 × 20", BARE_ROWS, (struct position){0, 0, 20});
    require_reading("2X7", BARE_IJK, (struct position){0, 7, 0});
    require_reading("20x3", BARE_IJK, (struct position){0, 0, 20});
    require_reading("3x2", BARE_IJK, (struct position){0, 0, 2});
    require_reading("2x3", BARE_IJK, (struct position){0, 3, 0});
}

TEST(thousands_are_grouped_where_one_number_is_expected)
{
    require_reading("3x100,000", BARE_IJK, (struct position){0, 0, 100000});
    require_reading("i=1,000, j=2,500 k=3", BARE_IJK, (struct position){1000, 2500, 3});
    require_reading("1,000;2;3", BARE_IJK, (struct position){1000, 2, 3});
    require_reading("100,200,300", BARE_IJK, (struct position){100, 200, 300});
}

TEST(only_a_bare_triple_that_differs_as_rows_is_doubted)
{
    ck_assert(require_reading("[3,1,1]", BARE_IJK, (struct position){3, 1, 1}).could_be_rows);
    ck_assert(!require_reading("1,3,1", BARE_IJK, (struct position){1, 3, 1}).could_be_rows);
    ck_assert(!require_reading("4,0,0", BARE_IJK, (struct position){4, 0, 0}).could_be_rows);
    ck_assert(!require_reading("i=3 j=1 k=1", BARE_IJK, (struct position){3, 1, 1}).could_be_rows);
    ck_assert(!require_reading("6,2,1", BARE_ROWS, (struct position){4, 1, 1}).could_be_rows);
}

TEST(refusals_name_their_cause)
{
    static const char *const cases[][2] = {
        {"1,000,000", "leading zero"},
        {"5,,2", "missing"},
        {"3x0", "needs a square"},
        {"-1,2,3", "negative"},
        {"3x-4", "negative"},
        {"rows:3,5,1", "must not rise"},
        {"p=3 q=5 r=1", "must not rise"},
        {"i=1 i=2 k=3", "repeated"},
        {"i=1 q=2 k=3", "mixed"},
        {"i=1 j=2", "k is missing"},
        {"i=1 j=2 n=3", "'n'"},
        {"i=1 j= k=3", "missing"},
        {"1.23457E+17,0,0", "rounded"},
        {"1e19,0,0", "10^18"},
        {"1,500 2", "not a number"},
        {"5,3", "3 numbers, not 2"},
        {"5,3,2,1", "3 numbers, not 4"},
        {"(5,3,2]", "brackets do not match"},
        {"(4, 2, 2", "brackets do not match"},
        {"[(4,2,2), (7,7,4)]", "this is a list"},
        {"see (4,2,2)", "beside the brackets"},
        {"(a,b,c) = (7,7,4)", "give --rows"},
        {"(i,j,n) = (1,2,3)", "not just i j k"},
        {"(p,q,r) = (7,7)", "3 names, but 2 numbers"},
        {"4,2,2; 7,7,4", "put each in brackets"},
        {"3 by", "not a number"},
        {"3 by 0", "needs a square"},
        {"$2^3$,1,1", "not a number"},
        {"$1$$2$,3,4", "not a number"},
        {"5,3,2,", "missing"},
        {"a 3 2", "not a number"},
        {"4x7", "three rows"},
        {"rows:4,3,2,1", "three rows"},
        {"", "expected a position"},
        {"()", "expected a position"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        struct reading reading;
        struct cause cause = {""};
        require(notation_read_position(cases[at][0], BARE_IJK, &reading, &cause) != STATUS_OK &&
                    strstr(cause.text, cases[at][1]),
                "'%s' gave '%s'", cases[at][0], cause.text);
    }
}

TEST(bars_may_have_more_rows)
{
    static const struct {
        const char *text;
        struct bar bar;
    } cases[] = {
        {"4x7", {4, {7, 7, 7, 7}}}, {"100x4", {4, {100, 100, 100, 100}}},
        {"7x2", {2, {7, 7}}},       {"rows:5,4,4,2,0", {4, {5, 4, 4, 2}}},
        {"5,3,2", {3, {10, 5, 2}}},
    };
    struct bar bar;
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        require_ok(notation_read_bar(cases[at].text, BARE_IJK, &bar, NULL));
        ck_assert_int_eq(bar.rows, cases[at].bar.rows);
        ck_assert_mem_eq(bar.length, cases[at].bar.length, sizeof bar.length);
    }
    ck_assert_int_eq(notation_read_bar("65x65", BARE_IJK, &bar, NULL), STATUS_LIMIT);
    char ones[2 * (BAR_MAX_ROWS + 1) + 1] = "";
    for (size_t at = 0; at + 1 < sizeof ones; at++)
        ones[at] = at % 2 ? '1' : ' ';
    ck_assert_int_eq(notation_read_bar(ones, BARE_ROWS, &bar, NULL), STATUS_LIMIT);
    require_ok(notation_read_bar(ones + 2, BARE_ROWS, &bar, NULL));
}

TEST(printed_positions_read_back_up_to_the_limit)
{
    struct random random = {2};
    for (int round = 0; round < 5000; round++) {
        const int64_t most = NUMBER_MAX >> round % 60;
        const struct position at = {random_between(&random, 0, most),
                                    random_between(&random, 0, most), most};
        require_reading(notation_position(at).text, BARE_IJK, at);
    }
}
