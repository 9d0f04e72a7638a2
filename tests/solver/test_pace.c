#include "solver/pace.h"
#include "support/test.h"

/* How many cores the system gives to the threads together, and to one alone. */
static const struct {
    double threaded, alone;
    int least_alone, most_alone; /* in per cent of the time */
} machines[] = {
    {1.9, 1.0, 0, 0},   /* idle */
    {0.8, 1.0, 85, 95}, /* one core is busy */
    {0.9, 0.5, 0, 55},  /* both are */
};

TEST_EACH(the_sweep_goes_alone_when_that_is_quicker, COUNT_OF(machines))
{
    enum { ROUNDS = 10000 };
    struct pace pace = {0};
    int alone = 0;
    for (int round = 0; round < ROUNDS; round++) {
        alone += pace.alone;
        pace_note(&pace, 0.01,
                  0.01 * (pace.alone ? machines[turn].alone : machines[turn].threaded));
    }
    ck_assert_int_ge(100 * alone / ROUNDS, machines[turn].least_alone);
    ck_assert_int_le(100 * alone / ROUNDS, machines[turn].most_alone);
}
