/* The source of the bands' kernel, for any width of vector: it goes along a strip, and solves the
 * tiles that may hold one of the band's values.
 *
 * Define KERNEL (the name of its struct band_kernel), KERNEL_NAME, KERNEL_LANES and, if it needs
 * one, KERNEL_FEATURE. Then include this file. */
#include "solver/common/arena.h"
#include "solver/values/band_tile.h"

enum { TILE_POSITIONS = TILE_STEPS * LANES * SLAB_LEVELS, TILE_WORDS = TILE_POSITIONS / 64 };

static const uint32_t ALL_FREE = UINT32_MAX;

/* A bit for each level of a tile in which some value is free in the row and a pillar of one lane,
 * and in a column. */
INLINE unsigned hopeful_levels(const struct strip_work *strip, int step, lanes pillar_union)
{
    unsigned levels = 0;
    for (int level = 0; level < SLAB_LEVELS; level++) {
        const uint32_t *columns = column_lines(strip->band, level) - step - (TILE_STEPS - 1);
        lanes column_union = {0};
        UNROLL
        for (int at = 0; at <= TILE_STEPS; at += LANES)
            column_union |= *(const unaligned_lanes *)(columns + at);
        const uint32_t free =
            union_of_lanes(column_union) & union_of_lanes(strip->rows[level] & pillar_union);
        levels |= (unsigned)(free != 0) << level;
    }
    return levels;
}

/* Begins the lines of an edge tile as they will be if it is skipped. */
INLINE void begin_lines(struct strip_work *strip, int step, lanes *pillars, lanes *pillar_union)
{
    if (step < strip->row + 2 * LANES) {
        const lanes is_new_row = (lanes)(strip->row + 2 * strip->lane_numbers >= step);
        for (int level = 0; level < SLAB_LEVELS; level++)
            strip->rows[level] =
                blend(is_new_row, (lanes){0} + strip->band->next_row[level], strip->rows[level]);
        if (strip->row >= strip->level)
            strip->next_pillar =
                blend(is_new_row, (lanes){0} + strip->band->next_corner, strip->next_pillar);
    }
    if (step + TILE_STEPS > strip->level) {
        for (int at = 0; at < TILE_STEPS; at++)
            pillars[at] = blend(is_new_pillar(strip, step + at), strip->next_pillar, pillars[at]);
        *pillar_union = union_of(pillars, TILE_STEPS);
    }
}

INLINE level_bits *pool_place(const struct strip_work *strip, uint32_t place)
{
    return (level_bits *)strip->room->pool + (size_t)place * TILE_STEPS;
}

/* Gives a tile a place in the pool, in which every position of the box waits. */
INLINE uint32_t open_tile(struct strip_work *strip, int step)
{
    uint32_t place = strip->band->free_place;
    if (place)
        memcpy(&strip->band->free_place, pool_place(strip, place), sizeof place);
    else
        place = atomic_fetch_add_explicit(&strip->room->pool_used, 1, memory_order_relaxed);

    const struct bar_box box = strip->room->box;
    const uint32_t up_to_top = (2U << min_int(box.p - strip->level, SLAB_LEVELS - 1)) - 1;
    const signed_lanes r = strip->row + strip->lane_numbers;
    for (int at = 0; at < TILE_STEPS; at++) {
        const signed_lanes q = step + at - strip->lane_numbers;
        const signed_lanes is_inside =
            (r <= q) & (r <= box.r) & (q <= min_int(box.q, strip->level + SLAB_LEVELS - 1));
        /* A pillar begins at level q, but the empty bar has no value. */
        const signed_lanes first = (q - (q == 0)) - strip->level;
        const lanes from_first = 0xFFFF << (lanes)(first & (first > 0) & is_inside);
        pool_place(strip, place)[at] =
            __builtin_convertvector(from_first & up_to_top & (lanes)is_inside, level_bits);
    }
    return place;
}

INLINE void close_tile(struct strip_work *strip, uint32_t *entry)
{
    memcpy(pool_place(strip, *entry), &strip->band->free_place, sizeof *entry);
    strip->band->free_place = *entry;
    *entry = TILE_DONE;
}

/* Four lanes of a tile's bits as one word, the first lane lowest. */
INLINE uint64_t tile_word(const level_bits *bits, unsigned word)
{
    const uint16_t *four = (const uint16_t *)bits + 4 * (size_t)word;
    return four[0] | (uint64_t)four[1] << 16 | (uint64_t)four[2] << 32 | (uint64_t)four[3] << 48;
}

TARGET static void record_tile(const struct strip_work *strip, const struct tile_work *tile)
{
    struct find list[TILE_POSITIONS];
    size_t count = 0;
    for (unsigned word = 0; word < TILE_WORDS; word++) {
        const unsigned step = word / (LANES / 4), first_lane = word % (LANES / 4) * 4;
        const lanes *picks = strip->picks[step];
        for (uint64_t bits = tile_word(tile->picked, word); bits; bits &= bits - 1) {
            const unsigned bit = (unsigned)__builtin_ctzll(bits);
            const unsigned lane = first_lane + bit / SLAB_LEVELS, level = bit % SLAB_LEVELS;
            list[count++] = (struct find){(uint8_t)level, (uint8_t)step, (uint8_t)lane,
                                          (uint8_t)__builtin_ctz(picks[level][lane])};
        }
    }
    const struct finds finds = {
        strip->level, tile->step, strip->row, strip->band->number * BAND_VALUES, count, list};
    strip->room->recorder.record(strip->room->recorder.context, &finds);
}

/* A bit for each level in which a position waits. */
INLINE unsigned waiting_levels(const level_bits *waiting)
{
    level_bits all = {0};
    UNROLL
    for (int at = 0; at < TILE_STEPS; at++)
        all |= waiting[at];
    return union_of_lanes(__builtin_convertvector(all, lanes));
}

/* Returns how many positions it gave a value. */
INLINE int visit_tile(struct strip_work *strip, int step, lanes *pillars, lanes *pillar_union,
                      uint32_t *entry)
{
    unsigned levels = hopeful_levels(strip, step, *pillar_union);
    if (!levels)
        return 0;
    if (*entry == TILE_UNTOUCHED)
        *entry = open_tile(strip, step);
    level_bits *waiting = pool_place(strip, *entry);
    struct tile_work tile;
    tile.step = step;
    tile.pillars = pillars;
    tile.waiting = waiting;
    tile.level_count = 0;
    for (levels &= waiting_levels(waiting); levels; levels &= levels - 1) {
        const int level = __builtin_ctz(levels);
        tile.levels[tile.level_count++] =
            (struct tile_level){(lanes){0} + (1U << level), level, &strip->rows[level],
                                column_lines(strip->band, level) - step};
    }
    if (tile.level_count == 0)
        return 0;
    solve_tile(strip, &tile);
    *pillar_union = union_of(pillars, TILE_STEPS);
    strip->row_union = union_of(strip->rows, SLAB_LEVELS);
    for (int at = 0; at < TILE_STEPS; at++)
        waiting[at] ^= tile.picked[at];
    if (!waiting_levels(waiting))
        close_tile(strip, entry);

    int count = 0;
    for (unsigned word = 0; word < TILE_WORDS; word++)
        count += __builtin_popcountll(tile_word(tile.picked, word));
    if (count && strip->is_recorded)
        record_tile(strip, &tile);
    return count;
}

INLINE void prefetch_tile(const struct strip_work *strip, const lanes *pillars, uint32_t place)
{
    UNROLL
    for (size_t at = 0; at < TILE_STEPS; at += CACHE_LINE / sizeof(level_bits))
        __builtin_prefetch(pool_place(strip, place) + at);
    UNROLL
    for (size_t at = 0; at < TILE_STEPS; at += CACHE_LINE / sizeof(lanes))
        __builtin_prefetch(pillars + at);
}

INLINE void begin_strip(struct strip_work *strip, struct strip_at at)
{
    struct value_band *band = strip->band;
    const struct find_recorder *recorder = &strip->room->recorder;
    strip->level = at.slab * SLAB_LEVELS;
    strip->row = at.row;
    strip->is_recorded = at.slab >= recorder->first_slab && at.row >= recorder->first_row &&
                         band->number >= recorder->first_band;
    for (int lane = 0; lane < LANES; lane++)
        strip->lane_numbers[lane] = lane;
    strip->next_pillar = *(lanes *)(band->next_pillar + at.row);
    if (at.slab == band->first_slab)
        strip->next_pillar |= ALL_FREE;

    const size_t width = (size_t)slab_box(strip->room->box, at.slab).q + 2 * (size_t)COLUMN_MARGIN;
    for (int level = 0; level < SLAB_LEVELS; level++) {
        if (at.row == 0) {
            memset(column_lines(band, level) + COLUMN_MARGIN - width, 0xFF,
                   width * sizeof ALL_FREE);
            band->next_row[level] = ALL_FREE;
        }
        strip->rows[level] = (lanes){0} + band->next_row[level];
    }
    strip->row_union = union_of(strip->rows, SLAB_LEVELS);
}

TARGET static int64_t sweep_strip(struct waiting_room *room, struct value_band *band,
                                  struct strip_at at)
{
    struct strip_work strip;
    strip.room = room;
    strip.band = band;
    begin_strip(&strip, at);
    const int count = strip_tile_count(slab_box(room->box, at.slab), LANES, at.row);
    const size_t first = slab_tile_offset(room->box, LANES, at.row / LANES);
    lanes *pillars = (lanes *)band->pillars + first * TILE_STEPS;
    lanes *unions = (lanes *)band->pillar_union + first;
    if (at.slab == band->first_slab) {
        memset(pillars, 0xFF, (size_t)count * TILE_STEPS * sizeof *pillars);
        memset(unions, 0xFF, (size_t)count * sizeof *unions);
    }

    int64_t found = 0;
    for (int tile = 0; tile < count; tile++, pillars += TILE_STEPS) {
        const int step = at.row + tile * TILE_STEPS;
        if (is_edge_tile(&strip, step))
            begin_lines(&strip, step, pillars, &unions[tile]);
        if (at.tiles[tile] == TILE_DONE || !union_of_lanes(unions[tile] & strip.row_union))
            continue;
        if (tile + 1 < count)
            prefetch_tile(&strip, pillars + TILE_STEPS, at.tiles[tile + 1]);
        found += visit_tile(&strip, step, pillars, &unions[tile], &at.tiles[tile]);
    }
    *(lanes *)(band->next_pillar + at.row) = strip.next_pillar;
    return found;
}

const struct band_kernel KERNEL = {KERNEL_NAME, LANES, runs_here, sweep_strip};
