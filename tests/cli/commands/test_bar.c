#include <stdio.h>
#include <string.h>

#include "support/command.h"
#include "support/published.h"
#include "support/rules.h"
#include "support/scratch.h"
#include "support/terminal.h"
#include "support/test.h"
#include "view/model/theme.h"

static void require_shown(const struct command *run, const char *part)
{
    command_require(run, 0, NULL);
    require(strstr(buffer_text(&run->output), part), "no '%s' in\n%s", part,
            buffer_text(&run->output));
}

TEST(a_bar_has_its_labels_and_its_winning_bite)
{
    command_require(RUN("bar", "3", "x", "10"), 0,
                    "The bar 3 × 10\n"
                    "Won for the player to move\n"
                    "\n"
                    "row 3  ■ ■ ■ ■ ■ □ □ □ □ □  10\n"
                    "row 2  ■ ■ ■ ■ ■ 5 □ □ □ □  10\n"
                    "row 1  ✖ ■ ■ ■ ■ ■ ■ ■ ■ ■  10\n"
                    "       └───── k 10 ──────┘\n"
                    "\n"
                    "5  move 5: eat square 6 of row 2, to leave (5,0,5)\n"
                    "□  also eaten\n"
                    "✖  the poison\n");
}

TEST(tall_bars_show_the_published_openings)
{
    const struct published *published = published_read("openings.tsv", 4);
    int tried = 0;
    for (size_t at = 0; at < published->count; at++) {
        const int64_t *line = published->lines[at];
        if (line[0] != 8 || line[1] > 10)
            continue;
        char bar[32], words[64];
        snprintf(bar, sizeof bar, "%dx%d", (int)line[0], (int)line[1]);
        snprintf(words, sizeof words, "◆  eat square %d of row %d,", (int)line[3], (int)line[2]);
        require_shown(RUN("bar", bar), words);
        tried++;
    }
    ck_assert_int_ge(tried, 2);
}

TEST(a_very_long_bar_is_abridged_and_says_so)
{
    const struct command *run = RUN("bar", "75,1e18,120", "--ascii");
    require_shown(run, "~#1--  1e18+195\n");
    require_shown(run, " j 1e18 ");
    require_shown(run, "eat square 1e18+193 of row 1, to leave (72,1e18,120)\n");
    require_shown(run, "~  squares that are not drawn\n");
}

TEST(a_variant_is_named_and_obeyed)
{
    require_shown(RUN("bar", "rows:2,1"), "Lost for the player to move\n");
    require_shown(RUN("bar", "rows:2,1", "--pass"), "0  pass, and leave the bar as it is\n");
    require_shown(RUN("bar", "3x5", "--declare-p", "3x5"), "Lost for the player to move, by decl");
    require_shown(RUN("bar", "3x6", "--declare-p", "3x5"), "move 6: eat square 6 of row 1");
}

TEST(what_cannot_be_drawn_is_refused_with_the_reason)
{
    command_require_failure(RUN("bar"), 2, "position");
    command_require_failure(RUN("bar", "0,0,0"), 2, "empty bar");
    command_require_failure(RUN("bar", "4x7", "--pass"), 2, "three rows");
    command_require_failure(RUN("bar", "3x1e18"), 2, "memory");
}

TEST(on_a_terminal_the_bar_fits_and_its_bite_can_be_seen)
{
    struct terminal *terminal =
        TERMINAL(.arguments = {"bar", "3x142"}, .environment = {"NO_COLOR"}, .columns = 50);
    ck_assert_int_eq(terminal_await_exit(terminal), 0);
    const struct place bite = terminal_find(terminal, "4□");
    ck_assert_int_eq(terminal_find(terminal, "row 1").y, bite.y + 2);
    ck_assert_int_eq(terminal_cell(terminal, bite.x, bite.y).style.foreground,
                     theme_colour(&(struct theme){.depth = COLOURS_256}, ROLE_ACCENT));
    ck_assert_uint_eq(terminal_cell(terminal, 49, bite.y).glyph, '2');
    terminal_free(terminal);
}

#ifdef HAVE_CAIRO

#include "cli/commands/png_file.h"
#include "gfx/colour.h"

TEST(a_png_has_each_square_as_the_rules_have_it)
{
    static struct rules_moves moves;
    const struct position at = {2, 3, 4};
    const struct bar bar = bar_of_position(at);
    rules_winning_moves(at, &moves);
    ck_assert_uint_ge(moves.count, 1);
    scratch_enter();
    command_require(RUN("bar", "2,3,4", "--bare", "-o", "a.png"), 0, "");
    const struct viewed png = png_file_read("a.png");
    const struct theme theme = {COLOURS_256, .light = true};
    const struct box extent = png_file_extent(png);
    const double pitch = box_width(extent) / (double)bar.length[0];
    for (struct square square = {1, 1}; square.row <= 3; square.row++) {
        for (square.column = 1; square.column <= bar.length[0]; square.column++) {
            /* Clear of the mark in its middle. */
            const struct rgb colour = viewed_colour(
                png, (struct point){extent.left + ((double)square.column - 0.8) * pitch,
                                    png.height / 2.0 + (2 - square.row) * pitch});
            bool is_bite = false, is_eaten = false;
            for (const struct move *move = moves.moves; move < moves.moves + moves.count; move++) {
                const struct bar left = bar_of_position(move->to);
                is_bite |= square_equal(move_square(*move), square);
                is_eaten |= !bar_has(&left, square);
            }
            const double lightness = colour_lightness(colour);
            const bool is_right = !bar_has(&bar, square) ? lightness > 99
                                  : is_bite
                                      ? colour_gap(colour, theme_rgb(&theme, ROLE_ACCENT)) == 0
                                  : is_eaten ? lightness > 75 && lightness < 95
                                  : square.row * square.column == 1
                                      ? colour_gap(colour, theme_rgb(&theme, ROLE_POISON)) == 0
                                      : lightness < 50 && colour.red < 150;
            require(is_right, "row %d, square %d", square.row, (int)square.column);
        }
    }
    png_file_free(png);
}

TEST(a_long_bar_fits_a_column_and_a_smaller_page_is_refused)
{
    scratch_enter();
    command_require_failure(RUN("bar", "3x20", "--size", "85x10mm", "-o", "a.pdf"), 2, "too small");
    ck_assert_int_eq(scratch_count(), 0);
    command_require(RUN("bar", "75,1e18,120", "--size", "85x45mm", "-o", "a.pdf"), 0, "");
    ck_assert_mem_eq(scratch_read("a.pdf")->bytes, "%PDF", 4);
}

TEST(a_page_with_no_size_grows_for_large_text)
{
    scratch_enter();
    command_require(RUN("bar", "3x20", "--font-size", "60", "-o", "a.svg"), 0, "");
    ck_assert_ptr_nonnull(strstr(buffer_text(scratch_read("a.svg")), "</svg>"));
}

#endif
