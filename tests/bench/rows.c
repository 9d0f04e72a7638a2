/* Four rows and more. Memory is the most that was counted against the budget. */
#include <math.h>
#include <stdio.h>

#include "base/clock.h"
#include "bench/bench.h"
#include "sheet/engines/engines.h"
#include "sheet/sheet.h"
#include "solver/rows/level_stream.h"
#include "support/games/rows.h"
#include "support/test.h"

static struct budget budget = {.limit = UINT64_MAX};

struct solve_result {
    double start, last_step, longest_step;
    double admitted_bytes, bytes;
    int64_t p_count;
    struct verdict opening;
};

static struct solve_result start_solve(void)
{
    const double now = clock_seconds();
    return (struct solve_result){.start = now, .last_step = now};
}

static void note_step(struct solve_result *result, uint64_t bytes)
{
    const double now = clock_seconds();
    result->longest_step = fmax(result->longest_step, now - result->last_step);
    result->last_step = now;
    result->bytes = fmax(result->bytes, (double)bytes);
}

static void hear_level(void *context, const struct level_report *report)
{
    struct solve_result *result = context;
    result->p_count += report->p_count;
    result->opening = report->opening;
}

static struct solve_result run_stream(int rows, int64_t length, int threads)
{
    struct solve_result result = start_solve();
    const struct level_request request = {rows, length, {&result, hear_level, NULL}};
    struct level_stream *stream;
    require_ok(level_stream_admit(&request, &result.admitted_bytes, NULL));
    require_ok(level_stream_new(&request, &budget, threads, &stream, NULL));
    while (!level_stream_is_done(stream)) {
        require(level_stream_advance(stream, NULL) == STATUS_OK, "out of memory");
        note_step(&result, budget.used);
    }
    level_stream_free(stream);
    return result;
}

static struct solve_result run_table(int rows, int64_t length, int threads)
{
    struct solve_result result = start_solve();
    const struct bar bar = bar_full(rows, length);
    const struct question question = question_of_bar(&(struct game){0}, SCOPE_PLAY, &bar);
    void *state;
    require_ok(rows_engine.admit(&question, &result.admitted_bytes, NULL));
    require_ok(rows_engine.open(&question, &budget, threads, &state, NULL));
    while (rows_engine.reach(state, &question) != REACH_MET) {
        require(rows_engine.advance(state, &question, NULL) == STATUS_OK, "out of memory");
        note_step(&result, budget.used);
    }
    result.opening = rows_engine.judge(state, &question);
    rows_engine.free(state);
    return result;
}

enum keeping { STREAM, TABLE };

static void print_solve_header(void)
{
    printf(
        "| box | keeps | threads | s | longest step, ms | MB | MB admitted | opening | target |\n"
        "|---|---|--:|--:|--:|--:|--:|---|---|\n");
}

static struct solve_result measure(int rows, int64_t length, enum keeping keeping, int threads,
                                   const char *target)
{
    const struct solve_result result =
        keeping == TABLE ? run_table(rows, length, threads) : run_stream(rows, length, threads);
    printf("| %dx%d | %s | %d | %.2f | %.0f | %.0f | %.0f |", rows, (int)length,
           keeping == TABLE ? "a table" : "nothing", threads, result.last_step - result.start,
           1e3 * result.longest_step, result.bytes / 1e6, result.admitted_bytes / 1e6);
    for (size_t at = 0; at < result.opening.bite_count; at++)
        printf(" %d,%d", result.opening.bites[at].row, (int)result.opening.bites[at].column);
    printf(" | %s |\n", target);
    return result;
}

/* Opens the sheet and samples as many dots as a frame of glyphs has. */
static double frame_seconds(struct knowledge *knowledge, int64_t level, struct bar below)
{
    enum { COLUMNS = 160, LINES = 96 };
    const int64_t side = level - below.length[0];
    const struct subject subject = {.slice = {SLICE_LEVEL, side}, .below = below};
    solve_question(knowledge, question_of_subject(&subject));
    const double start = clock_seconds();
    struct sheet *sheet;
    require_ok(sheet_open(knowledge, &subject, &sheet, NULL));
    struct dot dots[COLUMNS];
    struct facts facts[COLUMNS];
    for (int line = 0; line < LINES; line++) {
        const int64_t y = side * line / LINES;
        for (int column = 0; column < COLUMNS; column++)
            dots[column] = (struct dot){(side - y) * column / COLUMNS, y};
        sheet_facts(sheet, dots, COLUMNS, facts);
    }
    sheet_free(sheet);
    return clock_seconds() - start;
}

static void measure_frames(int64_t level, struct bar most_below, int step, const char *target)
{
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    double total = 0, longest = 0;
    int count = 0;
    for (int64_t s = most_below.length[0]; s > 0; s -= step, count++) {
        const double seconds = frame_seconds(knowledge, level, bar_cut(&most_below, s));
        total += seconds;
        longest = fmax(longest, seconds);
    }
    printf("| %d | %d | %d | %.1f | %.1f | %s |\n", 3 + most_below.rows, (int)level,
           (int)most_below.length[0], 1e3 * total / count, 1e3 * longest, target);
    knowledge_free(knowledge);
}

BENCH(rows)
{
    print_solve_header();
    for (int threads = 1; threads <= 2; threads++) {
        ck_assert_int_eq(measure(4, 1000, STREAM, threads, "0.5 s").p_count,
                         published_four_row_count(1000, 1000));
        measure(4, 1000, TABLE, threads, "0.5 s");
    }
    measure(5, 200, TABLE, 1, "1 s");
    measure(6, 100, TABLE, 1, "1 s");
    measure(10, 30, TABLE, 1, "1 s");
    ck_assert_int_eq(measure(10, 30, STREAM, 1, "1 s").p_count, 8085081);
    measure(16, 16, TABLE, 1, "1 s");

    printf("\nMilliseconds to open a solved sheet and sample it, over fourth rows up to S.\n\n"
           "| rows | level | S | mean | longest | target |\n|--:|--:|--:|--:|--:|--:|\n");
    measure_frames(1000, bar_full(1, 1000), 7, "16");
    measure_frames(200, bar_full(2, 10), 1, "");
    measure_frames(100, bar_full(3, 50), 7, "");
}

BENCH(rows_large)
{
    print_solve_header();
    ck_assert_int_eq(measure(4, 3000, STREAM, 2, "15 s, 300 MB").p_count,
                     published_four_row_count(3000, 3000));
    measure(4, 3000, TABLE, 2, "15 s, 2.5 GB");
    measure(4, 5000, STREAM, 2, "70 s, 1 GB");
    const struct bar bar = bar_full(10, 42);
    const struct verdict found = measure(10, 42, TABLE, 1, "8 s").opening;
    const struct verdict expected = published_opening(10, 42);
    require_verdict(&bar, &found, &expected);
}
