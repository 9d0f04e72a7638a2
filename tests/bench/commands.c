/* Whole runs of the real binary, with the output thrown away. */
#include <inttypes.h>
#include <stdio.h>

#include "base/clock.h"
#include "base/format.h"
#include "base/random.h"
#include "bench/bench.h"
#include "support/command.h"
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

/* How a file holds its positions: what stands before them, after each number, and at the end. */
struct form {
    const char *head, *after[3], *tail;
};

static const struct form lines = {"", {",", ",", "\n"}, ""},
                         markdown = {"|i|j|k|\n|-|-|-|\n|", {"|", "|", "|\n|"}, "0|0|0|\n"},
                         list = {"[(", {", ", ", ", "), ("}, "0, 0, 0)]\n"};

/* In a file, as memory of ours would count in the peak of a child. */
static void write_queries(const char *path, const struct form *form, int count, int64_t greatest)
{
    FILE *file = fopen(path, "w");
    require(file, "cannot write %s", path);
    struct random random = {1};
    fputs(form->head, file);
    for (int number = 0; number < 3 * count; number++)
        fprintf(file, "%" PRId64 "%s", random_between(&random, 0, greatest),
                form->after[number % 3]);
    fputs(form->tail, file);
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

/* From the closing of its output, in the middle of a long silence, to its end. */
static void measure_leaving(void)
{
    struct command command;
    START(&command, .arguments = {"openings", "--from=4e5", "--to=4e5"});
    command_await(&command, "\n");
    const double start = clock_seconds();
    command_stop_reading(&command);
    command_finish(&command);
    printf("| openings at 4e5, once its reader has gone | %.2f | %.2f | %s | 1 s |\n",
           clock_seconds() - start, command.cpu_seconds, format_size(command.peak_bytes).text);
    command_require(&command, 0, NULL);
    command_free(&command);
}

BENCH(commands)
{
    scratch_enter();
    write_queries("small", &lines, QUERY_LINES, 100);
    write_queries("large", &lines, QUERY_LINES, 1000);
    write_queries("table", &markdown, QUERY_LINES, 100);
    write_queries("short", &list, 10, 100);
    write_queries("long", &list, 10 * QUERY_LINES, 100);
    write_full_bars("rising", 20000);
    printf("| command | seconds | processor seconds | peak memory | target |\n"
           "|---|---|---|---|---|\n");
    MEASURE("query, 10^6 lines, i, j, k to 100, sentences", "seconds", "query", "--file=small");
    MEASURE("the same as TSV", "seconds", "query", "--file=small", "--format=tsv");
    MEASURE("the same from a Markdown table", "seconds", "query", "--file=table", "--format=tsv");
    MEASURE("query, a list of 10 on one line", "", "query", "--file=short", "--format=tsv");
    MEASURE("the same with 10^7", "the same memory", "query", "--file=long", "--format=tsv");
    MEASURE("query, 10^6 lines, i, j, k to 1000", "seconds", "query", "--file=large",
            "--format=tsv");
    MEASURE("query, 3x1 to 3x20000 in order", "", "query", "--file=rising");
    MEASURE("periods --to-k 10000", "1 s", "periods", "--to-k=10000");
    MEASURE("periods --to-k 50000", "1 s", "periods", "--to-k=50000");
    MEASURE("openings --to 1e5", "5 s, 100M", "openings", "--to=1e5");
    MEASURE("positions --to 1e4", "", "positions", "--to=1e4");
    measure_leaving();
}
