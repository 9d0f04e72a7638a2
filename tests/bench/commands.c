/* Whole runs of the real binary, with the output thrown away. */
#include <inttypes.h>
#include <stdio.h>

#include "base/clock.h"
#include "base/format.h"
#include "bench/bench.h"
#include "support/command.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/test.h"

enum { QUERY_LINES = 1000000 };

static void measure(const char *title, const char *target, struct command_setup setup)
{
    setup.output_path = "/dev/null";
    const double start = clock_seconds();
    const struct command *run = command_run(&setup);
    const double seconds = clock_seconds() - start;
    command_require(run, 0, "");
    printf("| %s | %.2f | %.2f | %s | %s |\n", title, seconds, run->cpu_seconds,
           format_size(run->peak_bytes).text, target);
}

#define MEASURE(title, target, ...) \
    measure((title), (target), (struct command_setup){.arguments = {__VA_ARGS__}})

/* In a file, as memory of ours would count in the peak of a child. */
static void write_queries(const char *path, int64_t greatest)
{
    FILE *file = fopen(path, "w");
    require(file, "cannot write %s", path);
    struct random random = {1};
    for (int number = 0; number < 3 * QUERY_LINES; number++)
        fprintf(file, "%" PRId64 "%c", random_between(&random, 0, greatest), ",,\n"[number % 3]);
    require(fclose(file) == 0, "cannot write %s", path);
}

static void write_full_bars(const char *path, int last)
{
    FILE *file = fopen(path, "w");
    require(file, "cannot write %s", path);
    for (int level = 1; level <= last; level++)
        fprintf(file, "3x%d\n", level);
    require(fclose(file) == 0, "cannot write %s", path);
}

BENCH(commands)
{
    scratch_enter();
    write_queries("small", 100);
    write_queries("large", 1000);
    write_full_bars("rising", 20000);
    printf("| command | seconds | processor seconds | peak memory | target |\n"
           "|---|---|---|---|---|\n");
    MEASURE("query, 10^6 lines, i, j, k to 100, sentences", "seconds", "query", "--file=small");
    MEASURE("the same as TSV", "seconds", "query", "--file=small", "--format=tsv");
    MEASURE("the same, i, j, k to 1000", "seconds", "query", "--file=large", "--format=tsv");
    MEASURE("query, 3x1 to 3x20000 in order", "", "query", "--file=rising");
    MEASURE("periods --to-k 10000", "1 s", "periods", "--to-k=10000");
    MEASURE("periods --to-k 50000", "1 s", "periods", "--to-k=50000");
    MEASURE("openings --to 1e5", "5 s, 100M", "openings", "--to=1e5");
    MEASURE("positions --to 1e4", "", "positions", "--to=1e4");
}
