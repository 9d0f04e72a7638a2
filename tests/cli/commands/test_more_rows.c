/* Bars of any number of rows: --bites, --height and --below. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/csv_output.h"
#include "game/notation.h"
#include "support/games/rows.h"
#include "support/published.h"
#include "support/test.h"

static struct small_bars *solve_rules(const struct bar *whole)
{
    static struct budget budget = {.limit = UINT64_C(1) << 30};
    struct small_bars *rules;
    require_ok(small_bars_new(whole, &budget, &rules, NULL));
    while (!small_bars_advance(rules))
        continue;
    return rules;
}

TEST(any_bar_is_answered_in_words)
{
    command_require(
        RUN("query", "8x10", "rows:2,2,2,1", "20x3"), 0,
        "8x10, rows 10,10,10,10,10,10,10,10, is N: the player to move wins, in two ways.\n"
        "  Eat square 9 of row 4 to leave rows 10,10,10,8,8,8,8,8.\n"
        "  Eat square 6 of row 5 to leave rows 10,10,10,10,5,5,5,5.\n"
        "The bar with rows 2,2,2,1 is P: the player to move loses against best play.\n"
        "(0,0,20), rows 20,20,20, is N: the player to move wins, in just one way.\n"
        "  Eat square 12 of row 2 (move 5) to leave (9,0,11), rows 20,11,11.\n");
    ck_assert_ptr_nonnull(strstr(RUN("query", "rows:9,5,4,3")->output.bytes, "in four ways"));
}

TEST(every_bar_of_a_box_has_the_bites_of_the_rules)
{
    const struct bar whole = bar_full(6, 5);
    struct small_bars *rules = solve_rules(&whole);
    struct buffer input = {0}, expected = {0};
    buffer_printf(&expected, "rows\toutcome\trow\tsquare\tto_rows\n");
    for (struct bar bar = {.rows = whole.rows}; next_bar(&whole, &bar);) {
        const struct verdict verdict = verdict_by_rules(rules, &bar);
        buffer_printf(&input, "rows:%s\n", notation_rows(&bar).text);
        if (verdict.is_p)
            buffer_printf(&expected, "%s\tP\tNA\tNA\tNA\n", notation_rows(&bar).text);
        for (const struct square *bite = verdict.bites; bite < verdict.bites + verdict.bite_count;
             bite++) {
            const struct bar left = bar_after_bite(&bar, *bite);
            buffer_printf(&expected, "%s\tN\t%d\t%" PRId64 "\t%s\n", notation_rows(&bar).text,
                          bite->row, bite->column, notation_rows(&left).text);
        }
    }
    command_require(RUN_WITH(.arguments = {"query", "--bites", "-"}, .input = input.bytes), 0,
                    expected.bytes);
    buffer_free(&input);
    buffer_free(&expected);
    small_bars_free(rules);
}

TEST(an_operand_chooses_the_table_of_bites_but_a_file_cannot)
{
    command_require(
        RUN("query", "0,0,0", "rows:[(1,1,1), (1,1,1,1)]", "--format", "csv"), 0,
        "rows,outcome,row,square,to_rows\n0,N,NA,NA,NA\n\"1,1,1\",N,2,1,1\n\"1,1,1,1\",N,2,1,1\n");
    command_require(
        RUN("query", "rows:1,1,1,1", "--format", "jsonl"), 0,
        "{\"rows\":[1,1,1,1],\"outcome\":\"N\",\"row\":2,\"square\":1,\"to_rows\":[1]}\n");
    const struct command *run = RUN_WITH(.arguments = {"query", "-", "--rows", "--format=csv"},
                                         .input = "2 2 2 1\n2 2 1\n");
    command_require(run, 2, "i,j,k,level,outcome,move,to_i,to_j,to_k\n0,1,1,2,P,NA,NA,NA,NA\n");
    ck_assert_ptr_nonnull(strstr(
        run->errors.bytes, "line 1: '2 2 2 1': this table holds three rows at most; give --bites"));
}

TEST(openings_of_any_height_are_the_published_ones)
{
    enum { LAST = 14 };
    for (int height = 4; height <= 9; height++) {
        struct buffer expected = {0};
        buffer_printf(&expected, "height,level,row,square\n");
        for (int level = height; level <= LAST; level++) {
            const struct verdict opening = published_opening(height, level);
            for (size_t at = 0; at < opening.bite_count; at++)
                buffer_printf(&expected, "%d,%d,%d,%" PRId64 "\n", height, level,
                              opening.bites[at].row, opening.bites[at].column);
        }
        char words[80];
        snprintf(words, sizeof words, "openings --height %d --from %d --to %d --format csv", height,
                 height, LAST);
        command_require(command_run_words(words), 0, expected.bytes);
        buffer_free(&expected);
    }
}

static void require_table(const char *command, int height, const struct buffer *expected)
{
    char words[80];
    snprintf(words, sizeof words, "%s --height %d --from 2 --to 9 --format csv", command, height);
    const struct command *run = command_run_words(words);
    command_require(run, 0, NULL);
    ck_assert_str_eq(strchr(run->output.bytes, '\n') + 1, buffer_text(expected));
}

TEST_EACH(the_tables_of_each_height_are_those_of_the_rules, 5)
{
    const int height = turn + 1;
    const struct bar whole = bar_full(height, 9);
    struct small_bars *rules = solve_rules(&whole);
    struct buffer positions = {0}, counts = {0}, openings = {0};
    int count = 0, total = 0;
    for (struct bar bar = {.rows = height}; next_bar(&whole, &bar);) {
        const struct verdict verdict = verdict_by_rules(rules, &bar);
        const int level = (int)bar.length[0];
        for (int row = 0; verdict.is_p && level >= 2 && row < height; row++)
            buffer_printf(&positions, "%" PRId64 "%c", bar.length[row],
                          row + 1 < height ? ',' : '\n');
        count += verdict.is_p;
        total += verdict.is_p;
        if (bar.length[height - 1] < level)
            continue;
        for (size_t at = 0; level >= 2 && at < verdict.bite_count; at++)
            buffer_printf(&openings, "%d,%d,%d,%" PRId64 "\n", height, level, verdict.bites[at].row,
                          verdict.bites[at].column);
        if (level >= 2)
            buffer_printf(&counts, "%d,%d,%d\n", level, count, total);
        count = 0;
    }
    require_table("positions", height, &positions);
    require_table("positions --count", height, &counts);
    require_table("openings", height, &openings);
    buffer_free(&positions);
    buffer_free(&counts);
    buffer_free(&openings);
    small_bars_free(rules);
}

TEST(four_rows_have_as_many_p_positions_as_published)
{
    struct csv_output counts = csv_output_of("positions --height 4 --count --from 40 --to 120");
    while (csv_output_next(&counts)) {
        const int64_t level = csv_output_number(&counts, "level");
        if (level == 40 || level == 120)
            ck_assert_int_eq(csv_output_number(&counts, "total"),
                             published_four_row_count(level, level));
    }
    ck_assert_int_eq(counts.line_count, 81);
    ck_assert_int_eq(csv_output_count("positions --height 4 --to 40"),
                     published_four_row_count(40, 40));
}

TEST_EACH(the_tables_of_rows_feed_back, 3)
{
    const char *format = (const char *[]){"--format=tsv", "--format=csv", "--format=jsonl"}[turn];
    for (char height[] = "1"; height[0] <= '5'; height[0]++) {
        struct buffer expected = {0};
        buffer_printf(&expected, "rows\toutcome\trow\tsquare\tto_rows\n");
        struct span lines =
            span_of_buffer(&RUN("positions", "--height", height, "--to=4", "--format=csv")->output);
        for (span_take_until(&lines, '\n'); !span_is_empty(lines);) {
            struct span rows = span_take_until(&lines, '\n');
            while (span_ends_with_any(rows, ",0"))
                rows.end--;
            buffer_printf(&expected, "%s\tP\tNA\tNA\tNA\n", span_excerpt(rows).text);
        }
        const struct command *run = RUN("positions", "--height", height, "--to=4", format);
        run = RUN_WITH(.arguments = {"query", "-", "--bites", format}, .input = run->output.bytes);
        command_require(run, 0, NULL);
        run = RUN_WITH(.arguments = {"query", "-", "--bites"}, .input = run->output.bytes);
        command_require(run, 0, expected.bytes);
        buffer_free(&expected);
    }
}

TEST(a_sheet_with_rows_below_is_that_of_the_rules)
{
    const struct bar whole = {5, {12, 12, 12, 4, 2}};
    struct small_bars *rules = solve_rules(&whole);
    struct csv_output table = csv_output_of("sheet --level 12 --below 4,2 --with rows");
    while (csv_output_next(&table)) {
        const struct bar bar = {5,
                                {csv_output_number(&table, "p"), csv_output_number(&table, "q"),
                                 csv_output_number(&table, "r"), 4, 2}};
        ck_assert(bar.length[0] == 12 &&
                  position_equal(csv_output_position(&table),
                                 position_of_rows(8, bar.length[1] - 4, bar.length[2] - 4)));
        const struct verdict verdict = verdict_by_rules(rules, &bar);
        bool wins_below = false, wins_by_6 = false;
        for (const struct square *bite = verdict.bites; bite < verdict.bites + verdict.bite_count;
             bite++) {
            wins_below |= bite->column <= 4;
            wins_by_6 |= bite->row == 1 && bite->column > 4 && bite->column <= bar.length[2];
        }
        ck_assert_int_eq(csv_output_number(&table, "outcome"), verdict.is_p);
        ck_assert_int_eq(csv_output_number(&table, "win_below"), wins_below);
        ck_assert_int_eq(csv_output_number(&table, "win6"), wins_by_6);
    }
    ck_assert_int_eq(table.line_count, 45);
    small_bars_free(rules);
}

TEST(a_sheet_with_rows_below_is_not_read_back_as_three_rows)
{
    static const char *const formats[] = {"--format=tsv", "--format=csv", "--format=jsonl"};
    for (size_t at = 0; at < 2 * COUNT_OF(formats); at++) {
        const struct command *run = RUN("sheet", "--level=3", "--below=2", formats[at / 2],
                                        at % 2 ? "--with=rows" : "--mode=bites");
        command_require(run, 0, NULL);
        run = RUN_WITH(.arguments = {"query", "-", at % 2 ? "--rows" : "--bites"},
                       .input = run->output.bytes);
        command_require_failure(run, 2, "has win_below");
        ck_assert_ptr_nonnull(strstr(buffer_text(&run->errors), "row1, row2 and so on\n"));
    }
}
