#include "solver/values/grundy_sweep.h"

#include <stdlib.h>

#include "solver/common/pipeline.h"
#include "solver/values/blocks.h"
#include "solver/values/grundy_state.h"

struct grundy_tuning grundy_tuning_default(int threads)
{
    const int useful = min_int(pipeline_core_count(), PIPELINE_MAX_STAGES);
    return (struct grundy_tuning){.kernel = band_kernel_fastest(),
                                  .threads = threads > 0 ? min_int(threads, useful) : useful,
                                  .round_seconds = 0.02,
                                  .turn_tiles = 1024};
}

static size_t slab_tiles(struct bar_box box, int lanes)
{
    return slab_tile_offset(box, lanes, box.r / lanes + 1);
}

static int band_count(const struct grundy_job *job)
{
    return min_int(job->highest_value, box_squares(job->box)) / BAND_VALUES + 1;
}

/* How many there are of each thing, and how many bytes each array takes. */
struct sweep_layout {
    int slab_count, carrier_count;
    size_t column_stride;
    size_t slabs, carriers, tiles, pool;
    size_t pillars, pillar_union, next_pillar, columns; /* for each carrier */
    size_t total;
};

static size_t in_cache_lines(size_t bytes)
{
    return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

static struct sweep_layout layout_of(const struct grundy_job *job,
                                     const struct grundy_tuning *tuning)
{
    const struct bar_box box = job->box;
    const int lanes = tuning->kernel->lanes, bands = band_count(job);
    struct sweep_layout layout = {
        .slab_count = box.p / SLAB_LEVELS + 1,
        .carrier_count = min_int(max_int(tuning->threads, bands - job->first_abreast), bands)};
    size_t tiles = 0;
    for (int slab = job->first_abreast == 0 ? layout.slab_count - 1 : 0; slab < layout.slab_count;
         slab++)
        tiles += slab_tiles(slab_box(box, slab), lanes);

    const size_t word = sizeof(uint32_t), vector = (size_t)lanes * word;
    layout.slabs = in_cache_lines(((size_t)layout.slab_count + 1) * sizeof(struct slab_tally));
    layout.carriers = (size_t)layout.carrier_count * sizeof(struct carrier);
    layout.tiles = in_cache_lines(tiles * word);
    /* Room for every tile at once. Places are used again, so a third or so is never touched. */
    layout.pool = (FIRST_POOL_PLACE + tiles) * TILE_STEPS * (size_t)lanes * sizeof(uint16_t);
    layout.pillars = slab_tiles(box, lanes) * TILE_STEPS * vector;
    layout.pillar_union = in_cache_lines(slab_tiles(box, lanes) * vector);
    layout.next_pillar = in_cache_lines((size_t)box.r * word + vector);
    /* An odd number of cache lines, so that the levels do not compete for places in the cache. */
    layout.column_stride =
        (in_cache_lines(((size_t)box.q + 2 * (size_t)COLUMN_MARGIN) * word) | CACHE_LINE) / word;
    layout.columns = SLAB_LEVELS * layout.column_stride * word;
    layout.total = layout.slabs + layout.carriers + layout.tiles + layout.pool +
                   (size_t)layout.carrier_count *
                       (layout.pillars + layout.pillar_union + layout.next_pillar + layout.columns);
    return layout;
}

double grundy_sweep_bytes(const struct grundy_job *job, const struct grundy_tuning *tuning)
{
    return (double)layout_of(job, tuning).total + ARENA_SLACK;
}

static void furnish(struct grundy_sweep *sweep, const struct sweep_layout *layout, char *block)
{
    sweep->slabs = block_cut(&block, layout->slabs);
    int64_t volume_below = 0;
    for (int slab = 0; slab < sweep->slab_count; slab++) {
        const struct bar_box box = slab_box(sweep->room.box, slab);
        struct slab_tally *tally = &sweep->slabs[slab];
        tally->waiting = box_volume(box) - volume_below;
        tally[1].first_tile = tally->first_tile + slab_tiles(box, sweep->tuning.kernel->lanes);
        volume_below += tally->waiting;
    }
    sweep->carriers = block_cut(&block, layout->carriers);
    for (int at = 0; at < sweep->carrier_count; at++) {
        struct value_band *band = &sweep->carriers[at].band;
        band->pillars = block_cut(&block, layout->pillars);
        band->pillar_union = block_cut(&block, layout->pillar_union);
        band->next_pillar = block_cut(&block, layout->next_pillar);
        band->columns = block_cut(&block, layout->columns);
        band->column_stride = layout->column_stride;
        begin_band(sweep, &sweep->carriers[at], at);
    }
    sweep->room.tiles = block_cut(&block, layout->tiles);
    sweep->room.pool = block_cut(&block, layout->pool);
}

enum status grundy_sweep_new(const struct grundy_job *job, const struct grundy_tuning *tuning,
                             struct budget *budget, struct grundy_sweep **sweep,
                             struct cause *cause)
{
    struct grundy_sweep *made = malloc(sizeof *made);
    if (!made)
        return failure_no_memory(cause);
    const struct sweep_layout layout = layout_of(job, tuning);
    *made = (struct grundy_sweep){.room = {job->box, job->recorder, .pool_used = FIRST_POOL_PLACE},
                                  .tuning = *tuning,
                                  .slab_count = layout.slab_count,
                                  .strips_a_slab = job->box.r / tuning->kernel->lanes + 1,
                                  .band_count = band_count(job),
                                  .carrier_count = layout.carrier_count,
                                  .first_abreast = job->first_abreast,
                                  .moved = PTHREAD_COND_INITIALIZER,
                                  .lock = PTHREAD_MUTEX_INITIALIZER};
    arena_init(&made->arena, budget);
    char *block = arena_keep(&made->arena, layout.total);
    if (!block) {
        const enum status status = arena_status(&made->arena, cause);
        grundy_sweep_free(made);
        return status;
    }
    furnish(made, &layout, block);
    *sweep = made;
    return STATUS_OK;
}

void grundy_sweep_free(struct grundy_sweep *sweep)
{
    if (!sweep)
        return;
    arena_free(&sweep->arena);
    pthread_cond_destroy(&sweep->moved);
    pthread_mutex_destroy(&sweep->lock);
    free(sweep);
}
