/* Grundy values and lengths in tables and sentences. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/csv_output.h"
#include "support/test.h"
#include "support/values/value_rules.h"

/* The largest that is asked about here. */
static const struct position corner = {24, 24, 20};

static void require_values(const struct csv_output *table, struct position at)
{
    require_value(QUANTITY_GRUNDY, at, csv_output_number(table, "grundy"));
    require_value(QUANTITY_LENGTH, at, csv_output_number(table, "length"));
}

static void solve_rules(void)
{
    rules_value(QUANTITY_GRUNDY, corner);
    rules_value(QUANTITY_LENGTH, corner);
}

TEST(every_table_tells_the_values_of_the_rules)
{
    static const struct {
        const char *words;
        int lines;
    } cases[] = {
        {"query 0,0,0 1,0,0 3x8 9,0,11 24,0,0 3x5 --with length,grundy", 6},
        {"sheet --level 0 --with grundy,length", 1},
        {"sheet --level 19 --with grundy,length", 210},
        {"sheet --level 19 --mode grundy --with length", 210},
        {"sheet --k 4 --mode length --with grundy", 625},
        {"sheet --k 3 --mode p --with grundy,length", 3},
        {"positions --to 5 --with grundy,length", 10},
        {"positions --k 0 --to 20 --with grundy,length", 20},
        {"positions --value 0..1e18 --from 20 --to 20 --with length", 231},
    };
    solve_rules();
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        struct csv_output table = csv_output_of(cases[at].words);
        while (csv_output_next(&table))
            require_values(&table, csv_output_position(&table));
        require(table.line_count == cases[at].lines, "%s gave %d lines", cases[at].words,
                table.line_count);
    }
}

TEST_EACH(the_openings_tell_those_of_the_full_bar, 3)
{
    const int height = turn + 1;
    char words[80];
    snprintf(words, sizeof words, "openings --from 2 --to 20 --with grundy,length --height %d",
             height);
    solve_rules();
    struct csv_output table = csv_output_of(words);
    while (csv_output_next(&table)) {
        const int64_t n = csv_output_number(&table, "level");
        require_values(&table, position_of_rows(n, height > 1 ? n : 0, height > 2 ? n : 0));
    }
    ck_assert_int_eq(table.line_count, 19);
}

TEST(columns_come_in_the_order_given_and_an_implied_one_first)
{
    static const char *const cases[][2] = {
        {"openings --to 1 --with length,rows,grundy", "to_k,length,to_p,to_q,to_r,grundy\n"},
        {"sheet --level 1 --mode grundy", "donut,grundy\n"},
        {"sheet --level 1 --mode length --with rows", "donut,length,p,q,r\n"},
        {"sheet --level 1 --mode length --with grundy,length", "donut,grundy,length\n"},
        {"positions --to 1 --value 1 --with rows", "k,grundy,p,q,r\n"},
        {"query 3x1 --bites --with grundy", "to_rows,grundy\n"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++)
        require(strstr(csv_output_of(cases[at][0]).header.start, cases[at][1]), "%s", cases[at][0]);
}

TEST(a_range_of_values_picks_out_just_those_positions)
{
    enum { LEVEL = 20, LOW = 7, HIGH = 35 };
    solve_rules();
    struct buffer expected = {0};
    buffer_printf(&expected, "level,i,j,k,grundy\n");
    int in_last_level = 0, in_k = 0;
    for (int level = 1; level <= LEVEL; level++) {
        for (int k = 0; k <= level; k++) {
            for (int i = 0; i + k <= level; i++) {
                const int j = level - i - k;
                const int64_t value = rules_value(QUANTITY_GRUNDY, (struct position){i, j, k});
                if (value < LOW || value > HIGH)
                    continue;
                buffer_printf(&expected, "%d,%d,%d,%d,%" PRId64 "\n", level, i, j, k, value);
                in_last_level += level == LEVEL;
                in_k += k == 5;
            }
        }
    }
    command_require(command_run_words("positions --value 7..35 --to 20 --format csv"), 0,
                    expected.bytes);
    buffer_free(&expected);
    ck_assert_int_eq(csv_output_count("sheet --level 20 --value 7..35"), in_last_level);
    ck_assert_int_eq(csv_output_count("positions --value 7..35 --to 20 --k 5"), in_k);
    struct csv_output counts = csv_output_of("positions --value 7..35 --from 20 --to 20 --count");
    ck_assert(csv_output_next(&counts));
    ck_assert_int_eq(csv_output_number(&counts, "count"), in_last_level);

    struct csv_output lengths = csv_output_of("sheet --level 20 --mode length --value 1");
    ck_assert(csv_output_next(&lengths) && csv_output_number(&lengths, "i") == LEVEL);
    ck_assert(!csv_output_next(&lengths));
}

TEST(an_answer_in_words_gains_a_sentence_for_each)
{
    command_require(RUN("query", "3x5", "0,0,0", "--with", "grundy,length"), 0,
                    "(0,0,5), rows 5,5,5, is N: the player to move wins, in just one way.\n"
                    "  Eat square 4 of row 3 (move 4) to leave (0,2,3), rows 5,5,3.\n"
                    "  Its Grundy value is 11.\n"
                    "  Its length is 11 moves, if the winner hurries and the loser delays.\n"
                    "(0,0,0), rows 0,0,0, is N, but no square is left: the game is over.\n"
                    "  It has no Grundy value.\n"
                    "  It has no length.\n");
}

TEST(what_has_no_values_in_reach_is_refused_and_the_rest_answered)
{
    const struct command *run = command_run_words("query 1e18,0,3 4x7 3x8 --with length --bites");
    command_require(run, 2,
                    "rows\toutcome\trow\tsquare\tto_rows\tlength\n8,8,8\tN\t2\t5\t8,4,4\t15\n");
    ck_assert_ptr_nonnull(strstr(run->errors.bytes, "needs level 1,000,000,000,000,000,003"));
    ck_assert_ptr_nonnull(
        strstr(run->errors.bytes, "'4x7': game lengths are solved for three rows"));
}
