/* A strip is a run of levels that one thread takes up through the rows together. */
#ifndef CHOMP3_SOLVER_SWEEP_LEVEL_STRIP_H
#define CHOMP3_SOLVER_SWEEP_LEVEL_STRIP_H

#include "solver/sweep/rows.h"
#include "solver/sweep/slots.h"
#include "solver/sweep/stencil.h"

enum { STRIP_MAX_LEVELS = 768 };

/* A level's `last` column is n, until it becomes this. */
enum { LEVEL_ENDED = -1 };

enum { NO_PICK = PICK_NONE };

/* What a level has done. It picks in the endless rows below `first_row`, which are settled, and in
 * each row from there up to `end_row`, but for those skipped. */
struct tally {
    int32_t first_row, end_row, endless, skipped;
    int32_t cap_row, stop_row; /* that picked i = 0, and j = 0; or NO_PICK */
    int32_t watched_column;    /* that the watched row picked, or NO_PICK */
};

/* Some levels of a strip, in rising order. Level levels[at] is member at % BAND_SIZE of band
 * at / BAND_SIZE. */
struct level_set {
    int count;
    int32_t levels[STRIP_MAX_LEVELS];
    struct band bands[STRIP_MAX_LEVELS / BAND_SIZE];
};

struct strip {
    struct rows *rows;
    struct tile_pool pool;
    struct stencil stencil;

    /* For the caller to set. */
    struct tally *tallies;   /* one for each level */
    struct slots *slots;     /* where to record picks, or NULL */
    struct position *listed; /* where the next pick of the scalar rule goes, or NULL */
    int64_t watched_row;     /* or NO_PICK; only the scalar rule takes note of its picks */

    int64_t first_level;
    int64_t first_row; /* the lowest that was not settled when the strip started */
    int level_count, launched, unended;
    struct level_set set, former; /* the former is the set before its ranks closed */
};

/* Only while no other thread may settle rows. */
void strip_start(struct strip *strip, int64_t first_level, int level_count);
void strip_finish(struct strip *strip);

/* Lets the next band of levels set out from the lowest row that is not settled, again while no
 * other thread may settle rows. False if out of memory. */
bool strip_launch_band(struct strip *strip);

static inline struct tally *strip_tally(const struct strip *strip, int64_t n)
{
    return &strip->tallies[n - strip->first_level];
}

static inline int64_t strip_last_level(const struct strip *strip)
{
    return strip->first_level + strip->level_count - 1;
}

/* Gives back the tiles that no level can use again. */
void strip_release_solid(struct strip *strip);

/* Leaves only the levels that have not ended in the set, side by side. Once for a strip. */
void strip_close_ranks(struct strip *strip);

/* A word of every level in a band of the set. NULL if out of memory. */
uint64_t *strip_new_words(struct strip *strip, struct band *band, int64_t word);

static inline uint64_t *strip_words(struct strip *strip, struct band *band, int64_t word)
{
    uint64_t *words = band_words(band, word);
    return words ? words : strip_new_words(strip, band, word);
}

#endif
