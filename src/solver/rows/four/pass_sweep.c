/* The inner loops of a pass. They are compiled once for each way of finding full columns. */
#include "solver/rows/four/pass.h"

#include <string.h>

#include "base/integer.h"
#include "solver/rows/four/full_columns.h"

#define ALL UINT64_MAX
#define INLINE __attribute__((always_inline)) static inline

enum { ROWS_PER_SWEEP = 256 };

/* Copies the columns that this group can reach. */
static void copy_columns(const struct four_pass *pass, uint64_t *to, const uint64_t *from)
{
    const int count = pass->word_count * WORD_COLUMNS - pass->first_s;
    memcpy(to + pass->first_s, from + pass->first_s, (size_t)count * sizeof *to);
}

/* Slab s begins after the row r = s - 1 of the slab before, and before the row r = s + 1. */
static void begin_slab(struct four_pass *pass)
{
    struct slab_wins *slab = &pass->slabs[pass->slabs_begun++];
    slab->stopped = pass->ended;
    copy_columns(pass, slab->by_row_3.levels, pass->by_rows_3_and_4);
    memset(slab->by_row_3.shut, 0, (size_t)pass->word_count * sizeof(uint64_t));
}

/* The row in hand. */
struct row_sweep {
    struct row_head head;
    struct slab_wins *slab;
    size_t row_4_base; /* add a word of columns for its place in by_row_4 */
    uint64_t open;     /* the levels that no bite in row 2 wins yet */
    struct row_picks picks;
};

/* Gives each candidate column the lowest open level at which no bite wins, if there is one. In the
 * word of the pass's own levels, a pick with p = q caps the row. */
INLINE void pick_levels(struct row_sweep *row, int word, uint64_t candidates,
                        const uint64_t *by_row_4, const uint64_t *by_row_3, bool may_cap)
{
    uint64_t open = row->open;
    for (; candidates; candidates &= candidates - 1) {
        const size_t at = (size_t)__builtin_ctzll(candidates);
        const uint64_t levels = open & ~(by_row_4[at] | by_row_3[at]), level = levels & -levels;
        const uint16_t q = (uint16_t)((size_t)word * WORD_COLUMNS + at);
        open ^= level;
        row->picks.columns[levels ? __builtin_ctzll(levels) : PASS_LEVELS] = q;
        if (may_cap && level == UINT64_C(1) << at) {
            row->head.cap = q;
            break;
        }
    }
    row->open = open;
}

/* Enters the picks of some levels, all in one word, and returns their columns. Many candidates get
 * no level, so this is faster as a loop of its own. */
INLINE uint64_t enter_picks(struct four_pass *pass, const struct row_sweep *row, uint64_t levels,
                            uint64_t *by_row_4, uint64_t *by_row_3)
{
    uint64_t columns = 0;
    for (; levels; levels &= levels - 1) {
        const size_t level = (size_t)__builtin_ctzll(levels);
        const size_t at = row->picks.columns[level] % WORD_COLUMNS;
        pass->level_counts[level]++;
        by_row_4[at] |= levels & -levels;
        by_row_3[at] |= levels & -levels;
        columns |= UINT64_C(1) << at;
    }
    return columns;
}

/* Returns those of the unused columns that are P in this pass. */
INLINE uint64_t sweep_word(struct four_pass *pass, struct row_sweep *row, int word, uint64_t unused,
                           full_finder *find)
{
    uint64_t *shut_3 = &row->slab->by_row_3.shut[word];
    if (!(unused &= ~*shut_3))
        return 0;
    const size_t place = row->row_4_base + (size_t)word;
    uint64_t *shut_4 = &pass->by_row_4.shut[place];
    uint64_t *by_row_4 = pass->by_row_4.levels + place * WORD_COLUMNS;
    uint64_t *by_row_3 = row->slab->by_row_3.levels + (size_t)word * WORD_COLUMNS;
    if (pass->row_4_pass[place] != pass->index + 1) {
        pass->row_4_pass[place] = (uint16_t)(pass->index + 1);
        memset(by_row_4, 0, WORD_COLUMNS * sizeof *by_row_4);
        *shut_4 = 0;
    }
    if (!(unused &= ~*shut_4))
        return 0;

    /* The next r is likely to want the same word. The slabs fetch a cache line of it each. */
    const int to_next_r = (pass->room_words - row->head.r / WORD_COLUMNS) * WORD_COLUMNS;
    __builtin_prefetch(&by_row_4[to_next_r + row->head.slab * (WORD_COLUMNS / GROUP_SLABS)], 1);

    const uint64_t candidates = unused & ~find(by_row_4, by_row_3, ~row->open);
    if (!candidates) {
        /* All the slabs of the group read shut_4, so it may count only what has ended for all. */
        *shut_4 = find(by_row_4, by_row_4, pass->ended_before_group);
        *shut_3 = find(by_row_3, by_row_3, row->slab->stopped);
        return 0;
    }
    const uint64_t was_open = row->open;
    if (word == pass->index)
        pick_levels(row, word, candidates, by_row_4, by_row_3, true);
    else
        pick_levels(row, word, candidates, by_row_4, by_row_3, false);
    const uint64_t picked = enter_picks(pass, row, was_open ^ row->open, by_row_4, by_row_3);
    row->picks.low = min_int(row->picks.low, word * WORD_COLUMNS + __builtin_ctzll(picked));
    row->picks.high = word * WORD_COLUMNS + WORD_COLUMNS - 1 - __builtin_clzll(picked);
    return picked;
}

/* The columns of a word that lie from r to the cap. */
INLINE uint64_t columns_within(struct row_head head, int word)
{
    return (word == head.r / WORD_COLUMNS ? ALL << head.r % WORD_COLUMNS : ALL) &
           (word == head.cap / WORD_COLUMNS ? ALL >> (~head.cap & (WORD_COLUMNS - 1)) : ALL);
}

/* Sweeps the row from its old words into its new ones, and updates its head. */
INLINE void sweep_words(struct four_pass *pass, struct row_sweep *row, const union row_word *old,
                        union row_word *new, full_finder *find)
{
    const int first_old = row->head.first_word, old_end = first_old + row->head.word_count;
    const int last = min_int(row->head.cap / WORD_COLUMNS, pass->index);
    int first = first_old, count = 0;
    for (int word = first; word <= last && (row->open || word < old_end); word++) {
        uint64_t used = word < old_end ? old[word - first_old].used : 0;
        if (row->open)
            used |= sweep_word(pass, row, word, columns_within(row->head, word) & ~used, find);
        new[word - first].used = used;
        if (word == first && !(columns_within(row->head, word) & ~used))
            first++;
        else if (used)
            count = word - first + 1;
    }
    row->head.first_word = (unsigned)first & ROW_WORD_MASK;
    row->head.word_count = (unsigned)count & ROW_WORD_MASK;
}

/* The level of the pick in the lowest column, as a bit. */
static uint64_t lowest_pick(const struct row_picks *picks)
{
    uint64_t levels = picks->levels;
    while (picks->columns[__builtin_ctzll(levels)] != picks->low)
        levels &= levels - 1;
    return levels & -levels;
}

/* Enters the wins that picks with r = s or q = r bring to other rows. `corner` is the level of the
 * pick with q = r, or 0. */
static void spread_wins(struct four_pass *pass, struct row_head head, uint64_t corner)
{
    struct slab_wins *slab = &pass->slabs[head.slab];
    slab->stopped |= corner;
    if (corner && pass->first_level + __builtin_ctzll(corner) == head.r)
        pass->group->cap[head.slab] = head.r;
    if (head.r == pass->first_s + head.slab) {
        pass->ended |= corner;
        copy_columns(pass, pass->by_rows_3_and_4, slab->by_row_3.levels);
    }
}

INLINE bool sweep_row(struct four_pass *pass, struct row_head head, const union row_word *old,
                      full_finder *find)
{
    struct slab_group *group = pass->group;
    if (group->cap[head.slab] && head.r > group->cap[head.slab])
        return true;
    while (pass->slabs_begun < GROUP_SLABS && pass->first_s + pass->slabs_begun <= head.r)
        begin_slab(pass);
    union row_word *new =
        row_list_room(&group->rows, pass->pool, (size_t)(pass->index - head.first_word) + 2);
    if (!new)
        return false;

    struct row_sweep row;
    row.head = head;
    row.slab = &pass->slabs[head.slab];
    row.row_4_base = row_4_words_before(pass->room_words, head.r) - head.r / WORD_COLUMNS;
    row.open = ~row.slab->stopped;
    row.picks.low = FOUR_MAX_LEVEL;
    sweep_words(pass, &row, old, new + 1, find);
    if (row.head.first_word <= row.head.cap / WORD_COLUMNS) {
        new->head = row.head;
        group->rows.last->length += 1U + row.head.word_count;
    }

    row.picks.levels = ~row.slab->stopped ^ row.open;
    if (!row.picks.levels)
        return true;
    spread_wins(pass, head, row.picks.low == head.r ? lowest_pick(&row.picks) : 0);
    const bool may_open = head.r == pass->first_s + head.slab || head.r >= pass->first_level;
    if (pass->wants_only_openings && !may_open)
        return true;
    return draft_add(&pass->draft, pass->pool->arena, head.r, head.slab, &row.picks);
}

/* The rows that the last pass left, and then those whose r is a level of this one. */
INLINE bool next_row(struct four_pass *pass, struct row_head *head, const union row_word **words)
{
    for (; pass->unread && pass->read_words == pass->unread->length; pass->read_words = 0)
        pass->unread = chunk_recycle(pass->pool, pass->unread);
    if (pass->unread) {
        const union row_word *row = pass->unread->words + pass->read_words;
        *head = row->head;
        *words = row + 1;
        pass->read_words += 1U + head->word_count;
        return true;
    }
    const int64_t *limit = pass->whole->length;
    if (pass->new_r > min_i64(limit[2], pass->first_level + PASS_LEVELS - 1))
        return false;
    *head = (struct row_head){(uint16_t)pass->new_r, (uint16_t)limit[1],
                              (unsigned)pass->new_slab % GROUP_SLABS,
                              (unsigned)pass->index & ROW_WORD_MASK, 0};
    if (++pass->new_slab == GROUP_SLABS ||
        pass->first_s + pass->new_slab > min_i64(limit[3], pass->new_r)) {
        pass->new_slab = 0;
        pass->new_r++;
    }
    return true;
}

INLINE enum pass_result sweep_rows(struct four_pass *pass, full_finder *find)
{
    for (int count = 0; count < ROWS_PER_SWEEP; count++) {
        struct row_head head;
        static const union row_word no_words;
        const union row_word *words = &no_words;
        if (!next_row(pass, &head, &words))
            return PASS_GROUP_DONE;
        if (!sweep_row(pass, head, words, find))
            return PASS_FAILED;
    }
    return PASS_GOES_ON;
}

#ifdef FOR_AVX2
FOR_AVX2 static enum pass_result sweep_rows_avx2(struct four_pass *pass)
{
    return sweep_rows(pass, find_full_avx2);
}
#endif

enum pass_result pass_sweep(struct four_pass *pass)
{
#ifdef FOR_AVX2
    if (pass->uses_avx2)
        return sweep_rows_avx2(pass);
#endif
    return sweep_rows(pass, find_full);
}
