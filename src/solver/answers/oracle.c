#include "solver/answers/oracle.h"

/* Below, (n, q, r) are the row lengths of the position asked about. */

/* The bite that cuts a row down to `length` wins, if the row is longer than that. */
static void add_cut(struct verdict *verdict, int row, int64_t length, int64_t longer)
{
    if (length < longer)
        verdict->bites[verdict->bite_count++] = (struct square){row, length + 1};
}

struct verdict oracle_ask(const struct table *table, struct position at)
{
    const int64_t n = position_level(at), q = at.j + at.k, r = at.k;
    const int64_t l = table_level_of(table, n, q, r);
    struct verdict verdict = {.is_p = l == n, .l = l == TABLE_NONE ? 0 : l};
    if (n == 0 || verdict.is_p)
        return verdict;
    add_cut(&verdict, 1, table_cap(table, n, r), q);
    add_cut(&verdict, 1, l, n);
    add_cut(&verdict, 2, table_stop(table, n, r), r);
    add_cut(&verdict, 2, table_pick(table, n, r), q);
    add_cut(&verdict, 3, table_owner(table, n, q, r), r);
    return verdict;
}

struct verdict oracle_ask_full_bar(const struct table *table, int64_t level)
{
    struct verdict verdict = {0};
    add_cut(&verdict, 2, table_stop(table, level, level), level);
    add_cut(&verdict, 3, table_capped_row(table, level), level);
    return verdict;
}
