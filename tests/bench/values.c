/* Grundy values and game lengths. Memory is the most that was counted against the budget. */
#include <math.h>
#include <stdio.h>

#include "base/clock.h"
#include "base/format.h"
#include "base/machine.h"
#include "base/random.h"
#include "bench/bench.h"
#include "support/test.h"
#include "support/values/solved_values.h"

struct known_bar {
    int level;
    int64_t grundy, length;
};

static const struct known_bar bars[] = {
    {1000, 2159, 2015}, {2522, 5447, 5697}, {5000, 10787, 10117}};

struct stopwatch {
    struct budget budget;
    double start, last, longest_step;
    uint64_t bytes;
};

static void start(struct stopwatch *watch)
{
    *watch = (struct stopwatch){.budget.limit = machine_memory() / 2};
    watch->start = watch->last = clock_seconds();
}

static void lap(struct stopwatch *watch)
{
    const double now = clock_seconds();
    watch->longest_step = fmax(watch->longest_step, now - watch->last);
    watch->last = now;
    watch->bytes = watch->budget.used > watch->bytes ? watch->budget.used : watch->bytes;
}

static void print_header(void)
{
    printf("| task | threads | seconds | longest step | MB |\n|:--|--:|--:|--:|--:|\n");
}

static void print_row(const struct stopwatch *watch, int threads, const char *task, int64_t size,
                      const char *note)
{
    printf("| %s %s%s | %d | %.2f | %.3f | %.0f |\n", task, format_count(size).text, note, threads,
           watch->last - watch->start, watch->longest_step, (double)watch->bytes / 1e6);
}

static void sweep_values(const struct known_bar *bar, const struct band_kernel *kernel, int threads)
{
    struct grundy_tuning tuning = grundy_tuning_default(threads);
    tuning.kernel = kernel;
    const struct grundy_window only_bars = {
        {bar->level, bar->level, bar->level}, GRUNDY_MAX_SQUARES + 1, 0};
    struct stopwatch watch;
    start(&watch);
    struct grundy_table *table = grundy_table_new(only_bars, &tuning, &watch.budget);
    for (; grundy_table_level(table) < bar->level; lap(&watch))
        require(grundy_table_advance(table, NULL) == STATUS_OK, "out of memory");
    ck_assert_int_eq(grundy_table_value(table, (struct position){0, 0, bar->level}), bar->grundy);
    grundy_table_free(table);
    char note[32];
    snprintf(note, sizeof note, ", %s", kernel->name);
    print_row(&watch, tuning.threads, "values to level", bar->level, note);
}

/* `bar` is one that it checks on the way. */
static void grow_lengths(int level, const struct known_bar *bar)
{
    struct stopwatch watch;
    start(&watch);
    struct length_table *table = solved_length_table(0, LENGTH_MAX_LEVEL, &watch.budget);
    for (; length_table_level(table) < level; lap(&watch))
        require(length_table_grow(table, level, NULL) == STATUS_OK, "out of memory");
    ck_assert_int_eq(length_table_length(table, (struct position){0, 0, bar->level}), bar->length);
    length_table_free(table);
    print_row(&watch, 1, "lengths to level", level, "");
}

static void lap_solving(void *watch, const struct solving_state *state)
{
    (void)state;
    lap(watch);
}

static void ready_sheet(struct slice slice)
{
    const struct subject subject = {.slice = slice, .quantity = QUANTITY_GRUNDY};
    struct agenda agenda = {0};
    agenda_need_sheet(&agenda, &subject);
    struct stopwatch watch;
    start(&watch);
    struct knowledge *knowledge = knowledge_new(&watch.budget, 0);
    struct sheet *sheet;
    require_ok(knowledge_solve(knowledge, &agenda, lap_solving, &watch, NULL));
    require_ok(sheet_open(knowledge, &subject, &sheet, NULL));
    lap(&watch);
    print_row(&watch, grundy_tuning_default(0).threads,
              slice.kind == SLICE_LEVEL ? "sheet of values, level" : "sheet of values, k =",
              slice.index, "");
    sheet_free(sheet);
    knowledge_free(knowledge);
}

static bool ignore_position(void *watch, struct position at, int64_t value)
{
    (void)watch;
    (void)at;
    (void)value;
    return true;
}

static bool lap_listing(void *watch, struct headway headway)
{
    (void)headway;
    lap(watch);
    return true;
}

static void list_low_values(int level)
{
    struct stopwatch watch;
    start(&watch);
    struct knowledge *knowledge = knowledge_new(&watch.budget, 0);
    const struct question question =
        value_question(QUANTITY_GRUNDY, SCOPE_PLAY, (struct position){0, 0, level});
    require_ok(knowledge_list(knowledge, &question,
                              &(struct value_listing){0, 9, &watch, ignore_position, lap_listing},
                              NULL));
    lap(&watch);
    print_row(&watch, grundy_tuning_default(0).threads, "values 0 to 9 listed to level", level, "");
    knowledge_free(knowledge);
}

/* Here a step is a query. */
static void ask_at_random(int most)
{
    struct stopwatch watch;
    start(&watch);
    struct knowledge *knowledge = knowledge_new(&watch.budget, 0);
    struct random random = {1};
    for (int line = 0; line < 1000000; line++, lap(&watch)) {
        const struct position at = {random_below(&random, most + 1),
                                    random_below(&random, most + 1),
                                    random_below(&random, most + 1)};
        asked_value(knowledge, QUANTITY_GRUNDY, at);
    }
    print_row(&watch, grundy_tuning_default(0).threads,
              "values of 10^6 random positions, i, j, k to", most, "");
    knowledge_free(knowledge);
}

BENCH(values)
{
    print_header();
    for (const struct band_kernel *const *kernel = band_kernels; *kernel; kernel++)
        if ((*kernel)->runs_here())
            sweep_values(&bars[0], *kernel, 1);
    sweep_values(&bars[0], band_kernel_fastest(), 0);
    sweep_values(&bars[1], band_kernel_fastest(), 1);
    sweep_values(&bars[1], band_kernel_fastest(), 0);
    for (size_t at = 0; at < COUNT_OF(bars); at++)
        grow_lengths(bars[at].level, &bars[at]);
    ready_sheet((struct slice){SLICE_LEVEL, 500});
    ready_sheet((struct slice){SLICE_LEVEL, 1000});
    ready_sheet((struct slice){SLICE_K, 250});
    list_low_values(bars[1].level);
    ask_at_random(300);
    printf("\nThe target for the sheet of level 500 is a quarter of a second.\n");
}

BENCH(deep_values)
{
    if (machine_memory() < UINT64_C(8) << 30) {
        printf("Left out: it would take more than half of this machine's memory.\n");
        return;
    }
    print_header();
    sweep_values(&bars[2], band_kernel_fastest(), 0);
    grow_lengths(10000, &bars[2]);
}
