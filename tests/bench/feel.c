/* How the explorer feels in glyphs, measured on the real binary through a pseudo-terminal. A time
 * runs from the key to the end of the frame that shows its effect, and includes the emulator. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "bench/bench.h"
#include "support/terminal.h"
#include "support/test.h"
#include "view/model/mode.h"

enum { COLUMNS = 200, ROWS = 50, STARTS = 9, OPENINGS = 3, STEPS = 6, HOVERS = 200 };

static const double IDLE_SECONDS = 3;

static int compare_times(const void *a, const void *b)
{
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

/* Sorts them. */
static double median_of(double *times, size_t count)
{
    qsort(times, count, sizeof *times, compare_times);
    return times[count / 2];
}

static struct terminal *start(const char *option, const char *index)
{
    return TERMINAL(.arguments = {option, index, "--graphics", "none"}, .columns = COLUMNS,
                    .rows = ROWS);
}

static void first_frame(void)
{
    double times[STARTS];
    for (size_t at = 0; at < STARTS; at++) {
        const double begun = clock_seconds();
        struct terminal *terminal = TERMINAL(.columns = COLUMNS, .rows = ROWS);
        terminal_await(terminal, "level 10 ");
        times[at] = clock_seconds() - begun;
        terminal_quit(terminal);
    }
    const double median = median_of(times, STARTS);
    printf("First frame: median %.1f ms, worst %.1f ms (target 50 ms)\n\n", 1e3 * median,
           1e3 * times[STARTS - 1]);
}

static double time_key(struct terminal *terminal, const char *key, const char *effect)
{
    terminal_settle(terminal);
    const double begun = clock_seconds();
    terminal_keys(terminal, key);
    terminal_await(terminal, effect);
    return clock_seconds() - begun;
}

struct sheet_case {
    const char *kind;
    long index;
    int target_ms;
};

static void await_quiet(struct terminal *terminal)
{
    terminal_await_gone(terminal, "being settled");
    terminal_settle(terminal);
}

/* In each mode: the mode's key, then steps down and up, each of which opens another sheet. */
static void time_modes(struct terminal *terminal, const struct sheet_case *sheet)
{
    double times[MODE_COUNT * (STEPS + 1)], slowest_median = 0;
    const char *slowest = "";
    for (size_t at = 0; at < MODE_COUNT; at++) {
        const struct mode_info *mode = mode_info((enum mode)((at + 1) % MODE_COUNT));
        double *own = &times[at * (STEPS + 1)];
        for (int step = 0; step <= STEPS; step++) {
            char title[64];
            snprintf(title, sizeof title, "%s %ld ─ %s ", sheet->kind, sheet->index - step % 2,
                     mode->name);
            own[step] = time_key(terminal, step == 0 ? mode->key : step % 2 ? "," : ".", title);
        }
        const double median = median_of(own, STEPS + 1);
        slowest = median > slowest_median ? mode->name : slowest;
        slowest_median = fmax(slowest_median, median);
    }
    const double median = median_of(times, COUNT_OF(times));
    printf(" %5.1f | %5.1f %-7s | %5.1f | %6d |", 1e3 * median, 1e3 * slowest_median, slowest,
           1e3 * times[COUNT_OF(times) - 1], sheet->target_ms);
}

static size_t most_bytes_of_a_hover(struct terminal *terminal)
{
    size_t most = 0;
    for (int at = 0; at < HOVERS; at++) {
        const size_t before = terminal->received;
        terminal_mouse(terminal, MOUSE_HOVER, 40 + at * 37 % 80, 2 + at * 11 % 45);
        terminal_settle(terminal);
        most = terminal->received - before > most ? terminal->received - before : most;
    }
    return most;
}

/* Prints the best and the worst time to open the sheet, and leaves the last one open. */
static struct terminal *time_opening(const struct sheet_case *sheet)
{
    char option[16], index[24], title[64];
    snprintf(option, sizeof option, "--%s", sheet->kind);
    snprintf(index, sizeof index, "%ld", sheet->index);
    snprintf(title, sizeof title, "%s %s ─ basic", sheet->kind, index);
    struct terminal *terminal = NULL;
    double best = INFINITY, worst = 0;
    for (int run = 0; run < OPENINGS; run++) {
        if (terminal)
            terminal_quit(terminal);
        const double begun = clock_seconds();
        terminal = start(option, index);
        terminal_await(terminal, title);
        best = fmin(best, clock_seconds() - begun);
        worst = fmax(worst, clock_seconds() - begun);
    }
    printf("| %-5s %6s | %.2f to %.2f |", sheet->kind, index, best, worst);
    return terminal;
}

static void measure_sheet(const struct sheet_case *sheet)
{
    struct terminal *terminal = time_opening(sheet);
    await_quiet(terminal);
    time_modes(terminal, sheet);
    printf(" %6zu |\n", most_bytes_of_a_hover(terminal));
    terminal_quit(terminal);
}

static void idle(void)
{
    struct terminal *terminal = start("--level", "10000");
    terminal_await(terminal, "level 10000 ");
    await_quiet(terminal);
    const size_t received = terminal->received;
    const double cpu = terminal_cpu_seconds(terminal);
    terminal_pass_time(terminal, IDLE_SECONDS);
    printf("\nIdle for %.0f s: %.3f s of CPU, %zu bytes (target: none)\n", IDLE_SECONDS,
           terminal_cpu_seconds(terminal) - cpu, terminal->received - received);
    terminal_quit(terminal);
}

BENCH(feel)
{
    static const struct sheet_case sheets[] = {
        {"level", 20, 16},     {"level", 142, 16}, {"level", 1000, 16}, {"level", 10000, 16},
        {"level", 100000, 50}, {"k", 350, 16},     {"k", 10000, 16},
    };
    first_frame();
    printf(
        "Key to finished frame at %dx%d in ms, over all modes; the most bytes of a hover (target "
        "2,000)\n\n",
        COLUMNS, ROWS);
    puts("| sheet        | open, s      | median | slowest mode  | worst | target | hover  |");
    puts("|--------------|-------------:|------:|---------------|------:|-------:|-------:|");
    for (size_t at = 0; at < COUNT_OF(sheets); at++)
        measure_sheet(&sheets[at]);
    idle();
}
