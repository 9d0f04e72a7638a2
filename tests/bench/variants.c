/* Variant games: the stream, the table behind a new sheet, and what is asked of that sheet. */
#include <math.h>
#include <stdio.h>

#include "base/clock.h"
#include "base/format.h"
#include "bench/bench.h"
#include "sheet/engines/engines.h"
#include "sheet/sheet.h"
#include "solver/variants/variant_sweep.h"
#include "support/games/variant_rules.h"
#include "support/test.h"

static void print_task(const struct game *game, const char *task, int64_t index, double seconds,
                       uint64_t bytes, const char *target)
{
    printf("| %-8s | %-34s | %6s | %8.4f | %5.1f | %s\n", game->declared ? "declared" : "pass",
           task, format_count(index).text, seconds, (double)bytes / 1e6, target);
}

static void count_level(void *count, const struct level_summary *summary)
{
    *(int64_t *)count += summary->p_count;
}

static void stream(const struct game *game, int64_t level, int64_t p_count, const char *target)
{
    struct budget budget = {.limit = UINT64_MAX};
    int64_t count = 0;
    const struct variant_sweep_options options = {
        *game, {level, level}, &budget, .recorder = {&count, .level = count_level}};
    const double start = clock_seconds();
    struct variant_sweep *sweep;
    require_ok(variant_sweep_new(&options, &sweep, NULL));
    while (variant_sweep_level(sweep) < level)
        require(variant_sweep_advance(sweep, level, NULL) == STATUS_OK, "out of memory");
    print_task(game, "stream to level", level, clock_seconds() - start, budget.used, target);
    variant_sweep_free(sweep);
    ck_assert_int_eq(count, p_count);
}

/* Raises `longest_step` to the longest that the engine has kept the thread. */
static struct sheet *solve_sheet(struct knowledge *knowledge, const struct subject *subject,
                                 double *longest_step)
{
    struct agenda agenda = {0};
    agenda_need_sheet(&agenda, subject);
    require(knowledge_plan(knowledge, &agenda, NULL) == STATUS_OK, "out of memory");
    for (enum step step = STEP_NEEDED; step != STEP_IDLE;) {
        const double start = clock_seconds();
        step = knowledge_step(knowledge);
        *longest_step = fmax(*longest_step, clock_seconds() - start);
    }
    struct sheet *sheet = NULL;
    require(sheet_open(knowledge, subject, &sheet, NULL) == STATUS_OK, "out of memory");
    return sheet;
}

static void look_at_a_million_dots(struct sheet *sheet, uint64_t bytes)
{
    enum { SIDE = 1000 };
    const struct subject *subject = sheet_subject(sheet);
    const int64_t extent = slice_extent(subject->slice);
    const double start = clock_seconds();
    for (int64_t y = 0; y < SIDE; y++) {
        struct dot dots[SIDE];
        struct facts facts[SIDE];
        for (int64_t x = 0; x < SIDE; x++)
            dots[x] =
                slice_clamp(subject->slice, (struct dot){x * extent / SIDE, y * extent / SIDE});
        sheet_facts(sheet, dots, SIDE, facts);
    }
    print_task(&subject->game, "  a million of its dots", subject->slice.index,
               clock_seconds() - start, bytes, "");
}

static void new_sheet(const struct game *game, struct slice slice, const char *target)
{
    enum { STEPS = 50 };
    static const struct engine *const engines[] = {&variant_engine, NULL};
    struct budget budget = {.limit = UINT64_MAX};
    struct knowledge *knowledge = knowledge_of_engines(engines, &budget, 1);
    struct subject subject = {*game, .slice = slice};
    double start = clock_seconds(), longest_step = 0;
    struct sheet *sheet = solve_sheet(knowledge, &subject, &longest_step);
    const double seconds = clock_seconds() - start;
    const struct question question = question_of_subject(&subject);
    struct solution *solution = knowledge_hold(knowledge, &question);
    print_task(game, slice.kind == SLICE_K ? "new sheet of k" : "new sheet of level", slice.index,
               seconds, solution->share.used, target);
    print_task(game, "  its longest step, and estimate", slice.index, longest_step, budget.used,
               "0.05 s");
    look_at_a_million_dots(sheet, solution->share.used);

    start = clock_seconds();
    for (int step = 0; step < STEPS; step++) {
        sheet_free(sheet);
        subject.slice.index++;
        sheet = solve_sheet(knowledge, &subject, &longest_step);
    }
    print_task(game, "  each sheet after it", slice.index, (clock_seconds() - start) / STEPS,
               solution->share.used, "");
    sheet_free(sheet);
    knowledge_release(solution);
    knowledge_free(knowledge);
}

BENCH(variants)
{
    struct game games[] = {{.pass = PASS_NONE}, {.pass = PASS_UNUSED}};
    declare_rows(&games[0], false, 180, 111, 100);
    const int64_t p_counts[] = {17169709, 17165882};
    printf("| game     | task                               |        |  seconds |    MB | target\n"
           "|:---------|:-----------------------------------|-------:|---------:|------:|:--\n");
    for (size_t at = 0; at < COUNT_OF(games); at++) {
        stream(&games[at], 10000, p_counts[at], "about 1 s");
        new_sheet(&games[at], (struct slice){SLICE_LEVEL, 1000}, "0.1 s");
        new_sheet(&games[at], (struct slice){SLICE_LEVEL, 10000}, "3 s");
        new_sheet(&games[at], (struct slice){SLICE_K, 1000}, "");
    }
}
