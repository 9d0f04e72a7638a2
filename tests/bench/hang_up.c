/* How long the explorer and its solver outlive a link that drops with no SIGHUP. */
#include <stdio.h>

#include "base/clock.h"
#include "bench/bench.h"
#include "support/terminal.h"

BENCH(hang_up)
{
    struct terminal *terminal = TERMINAL(.arguments = {"--level", "100000"});
    terminal_await(terminal, "solving to level");
    const double start = clock_seconds();
    job_hang_up(&terminal->job);
    terminal_await_exit(terminal);
    printf("From a dropped link to the end of the process, while solving: %.2f s (target 1)\n",
           clock_seconds() - start);
    terminal_free(terminal);
}
