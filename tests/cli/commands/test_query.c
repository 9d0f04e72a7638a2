#include <inttypes.h>
#include <stdio.h>

#include "support/command.h"
#include "support/rules.h"
#include "support/scratch.h"
#include "support/test.h"

#define HEADER "i\tj\tk\tlevel\toutcome\tmove\tto_i\tto_j\tto_k\n"
#define TRIPLE "%" PRId64 "\t%" PRId64 "\t%" PRId64

static void expect_rows(struct buffer *table, struct position at)
{
    static struct rules_moves winning;
    rules_winning_moves(at, &winning);
    for (size_t index = 0; index < winning.count || index == 0; index++) {
        buffer_printf(table, TRIPLE "\t%" PRId64 "\t%s\t", at.i, at.j, at.k, position_level(at),
                      rules_is_p(at) ? "P" : "N");
        const struct move move = winning.moves[index];
        if (winning.count > 0)
            buffer_printf(table, "%d\t" TRIPLE "\n", move.type, move.to.i, move.to.j, move.to.k);
        else
            buffer_printf(table, "NA\tNA\tNA\tNA\n");
    }
}

TEST(every_small_position_is_answered_as_the_rules_have_it)
{
    enum { LEVEL = 40 };
    struct buffer input = {0}, expected = {0};
    buffer_printf(&expected, HEADER);
    for (int p = 0; p <= LEVEL; p++) {
        for (int q = 0; q <= p; q++) {
            for (int r = 0; r <= q; r++) {
                buffer_printf(&input, "%d %d %d\n", p, q, r);
                expect_rows(&expected, position_of_rows(p, q, r));
            }
        }
    }
    command_require(
        RUN_WITH(.arguments = {"query", "-", "--rows", "--format", "tsv"}, .input = input.bytes), 0,
        expected.bytes);
    buffer_free(&input);
    buffer_free(&expected);
}

TEST(sentences_give_both_notations_and_the_square)
{
    command_require(
        RUN("query", "3x20", "rows:5,4", "[3,1,1]", "1,0,0", "0,0,0"), 0,
        "(0,0,20), rows 20,20,20, is N: the player to move wins, in just one way.\n"
        "  Eat square 12 of row 2 (move 5) to leave (9,0,11), rows 20,11,11.\n"
        "(1,4,0), rows 5,4,0, is P: the player to move loses against best play.\n"
        "(3,1,1), rows 5,2,1, is N: the player to move wins, in just one way.\n"
        "  Eat square 3 of row 1 (move 1) to leave (0,1,1), rows 2,2,1.\n"
        "  This took the numbers for i,j,k; for row lengths, write rows:3,1,1.\n"
        "(1,0,0), rows 1,0,0, is P: the player to move must eat the poison, and loses.\n"
        "(0,0,0), rows 0,0,0, is N, but no square is left: the game is over.\n");
    command_require(RUN("query", "--rows", "[3, 2, 1, 0]"), 0,
                    "(1,1,1), rows 3,2,1, is N: the player to move wins, in three ways.\n"
                    "  Eat square 3 of row 1 (move 1) to leave (0,1,1), rows 2,2,1.\n"
                    "  Eat square 2 of row 2 (move 2) to leave (2,0,1), rows 3,1,1.\n"
                    "  Eat square 1 of row 3 (move 4) to leave (1,2,0), rows 3,2,0.\n");
}

TEST(large_positions_are_exact)
{
    command_require(RUN("query", "3x142", "75,1e18,120", "1e18,1e18,0", "--format=tsv"), 0,
                    HEADER "0\t0\t142\t142\tN\t4\t0\t42\t100\n"
                           "75\t1000000000000000000\t120\t1000000000000000195\tN\t"
                           "1\t72\t1000000000000000000\t120\n"
                           "1000000000000000000\t1000000000000000000\t0\t2000000000000000000\tN\t"
                           "1\t1\t1000000000000000000\t0\n");
}

TEST(a_position_that_the_shell_has_split_is_one_position)
{
    static const char *const lines[] = {"query --format csv 0 0 20 9,0,11",
                                        "--format csv query 3 x 20 rows:20 11 11",
                                        "query 0, 0, 20 --format csv (9, 0, 11)",
                                        "query k=20 j=0 i=0 9,0,11 --format csv",
                                        "query --format csv --rows -- 3x20 20 11 11",
                                        "query 3 by 20 [(9, 0, 11)] --format csv",
                                        "query --rows --format csv [(20, 20, 20), (20, 11, 11)]"};
    for (size_t at = 0; at < COUNT_OF(lines); at++)
        command_require(command_run_words(lines[at]), 0,
                        "i,j,k,level,outcome,move,to_i,to_j,to_k\n"
                        "0,0,20,20,N,5,9,0,11\n9,0,11,20,P,NA,NA,NA,NA\n");
}

TEST(each_sample_file_gives_the_expected_table)
{
    static const char *const names[] = {"clean.csv", "dataframe.csv", "row-lengths.txt",
                                        "spreadsheet.csv", "typed.txt"};
    const struct buffer *table = scratch_read(test_source_path("tests/data/inputs/expected.tsv"));
    for (size_t at = 0; at < COUNT_OF(names); at++) {
        char path[64];
        snprintf(path, sizeof path, "tests/data/inputs/%s", names[at]);
        command_require(RUN("query", "--format", "tsv", "--file", test_source_path(path)), 0,
                        buffer_text(table));
    }
}

TEST_EACH(our_own_tables_can_be_fed_back, 3)
{
    const char *format = (const char *[]){"tsv", "csv", "jsonl"}[turn];
    static const char *const makers[] = {"positions --from 2 --to 2", "sheet --level 2 --mode p",
                                         "query 1,1,0 0,1,1"};
    for (size_t at = 0; at < COUNT_OF(makers); at++) {
        char words[128];
        snprintf(words, sizeof words, "%s --format %s", makers[at], format);
        const char *table = buffer_text(&command_run_words(words)->output);
        command_require(RUN_WITH(.arguments = {"query", "-", "--format", "tsv"}, .input = table), 0,
                        HEADER "1\t1\t0\t2\tP\tNA\tNA\tNA\tNA\n0\t1\t1\t2\tP\tNA\tNA\tNA\tNA\n");
    }
}

TEST_EACH(the_targets_of_the_openings_can_be_fed_back, 3)
{
    const char *format = (const char *[]){"tsv", "csv", "jsonl"}[turn];
    const char *table = buffer_text(&RUN("openings", "--to", "2", "--format", format)->output);
    command_require(RUN_WITH(.arguments = {"query", "-", "--format", "tsv"}, .input = table), 0,
                    HEADER "1\t0\t0\t1\tP\tNA\tNA\tNA\tNA\n0\t1\t1\t2\tP\tNA\tNA\tNA\tNA\n");
}

TEST(a_published_table_is_read_by_its_comment)
{
    const struct command *run =
        RUN("query", "--format=csv", "--file", test_source_path("tests/data/brouwer-r120.tsv"));
    command_require(run, 0, NULL);
    ck_assert_ptr_nonnull(strstr(run->output.bytes, "\n86,0,120,206,P,"));
    ck_assert_ptr_null(strstr(run->output.bytes, ",N,"));
}

TEST(the_input_is_never_written_over)
{
    static const char *const scripts[] = {
        "\"$0\" query --file s.csv -o s.csv", "\"$0\" query - -o ./s.csv <s.csv",
        "\"$0\" query --file s.csv >>s.csv", "ln s.csv hard && \"$0\" query --file hard -o s.csv",
        "ln -s s.csv soft && \"$0\" query --file s.csv -o soft"};
    static const char sheet[] = "note,i,j,k\nmine,5,3,2\n";
    scratch_enter();
    scratch_write("s.csv", sheet);
    for (size_t at = 0; at < COUNT_OF(scripts); at++) {
        command_require_failure(
            RUN_WITH(.program = "sh", .arguments = {"-c", scripts[at], test_program()}), 2,
            "the same file");
        ck_assert_str_eq(buffer_text(scratch_read("s.csv")), sheet);
    }
    ck_assert_int_eq(RUN("query", "--file", "/dev/null", "-o", "/dev/null")->status, 0);
}

TEST(a_file_in_place_of_a_position_gets_a_hint)
{
    scratch_enter();
    scratch_write("mine.csv", "");
    scratch_write("3x2", "");
    command_require_failure(RUN("query", "mine.csv"), 2, "put --file before it");
    command_require_failure(RUN("query", "yours.csv"), 2, "expected a position");
    command_require(RUN("query", "3x2"), 0, NULL);
}

/* Solving ahead of the queries must cost no answer that the budget has room for. */
TEST(rising_levels_are_answered_up_to_the_budget)
{
    enum { LAST = 4000 };
    struct buffer rising = {0}, falling = {0};
    for (int level = 1; level <= LAST; level++) {
        buffer_printf(&rising, "1,0,%d\n", level);
        buffer_printf(&falling, "1,0,%d\n", LAST + 1 - level);
    }
    const struct command *run =
        RUN_WITH(.arguments = {"query", "-", "--memory=3M"}, .input = falling.bytes);
    const size_t length = run->output.length;
    command_require(run, 2, NULL);
    ck_assert_uint_gt(length, 0);
    run = RUN_WITH(.arguments = {"query", "-", "--memory=3M"}, .input = rising.bytes);
    ck_assert_uint_ge(run->output.length, length);
    buffer_free(&rising);
    buffer_free(&falling);
}

/* A table of either would take a gigabyte. */
TEST(a_question_picks_the_cheapest_engine)
{
    command_require(
        RUN("query", "3x1e5", "--memory=64M", "--format=csv"), 0,
        "i,j,k,level,outcome,move,to_i,to_j,to_k\n0,0,100000,100000,N,4,0,29290,70710\n");
    command_require(RUN("query", "1e18,1e18,5e4", "--memory=64M"), 0, NULL);
}

TEST(each_line_of_a_pipe_is_answered_as_it_comes)
{
    struct command query;
    START(&query, .arguments = {"query", "-"});
    command_send(&query, "3 by 7\n");
    command_await(&query, "rows 7,7,4");
    command_send(&query, "5,,2\n");
    command_await(&query, "line 2: '5,,2': a number is missing\n");
    command_send(&query, "3x20\n3x1");
    command_await(&query, "(9,0,11)");
    command_send(&query, "42\n");
    command_await(&query, "(0,42,100)");
    command_finish(&query);
    command_require(&query, 2, NULL);
    command_free(&query);
}

TEST(bad_lines_are_reported_and_the_rest_answered)
{
    scratch_enter();
    scratch_write("in\033[2J", "9,0,11\n1,\033]0;x\a,2\n0,0,1e9\n1,0,0\n");
    const struct command *run = RUN("query", "--file", "in\033[2J", "-o", "out.tsv");
    command_require_failure(run, 2, "in\\x1b[2J, line 2: '1,\\x1b]0;x\\x07,2': ");
    command_require_failure(run, 2, "line 3: '0,0,1e9': level 1,000,000,000 needs about");
    ck_assert_ptr_null(strpbrk(run->errors.bytes, "\033\a"));
    static const char answers[] =
        HEADER "9\t0\t11\t20\tP\tNA\tNA\tNA\tNA\n1\t0\t0\t1\tP\tNA\tNA\tNA\tNA\n";
    ck_assert_str_eq(buffer_text(scratch_read("out.tsv")), answers);

    command_require_failure(RUN("query", "3x0", "-o", "out.tsv"), 2, "needs a square");
    ck_assert_str_eq(buffer_text(scratch_read("out.tsv")), answers);
}

#ifndef COMMAND_IS_SANITIZED
static uint64_t peak_bytes_for(int thousands, bool is_list)
{
    struct buffer lines = {0};
    for (int line = 0; line < 1000; line++)
        buffer_printf(&lines, is_list ? "(%d,%d,%d)," : "%d,%d,%d\n", line, line % 37, line % 11);
    struct command query;
    START(&query, .arguments = {"query", "-"}, .output_path = "/dev/null");
    command_send(&query, is_list ? "{\"positions\": [" : "");
    for (int sent = 0; sent < thousands; sent++)
        command_send(&query, lines.bytes);
    command_send(&query, is_list ? "]}" : "");
    command_finish(&query);
    command_require(&query, 0, "");
    buffer_free(&lines);
    return query.peak_bytes;
}

TEST_EACH(memory_does_not_grow_with_lines_or_with_a_list_on_one_line, 2)
{
    ck_assert_uint_lt(peak_bytes_for(400, turn), peak_bytes_for(10, turn) + (2 << 20));
}
#endif
