#include "solver/values/length_level.h"

#include <string.h>

/* The loser at (p, q, r) looks for the option whose shortest winning reply is longest.
 *
 * An option that beats the best so far has only replies that do. So it is enough to go through the
 * longer P-positions two moves away, and try the options that lead to them. */
struct delay_search {
    const struct length_store *store;
    int p, q, r;
    int best;
};

static inline void try_option(struct delay_search *search, int p, int q, int r)
{
    search->best = max_int(search->best, shortest_reply(search->store, p, q, r, search->best));
}

/* Replies with the same r, after moves 1 and 2 in either order. */
static inline void search_row(struct delay_search *search)
{
    const int r = search->r;
    const struct peaks *peaks = search->store->stages[r].row_peaks;
    for (int q = search->q; (q = peaks_next(peaks, q, search->best)) >= r;) {
        const struct pillar *reply = pillar_at(search->store, q, r);
        if (reply->length <= search->best)
            continue;
        try_option(search, search->p, q, r);
        if (pillar_level(reply) >= search->q)
            try_option(search, pillar_level(reply), search->q, r);
    }
}

/* Replies with the same q, after moves 1 and 4. */
static inline void search_column(struct delay_search *search)
{
    const int q = search->q;
    const struct peaks *peaks = search->store->stages[q].column_peaks;
    for (int r = search->r; (r = peaks_next(peaks, r, search->best)) >= 0;) {
        const struct pillar *reply = pillar_at(search->store, q, r);
        if (reply->length <= search->best)
            continue;
        try_option(search, search->p, q, r);
        try_option(search, pillar_level(reply), q, search->r);
    }
}

/* Replies with the same p, after moves 2 and 4. */
static inline void search_level(struct delay_search *search)
{
    const struct length_store *store = search->store;
    for (int q = search->q; (q = peaks_next(store->level_peaks, q, search->best)) >= 0;) {
        const int r = owner_of(store, search->p, q);
        if (r == ABSENT || pillar_at(store, q, r)->length <= search->best)
            continue;
        if (q >= search->r)
            try_option(search, search->p, q, search->r);
        try_option(search, search->p, search->q, r);
    }
}

/* Replies with i = 0, after moves 4 and 3; and with j = 0, after moves 1 and 5. */
static inline void search_edges(struct delay_search *search)
{
    const struct length_store *store = search->store;
    for (int r = search->r; (r = peaks_next(store->cap_peaks, r, search->best)) >= 0;) {
        const int cap = cap_of(store, r);
        if (cap < search->q && pillar_at(store, cap, r)->length > search->best)
            try_option(search, search->p, search->q, r);
    }
    for (int r = search->r; (r = peaks_next(store->stop_peaks, r, search->best)) >= 0;) {
        const struct pillar *reply = pillar_at(store, r, r);
        if (reply->length > search->best && pillar_level(reply) >= search->q)
            try_option(search, pillar_level(reply), search->q, search->r);
    }
}

/* Of a P-position. `after_move_5` is the longest reply to any of those. */
static int length_of(const struct length_store *store, int p, int q, int r, int after_move_5)
{
    if (p == 1 && q == 0)
        return 0;
    struct delay_search search = {
        store, p, q, r, max_int(after_move_5, pillar_at(store, q, r)->longest_diagonal_reply)};
    search_row(&search);
    search_column(&search);
    search_level(&search);
    search_edges(&search);
    return search.best + 2;
}

static void store_p_position(struct length_store *store, int p, int q, int r, uint16_t length)
{
    struct length_stage *level = &store->stages[p], *row = &store->stages[r];
    struct pillar *pillar = pillar_at(store, q, r);
    pillar->length = length;
    atomic_store_explicit(&pillar->level, (uint16_t)p, memory_order_relaxed);
    level->picks[r] = (uint16_t)q;
    level->owners[p - q] = (uint16_t)r;
    peaks_add(row->row_peaks, q, length);
    peaks_add(store->stages[q].column_peaks, r, length);
    peaks_add(store->level_peaks, q, length);
    if (q == p) {
        row->cap = q;
        peaks_add(store->cap_peaks, r, length);
    }
    if (q == r) {
        level->stop = r;
        peaks_add(store->stop_peaks, r, length);
    }
    while (row->lowest_open <= p && pillar_level(pillar_at(store, row->lowest_open, r)))
        row->lowest_open++;
}

/* Moves 3 and 6 from column n are those from column n - 1, and one more. A row with a cap has no
 * P-position left that needs them. */
static void begin_column(struct length_store *store, int n)
{
    if (n == 1)
        return;
    for (int r = 0; r <= min_int(n, store->last_row); r++) {
        const int below = min_int(r, n - 1);
        if (cap_of(store, r) != ABSENT)
            continue;
        const int before = pillar_at(store, n - 1, below)->longest_diagonal_reply;
        pillar_at(store, n, r)->longest_diagonal_reply =
            (uint16_t)max_int(before, shortest_reply(store, n - 1, n - 1, below, before));
    }
}

/* The first column from `q` on in which no move 1, 3 or 4 wins, or ABSENT. */
static int find_pick(const struct length_store *store, int n, int q, int r)
{
    for (const int last = min_int(n, cap_of(store, r)); q <= last; q++)
        if (owner_of(store, n, q) == ABSENT && !pillar_level(pillar_at(store, q, r)))
            return q;
    return ABSENT;
}

bool length_solve_level(struct length_store *store, int n)
{
    begin_column(store, n);
    memset(store->level_peaks, 0, peaks_bytes(n));
    int lowest_free = 0, after_move_5 = 0;
    for (int r = 0; r <= min_int(n, store->last_row); r++) {
        lowest_free = max_int(lowest_free, r);
        while (lowest_free <= n && owner_of(store, n, lowest_free) != ABSENT)
            lowest_free++;
        const int from = max_int(max_int(lowest_free, store->stages[r].lowest_open), n - r - 1);
        const int q = find_pick(store, n, from, r);
        if (q != ABSENT) {
            const int length = length_of(store, n, q, r, after_move_5);
            if (length >= ABSENT)
                return false;
            store_p_position(store, n, q, r, (uint16_t)length);
        }
        if (q == r)
            break;
        after_move_5 = max_int(after_move_5, shortest_reply(store, n, r, r, after_move_5));
    }
    return true;
}
