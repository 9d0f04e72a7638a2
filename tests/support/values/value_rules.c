#include "support/values/value_rules.h"

#include "game/notation.h"
#include "support/test.h"

enum { MAX_P = 600, MAX_Q = 130 };

/* By r, q and p. */
static struct bar_values {
    int16_t grundy, length;
} numbers[MAX_Q + 1][MAX_Q + 1][MAX_P + 1];
static int solved_to[MAX_Q + 1][MAX_Q + 1]; /* the greatest p */

struct options {
    bool has_value[MAX_P + 2 * MAX_Q + 1];
    int longest, shortest_p;
};

static void add_option(struct options *options, int p, int q, int r)
{
    const struct bar_values option = numbers[r][q][p];
    options->has_value[option.grundy] = true;
    options->longest = max_int(options->longest, option.length);
    if (option.grundy == 0)
        options->shortest_p = min_int(options->shortest_p, option.length);
}

static struct bar_values solve(int p, int q, int r)
{
    struct options options = {.longest = -1, .shortest_p = INT16_MAX};
    for (int keep = 1; keep < p; keep++)
        add_option(&options, keep, min_int(q, keep), min_int(r, keep));
    for (int keep = 0; keep < q; keep++)
        add_option(&options, p, keep, min_int(r, keep));
    for (int keep = 0; keep < r; keep++)
        add_option(&options, p, q, keep);
    int16_t grundy = 0;
    while (options.has_value[grundy])
        grundy++;
    return (struct bar_values){grundy,
                               (int16_t)(1 + (grundy ? options.shortest_p : options.longest))};
}

int64_t rules_value(enum quantity quantity, struct position at)
{
    require(position_level(at) <= MAX_P && at.j + at.k <= MAX_Q, "%s is beyond the reference",
            notation_position(at).text);
    const int top_r = (int)at.k, top_q = top_r + (int)at.j, top_p = top_q + (int)at.i;
    if (top_p == 0)
        return VALUE_NONE;
    for (int r = 0; r <= top_r && solved_to[top_r][top_q] < top_p; r++)
        for (int q = r; q <= top_q; q++)
            for (int p = max_int(q, solved_to[r][q] + 1); p <= top_p; solved_to[r][q] = p++)
                numbers[r][q][p] = solve(p, q, r);
    const struct bar_values found = numbers[top_r][top_q][top_p];
    return quantity == QUANTITY_GRUNDY ? found.grundy : found.length;
}

void require_value(enum quantity quantity, struct position at, int64_t got)
{
    const int64_t expected = rules_value(quantity, at);
    require(got == expected, "%s has %lld, not %lld", notation_position(at).text,
            (long long)expected, (long long)got);
}
