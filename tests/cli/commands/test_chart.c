#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/pane.h"
#include "support/command.h"
#include "support/games/variant_rules.h"
#include "support/published.h"
#include "support/rules.h"
#include "support/scratch.h"
#include "support/terminal.h"
#include "support/test.h"
#include "support/values/value_rules.h"
#include "view/model/theme.h"

enum { MOST_LINES = 256, MOST_COLUMNS = 4 };

struct chart_table {
    int count;
    double lines[MOST_LINES][MOST_COLUMNS]; /* NAN for NA */
};

static const struct command *run_chart(const char *words, const char *more)
{
    char all[256];
    snprintf(all, sizeof all, "chart %s %s", words, more);
    return command_run_words(all);
}

static const struct chart_table *table_of(const char *words, const char *header)
{
    static struct chart_table table;
    const struct command *run = run_chart(words, "--format tsv");
    command_require(run, 0, NULL);
    const char *at = buffer_text(&run->output);
    ck_assert_mem_eq(at, header, strlen(header));
    table.count = 0;
    int column = 0;
    for (at += strlen(header); *at; at++) {
        require(table.count < MOST_LINES && column < MOST_COLUMNS, "the table is too large");
        table.lines[table.count][column++] = *at == 'N' ? NAN : strtod(at, NULL);
        at += strcspn(at, "\t\n");
        if (*at == '\n') {
            table.count++;
            column = 0;
        }
    }
    return &table;
}

static void require_line(const struct chart_table *table, int at, const double *expected, int count)
{
    require(at < table->count, "the table ends before line %d", at);
    for (int column = 0; column < count; column++) {
        const double got = table->lines[at][column];
        require(isnan(got) ? isnan(expected[column]) : fabs(got - expected[column]) < 1e-6,
                "line %d, column %d: %f, not %f", at, column, got, expected[column]);
    }
}

static struct game game_of_turn(int turn)
{
    struct game game = {.pass = turn == 2 ? PASS_UNUSED : PASS_NONE};
    if (turn > 0)
        declare_rows(&game, false, 4, 2, 2);
    if (turn == 1)
        declare_rows(&game, true, 9, 9, 9);
    return game;
}

static const char *with_game(const char *words, int turn)
{
    static const char *const games[] = {"", "--declare-n 2,0,2 --declare-p 3x9",
                                        "--declare-n 2,0,2 --pass"};
    static char all[128];
    snprintf(all, sizeof all, "%s %s", words, games[turn]);
    return all;
}

TEST_EACH(openings_are_those_of_the_rules, 3)
{
    enum { LAST = 50 };
    const struct game game = game_of_turn(turn);
    struct variant_rules *rules = variant_rules_solve(&game, LAST);
    const struct chart_table *table =
        table_of(with_game("openings --from 3 --to 50", turn), "level\tmove\tk\toffset\n");
    int count = 0;
    for (struct position at = {0, 0, 3}; at.k <= LAST; at.k++) {
        const struct verdict verdict = variant_rules_verdict(rules, &game, at);
        const struct winning_moves moves = verdict_moves(&verdict, at);
        for (const struct move *move = moves.list; move < moves.list + moves.count; move++) {
            const double n = (double)at.k, k = (double)move->to.k;
            const double offset = move->type == MOVE_4   ? n - sqrt(2) * k
                                  : move->type == MOVE_5 ? n - k - k / sqrt(2)
                                                         : NAN;
            require_line(table, count++, (double[]){n, move->type, k, offset}, 4);
        }
    }
    ck_assert_int_eq(table->count, count);
    free(rules);
}

/* Brouwer gives 2.141 at k = 14,009, which is level 23,917. */
TEST(the_legend_gives_the_published_extreme)
{
    const struct command *run = run_chart("openings --to 24000", "");
    ck_assert_ptr_nonnull(strstr(buffer_text(&run->output), "to 2.141 (n = 23,917)\n"));
}

TEST_EACH(lines_are_measured_over_the_whole_sheet, 3)
{
    const int last = turn ? 12 : 30, level = 3 * last + 40;
    const struct game game = game_of_turn(turn);
    struct variant_rules *rules = variant_rules_solve(&game, level);
    const struct chart_table *table = table_of(
        with_game(turn ? "lines --to 12" : "lines --to 30", turn), "k\tshallow\tsteep\tflat\n");
    ck_assert_int_eq(table->count, last + 1);
    for (int k = 0; k <= last; k++) {
        double line[] = {k, NAN, NAN, NAN};
        for (int j = 0; k + j <= 3 * k + 40; j++) {
            for (int i = 0; i + j + k <= 3 * k + 40; i++) {
                if (!variant_rules_is_p(rules, &game, (struct position){i, j, k}))
                    continue;
                const bool is_flat = j > (sqrt(2) - 1) * k;
                const double upper =
                    fabs(i - (is_flat ? (2 - sqrt(2)) * k : (k + j) / sqrt(2) - j));
                const double steep = fabs(i - ((k - j) / sqrt(2) - j));
                const int column = j > 0 && steep < upper ? 2 : is_flat ? 3 : 1;
                line[column] = fmax(line[column], fmin(upper, steep));
            }
        }
        require_line(table, k, line, 4);
    }
    free(rules);
}

/* Its pattern is 72, 70, and 72 is 1.706 from the flat line. */
TEST(the_last_k_is_followed_through_its_period)
{
    const char *header = "k\tshallow\tsteep\tflat\n";
    double line[MOST_COLUMNS];
    memcpy(line, table_of("lines --to 200", header)->lines[120], sizeof line);
    ck_assert_double_ge(line[3], 72 - (2 - sqrt(2)) * 120 - 1e-6);
    require_line(table_of("lines --from 120 --to 120", header), 0, line, 4);
}

TEST(periods_are_the_published_ones)
{
    command_require(run_chart("periods --to 430", "--format csv"), 0,
                    "k,period\n120,2\n400,2\n402,4\n422,2\n424,4\n");
}

TEST(grundy_values_are_the_published_ones)
{
    const struct published *published = published_read("A069001.tsv", 2);
    const struct chart_table *table = table_of("grundy --to 200", "level\tgrundy\toffset\n");
    for (size_t at = 0; at < published->count; at++) {
        const double n = (double)published->lines[at][0], value = (double)published->lines[at][1];
        require_line(table, (int)at, (double[]){n, value, value - 2.16 * n}, 3);
    }
    for (int at = 0; at < 200; at++)
        ck_assert_double_gt(table->lines[at][1], 0);
}

TEST(lengths_are_those_of_the_rules)
{
    static struct rules_moves moves;
    const struct chart_table *table = table_of("length --to 30", "level\tmove\tlength\n");
    ck_assert_int_eq(table->count, 30);
    for (int n = 30; n >= 1; n--) {
        const struct position at = {0, 0, n};
        rules_winning_moves(at, &moves);
        require_line(table, n - 1,
                     (double[]){n, moves.moves[0].type, (double)rules_value(QUANTITY_LENGTH, at)},
                     3);
    }
}

TEST_EACH(the_spread_is_counted_by_the_rules, 2)
{
    enum { LAST = 30 };
    const struct game game = game_of_turn(turn + 1);
    struct variant_rules *rules = variant_rules_solve(&game, 2 * (int64_t)LAST);
    const struct chart_table *table =
        table_of(with_game("spread --to 30", turn + 1), "k\tpositions\tmoved\tshare\n");
    ck_assert_int_eq(table->count, LAST + 1);
    for (int k = 0; k <= LAST; k++) {
        double all = 0, moved = 0;
        for (struct position at = {0, 0, k}; at.j <= k; at.j++) {
            for (at.i = 0; at.i + at.j <= k; at.i++) {
                const bool is_p = variant_rules_is_p(rules, &game, at);
                all += is_p;
                moved += is_p && !rules_is_p(at);
            }
        }
        require_line(table, k, (double[]){k, all, moved, all > 0 ? moved / all : NAN}, 4);
    }
    free(rules);
}

TEST(what_cannot_be_charted_is_refused_with_the_reason)
{
    static const char *const refusals[][2] = {
        {"--to 5", "needs a name: openings, lines, periods, grundy, length, spread"},
        {"opening --to 5", "did you mean 'openings'?"},
        {"pie --to 5", "there are openings, lines"},
        {"lines periods --to 5", "'periods' follows"},
        {"lines", "needs --to"},
        {"lines --to 0", "--to 1 or more"},
        {"spread --to 9", "needs --pass, --declare-p or --declare-n"},
        {"periods --to 9 --pass", "only in the plain game"},
        {"grundy --to 9 --pass", "not solved for"},
        {"length --to 9 --declare-n 2,0,2 --format tsv", "no game lengths"},
        {"length --to 1e5", "up to level 28,000"},
        {"openings --to 1e18", "memory"},
        {"lines --to 1e18 --pass", "memory"},
        {"spread --to 1e18 --pass", "memory"},
        {"periods --to 1e6 --memory 20M", "a chart to k = 1,000,000 needs about"},
        {"openings --to 9 --size 80x80", "--size does not apply"},
    };
    for (size_t at = 0; at < COUNT_OF(refusals); at++)
        command_require_failure(run_chart(refusals[at][0], ""), 2, refusals[at][1]);
}

static const char *const each_chart[] = {"openings --to 300", "lines --to 150",
                                         "periods --to 500",  "grundy --to 60",
                                         "length --to 200",   "spread --to 150 --declare-n 2,0,2"};

TEST_EACH(ascii_loses_no_character, COUNT_OF(each_chart))
{
    const struct command *run = run_chart(each_chart[turn], "--ascii");
    command_require(run, 0, NULL);
    for (const char *at = buffer_text(&run->output); *at; at++)
        require(*at == '\n' || (*at >= ' ' && *at <= '~' && *at != '?'), "%s", at);
}

TEST_EACH(a_chart_fits_its_terminal_and_has_colour, 3)
{
    const int columns = (int[]){80, 44, 160}[turn], rows = (int[]){24, 16, 48}[turn];
    struct terminal *terminal =
        TERMINAL(.arguments = {"chart", "length", "--to", "400"}, .environment = {"NO_COLOR"},
                 .columns = columns, .rows = rows);
    ck_assert_int_eq(terminal_await_exit(terminal), 0);
    ck_assert_int_eq(terminal_find(terminal, "Length of the game").y, 0);
    const struct place key = terminal_find(terminal, "move 5");
    ck_assert_int_eq(key.x, columns - text_columns("move 5"));
    ck_assert_int_eq(terminal_cell(terminal, key.x - 2, key.y).style.foreground,
                     theme_colour(&(struct theme){.depth = COLOURS_256}, ROLE_ACCENT));
    ck_assert_int_eq(terminal_find(terminal, "└").y, rows - 5);
    terminal_free(terminal);
}

TEST(a_table_streams_and_ends_with_its_reader)
{
    struct command command;
    START(&command, .arguments = {"chart", "lines", "--to", "50000", "--format", "tsv"});
    command_await(&command, "\n10\t");
    command_stop_reading(&command);
    command_finish(&command);
    command_require(&command, 0, NULL);
    ck_assert_ptr_null(strstr(buffer_text(&command.output), "\n50000\t"));
    command_free(&command);
}

#ifdef HAVE_CAIRO

#include "cli/commands/png_file.h"

TEST_EACH(each_chart_fits_a_column, COUNT_OF(each_chart))
{
    scratch_enter();
    command_require(run_chart(each_chart[turn], "--size 85x70mm -o a.pdf"), 0, "");
    ck_assert_mem_eq(scratch_read("a.pdf")->bytes, "%PDF", 4);
}

TEST(a_page_too_small_is_refused_before_the_work_with_a_size_that_does)
{
    scratch_enter();
    const struct command *run = run_chart("lines --to 50000", "--size 30x30mm -o a.svg");
    command_require_failure(run, 2, "give --size ");
    ck_assert_int_eq(scratch_count(), 0);
    const char *size = strstr(buffer_text(&run->errors), "--size ");
    char more[64];
    snprintf(more, sizeof more, "%.*s -o a.svg", (int)(strstr(size, " or") - size), size);
    command_require(run_chart("lines --to 50", more), 0, "");
    ck_assert_ptr_nonnull(strstr(buffer_text(scratch_read("a.svg")), "</svg>"));
}

TEST(a_png_has_each_dot_where_the_rules_put_it)
{
    enum { LAST = 20 };
    scratch_enter();
    command_require(run_chart("length --to 20", "--bare --size 900x600 -o a.png"), 0, "");
    const struct viewed png = png_file_read("a.png");
    const struct theme theme = {COLOURS_256, .light = true};
    const double radius = 0.2 * 900 / 52;
    const struct box dots = box_grown(png_file_extent(png), -radius);
    double lengths[LAST + 1], longest = 0;
    for (int n = LAST; n >= 1; n--) {
        lengths[n] = (double)rules_value(QUANTITY_LENGTH, (struct position){0, 0, n});
        longest = fmax(longest, lengths[n]);
    }
    for (int n = 1; n <= LAST; n++) {
        static struct rules_moves moves;
        rules_winning_moves((struct position){0, 0, n}, &moves);
        const struct point place = {dots.left + box_width(dots) * (n - 1) / (LAST - 1),
                                    dots.bottom - box_height(dots) * (lengths[n] - lengths[1]) /
                                                      (longest - lengths[1])};
        /* Move 4 is a disc, and move 5 a ring. */
        const bool is_disc = moves.moves[0].type == MOVE_4;
        require(viewed_has_near(png, place, 1, theme_rgb(&theme, ROLE_SHADE)) == is_disc &&
                    viewed_has_near(png, place, 4, theme_rgb(&theme, ROLE_ACCENT)) == !is_disc,
                "3x%d", n);
    }
    png_file_free(png);
}

#else

TEST(without_cairo_a_chart_is_refused_as_a_figure)
{
    scratch_enter();
    command_require_failure(run_chart(each_chart[0], "-o a.png"), 1, "cairo");
    ck_assert_int_eq(scratch_count(), 0);
}

#endif
