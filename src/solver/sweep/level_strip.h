/* A strip is a run of levels that one thread takes up through the rows together. */
#ifndef CHOMP3_SOLVER_SWEEP_LEVEL_STRIP_H
#define CHOMP3_SOLVER_SWEEP_LEVEL_STRIP_H

#include "solver/sweep/rows.h"
#include "solver/sweep/slots.h"

enum { STRIP_MAX_LEVELS = 512 };

/* A level's `last` column is n, until it becomes this. */
enum { LEVEL_ENDED = -1 };

/* What a level has done. It picks in each unsettled row below `end_row`, but for those skipped. */
struct tally {
    int32_t end_row, skipped;
    size_t opening_count;
    struct move openings[2]; /* only one row can pick i = 0, and only one j = 0 */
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
    struct slots *slots;     /* where to record picks, or NULL */
    struct position *listed; /* where the next pick of the scalar rule goes, or NULL */
    int64_t first_level;
    int level_count, unended;
    struct level_set set, former; /* the former is the set before its ranks closed */
    struct tally tallies[STRIP_MAX_LEVELS];
};

/* `rows`, `slots` and `listed` are for the caller to set. */
void strip_start(struct strip *strip, int64_t first_level, int level_count);
void strip_finish(struct strip *strip);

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
