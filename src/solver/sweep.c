#include "solver/sweep.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "solver/slots.h"

enum { SIDE = 64, BLOCK_PICKS = 2000000, HISTORY_LEVELS = 256, HISTORY_ROWS = 128 };
enum { MAX_PROOF = 2520, SPAN = 256 };

struct tile {
    uint64_t used[SIDE];
};

struct row {
    int32_t lowest, highest, cap;
    struct array tiles; /* in the first row of each band */
};

/* An endless row. At level n it picks i = offsets[first + n % period]. */
struct endless {
    int32_t k, period, first;
};

/* The settled columns of one period: a mask over i for each phase. */
struct cycle {
    int32_t period;
    struct array words; /* word w of phase p is at w * period + p, with i = 64w in its top bit */
};

struct sweep {
    struct memory memory;
    struct sweep_recorder recorder;
    int64_t level, settled, endless_count, offset_count, cycle_count, word_count, waiting_since;
    struct array rows, columns, endless, offsets, cycles, positions;
    struct {
        int64_t first_row;
        int32_t picks[HISTORY_ROWS];
    } history[HISTORY_LEVELS];
};

enum status sweep_admit(const struct budget *budget, struct demand demand, struct cause *cause)
{
    const double levels = (double)demand_levels(demand);
    return demand_admit(demand, budget, 0.0045 * levels * levels + 100 * levels + 2e5, cause);
}

enum status sweep_new(const struct sweep_options *options, struct sweep **sweep,
                      struct cause *cause)
{
    *sweep = calloc(1, sizeof **sweep);
    if (!*sweep)
        return failure_no_memory(cause);
    (*sweep)->memory.budget = options->budget;
    (*sweep)->recorder = options->recorder;
    return STATUS_OK;
}

static void free_band(struct sweep *sweep, struct row *first)
{
    struct tile **tiles = first->tiles.items;
    for (size_t at = 0; at < first->tiles.bytes / sizeof(struct tile *); at++)
        memory_give_back(&sweep->memory, tiles[at], sizeof(struct tile));
    array_free(&first->tiles, &sweep->memory);
}

void sweep_free(struct sweep *sweep)
{
    if (!sweep)
        return;
    for (size_t r = 0; r < sweep->rows.bytes / sizeof(struct row); r += SIDE)
        free_band(sweep, (struct row *)sweep->rows.items + r);
    for (int64_t at = 0; at < sweep->cycle_count; at++)
        array_free(&((struct cycle *)sweep->cycles.items)[at].words, &sweep->memory);
    struct array *arrays[] = {&sweep->rows,    &sweep->columns, &sweep->endless,
                              &sweep->offsets, &sweep->cycles,  &sweep->positions};
    for (size_t at = 0; at < COUNT_OF(arrays); at++)
        array_free(arrays[at], &sweep->memory);
    free(sweep);
}

static uint64_t *row_word(struct sweep *sweep, int64_t r, int64_t word)
{
    struct array *band = &((struct row *)sweep->rows.items)[r - r % SIDE].tiles;
    const size_t at = (size_t)(word - r / SIDE);
    if (!array_reserve(band, &sweep->memory, (at + 1) * sizeof(struct tile *)))
        return NULL;
    struct tile **tile = (struct tile **)band->items + at;
    if (!*tile)
        *tile = memory_take(&sweep->memory, sizeof **tile);
    return *tile ? &(*tile)->used[r % SIDE] : NULL;
}

static bool row_has(struct sweep *sweep, int64_t r, int64_t q)
{
    const uint64_t *word = row_word(sweep, r, q / SIDE);
    return word && *word >> q % SIDE & 1;
}

static uint64_t cycle_word(const struct sweep *sweep, const struct cycle *cycle, int64_t phase,
                           int64_t word)
{
    const uint64_t *words = cycle->words.items;
    return word >= 0 && word < sweep->word_count ? words[word * cycle->period + phase] : 0;
}

static void start_level(struct sweep *sweep, int64_t n)
{
    uint64_t *used = sweep->columns.items;
    memset(used, 0, (size_t)(n / SIDE + 2) * sizeof *used);
    const int shift = (int)(SIDE - 1 - n % SIDE);
    for (int64_t at = 0; at < sweep->cycle_count; at++) {
        const struct cycle *cycle = (struct cycle *)sweep->cycles.items + at;
        const int64_t phase = n % cycle->period;
        for (int64_t word = 0; word <= min_i64(sweep->word_count, n / SIDE); word++)
            used[n / SIDE - word] |= cycle_word(sweep, cycle, phase, word) >> shift |
                                     cycle_word(sweep, cycle, phase, word - 1) << 1 << (63 - shift);
    }
}

static int64_t least_free(struct sweep *sweep, int64_t r, int64_t from, int64_t last)
{
    const uint64_t *used = sweep->columns.items;
    uint64_t wanted = ~UINT64_C(0) << from % SIDE;
    for (int64_t word = from / SIDE; word <= last / SIDE; word++, wanted = ~UINT64_C(0)) {
        const uint64_t *row = row_word(sweep, r, word);
        if (!row)
            break;
        const uint64_t both = ~(*row | used[word]) & wanted;
        if (both)
            return word * SIDE + __builtin_ctzll(both);
    }
    return last + 1;
}

static size_t list_settled(const struct sweep *sweep, int64_t n)
{
    struct position *positions = sweep->positions.items;
    for (int64_t at = 0; at < sweep->endless_count; at++) {
        const struct endless *row = (struct endless *)sweep->endless.items + at;
        const int64_t i = ((int32_t *)sweep->offsets.items)[row->first + n % row->period];
        positions[at] = position_of_rows(n, n - i, row->k);
    }
    return (size_t)sweep->endless_count;
}

static bool solve_level(struct sweep *sweep, int64_t n)
{
    const struct sweep_recorder *recorder = &sweep->recorder;
    const bool listing = recorder->positions && n >= recorder->positions_from;
    if (!array_reserve(&sweep->rows, &sweep->memory, (size_t)(n + 1) * sizeof(struct row)) ||
        !array_reserve(&sweep->columns, &sweep->memory, (size_t)(n / SIDE + 2) * 8) ||
        (listing && !array_reserve(&sweep->positions, &sweep->memory,
                                   (size_t)(n + 1) * sizeof(struct position))) ||
        (recorder->slots && !slots_reserve(recorder->slots, n + 1)))
        return false;
    start_level(sweep, n);
    uint64_t *used = sweep->columns.items;
    size_t count = listing ? list_settled(sweep, n) : (size_t)sweep->endless_count;
    struct move openings[2];
    size_t opening_count = 0;
    int32_t *history =
        memset(sweep->history[n % HISTORY_LEVELS].picks, 0xff, HISTORY_ROWS * sizeof *history);
    sweep->history[n % HISTORY_LEVELS].first_row = sweep->settled;
    int64_t lowest = 0;
    for (int64_t r = sweep->settled; r <= n; r++) {
        for (lowest = max_i64(lowest, r); used[lowest / SIDE] >> lowest % SIDE & 1;)
            lowest++;
        if (lowest > n)
            break;
        struct row *row = (struct row *)sweep->rows.items + r;
        row->lowest = (int32_t)max_i64(row->lowest, r);
        const int64_t last = row->cap ? row->cap : n;
        const int64_t q = least_free(sweep, r, max_i64(lowest, row->lowest), last);
        if (q > last)
            continue;
        *row_word(sweep, r, q / SIDE) |= UINT64_C(1) << q % SIDE;
        used[q / SIDE] |= UINT64_C(1) << q % SIDE;
        row->highest = (int32_t)max_i64(row->highest, q);
        while (row_has(sweep, r, row->lowest))
            row->lowest++;
        if (r - sweep->settled < HISTORY_ROWS)
            history[r - sweep->settled] = (int32_t)q;
        if (recorder->slots && !slots_put(recorder->slots, n, q, r))
            return false;
        if (listing)
            ((struct position *)sweep->positions.items)[count] = position_of_rows(n, q, r);
        count++;
        if (q == n) {
            row->cap = (int32_t)n;
            openings[opening_count++] = (struct move){MOVE_4, position_of_rows(n, q, r)};
        }
        if (q == r) {
            openings[opening_count++] = (struct move){MOVE_5, position_of_rows(n, q, r)};
            break;
        }
    }
    if (sweep->memory.status != STATUS_OK)
        return false;
    sweep->level = n;
    if (recorder->level)
        recorder->level(recorder->context,
                        &(struct level_summary){n, (int64_t)count, openings, opening_count});
    if (listing)
        recorder->positions(recorder->context, sweep->positions.items, count);
    return true;
}

/* Whether a settled row takes i at level n. Makes `*modulus` a multiple of that column's period. */
static bool settled_takes(const struct sweep *sweep, int64_t n, int64_t i, int64_t *modulus)
{
    bool takes = false;
    for (int64_t at = 0; at < sweep->cycle_count; at++) {
        const struct cycle *cycle = (struct cycle *)sweep->cycles.items + at;
        for (int64_t phase = 0; phase < cycle->period; phase++)
            if (cycle_word(sweep, cycle, phase, i / SIDE) >> (63 - i % SIDE) & 1) {
                takes |= phase == n % cycle->period;
                for (const int64_t step = *modulus; *modulus % cycle->period != 0;)
                    *modulus += step;
            }
    }
    return takes;
}

/* Runs the row ahead alone. Returns the levels after which it is back in the same state, or 0. */
static int64_t run_ahead(struct sweep *sweep, int64_t r, int32_t *picks)
{
    const struct row *row = (struct row *)sweep->rows.items + r;
    const int64_t base = row->lowest, n = sweep->level;
    if (base <= r || row->highest - base >= SPAN)
        return 0;
    const int64_t limit = min_i64(MAX_PROOF, 12 + 2 * (n - sweep->waiting_since));
    bool start[SPAN] = {0}, used[SPAN + MAX_PROOF + 1] = {0};
    for (int64_t q = base; q <= row->highest; q++)
        start[q - base] = used[q - base] = row_has(sweep, r, q);
    int64_t modulus = 1, lowest = 0;
    for (int64_t t = 1; t <= limit; t++) {
        int64_t at = lowest;
        while (base + at < n + t && at < SPAN + t &&
               (used[at] || settled_takes(sweep, n + t, n + t - base - at, &modulus)))
            at++;
        if (base + at >= n + t || at >= SPAN + t)
            return 0;
        used[at] = true;
        picks[t - 1] = (int32_t)(base + at);
        while (used[lowest])
            lowest++;
        if (t % modulus == 0 && lowest == t && memcmp(used + t, start, sizeof start) == 0)
            return t;
    }
    return 0;
}

static bool add_endless(struct sweep *sweep, const struct settled_row *row)
{
    struct memory *memory = &sweep->memory;
    if (!array_reserve(&sweep->endless, memory,
                       (size_t)(sweep->endless_count + 1) * sizeof(struct endless)) ||
        !array_reserve(&sweep->offsets, memory, (size_t)(sweep->offset_count + row->period) * 4) ||
        !array_reserve(&sweep->cycles, memory,
                       (size_t)(sweep->cycle_count + 1) * sizeof(struct cycle)))
        return false;
    struct cycle *cycles = sweep->cycles.items, *cycle = cycles;
    while (cycle < cycles + sweep->cycle_count && cycle->period != row->period)
        cycle++;
    if (cycle == cycles + sweep->cycle_count)
        cycles[sweep->cycle_count++].period = row->period;
    for (int32_t at = 0; at < row->period; at++)
        sweep->word_count = max_i64(sweep->word_count, row->pattern[at] / SIDE + 1);
    for (int64_t at = 0; at < sweep->cycle_count; at++)
        if (!array_reserve(&cycles[at].words, memory,
                           (size_t)(sweep->word_count * cycles[at].period) * 8))
            return false;
    for (int32_t at = 0; at < row->period; at++) {
        const int32_t i = row->pattern[at];
        const int64_t phase = (row->k + row->from_j + at + i) % row->period;
        ((int32_t *)sweep->offsets.items)[sweep->offset_count + phase] = i;
        ((uint64_t *)cycle->words.items)[i / SIDE * row->period + phase] |= UINT64_C(1)
                                                                            << (63 - i % SIDE);
    }
    ((struct endless *)sweep->endless.items)[sweep->endless_count++] =
        (struct endless){(int32_t)row->k, row->period, (int32_t)sweep->offset_count};
    sweep->offset_count += row->period;
    return true;
}

static bool settle_endless(struct sweep *sweep, struct settled_row *row, int32_t *pattern)
{
    int32_t picks[MAX_PROOF], by_column[MAX_PROOF];
    const int64_t r = row->k, n = sweep->level, t = run_ahead(sweep, r, picks);
    if (t == 0)
        return false;
    for (int64_t at = 0; at < t; at++)
        by_column[picks[at] % t] = (int32_t)(n + 1 + at - picks[at]);
    int64_t period = 1;
    while (t % period != 0 || memcmp(by_column, by_column + period, (size_t)(t - period) * 4) != 0)
        period++;
    int64_t q = ((struct row *)sweep->rows.items)[r].highest;
    for (; q >= r; q--) {
        const int64_t level = q + by_column[q % t];
        if (level > n && row_has(sweep, r, q))
            break;
        if (level > n)
            continue;
        const int64_t place = r - sweep->history[level % HISTORY_LEVELS].first_row;
        if (level <= n - HISTORY_LEVELS || place >= HISTORY_ROWS) {
            sweep->memory.status =
                failure(&sweep->memory.cause, STATUS_LIMIT, "a pattern begins too early to trace");
            return false;
        }
        if (sweep->history[level % HISTORY_LEVELS].picks[place] != q)
            break;
    }
    for (int64_t at = 0; at < period; at++)
        pattern[at] = by_column[(q + 1 + at) % t];
    *row = (struct settled_row){r, q + 1 - r, (int32_t)period, pattern};
    return add_endless(sweep, row);
}

static void settle_rows(struct sweep *sweep)
{
    while (sweep->settled < sweep->level) {
        struct row *row = (struct row *)sweep->rows.items + sweep->settled;
        int32_t pattern[MAX_PROOF];
        struct settled_row settled = {sweep->settled, row->cap - sweep->settled + 1, 0, NULL};
        if (row->cap ? row->lowest <= row->cap : !settle_endless(sweep, &settled, pattern))
            return;
        sweep->waiting_since = sweep->level;
        if (++sweep->settled % SIDE == 0)
            free_band(sweep, row + 1 - SIDE);
        if (sweep->recorder.settled)
            sweep->recorder.settled(sweep->recorder.context, &settled);
    }
}

enum status sweep_advance(struct sweep *sweep, struct demand demand, struct cause *cause)
{
    for (int64_t work = 0; work < BLOCK_PICKS && !sweep_meets(sweep, demand);
         work += sweep->level / 7 + 1000) {
        if (sweep->memory.status != STATUS_OK || !solve_level(sweep, sweep->level + 1))
            break;
        settle_rows(sweep);
    }
    if (sweep->recorder.slots && sweep->recorder.slots->memory->status != STATUS_OK)
        return memory_status(sweep->recorder.slots->memory, cause);
    return memory_status(&sweep->memory, cause);
}

int64_t sweep_level(const struct sweep *sweep)
{
    return sweep->level;
}

bool sweep_meets(const struct sweep *sweep, struct demand demand)
{
    return demand.level <= sweep->level || demand.k < sweep->settled;
}
