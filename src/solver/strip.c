#include "solver/strip.h"

#include <string.h>

#include "base/integer.h"

static int band_count(const struct level_set *set)
{
    return (set->count + BAND_SIZE - 1) / BAND_SIZE;
}

/* Sets up the bands, once the levels are in place. */
static void start_bands(struct strip *strip)
{
    struct level_set *set = &strip->set;
    for (int band = 0; band < band_count(set); band++)
        band_init(&set->bands[band], strip->rows->settled);
    for (int at = set->count; at % BAND_SIZE != 0; at++)
        set->bands[at / BAND_SIZE].lowest[at % BAND_SIZE] = INT32_MAX;
    for (int at = 0; at < set->count; at++)
        set->bands[at / BAND_SIZE].last[at % BAND_SIZE] = set->levels[at];
}

static void free_bands(struct level_set *set, struct tile_pool *pool)
{
    for (int band = 0; band < band_count(set); band++)
        band_free(&set->bands[band], pool);
}

void strip_start(struct strip *strip, int64_t first_level, int level_count)
{
    strip->first_level = first_level;
    strip->level_count = strip->unended = strip->set.count = level_count;
    for (int at = 0; at < level_count; at++) {
        strip->set.levels[at] = (int32_t)(first_level + at);
        strip->tallies[at] = (struct tally){0};
    }
    start_bands(strip);
}

void strip_finish(struct strip *strip)
{
    free_bands(&strip->set, strip->rows->pool);
}

void strip_release_solid(struct strip *strip)
{
    for (int band = 0; band < band_count(&strip->set); band++)
        band_release_solid(&strip->set.bands[band], strip->rows->pool);
}

/* A level's tiles are made when they are first needed, and begin with the picks of the endless
 * rows. Places in the band that hold no level have every column used, so that they never pick. */
uint64_t *strip_new_words(struct strip *strip, struct band *band, int64_t word)
{
    struct tile *tile = band_add_tile(band, strip->rows->pool, word);
    if (!tile)
        return NULL;
    const int first = (int)(band - strip->set.bands) * BAND_SIZE;
    const int count = min_int(BAND_SIZE, strip->set.count - first);
    endless_paint(&strip->rows->endless, strip->set.levels + first, count, tile,
                  word / TILE_WORDS * TILE_COLUMNS);
    for (int at = 0; at < TILE_WORDS; at++)
        memset(tile->words[at] + count, 0xFF, (size_t)(BAND_SIZE - count) * sizeof(uint64_t));
    return tile->words[word % TILE_WORDS];
}

static bool has_ended(const struct band *band, int member)
{
    return band->last[member] == LEVEL_ENDED;
}

/* Copies one tile of the unended levels of an old band to their places in the set, from `at` on. */
static bool move_tile(struct strip *strip, const struct band *old, int count, int at, int64_t word)
{
    const uint64_t *from = band_words(old, word);
    for (int member = 0; from && member < count; member++) {
        if (has_ended(old, member))
            continue;
        uint64_t *to = strip_words(strip, &strip->set.bands[at / BAND_SIZE], word);
        if (!to)
            return false;
        for (size_t step = 0; step < TILE_WORDS; step++)
            to[step * BAND_SIZE + (size_t)at % BAND_SIZE] = from[step * BAND_SIZE + (size_t)member];
        at++;
    }
    return true;
}

static bool move_levels(struct strip *strip, const struct level_set *old)
{
    for (int first = 0, at = 0; first < old->count; first += BAND_SIZE) {
        const struct band *band = &old->bands[first / BAND_SIZE];
        const int count = min_int(BAND_SIZE, old->count - first);
        for (int64_t word = (int64_t)band->first_tile * TILE_WORDS; word < band_word_end(band);
             word += TILE_WORDS)
            if (!move_tile(strip, band, count, at, word))
                return false;
        for (int member = 0; member < count; member++)
            if (!has_ended(band, member)) {
                strip->set.bands[at / BAND_SIZE].lowest[at % BAND_SIZE] = band->lowest[member];
                at++;
            }
    }
    return true;
}

bool strip_close_ranks(struct strip *strip)
{
    struct level_set old = strip->set;
    strip->set.count = 0;
    for (int at = 0; at < old.count; at++)
        if (!has_ended(&old.bands[at / BAND_SIZE], at % BAND_SIZE))
            strip->set.levels[strip->set.count++] = old.levels[at];
    start_bands(strip);
    const bool moved = move_levels(strip, &old);
    free_bands(&old, strip->rows->pool);
    return moved;
}
