/* A band is 32 Grundy values, which are found together in one sweep of a box. doc/values.md has the
 * method.
 *
 * A position's options lie on three lines: its pillar (p varies), its row (q varies) and its column
 * (r varies). Each line is a word with a bit for each of the band's values that is still free.
 *
 * A slab is 16 levels. A strip is as many rows of a slab as a vector has lanes, and a tile is 16
 * steps along a strip. At step t, lane l holds column t - l, so no two lanes share a line. */
#ifndef CHOMP3_SOLVER_VALUES_BAND_H
#define CHOMP3_SOLVER_VALUES_BAND_H

#include <stdatomic.h>
#include <stddef.h>

#include "solver/values/box.h"

enum { BAND_VALUES = 32, SLAB_LEVELS = 16, TILE_STEPS = 16, BAND_MAX_LANES = 16 };

/* The values that a band has found in one tile. Each is that of the position with p = level,
 * q = step - lane and r = row + lane, where the tile's numbers are added to the find's. */
struct finds {
    int level, step, row, value;
    size_t count;
    const struct find {
        uint8_t level, step, lane, value;
    } * list;
};

/* Who hears of the values. It is called on any thread, but for one strip on only one at a time. */
struct find_recorder {
    void *context;

    /* Only the finds from this slab, row and band on are told. The row is a
     * multiple of BAND_MAX_LANES. */
    int first_slab, first_row, first_band;
    void (*record)(void *context, const struct finds *finds);

    /* Every full bar. It may be NULL. */
    void (*record_full_bar)(void *context, int level, int value);
};

/* A tile's entry in `tiles` is one of these, or else its place in the pool. */
enum { TILE_UNTOUCHED, TILE_DONE, FIRST_POOL_PLACE };

/* All that passes from band to band: which positions are still waiting for a value. */
struct waiting_room {
    struct bar_box box;
    struct find_recorder recorder;
    uint32_t *tiles;
    uint16_t *pool; /* by place, step and lane: a bit for each level */
    _Atomic uint32_t pool_used;
};

struct value_band {
    int number;
    int first_slab; /* none of its values lies in an earlier one */

    uint32_t *pillars;      /* by tile of the top slab, step and lane */
    uint32_t *pillar_union; /* of each tile's steps */
    uint32_t *columns;      /* of the slab in hand: see column_lines() */
    size_t column_stride;

    /* A line that begins at i = 0 or j = 0 carries on from the one before. */
    uint32_t *next_pillar;          /* by r */
    uint32_t next_row[SLAB_LEVELS]; /* by level */
    uint32_t next_corner;           /* the pillar of the next full bar */

    uint32_t free_place; /* the first of a list of places in the pool, or 0 */
};

struct strip_at {
    int slab, row;
    uint32_t *tiles; /* the entry of its first */
};

static inline struct bar_box slab_box(struct bar_box box, int slab)
{
    return box_to_level(box, (slab + 1) * SLAB_LEVELS - 1);
}

/* `box` is that of the slab, here and below. */
static inline int strip_tile_count(struct bar_box box, int lanes, int row)
{
    return (box.q - row + lanes - 1) / TILE_STEPS + 1;
}

/* Room for the tiles of its first `strips` strips, with less than one a strip to spare. */
static inline size_t slab_tile_offset(struct bar_box box, int lanes, int64_t strips)
{
    return (
        size_t)((strips * (box.q + lanes - 1 + TILE_STEPS) - lanes * strips * (strips - 1) / 2) /
                TILE_STEPS);
}

/* A tile may reach this far past either end of the columns. */
enum { COLUMN_MARGIN = TILE_STEPS + 2 * BAND_MAX_LANES };

/* Column q of a level of the slab is at index -q, which puts the columns in order of lane. */
static inline uint32_t *column_lines(const struct value_band *band, int level)
{
    return band->columns + (size_t)(level + 1) * band->column_stride - COLUMN_MARGIN;
}

struct band_kernel {
    const char *name;
    int lanes;
    bool (*runs_here)(void);
    /* A band takes the strips in order, each after the band before has left it. Returns how many
     * positions it gave a value. */
    int64_t (*sweep_strip)(struct waiting_room *room, struct value_band *band, struct strip_at at);
};

/* Those of this build, from the slowest to the fastest, and then NULL. */
extern const struct band_kernel *const band_kernels[];

const struct band_kernel *band_kernel_fastest(void);

extern const struct band_kernel band_kernel_baseline, band_kernel_avx2, band_kernel_avx512;

#endif
