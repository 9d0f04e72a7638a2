/* The rounds of a sweep of Grundy values: which band goes on next, and how far all have come. */
#include <math.h>

#include "base/clock.h"
#include "solver/common/pipeline.h"
#include "solver/values/grundy_state.h"
#include "solver/values/grundy_sweep.h"

/* During a round, with the lock held */

static struct carrier *carrier_of(const struct grundy_sweep *sweep, int band)
{
    return &sweep->carriers[band % sweep->carrier_count];
}

/* Past the last band that is under way. */
static int end_band(const struct grundy_sweep *sweep)
{
    return min_int(sweep->first_band + sweep->carrier_count, sweep->band_count);
}

static int64_t strip_count(const struct grundy_sweep *sweep)
{
    return (int64_t)sweep->slab_count * sweep->strips_a_slab;
}

/* The first strip that a band may not enter yet. */
static int64_t barrier(const struct grundy_sweep *sweep, int band)
{
    const int64_t ahead =
        band > sweep->first_band ? carrier_of(sweep, band - 1)->next_strip : strip_count(sweep);
    const int64_t slab_end = ((int64_t)sweep->abreast_slab + 1) * sweep->strips_a_slab;
    return band < sweep->first_abreast ? ahead : min_i64(ahead, slab_end);
}

/* The first band that can go on, or NULL. */
static struct carrier *ready_carrier(const struct grundy_sweep *sweep)
{
    if (sweep->open_slab == sweep->slab_count)
        return NULL;
    for (int band = sweep->first_band; band < end_band(sweep); band++) {
        struct carrier *carrier = carrier_of(sweep, band);
        if (!carrier->is_busy && carrier->next_strip < barrier(sweep, band))
            return carrier;
    }
    return NULL;
}

/* Takes a band some way along one slab, and releases the lock meanwhile. */
static void take_turn(struct grundy_sweep *sweep, struct carrier *carrier)
{
    const int lanes = sweep->tuning.kernel->lanes;
    const int slab = (int)(carrier->next_strip / sweep->strips_a_slab);
    const int64_t slab_start = (int64_t)slab * sweep->strips_a_slab;
    const struct bar_box box = slab_box(sweep->room.box, slab);
    const int64_t end =
        min_i64(barrier(sweep, carrier->band.number) - slab_start, box.r / lanes + 1);
    int64_t strip = carrier->next_strip - slab_start, found = 0;
    carrier->is_busy = true;
    sweep->busy_count++;
    pthread_mutex_unlock(&sweep->lock);

    uint32_t *tiles =
        sweep->room.tiles + (sweep->first_abreast == 0 ? 0 : sweep->slabs[slab].first_tile);
    for (int64_t swept = 0; strip < end && swept < sweep->tuning.turn_tiles; strip++) {
        const struct strip_at at = {slab, (int)strip * lanes,
                                    tiles + slab_tile_offset(box, lanes, strip)};
        found += sweep->tuning.kernel->sweep_strip(&sweep->room, &carrier->band, at);
        swept += strip_tile_count(box, lanes, at.row);
    }

    pthread_mutex_lock(&sweep->lock);
    sweep->busy_count--;
    carrier->is_busy = false;
    carrier->next_strip = slab_start + (strip * lanes > box.r ? sweep->strips_a_slab : strip);
    sweep->found += found;
    sweep->slabs[slab].waiting -= found;
    while (sweep->open_slab < sweep->slab_count && sweep->slabs[sweep->open_slab].waiting == 0)
        sweep->open_slab++;
    if (carrier->next_strip == strip_count(sweep))
        begin_band(sweep, carrier, sweep->first_band++ + sweep->carrier_count);
    pthread_cond_broadcast(&sweep->moved);
}

static bool work(void *context, int index, struct stage *stage)
{
    (void)index;
    (void)stage;
    struct grundy_sweep *sweep = context;
    pthread_mutex_lock(&sweep->lock);
    do {
        struct carrier *carrier = ready_carrier(sweep);
        if (carrier)
            take_turn(sweep, carrier);
        else if (sweep->busy_count > 0)
            pthread_cond_wait(&sweep->moved, &sweep->lock);
        else
            break;
    } while (clock_seconds() < sweep->deadline);
    pthread_mutex_unlock(&sweep->lock);
    return true;
}

/* Between rounds */

/* How many slabs a band has behind it. */
static int slabs_passed(const struct grundy_sweep *sweep, int band)
{
    if (band < sweep->first_band)
        return sweep->slab_count;
    return band < end_band(sweep)
               ? (int)(carrier_of(sweep, band)->next_strip / sweep->strips_a_slab)
               : 0;
}

static int finished_slabs(const struct grundy_sweep *sweep)
{
    const bool has_abreast = sweep->first_abreast < sweep->band_count;
    return has_abreast && sweep->open_slab < sweep->slab_count
               ? slabs_passed(sweep, sweep->band_count - 1)
               : sweep->open_slab;
}

/* Where all the bands go abreast, each slab takes over the room of the one before. */
static void clear_room(struct grundy_sweep *sweep)
{
    const struct slab_tally *last = &sweep->slabs[sweep->abreast_slab];
    for (size_t tile = 0; tile < last[1].first_tile - last->first_tile; tile++)
        sweep->room.tiles[tile] = TILE_UNTOUCHED;
    sweep->room.pool_used = FIRST_POOL_PLACE;
    for (int at = 0; at < sweep->carrier_count; at++)
        sweep->carriers[at].band.free_place = 0;
}

void grundy_sweep_advance(struct grundy_sweep *sweep)
{
    const int slab = finished_slabs(sweep);
    if (sweep->first_abreast == 0 && slab > sweep->abreast_slab)
        clear_room(sweep);
    sweep->abreast_slab = slab;
    sweep->deadline = clock_seconds() + sweep->tuning.round_seconds;
    pipeline_run(min_int(sweep->tuning.threads, sweep->carrier_count), work, sweep);
}

int grundy_sweep_level(const struct grundy_sweep *sweep)
{
    return min_int(finished_slabs(sweep) * SLAB_LEVELS - 1, sweep->room.box.p);
}

struct headway grundy_sweep_headway(const struct grundy_sweep *sweep)
{
    const struct bar_box box = sweep->room.box;
    const struct headway by_positions = headway_steady("position", sweep->found, box_volume(box));
    if (sweep->band_count * BAND_VALUES > box_squares(box))
        return by_positions;
    const double tiles = (double)sweep->slabs[sweep->slab_count].first_tile;
    double bands = sweep->first_band;
    for (int band = sweep->first_band; band < end_band(sweep); band++)
        bands += (double)sweep->slabs[slabs_passed(sweep, band)].first_tile / tiles;
    /* Whichever runs out first ends it. */
    return (struct headway){"value", (int64_t)(bands * BAND_VALUES),
                            (int64_t)sweep->band_count * BAND_VALUES,
                            fmax(bands / sweep->band_count, by_positions.share)};
}
