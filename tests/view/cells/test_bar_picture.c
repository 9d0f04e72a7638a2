#include <string.h>

#include "base/number.h"
#include "base/random.h"
#include "support/drawn.h"
#include "support/test.h"
#include "view/cells/bar_picture.h"

static const struct theme theme = {.depth = COLOURS_256};

/* The grid is wider than the pane, to catch a picture that would be cut off. */
enum { SPARE_COLUMNS = 10 };

static const struct grid *draw(struct position at, const struct move *moves, size_t count,
                               size_t selected, int width)
{
    static struct grid grid;
    require(grid_reset(&grid, width + SPARE_COLUMNS, BAR_PICTURE_ROWS, (struct style){0}) ==
                STATUS_OK,
            "out of memory");
    struct pane pane = pane_of(&grid);
    pane.area.width = width;
    struct square bites[VERDICT_MAX_BITES] = {0};
    for (size_t move = 0; move < count; move++)
        bites[move] = move_square(moves[move]);
    bar_picture_draw_bitten(&(struct bitten_bar){bar_of_position(at), bites, count, selected},
                            &theme, pane);
    return &grid;
}

TEST(a_short_bar_has_two_columns_a_square)
{
    const struct move move = {MOVE_5, {5, 0, 5}};
    ck_assert_str_eq(text_of_grid(draw((struct position){0, 0, 10}, &move, 1, 0, 26)),
                     "■ ■ ■ ■ ■ □ □ □ □ □\n"
                     "■ ■ ■ ■ ■ 5 □ □ □ □\n"
                     "✖ ■ ■ ■ ■ ■ ■ ■ ■ ■\n"
                     "└───── k 10 ──────┘\n");
}

TEST(only_the_selected_bite_is_hollow)
{
    const struct move moves[] = {{MOVE_3, {0, 4, 6}}, {MOVE_4, {6, 12, 2}}};
    ck_assert_str_eq(text_of_grid(draw((struct position){6, 8, 6}, moves, 2, 1, 26)),
                     "■■4□□□\n"
                     "■■■■■■■■■■■■■■\n"
                     "✖■■■■■■■■■3■■■■■■■■■\n"
                     "└k 6─┘└ j 8 ─┘└i 6─┘\n");
}

TEST(the_longest_bar_keeps_its_lengths)
{
    const struct position at = {NUMBER_MAX, NUMBER_MAX - 12345, NUMBER_MAX};
    const char *text = text_of_grid(draw(at, NULL, 0, 0, 26));
    ck_assert_msg(strstr(text, "k 1e18") && strstr(text, "j≈1e18") && strstr(text, "i 1e18"), "%s",
                  text);
}

TEST(the_empty_bar_is_said_to_be_so)
{
    ck_assert_ptr_nonnull(
        strstr(text_of_grid(draw((struct position){0}, NULL, 0, 0, 26)), "nothing"));
}

static uint32_t glyph_at(const struct grid *grid, int x, int row)
{
    return x < 0 ? ' ' : grid_cell(grid, x, 3 - row)->glyph;
}

/* A gap stands between two squares, for at least two more. With no gap, every square is drawn. */
static void check_row(const struct grid *grid, int row, int64_t length, int width, int round)
{
    int squares = 0;
    int gaps = 0;
    uint32_t last = ' ';
    for (int x = 0; x < grid->width; x++) {
        const uint32_t glyph = glyph_at(grid, x, row);
        if (glyph == ' ')
            continue;
        require(x < width && (glyph != U'⋯' || (last != ' ' && last != U'⋯')), "round %d", round);
        gaps += glyph == U'⋯';
        squares += glyph != U'⋯';
        last = glyph;
    }
    require(last != U'⋯' && (gaps ? squares + 2 * gaps <= length : squares == length), "round %d",
            round);
}

static int64_t random_length(struct random *random)
{
    static const int64_t most[] = {1, 5, 40, 100000, NUMBER_MAX};
    return random_between(random, 0, most[random_below(random, COUNT_OF(most))]);
}

/* A bite in each row that has a square to spare, of whichever type. */
static size_t random_moves(struct random *random, struct position at, struct move moves[3])
{
    const struct bar bar = bar_of_position(at);
    size_t count = 0;
    for (int row = 1; row <= 3 && bar.length[row - 1] > 1; row++) {
        const struct square square = {row, random_between(random, 2, bar.length[row - 1])};
        moves[count++] = move_of_square(at, square);
    }
    return count;
}

TEST(corners_and_bites_are_never_abridged)
{
    struct random random = {1};
    for (int round = 0; round < 3000; round++) {
        struct position at = {.i = random_length(&random) + 1};
        at.j = random_length(&random);
        at.k = random_length(&random);
        struct move moves[3];
        const size_t count = random_moves(&random, at, moves);
        const int width = round % 2 ? 26 : 36;
        const struct grid *grid = draw(at, moves, count, (size_t)round % 3, width);
        require(glyph_at(grid, 0, 1) == U'✖', "round %d", round);
        for (int row = 1; row <= 3; row++)
            check_row(grid, row, bar_of_position(at).length[row - 1], width, round);
        for (size_t move = 0; move < count; move++) {
            int x = 0;
            while (x < width && glyph_at(grid, x, (int)move + 1) != '0' + moves[move].type)
                x++;
            require(x < width && glyph_at(grid, x - 1, (int)move + 1) != U'⋯', "round %d", round);
        }
    }
}

static const struct grid *draw_bitten(const struct bitten_bar *bitten, int width, int height)
{
    static struct grid grid;
    require_ok(grid_reset(&grid, width, height, (struct style){0}));
    bar_picture_draw_bitten(bitten, &theme, pane_of(&grid));
    return &grid;
}

TEST(a_tall_bar_loses_its_lengths_and_then_rows_but_not_its_bites)
{
    const struct square bites[] = {{4, 9}, {5, 6}};
    const struct bitten_bar bitten = {bar_full(8, 10), bites, 2, 1};
    ck_assert_int_eq(bar_picture_rows(&bitten.bar), 9);
    ck_assert_str_eq(text_of_grid(draw_bitten(&bitten, 10, 9)), "■■■■■□□□□□\n"
                                                                "■■■■■□□□□□\n"
                                                                "■■■■■□□□□□\n"
                                                                "■■■■■◆□□□□\n"
                                                                "■■■■■■■■◆■\n"
                                                                "■■■■■■■■■■\n"
                                                                "■■■■■■■■■■\n"
                                                                "✖■■■■■■■■■\n"
                                                                "└── 10 ──┘\n");
    ck_assert_str_eq(text_of_grid(draw_bitten(&bitten, 10, 5)), "⋯⋯⋯⋯⋯⋯⋯⋯⋯⋯\n"
                                                                "■■■■■◆□□□□\n"
                                                                "■■■■■■■■◆■\n"
                                                                "⋯⋯⋯⋯⋯⋯⋯⋯⋯⋯\n"
                                                                "✖■■■■■■■■■\n");
}

TEST(a_pass_eats_nothing)
{
    const struct move pass = {MOVE_PASS, {1, 1, 0}};
    ck_assert_str_eq(text_of_grid(draw(pass.to, &pass, 1, 0, 26)), "\n■\n✖ ■\nj i 1\n");
}

/* Whatever the room, the places stand for all the columns, in order, and a gap for two or more. */
TEST(an_abridged_bar_is_honest_in_any_room)
{
    struct random random = {2};
    for (int round = 0; round < 500; round++) {
        struct bar bar = {.rows = 1 + random_below(&random, 12)};
        for (int row = bar.rows - 1; row >= 0; row--)
            bar.length[row] = bar.length[row + 1] + 1 + random_length(&random) / 12;
        const struct square bite = {1, random_between(&random, 1, bar.length[0])};
        const struct bar_parts parts = bar_parts_of(&bar);
        const int room = 4 + random_below(&random, 40);
        const struct abridged columns =
            abridged_columns(&(struct bitten_bar){bar, &bite, 1, 0}, &parts, room);
        require(columns.places == min_i64(room, bar.length[0]), "round %d", round);
        bool shows_bite = false;
        for (int at = 0; at < columns.places; at++) {
            const struct abridged_place place = abridged_at(&columns, at);
            const int64_t next =
                at + 1 < columns.places ? abridged_at(&columns, at + 1).index : bar.length[0] + 1;
            require(place.is_gap ? next >= place.index + 2 : next == place.index + 1, "round %d",
                    round);
            require(abridged_places_to(&columns, place.index) == at + 1 &&
                        abridged_places_to(&columns, next - 1) == at + 1,
                    "round %d", round);
            shows_bite |= !place.is_gap && place.index == bite.column;
        }
        require(shows_bite, "round %d", round);
    }
}

TEST(a_tall_pane_gets_big_squares_unless_small_ones_show_more)
{
    const struct square bite = {2, 2};
    struct bitten_bar bitten = {bar_of_position((struct position){1, 1, 1}), &bite, 1, 0};
    const struct grid *grid = draw_bitten(&bitten, 11, 7);
    ck_assert_str_eq(text_of_grid(grid), "▄▄▄\n"
                                         "\n"
                                         "▄▄▄ ▄▄▄\n"
                                         "     2\n"
                                         "▄▄▄ ▄▄▄ ▄▄▄\n"
                                         " ✖\n"
                                         "k 1 j 1 i 1\n");
    ck_assert_int_eq(grid_cell(grid, 9, 5)->style.background, theme_colour(&theme, ROLE_CHOCOLATE));
    ck_assert_int_eq(grid_cell(grid, 4, 3)->style.background, theme_colour(&theme, ROLE_ACCENT));
    ck_assert_uint_eq(grid_cell(draw_bitten(&bitten, 10, 7), 0, 2)->glyph, U'✖');
}
