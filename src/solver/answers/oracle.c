#include "solver/answers/oracle.h"

#include "base/integer.h"

/* Below, (n, q, r) are the row lengths of the position asked about. */

static void add_move(struct verdict *verdict, enum move_type type, int64_t n, int64_t q, int64_t r)
{
    verdict->moves[verdict->move_count++] = (struct move){type, position_of_rows(n, q, r)};
}

struct verdict oracle_ask(const struct table *table, struct position at)
{
    const int64_t n = position_level(at), q = at.j + at.k, r = at.k;
    struct verdict verdict = {0};
    if (n == 0)
        return verdict;

    const int64_t l = table_level_of(table, n, q, r);
    verdict.l = l == TABLE_NONE ? 0 : l;
    verdict.is_p = l == n;
    if (verdict.is_p)
        return verdict;

    if (l < n)
        add_move(&verdict, MOVE_1, l, q, r);
    const int64_t pick = table_pick(table, n, r);
    if (pick < q)
        add_move(&verdict, MOVE_2, n, pick, r);
    const int64_t cap = table_cap(table, n, r);
    if (cap < q)
        add_move(&verdict, MOVE_3, cap, cap, r);
    const int64_t stop = table_stop(table, n, r);
    const int64_t owner = table_owner(table, n, q, r);
    if (owner < r)
        add_move(&verdict, MOVE_4, n, q, owner);
    if (stop < r)
        add_move(&verdict, MOVE_5, n, stop, stop);
    return verdict;
}

static bool is_p(const struct table *table, struct position at)
{
    const int64_t level = position_level(at);
    return at.i >= 0 && at.k >= 0 && table_level_of(table, level, at.j + at.k, at.k) == level;
}

bool oracle_p_neighbour(const struct table *table, struct position at, struct position *neighbour)
{
    const struct position around[] = {{at.i + 1, at.j, at.k},
                                      {at.i - 1, at.j, at.k},
                                      {at.i, at.j, at.k + 1},
                                      {at.i, at.j, at.k - 1}};
    for (size_t side = 0; side < COUNT_OF(around); side++) {
        if (is_p(table, around[side])) {
            *neighbour = around[side];
            return true;
        }
    }
    return false;
}
