/* positions, openings, periods and stats */
#include <inttypes.h>
#include <stdio.h>

#include "base/span.h"
#include "cli/csv_output.h"
#include "support/published.h"
#include "support/rules.h"
#include "support/test.h"

enum { LEVEL = 60, ANY_K = -1 };

static void require_line(const struct command *run, const char *line)
{
    char whole[128];
    snprintf(whole, sizeof whole, "\n%s\n", line);
    require(strstr(buffer_text(&run->output), whole), "no line is '%s'", line);
}

static int64_t count_rows(const struct command *run)
{
    command_require(run, 0, NULL);
    int64_t lines = 0;
    for (size_t at = 0; at < run->output.length; at++)
        lines += run->output.bytes[at] == '\n';
    return lines - 1;
}

static void require_positions(const char *words, int from, int only_k)
{
    struct buffer expected = {0};
    buffer_printf(&expected, "level\ti\tj\tk\n");
    for (int level = from; level <= LEVEL; level++)
        for (int k = 0; k <= level; k++)
            for (int i = 0; i + k <= level && (only_k == ANY_K || k == only_k); i++)
                if (rules_is_p((struct position){i, level - i - k, k}))
                    buffer_printf(&expected, "%d\t%d\t%d\t%d\n", level, i, level - i - k, k);
    command_require(command_run_words(words), 0, expected.bytes);
    buffer_free(&expected);
}

TEST(positions_are_those_of_the_rules)
{
    require_positions("positions --to 60", 1, ANY_K);
    require_positions("positions --from 0 --to 60", 1, ANY_K);
    require_positions("positions --from 37 --to 60", 37, ANY_K);
    for (int k = 0; k <= LEVEL + 1; k += k < 12 ? 1 : 7) {
        char words[64];
        snprintf(words, sizeof words, "positions --to 60 --from %d --k %d", k % 2 * 20, k);
        require_positions(words, k % 2 * 20, k);
    }
}

TEST(positions_are_as_many_as_published)
{
    const struct published *counts = published_read("A029899.tsv", 2);
    ck_assert_int_eq(counts->lines[400][0], 400);
    ck_assert_int_eq(count_rows(RUN("positions", "--to", "400")), counts->lines[400][1]);
}

TEST(row_120_is_as_published_and_goes_on_for_ever)
{
    const struct published *row = published_read("brouwer-r120.tsv", 3);
    const struct command *run = RUN("positions", "--k", "120", "--to", "400");
    for (size_t at = 0; at < row->count; at++) {
        const int64_t q = row->lines[at][0], p = row->lines[at][2];
        char line[96];
        snprintf(line, sizeof line, "%" PRId64 "\t%" PRId64 "\t%" PRId64 "\t120", p, p - q,
                 q - 120);
        require_line(run, line);
    }
    command_require(command_run_words("positions --k 120 --from 999999999999999999 --to 1e18"), 0,
                    "level\ti\tj\tk\n999999999999999999\t70\t999999999999999809\t120\n"
                    "1000000000000000000\t72\t999999999999999808\t120\n");
    ck_assert_int_eq(count_rows(RUN("positions", "--k", "3", "--to", "1e18")), 3);
}

TEST(a_rows_pattern_takes_over_from_the_sweep_without_a_seam)
{
    struct buffer expected = {0};
    buffer_printf(&expected, "level\ti\tj\tk\n");
    struct span all = span_of_buffer(&RUN("positions", "--to", "1200")->output);
    while (!span_is_empty(all)) {
        const struct span line = span_take_until(&all, '\n');
        if (span_is((struct span){line.end - strlen("\t402"), line.end}, "\t402"))
            buffer_append(&expected, line.start, span_length(line) + 1);
    }
    command_require(RUN("positions", "--to", "1200", "--k", "402"), 0, expected.bytes);
    buffer_free(&expected);
}

TEST(the_counts_are_the_published_ones)
{
    const struct published *published = published_read("A029899.tsv", 2);
    struct csv_output counts = csv_output_of("positions --count --from 300 --to 400");
    for (int level = 300; csv_output_next(&counts); level++) {
        const int64_t total = published->lines[level][1];
        ck_assert_int_eq(csv_output_number(&counts, "level"), level);
        ck_assert_int_eq(csv_output_number(&counts, "total"), total);
        ck_assert_int_eq(csv_output_number(&counts, "count"),
                         total - published->lines[level - 1][1]);
    }
    ck_assert_int_eq(counts.line_count, 101);
    command_require(command_run_words("positions --count --k 3 --from 7 --to 8 --format csv"), 0,
                    "level,count,total\n7,1,3\n8,0,3\n");
}

TEST(the_grid_is_the_published_one_with_na_for_no_p)
{
    const struct published *cells = published_read("brouwer-f-table.tsv", 3);
    const struct csv_output top = csv_output_of("positions --grid --to 24");
    for (size_t at = 0; at < cells->count; at++) {
        const int64_t q = cells->lines[at][0], f = cells->lines[at][2];
        struct csv_output grid = top;
        while (csv_output_next(&grid) && csv_output_number(&grid, "q") < q)
            continue;
        char column[24];
        snprintf(column, sizeof column, "r%" PRId64, cells->lines[at][1]);
        ck_assert_int_eq(csv_output_number(&grid, column), f < q ? -1 : f);
    }
    command_require(command_run_words("positions --grid --to 1 --format jsonl"), 0,
                    "{\"q\":0,\"r0\":1,\"r1\":null}\n{\"q\":1,\"r0\":2,\"r1\":3}\n");
    command_require(command_run_words("positions --grid --k 120 --from 1e18 --to 1e18"), 0,
                    "q\tr120\n1000000000000000000\t1000000000000000072\n");
}

TEST(openings_are_those_of_the_rules)
{
    struct buffer expected = {0};
    buffer_printf(&expected, "level,move,to_i,to_j,to_k\n");
    for (int level = 1; level <= LEVEL; level++) {
        static struct rules_moves winning;
        rules_winning_moves((struct position){0, 0, level}, &winning);
        for (const struct move *move = winning.moves; move < winning.moves + winning.count; move++)
            buffer_printf(&expected, "%d,%d,%" PRId64 ",%" PRId64 ",%" PRId64 "\n", level,
                          move->type, move->to.i, move->to.j, move->to.k);
    }
    command_require(RUN("openings", "--to", "60", "--format", "csv"), 0, expected.bytes);
    command_require(command_run_words("openings --from 142 --to 142 --format jsonl --threads 2"), 0,
                    "{\"level\":142,\"move\":4,\"to_i\":0,\"to_j\":42,\"to_k\":100}\n");
    command_require(RUN("openings", "--to", "0"), 0, "level\tmove\tto_i\tto_j\tto_k\n");
    buffer_free(&expected);
}

TEST(periods_are_the_published_ones)
{
    const struct published *rows = published_read("A147983.tsv", 2);
    char text[32];
    snprintf(text, sizeof text, "%" PRId64, rows->lines[rows->count - 1][1]);
    const struct command *run = RUN("periods", "--to-k", text);
    ck_assert_int_eq(count_rows(run), (int64_t)rows->count);
    for (size_t at = 0; at < rows->count; at++) {
        snprintf(text, sizeof text, "\n%" PRId64 "\t", rows->lines[at][1]);
        ck_assert_ptr_nonnull(strstr(run->output.bytes, text));
    }
}

TEST(periods_can_list_every_row)
{
    const struct command *run = RUN("periods", "--all", "--to-k", "402");
    ck_assert_int_eq(count_rows(run), 403);
    require_line(run, "3\t0\t3\tNA");
    require_line(run, "5\t1\t2\t4");
    require_line(run, "120\t2\t50\t72,70");
    require_line(run, "402\t4\t169\t236,237,237,234");
    command_require(RUN("periods", "--to-k", "399", "--format", "jsonl"), 0,
                    "{\"k\":120,\"period\":2,\"from_j\":50,\"pattern\":[72,70]}\n");
}

TEST(periods_can_list_one_k_whatever_its_period)
{
    command_require(RUN("periods", "--k", "402"), 0,
                    "k\tperiod\tfrom_j\tpattern\n402\t4\t169\t236,237,237,234\n");
    command_require(RUN("periods", "--k", "3"), 0, "k\tperiod\tfrom_j\tpattern\n3\t0\t3\tNA\n");
}

TEST(stats_set_measured_beside_predicted)
{
    /* 7108 P-positions to level 200, against 3 - 2 sqrt 2. */
    require_line(RUN("stats", "--to", "200"), "positions_per_n2\t0.177700\t0.171573");
    require_line(RUN("stats", "--to", "300", "--format", "jsonl"),
                 "{\"name\":\"period_2_rows\",\"measured\":1,\"predicted\":null}");
    require_line(RUN("stats", "--to", "0"), "move4_offset_min\tNA\tNA");
}

TEST(one_k_is_counted_at_any_level_as_it_is_listed)
{
    static const char *const choices[] = {"--k 120", "--k 402", "--k 3", "--height 2",
                                          "--height 1"};
    for (size_t at = 0; at < COUNT_OF(choices); at++) {
        for (int level = 2000; level < 2004; level++) {
            char words[80];
            snprintf(words, sizeof words, "positions %s --to %d", choices[at], level);
            const int listed = csv_output_count(words);
            snprintf(words, sizeof words, "positions %s --count --from %d --to %d", choices[at],
                     level, level);
            struct csv_output counts = csv_output_of(words);
            ck_assert(csv_output_next(&counts));
            ck_assert_int_eq(csv_output_number(&counts, "total"), listed);
        }
    }
    /* Rows p and p - 1 are P for every p. */
    command_require(command_run_words("positions --height 2 --count --from 1e18 --to 1e18"), 0,
                    "level\tcount\ttotal\n1000000000000000000\t1\t1000000000000000000\n");
}
