#include "solver/sweep/stencil.h"

#include <string.h>

/* A mask has this many bytes of nothing at each end, so a tile is painted from it wholly or not at
 * all. Columns run against i, so it is read backwards. */
enum { TILE_BYTES = TILE_COLUMNS / 8, NEXT_TILE_END = 2 * TILE_BYTES };

/* The byte of level n's mask that holds a column. */
static int64_t byte_of(int64_t n, int64_t column)
{
    return TILE_BYTES + n / 8 - column / 8;
}

static bool add_to_masks(struct stencil *stencil, struct arena *arena,
                         const struct endless *endless, const struct endless_row *row)
{
    stencil->mask_bytes = TILE_BYTES + row->greatest_i / 8 + 2;
    /* Any run of levels that are high enough to have the row's columns will do. */
    for (int64_t n = row->greatest_i; n < row->greatest_i + COMMON_PERIOD; n++) {
        struct array *mask = &stencil->masks[n % COMMON_PERIOD];
        if (!array_reserve(mask, arena, stencil->mask_bytes + TILE_BYTES, 1))
            return false;
        const int64_t column = n - endless_i(endless, row, n);
        ((uint8_t *)mask->items)[byte_of(n, column)] |= (uint8_t)(1 << column % 8);
    }
    return true;
}

bool stencil_update(struct stencil *stencil, struct arena *arena, const struct endless *endless)
{
    for (; stencil->row_count < endless->count; stencil->row_count++) {
        const struct endless_row *row = endless_row(endless, stencil->row_count);
        if (COMMON_PERIOD % row->period == 0
                ? !add_to_masks(stencil, arena, endless, row)
                : !endless_copy_row(&stencil->rare, arena, endless, stencil->row_count))
            return false;
    }
    return true;
}

void stencil_free(struct stencil *stencil, struct arena *arena)
{
    for (int phase = 0; phase < COMMON_PERIOD; phase++)
        array_free(&stencil->masks[phase], arena);
    endless_free(&stencil->rare, arena);
    *stencil = (struct stencil){0};
}

/* This byte, as the least, and the seven before it. */
static uint64_t read_backwards(const uint8_t *last)
{
    uint64_t word;
    memcpy(&word, last - 7, sizeof word);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? word : __builtin_bswap64(word);
}

static void paint_common(const struct stencil *stencil, int32_t n, struct tile *tile, int member,
                         int64_t first_column)
{
    static const uint8_t nothing[TILE_BYTES];
    const int64_t byte = byte_of(n, first_column);
    const uint8_t *mask = stencil->masks[(uint32_t)n % COMMON_PERIOD].items;
    const bool is_inside = byte >= TILE_BYTES && byte < stencil->mask_bytes + TILE_BYTES && mask;
    const uint8_t *first = is_inside ? mask + byte : &nothing[TILE_BYTES - 1];
    if (is_inside && byte >= NEXT_TILE_END)
        __builtin_prefetch(first - NEXT_TILE_END);
#pragma GCC unroll 8
    for (size_t word = 0; word < TILE_WORDS; word++)
        tile->words[word][member] = read_backwards(first - 8 * word);
}

static void paint_rare(const struct endless *rare, const int32_t *levels, int level_count,
                       struct tile *tile, int64_t first_column)
{
    for (int64_t at = 0; at < rare->count; at++) {
        const struct endless_row *row = endless_row(rare, at);
        if (levels[level_count - 1] - row->least_i < first_column)
            continue;
        if (levels[0] - row->greatest_i >= first_column + TILE_COLUMNS)
            continue;
        for (int member = 0; member < level_count; member++) {
            const int64_t bit =
                levels[member] - endless_i(rare, row, levels[member]) - first_column;
            if (bit >= 0 && bit < TILE_COLUMNS)
                tile->words[bit / WORD_BITS][member] |= UINT64_C(1) << bit % WORD_BITS;
        }
    }
}

void stencil_paint(const struct stencil *stencil, const int32_t *levels, int level_count,
                   struct tile *tile, int64_t first_column)
{
    if (byte_of(levels[0], first_column) >= stencil->mask_bytes + TILE_BYTES)
        memset(tile, 0, sizeof *tile);
    else
        for (int member = 0; member < level_count; member++)
            paint_common(stencil, levels[member], tile, member, first_column);
    paint_rare(&stencil->rare, levels, level_count, tile, first_column);
}
