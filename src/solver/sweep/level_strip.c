#include "solver/sweep/level_strip.h"

#include <string.h>

#include "base/integer.h"

static int band_count(const struct level_set *set)
{
    return (set->count + BAND_SIZE - 1) / BAND_SIZE;
}

/* Sets up the bands, once the levels are in place. */
static void start_bands(struct level_set *set, int64_t first_column)
{
    for (int band = 0; band < band_count(set); band++)
        band_init(&set->bands[band], first_column);
    for (int place = 0; place < set->count; place++)
        set->bands[place / BAND_SIZE].last[place % BAND_SIZE] = set->levels[place];
    /* An empty place holds no tile back. */
    for (int place = set->count; place % BAND_SIZE != 0; place++)
        set->bands[place / BAND_SIZE].lowest[place % BAND_SIZE] = INT32_MAX;
}

void strip_start(struct strip *strip, int64_t first_level, int level_count)
{
    strip->first_level = first_level;
    strip->first_row = strip->rows->settled;
    strip->level_count = strip->unended = strip->set.count = level_count;
    strip->launched = strip->former.count = 0;
    for (int place = 0; place < level_count; place++)
        strip->set.levels[place] = (int32_t)(first_level + place);
    start_bands(&strip->set, strip->first_row);
}

/* The levels that are under way have picked for themselves in the rows that have settled since, and
 * maybe not by their patterns. So they get their tiles there before the stencil has those rows. */
static bool paint_ahead(struct strip *strip)
{
    const struct endless *endless = &strip->rows->endless;
    for (int64_t at = strip->stencil.row_count; strip->launched > 0 && at < endless->count; at++) {
        const struct endless_row *row = endless_row(endless, at);
        for (int place = 0; place < strip->launched; place += BAND_SIZE) {
            struct band *band = &strip->set.bands[place / BAND_SIZE];
            const int64_t n = strip->first_level + place;
            const int64_t first = max_i64(band_first_word(band), (n - row->greatest_i) / WORD_BITS);
            for (int64_t word = first; word <= (n + BAND_SIZE - row->least_i) / WORD_BITS; word++)
                if (!strip_words(strip, band, word))
                    return false;
        }
    }
    return true;
}

bool strip_launch_band(struct strip *strip)
{
    const struct rows *rows = strip->rows;
    if (!paint_ahead(strip) || !stencil_update(&strip->stencil, rows->arena, &rows->endless))
        return false;
    const int end = min_int(strip->launched + BAND_SIZE, strip->level_count);
    while (strip->launched < end)
        strip->tallies[strip->launched++] = (struct tally){.first_row = (int32_t)rows->settled,
                                                           .endless = (int32_t)rows->endless.count,
                                                           .cap_row = NO_PICK,
                                                           .stop_row = NO_PICK,
                                                           .watched_column = NO_PICK};
    return true;
}

static void free_bands(struct level_set *set, struct tile_pool *pool)
{
    for (int band = 0; band < band_count(set); band++)
        band_free(&set->bands[band], pool);
}

void strip_finish(struct strip *strip)
{
    free_bands(&strip->set, &strip->pool);
    free_bands(&strip->former, &strip->pool);
}

void strip_release_solid(struct strip *strip)
{
    /* Until the ranks close, every tile may yet be copied. */
    if (strip->former.count == 0)
        return;
    int64_t first_word = INT64_MAX;
    for (int band = 0; band < band_count(&strip->set); band++) {
        band_release_solid(&strip->set.bands[band], &strip->pool);
        first_word = min_i64(first_word, band_first_word(&strip->set.bands[band]));
    }
    for (int band = 0; band < band_count(&strip->former); band++)
        band_release_below(&strip->former.bands[band], &strip->pool, first_word);
}

void strip_close_ranks(struct strip *strip)
{
    struct level_set *set = &strip->set;
    const struct level_set *former = memcpy(&strip->former, set, sizeof *set);
    set->count = 0;
    for (int place = 0; place < former->count; place++)
        if (former->bands[place / BAND_SIZE].last[place % BAND_SIZE] != LEVEL_ENDED)
            set->levels[set->count++] = former->levels[place];
    start_bands(set, strip->first_row);
    for (int place = 0; place < set->count; place++) {
        const int64_t before = set->levels[place] - strip->first_level;
        set->bands[place / BAND_SIZE].lowest[place % BAND_SIZE] =
            former->bands[before / BAND_SIZE].lowest[before % BAND_SIZE];
    }
}

/* Copies the members from `first` up to `end`, which were at these places in a former band. */
static void copy_members(const struct band *former, const uint8_t *places, int first, int end,
                         struct tile *tile, int64_t first_word)
{
    const uint64_t *words = band_words(former, first_word);
    /* The tile that is wanted next has long since left the cache. */
    const uint64_t *next = band_words(former, first_word + TILE_WORDS);
    for (size_t word = 0; words && word < TILE_WORDS; word++) {
        if (next)
            prefetch_bytes(next + word * BAND_SIZE, sizeof tile->words[word]);
        for (int member = first; member < end; member++)
            tile->words[word][member] = words[word * BAND_SIZE + places[member]];
    }
}

/* Where these levels had a tile before the ranks closed, that holds all that they have used. */
static void copy_former(const struct strip *strip, const int32_t *levels, int count,
                        struct tile *tile, int64_t first_word)
{
    uint8_t places[BAND_SIZE];
    for (int first = 0, end = 0; first < count; first = end) {
        const int64_t band = (levels[first] - strip->first_level) / BAND_SIZE;
        const int64_t first_level = strip->first_level + band * BAND_SIZE;
        for (; end < count && levels[end] < first_level + BAND_SIZE; end++)
            places[end] = (uint8_t)(levels[end] - first_level);
        copy_members(&strip->former.bands[band], places, first, end, tile, first_word);
    }
}

/* A tile of levels is made only when it is needed, and so is still in the cache when it is used. */
uint64_t *strip_new_words(struct strip *strip, struct band *band, int64_t word)
{
    struct tile *tile = band_add_tile(band, &strip->pool, word);
    if (!tile)
        return NULL;
    const int first_place = (int)(band - strip->set.bands) * BAND_SIZE;
    const int count = min_int(BAND_SIZE, strip->set.count - first_place);
    const int32_t *levels = strip->set.levels + first_place;
    const int64_t first_word = word - word % TILE_WORDS;
    stencil_paint(&strip->stencil, levels, count, tile, first_word * WORD_BITS);
    if (strip->former.count > 0)
        copy_former(strip, levels, count, tile, first_word);
    /* An empty place has every column used, so that it never picks. */
    for (int at = 0; at < TILE_WORDS; at++)
        memset(tile->words[at] + count, 0xFF, (size_t)(BAND_SIZE - count) * sizeof(uint64_t));
    return tile->words[word % TILE_WORDS];
}
