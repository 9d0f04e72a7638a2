#include "solver/table.h"
#include "support/rules.h"
#include "support/test.h"

static struct budget budget = {.limit = UINT64_C(1) << 30};

static struct table *solved_table(struct demand demand)
{
    struct table *table;
    require_ok(table_new(&budget, 1, &table, NULL));
    require_ok(table_solve(table, demand, NULL));
    return table;
}

static int64_t or_none(int64_t level)
{
    return level ? level : TABLE_NONE;
}

static void compare_row_with_rules(const struct table *table, int64_t n, int64_t r)
{
    int64_t pick = TABLE_NONE, cap = TABLE_NONE;
    for (int64_t q = r; q <= n; q++) {
        const struct position at = position_of_rows(n, q, r);
        require(table_level_of(table, n, q, r) == or_none(rules_l(at)), "f(%d, %d) at level %d",
                (int)q, (int)r, (int)n);
        if (rules_is_p(at))
            pick = q;
        if (rules_is_p(position_of_rows(q, q, r)))
            cap = q;
    }
    require(table_pick(table, n, r) == pick, "pick of row %d at level %d", (int)r, (int)n);
    require(table_cap(table, n, r) == cap, "cap of row %d at level %d", (int)r, (int)n);
}

TEST(the_table_agrees_with_the_rules)
{
    enum { LEVELS = 130 };
    struct table *table = solved_table((struct demand){LEVELS, LEVELS});
    for (int64_t n = 0; n <= LEVELS; n++)
        for (int64_t r = 0; r <= n; r++)
            compare_row_with_rules(table, n, r);
    table_free(table);
    ck_assert_uint_eq(budget.used, 0);
}
