#include "solver/common/pace.h"
#include "support/test.h"

/* Runs for some time while the threads would get so many cores. Returns the seconds spent alone. */
static double run(struct pace *pace, int seconds, double cores)
{
    enum { ROUNDS_A_SECOND = 100 };
    const double round_seconds = 1.0 / ROUNDS_A_SECOND;
    double alone = 0;
    for (int round = 0; round < seconds * ROUNDS_A_SECOND; round++) {
        alone += pace->alone ? round_seconds : 0;
        pace_note(pace, round_seconds, round_seconds * (pace->alone ? 1 : cores));
    }
    return alone;
}

TEST(the_sweep_goes_alone_only_while_the_cores_are_busy)
{
    struct pace pace = {0};
    ck_assert_double_eq(run(&pace, 30, 1.8), 0);
    ck_assert_double_gt(run(&pace, 30, 0.9), 29);
    ck_assert_double_lt(run(&pace, 30, 1.8), 4.1);
    ck_assert_double_eq(run(&pace, 30, 1.8), 0);
}
