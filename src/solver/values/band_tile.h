/* Part of the bands' kernel: giving values to the positions of one tile. */
#ifndef CHOMP3_SOLVER_VALUES_BAND_TILE_H
#define CHOMP3_SOLVER_VALUES_BAND_TILE_H

#include <string.h>

#include "solver/common/kernel_target.h"
#include "solver/values/band.h"

#define UNROLL _Pragma("GCC unroll 16")

enum { LANES = KERNEL_LANES };

typedef uint32_t lanes __attribute__((vector_size(LANES * 4), may_alias));
typedef uint32_t unaligned_lanes __attribute__((vector_size(LANES * 4), may_alias, aligned(4)));
typedef int32_t signed_lanes __attribute__((vector_size(LANES * 4)));
typedef uint16_t level_bits __attribute__((vector_size(LANES * 2), may_alias));

/* A strip while a band goes along it. */
struct strip_work {
    struct waiting_room *room;
    struct value_band *band;
    int level, row; /* its lowest */
    bool is_recorded;

    signed_lanes lane_numbers;
    lanes rows[SLAB_LEVELS];
    lanes next_pillar;

    lanes row_union; /* over the levels */

    lanes picks[TILE_STEPS][SLAB_LEVELS]; /* of the last tile, if it was recorded or an edge */
};

struct tile_level {
    lanes bit; /* its own among a pillar's level_bits */
    int level;
    lanes *row;
    uint32_t *columns; /* at the tile's first step */
};

struct tile_work {
    int step; /* its first */
    lanes *pillars;
    const level_bits *waiting;
    level_bits picked[TILE_STEPS];
    int level_count;
    struct tile_level levels[SLAB_LEVELS]; /* those that may take a value */
};

/* All ones in the lanes whose pillar at this step begins in the slab or later. */
INLINE lanes is_new_pillar(const struct strip_work *strip, int step)
{
    return (lanes)(step - strip->lane_numbers >= strip->level);
}

INLINE uint32_t union_of_lanes(lanes words)
{
    typedef uint64_t pair __attribute__((vector_size(16)));
    const union {
        lanes words;
        pair pairs[LANES / 4];
    } split = {words};
    pair folded = {0};
    UNROLL
    for (int at = 0; at < LANES / 4; at++)
        folded |= split.pairs[at];
    const uint64_t halves = folded[0] | folded[1];
    return (uint32_t)(halves | halves >> 32);
}

INLINE lanes union_of(const lanes *vectors, int count)
{
    lanes all = {0};
    UNROLL
    for (int at = 0; at < count; at++)
        all |= vectors[at];
    return all;
}

INLINE lanes blend(lanes mask, lanes where_set, lanes elsewhere)
{
    return (mask & where_set) | (~mask & elsewhere);
}

/* One step through the levels: each waiting position takes the lowest value that is free on its
 * three lines, if there is one. */
INLINE void take_step(struct strip_work *strip, struct tile_work *tile, int at, bool is_edge,
                      bool keeps_picks)
{
    const int step = tile->step + at;
    const signed_lanes diagonal_level = step - strip->level - strip->lane_numbers;
    const lanes waiting = __builtin_convertvector(tile->waiting[at], lanes);
    lanes pillar = tile->pillars[at], diagonal_pick = {0}, picked = {0};
    if (is_edge)
        pillar = blend(is_new_pillar(strip, step), strip->next_pillar, pillar);

    const bool has_hope = union_of_lanes(pillar & strip->row_union & (lanes)(waiting != 0));
    const struct tile_level *end = tile->levels + (has_hope ? tile->level_count : 0);
    for (const struct tile_level *level = tile->levels; level < end; level++) {
        const int p = level->level;
        unaligned_lanes *columns = (unaligned_lanes *)(level->columns - at);
        const lanes row = *level->row, column = *columns, bit = level->bit;
        /* The change of type keeps the compiler from taking the pillar first, which would make each
         * level wait longer for the one before. */
        const signed_lanes open = (signed_lanes)(row & column) & ((waiting & bit) == bit);
        const lanes free = pillar & (lanes)open;
        const lanes pick = free & -free;
        pillar ^= pick;
        *level->row = row ^ pick;
        *columns = column ^ pick;
        picked |= bit & ~(lanes)(free == 0);
        if (is_edge)
            diagonal_pick |= pick & (lanes)(diagonal_level == p);
        if (keeps_picks)
            strip->picks[at][p] = pick;
    }
    tile->pillars[at] = pillar;
    tile->picked[at] = __builtin_convertvector(picked, level_bits);
    if (is_edge)
        strip->next_pillar ^= diagonal_pick;
}

/* At every other one of a strip's first steps, a lane is at j = 0, where its rows begin. */
INLINE void begin_rows(struct strip_work *strip, int lane)
{
    for (int level = 0; level < SLAB_LEVELS; level++)
        strip->rows[level][lane] = strip->band->next_row[level];
    if (strip->row >= strip->level)
        strip->next_pillar[lane] = strip->band->next_corner;
}

INLINE void hand_rows_on(const struct strip_work *strip, int lane)
{
    struct value_band *band = strip->band;
    for (int level = 0; level < SLAB_LEVELS; level++)
        band->next_row[level] = strip->rows[level][lane];
    if (strip->row < strip->level)
        return;
    const struct find_recorder *recorder = &strip->room->recorder;
    const uint32_t pick = band->next_corner ^ strip->next_pillar[lane];
    band->next_corner ^= pick;
    if (pick && recorder->record_full_bar)
        recorder->record_full_bar(recorder->context, strip->row + lane,
                                  band->number * BAND_VALUES + __builtin_ctz(pick));
}

/* Whether the tile that begins at this step may have positions with i = 0 or j = 0. */
INLINE bool is_edge_tile(const struct strip_work *strip, int step)
{
    return step < strip->row + 2 * LANES || step + TILE_STEPS > strip->level;
}

/* Each of the three loops is compiled knowing what it need not do. */
INLINE void solve_tile(struct strip_work *strip, struct tile_work *tile)
{
    if (is_edge_tile(strip, tile->step)) {
        for (int at = 0; at < TILE_STEPS; at++) {
            const int lane = (tile->step + at - strip->row) / 2;
            const bool has_j_0 = at % 2 == 0 && lane < LANES;
            if (has_j_0)
                begin_rows(strip, lane);
            take_step(strip, tile, at, true, true);
            if (has_j_0)
                hand_rows_on(strip, lane);
        }
    } else if (strip->is_recorded) {
        for (int at = 0; at < TILE_STEPS; at++)
            take_step(strip, tile, at, false, true);
    } else {
        for (int at = 0; at < TILE_STEPS; at++)
            take_step(strip, tile, at, false, false);
    }
}

#endif
