/* One pass of the four-row sweep: 64 levels, each a bit of a word. It takes the slabs, which are
 * the values of s, a group at a time. doc/rows.md has the rule. */
#ifndef CHOMP3_SOLVER_ROWS_FOUR_PASS_H
#define CHOMP3_SOLVER_ROWS_FOUR_PASS_H

#include <stdatomic.h>

#include "game/bar.h"
#include "solver/rows/four/live_rows.h"
#include "solver/rows/four/page.h"

enum { WORD_COLUMNS = 64 };

/* {0} has not been swept. */
struct slab_group {
    struct row_list rows;      /* in order of r and then of slab */
    int32_t cap[GROUP_SLABS];  /* the t with (t, t, t, s) P, or 0 */
    _Atomic int64_t last_pass; /* counted from 1; the next may then take the group over */
};

/* For some columns: the levels at which a bite in one row of the bar wins, and a bit for each
 * column that is known to be won at every level, which saves looking. */
struct column_wins {
    uint64_t *levels, *shut;
};

struct slab_wins {
    uint64_t stopped; /* the levels that a bite in row 2 wins from this r on */
    struct column_wins by_row_3;
};

struct four_pass {
    const struct bar *whole;
    struct chunk_pool *pool;
    bool uses_avx2;
    bool wants_only_openings; /* so pages leave out the rows that cannot hold one */

    struct arena arena;          /* for the wins */
    int room_words;              /* they have room for this many words of columns */
    struct column_wins by_row_4; /* for every r */
    uint16_t *row_4_pass;        /* by word: the pass, from 1, that has cleared it */
    uint64_t *by_rows_3_and_4;   /* what a slab's by_row_3 starts as */
    struct slab_wins slabs[GROUP_SLABS];

    int index, first_level;
    int word_count; /* of the columns that its levels can reach */
    uint64_t ended; /* the levels that a bite in row 2 wins from this s on */

    /* The group in hand. */
    struct slab_group *group;
    int first_s, slabs_begun;
    uint64_t ended_before_group;
    struct row_chunk *unread; /* its rows as the last pass left them */
    size_t read_words;
    int new_r, new_slab; /* the next row that no pass has seen */
    struct page_draft draft;
    int64_t level_counts[PASS_LEVELS]; /* of its P-positions */
};

/* The words of by_row_4 before those of r, where a whole row has `words`. Each r starts with the
 * word of column r. */
static inline size_t row_4_words_before(int words, int64_t r)
{
    const int64_t word = r / WORD_COLUMNS;
    return (size_t)(r * (words - word) + WORD_COLUMNS * word * (word + 1) / 2);
}

/* What a pass takes for its wins, at the last level of a box. */
double pass_bytes(const struct bar *whole);

void pass_init(struct four_pass *pass, const struct bar *whole, struct chunk_pool *pool,
               bool uses_avx2, bool wants_only_openings);
void pass_free(struct four_pass *pass);

/* If it needs more room, it takes enough for the passes up to `goal_level`. */
bool pass_begin(struct four_pass *pass, int index, int64_t goal_level);

/* The groups come in order, each after the pass before has left it. */
void pass_take_group(struct four_pass *pass, struct slab_group *group, int first_s);

enum pass_result { PASS_FAILED, PASS_GOES_ON, PASS_GROUP_DONE };

/* Sweeps a few hundred rows of the group, and adds their P-positions to the draft. */
enum pass_result pass_sweep(struct four_pass *pass);

#endif
