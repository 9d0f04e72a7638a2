/* A sieve. In order of rank, a bar that nothing has marked as won is P, and marks all its parents:
 * the bars that are one bite larger. So the work is one step for each winning move in the game,
 * at most one a row, where trying every bite would take one for each square. */
#include "support/games/small_bars.h"

#include <stdlib.h>

#include "base/format.h"
#include "base/integer.h"
#include "solver/rows/many/bar_ranks.h"

enum { WORD_BITS = 64, WORK_PER_ADVANCE = 1 << 20 };

/* A longer second row alone makes over 2 * 10^9 bars. */
enum { MAX_SECOND_ROW = 1 << 16 };

/* Counts, as an odometer does, through the bars that one bite turns into a given P bar. The bite
 * cuts the rows from `first` to `last` down to `kept` squares, and reaches at least the first. */
struct parents {
    int first, last;
    int64_t kept;
    struct bar bar;
    int64_t rank;
};

struct small_bars {
    struct bar_ranks ranks;
    struct budget *budget;
    uint64_t bytes_taken;
    uint64_t *won; /* a bit for each rank */
    int64_t known_count;
    _Atomic int64_t
        published_count; /* the same for other threads, and short of all until the end */

    /* The P bar whose parents are being marked, or the count of ranks once all is solved. */
    int64_t p_rank;
    struct parents parents;
};

static bool is_won(const struct small_bars *bars, int64_t rank)
{
    return bars->won[(uint64_t)rank / WORD_BITS] >> (uint64_t)rank % WORD_BITS & 1;
}

static void mark_won(struct small_bars *bars, int64_t rank)
{
    bars->known_count += !is_won(bars, rank);
    bars->won[(uint64_t)rank / WORD_BITS] |= UINT64_C(1) << (uint64_t)rank % WORD_BITS;
}

/* A full bar has (rows + length) choose rows positions. */
static int64_t longest_full_bar(int rows)
{
    int64_t length = 0;
    for (int64_t count = rows + 1; count <= SMALL_BARS_MAX_POSITIONS;) {
        length++;
        count = count * (rows + length + 1) / (length + 1);
    }
    return length;
}

/* `count` is INT64_MAX for too many to count. */
static enum status refuse(const struct bar *whole, int64_t count, struct cause *cause)
{
    const int rows = max_int(whole->rows, 2);
    return failure(cause, STATUS_LIMIT,
                   "this bar has %s positions, and the limit is %s; try %dx%d or less",
                   count == INT64_MAX ? "too many" : format_count(count).text,
                   format_count(SMALL_BARS_MAX_POSITIONS).text, rows, (int)longest_full_bar(rows));
}

static enum status rank(const struct bar *whole, struct bar_ranks *ranks, struct cause *cause)
{
    if (whole->length[1] > MAX_SECOND_ROW)
        return refuse(whole, INT64_MAX, cause);
    if (!bar_ranks_init(ranks, whole))
        return failure_no_memory(cause);
    return ranks->count > SMALL_BARS_MAX_POSITIONS ? refuse(whole, ranks->count, cause) : STATUS_OK;
}

/* There is a bit past the last rank, which stays clear and so ends every search. */
static size_t word_count(const struct bar_ranks *ranks)
{
    return (size_t)ranks->count / WORD_BITS + 1;
}

enum status small_bars_admit(const struct bar *whole, double *bytes, struct cause *cause)
{
    struct bar_ranks ranks = {0};
    const enum status status = rank(whole, &ranks, cause);
    *bytes = (double)(word_count(&ranks) * sizeof(uint64_t));
    bar_ranks_free(&ranks);
    return status;
}

static enum status allocate(struct small_bars *bars, const struct bar *whole, struct cause *cause)
{
    enum status status = rank(whole, &bars->ranks, cause);
    const size_t words = word_count(&bars->ranks);
    const uint64_t bytes = words * sizeof *bars->won;
    if (status == STATUS_OK)
        status = budget_take(bars->budget, bytes, cause);
    if (status != STATUS_OK)
        return status;
    bars->bytes_taken = bytes;
    bars->won = calloc(words, sizeof *bars->won);
    return bars->won ? STATUS_OK : failure_no_memory(cause);
}

/* Makes the P bar the next one that is not marked, and returns how many words that took. */
static int64_t find_next_p(struct small_bars *bars)
{
    const uint64_t from = (uint64_t)bars->p_rank + 1;
    uint64_t word = from / WORD_BITS;
    uint64_t open = ~bars->won[word] & UINT64_MAX << from % WORD_BITS;
    while (open == 0)
        open = ~bars->won[++word];
    bars->p_rank = (int64_t)word * WORD_BITS + __builtin_ctzll(open);
    if (bars->p_rank < bars->ranks.count) {
        bars->known_count++;
        bars->parents = (struct parents){
            .last = -1, .bar = bar_of_rank(&bars->ranks, bars->p_rank), .rank = bars->p_rank};
    }
    return (int64_t)(word - from / WORD_BITS);
}

enum status small_bars_new(const struct bar *whole, struct budget *budget, struct small_bars **bars,
                           struct cause *cause)
{
    *bars = NULL;
    struct small_bars *made = calloc(1, sizeof *made);
    if (!made)
        return failure_no_memory(cause);
    made->budget = budget;
    const enum status status = allocate(made, whole, cause);
    if (status != STATUS_OK) {
        small_bars_free(made);
        return status;
    }
    /* Whoever is handed the empty bar has won. */
    mark_won(made, 0);
    find_next_p(made);
    *bars = made;
    return STATUS_OK;
}

void small_bars_free(struct small_bars *bars)
{
    if (!bars)
        return;
    budget_give_back(bars->budget, bars->bytes_taken);
    bar_ranks_free(&bars->ranks);
    free(bars->won);
    free(bars);
}

static void set_length(const struct bar_ranks *ranks, struct parents *parents, int row,
                       int64_t length)
{
    parents->rank +=
        bar_rank_of_row(ranks, row, length) - bar_rank_of_row(ranks, row, parents->bar.length[row]);
    parents->bar.length[row] = length;
}

/* False after the last parent by this bite, when the odometer is back at the P bar. */
static bool next_parent(const struct bar_ranks *ranks, struct parents *parents)
{
    for (int row = parents->last; row >= parents->first; row--) {
        const int64_t length = parents->bar.length[row];
        if (length < ranks->whole.length[row] &&
            (row == 0 || length < parents->bar.length[row - 1])) {
            set_length(ranks, parents, row, length + 1);
            return true;
        }
        set_length(ranks, parents, row, parents->kept);
    }
    return false;
}

/* Each run of equal rows in the P bar may have been left by a bite. False after the last. */
static bool next_bite(struct parents *parents)
{
    const struct bar *bar = &parents->bar;
    parents->first = ++parents->last;
    if (parents->first == bar->rows)
        return false;
    parents->kept = bar->length[parents->first];
    while (parents->last + 1 < bar->rows && bar->length[parents->last + 1] == parents->kept)
        parents->last++;
    return true;
}

bool small_bars_advance(struct small_bars *bars)
{
    for (int64_t work = 0; work < WORK_PER_ADVANCE && bars->p_rank < bars->ranks.count; work++) {
        if (next_parent(&bars->ranks, &bars->parents))
            mark_won(bars, bars->parents.rank);
        else if (!next_bite(&bars->parents))
            work += find_next_p(bars);
    }
    const bool is_done = bars->p_rank == bars->ranks.count;
    bars->published_count = min_i64(bars->known_count, bars->ranks.count - !is_done);
    return is_done;
}

const struct bar *small_bars_whole(const struct small_bars *bars)
{
    return &bars->ranks.whole;
}

struct headway small_bars_headway(const struct small_bars *bars)
{
    return headway_steady("position", bars->published_count, bars->ranks.count);
}

bool small_bars_is_p(const struct small_bars *bars, const struct bar *bar)
{
    return !is_won(bars, bar_rank(&bars->ranks, bar));
}

/* The first row of a P bar is no longer than this: each square of the other rows is a winning bite
 * for at most one length of it. That keeps one very long row cheap. */
static int64_t longest_p_row(const struct bar *bar)
{
    int64_t longest = bar->length[1] + 1;
    for (int row = 1; row < bar->rows; row++)
        longest += bar->length[row];
    return longest;
}

size_t small_bars_winning_squares(const struct small_bars *bars, const struct bar *bar,
                                  struct square squares[BAR_MAX_ROWS])
{
    const int64_t last_column = longest_p_row(bar) + 1;
    size_t count = 0;
    for (int row = 1; row <= bar->rows; row++) {
        for (struct square square = {row, 1}; square.column <= last_column && bar_has(bar, square);
             square.column++) {
            const struct bar left = bar_after_bite(bar, square);
            if (small_bars_is_p(bars, &left)) {
                squares[count++] = square;
                break;
            }
        }
    }
    return count;
}
