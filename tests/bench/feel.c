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

/* `other` is one more option with its value, or NULL. */
static struct terminal *start(const char *option, const char *index, const char *other,
                              const char *value)
{
    return TERMINAL(.arguments = {option, index, "--graphics", "none", other, value},
                    .columns = COLUMNS, .rows = ROWS);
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
    const char *below; /* the fourth row, or NULL */
};

static void await_quiet(struct terminal *terminal)
{
    terminal_await_gone(terminal, "being settled");
    terminal_settle(terminal);
}

/* In each mode that needs no further solver: the mode's key, then steps down and up, each of which
 * opens another sheet. */
static void time_modes(struct terminal *terminal, const struct sheet_case *sheet)
{
    const struct subject subject = {.below = {sheet->below != NULL, {sheet->below != NULL}}};
    double times[MODE_COUNT * (STEPS + 1)], slowest_median = 0;
    size_t count = 0;
    const char *slowest = "";
    for (size_t at = 0; at < MODE_COUNT; at++) {
        const enum mode id = (enum mode)((at + 1) % MODE_COUNT);
        if (!mode_suits(id, &subject) || mode_has_numbers(id))
            continue;
        const struct mode_info *mode = mode_info(id);
        double *own = &times[count];
        for (int step = 0; step <= STEPS; step++) {
            char title[64];
            snprintf(title, sizeof title, "%s %ld ─ %s ", sheet->kind, sheet->index - step % 2,
                     mode->name);
            times[count++] = time_key(terminal,
                                      step == 0  ? mode->key
                                      : step % 2 ? ","
                                                 : ".",
                                      title);
        }
        const double median = median_of(own, STEPS + 1);
        slowest = median > slowest_median ? mode->name : slowest;
        slowest_median = fmax(slowest_median, median);
    }
    const double median = median_of(times, count);
    printf(" %5.1f | %5.1f %-7s | %5.1f | %6d |", 1e3 * median, 1e3 * slowest_median, slowest,
           1e3 * times[count - 1], sheet->target_ms);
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
        terminal = start(option, index, sheet->below ? "--below" : NULL, sheet->below);
        terminal_await(terminal, title);
        best = fmin(best, clock_seconds() - begun);
        worst = fmax(worst, clock_seconds() - begun);
    }
    printf("| %-5s %6s%s%s | %.2f to %.2f |", sheet->kind, index, sheet->below ? ", row 4 = " : "",
           sheet->below ? sheet->below : "", best, worst);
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

static void measure_sheets(const struct sheet_case *sheets, size_t count)
{
    puts("| sheet        | open, s      | median | slowest mode  | worst | target | hover  |");
    puts("|--------------|-------------:|------:|---------------|------:|-------:|-------:|");
    for (size_t at = 0; at < count; at++)
        measure_sheet(&sheets[at]);
}

static void idle(void)
{
    struct terminal *terminal = start("--level", "10000", NULL, NULL);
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
        {"level", 20, 16, NULL},    {"level", 142, 16, NULL},    {"level", 1000, 16, NULL},
        {"level", 10000, 16, NULL}, {"level", 100000, 50, NULL}, {"k", 350, 16, NULL},
        {"k", 10000, 16, NULL},
    };
    first_frame();
    printf(
        "Key to finished frame at %dx%d in ms, over all modes; the most bytes of a hover (target "
        "2,000)\n\n",
        COLUMNS, ROWS);
    measure_sheets(sheets, COUNT_OF(sheets));
    idle();
}

static void print_times(const char *what, double *times, size_t count, double target)
{
    const double median = median_of(times, count);
    printf("| %-44s | %6.3f | %6.3f | %6.3f |\n", what, median, times[count - 1], target);
}

/* Of the first P dot, after which the most changes. */
static void time_declaring(const char *level, const char *what, double target)
{
    double times[OPENINGS];
    for (size_t run = 0; run < OPENINGS; run++) {
        struct terminal *terminal = start("--level", level, NULL, NULL);
        terminal_await(terminal, "rows ");
        terminal_await_gone(terminal, "level 10 ");
        terminal_keys(terminal, "n");
        await_quiet(terminal);
        times[run] = time_key(terminal, "!", "declared N");
        terminal_quit(terminal);
    }
    print_times(what, times, OPENINGS, target);
}

/* The panel tells a full bar's number only once the sheet has them all. */
static void time_numbers(const char *mode, const char *sign, const char *what, double target)
{
    double openings[STARTS], steps[STARTS * STEPS];
    for (size_t run = 0; run < STARTS; run++) {
        const double begun = clock_seconds();
        struct terminal *terminal = start("--level", "500", "--mode", mode);
        terminal_await(terminal, "rows 500 ");
        terminal_await(terminal, sign);
        terminal_await_gone(terminal, "still solving");
        openings[run] = clock_seconds() - begun;
        await_quiet(terminal);
        for (size_t step = 0; step < STEPS; step++)
            steps[run * STEPS + step] =
                time_key(terminal, step % 2 ? "." : ",", step % 2 ? "rows 500 " : "rows 499 ");
        terminal_quit(terminal);
    }
    print_times(what, openings, STARTS, target);
    print_times("  a step of the level there", steps, COUNT_OF(steps), 0.016);
}

BENCH(feel_of_games)
{
    static const struct sheet_case sheets[] = {{"level", 100, 16, "30"},
                                               {"level", 1000, 16, "300"}};
    printf("At %dx%d, in seconds\n\n", COLUMNS, ROWS);
    printf("| %-44s | median |  worst | target |\n", "until the frame shows");
    puts("|----------------------------------------------|-------:|-------:|-------:|");
    time_numbers("grundy", "Grundy value 1", "--level 500 --mode grundy, from the start", 0.25);
    time_numbers("length", "ends in ", "--level 500 --mode length, from the start", 0.25);
    time_declaring("1000", "! at level 1,000", 0.1);
    time_declaring("10000", "! at level 10,000", 3);
    puts("\nFour rows: key to finished frame in ms, over all modes\n");
    measure_sheets(sheets, COUNT_OF(sheets));
}
