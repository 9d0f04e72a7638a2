/* Blocks that are too large for the cache are not stored. The sweep goes down through their rows,
 * with a frame for each, and gathers their shadows only for one batch at a time. */
#include "solver/rows/many/shadow_sweep.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "solver/rows/box_size.h"
#include "solver/rows/carver.h"
#include "solver/rows/many/blocks.h"

/* Long copies are made this many batches' worth at a step. */
enum { BATCHES_PER_COPY = 32 };

struct block_frame {
    int64_t start;        /* the rank of its block */
    int64_t length, last; /* of its row: the one in hand, and the greatest */
    int64_t shadow_bits;  /* how far its shadow has been widened */
};

struct shadow_sweep {
    struct blocks blocks;
    struct rows_tuning tuning;
    struct budget *budget;
    uint64_t rank_bytes;

    struct block_frame frames[BAR_MAX_ROWS];
    int row;            /* of the innermost frame */
    int64_t first_open; /* every bit of the first shadow before this one is set */

    /* Only the first shadow lasts from level to level. It takes turns in two arenas. */
    struct arena first_arenas[2], lower_arena;
    int turn;
    int64_t room_level;
    const uint64_t *old_shadow;
    size_t unmoved_bytes; /* at the start of the old shadow */
};

/* Memory */

double shadow_sweep_bytes(const struct bar *whole)
{
    const double batch = fmin(box_positions_from(whole, 1), GREATEST_BATCH_BITS);
    double bytes = bar_ranks_bytes(whole) + batch * sizeof(uint32_t);
    for (int row = 1; row < whole->rows; row++) {
        const double bars = box_positions_from(whole, row);
        const double masks = row > 1 && row < whole->rows - 1 ? fmin(bars, LEAF_BITS) : 0;
        bytes += (bars + fmin(bars, batch)) / 8 + masks * sizeof(struct leaf_mask) + 512;
    }
    /* The arenas set some aside. */
    return bytes + (128 << 10);
}

enum status shadow_sweep_new(const struct bar *whole, struct budget *budget,
                             const struct rows_tuning *tuning, struct shadow_sweep **made,
                             struct cause *cause)
{
    struct shadow_sweep *sweep = *made = calloc(1, sizeof *sweep);
    if (!sweep)
        return failure_no_memory(cause);
    sweep->tuning = *tuning;
    sweep->budget = budget;
    arena_init(&sweep->first_arenas[0], budget);
    arena_init(&sweep->first_arenas[1], budget);
    arena_init(&sweep->lower_arena, budget);
    /* The empty bar is N, so level 0 leaves a shadow of one clear bit. */
    sweep->frames[0] =
        (struct block_frame){.length = 1, .last = whole->length[0], .shadow_bits = 1};

    const uint64_t rank_bytes = (uint64_t)bar_ranks_bytes(whole);
    const enum status status = budget_take(budget, rank_bytes, cause);
    if (status != STATUS_OK)
        return status;
    sweep->rank_bytes = rank_bytes;
    return bar_ranks_init(&sweep->blocks.ranks, whole) ? STATUS_OK : failure_no_memory(cause);
}

void shadow_sweep_free(struct shadow_sweep *sweep)
{
    if (!sweep)
        return;
    arena_free(&sweep->first_arenas[0]);
    arena_free(&sweep->first_arenas[1]);
    arena_free(&sweep->lower_arena);
    bar_ranks_free(&sweep->blocks.ranks);
    budget_give_back(sweep->budget, sweep->rank_bytes);
    free(sweep);
}

static int64_t block_size(const struct shadow_sweep *sweep, int row, int64_t length)
{
    return bar_block_size(&sweep->blocks.ranks, row, length);
}

/* The later rows give up their memory while the first shadow moves. */
static enum status begin_move(struct shadow_sweep *sweep, int64_t level, struct cause *cause)
{
    arena_empty(&sweep->lower_arena);
    sweep->blocks.found = NULL;
    sweep->room_level = level;
    sweep->turn = !sweep->turn;
    uint64_t **shadow = &sweep->blocks.rows[0].shadow;
    sweep->unmoved_bytes = *shadow ? bits_bytes(sweep->frames[0].shadow_bits) : 0;
    sweep->old_shadow = *shadow;
    struct arena *arena = &sweep->first_arenas[sweep->turn];
    *shadow = arena_keep(arena, bits_bytes(block_size(sweep, 0, level)));
    return arena_status(arena, cause);
}

static void move_some(struct shadow_sweep *sweep)
{
    const size_t bytes = (size_t)min_i64((int64_t)sweep->unmoved_bytes,
                                         sweep->tuning.batch_bits * BATCHES_PER_COPY / 8);
    sweep->unmoved_bytes -= bytes;
    memcpy((char *)sweep->blocks.rows[0].shadow + sweep->unmoved_bytes,
           (const char *)sweep->old_shadow + sweep->unmoved_bytes, bytes);
}

static void lay_out(struct shadow_sweep *sweep, struct carver *carver)
{
    struct blocks *blocks = &sweep->blocks;
    const int rows = blocks->ranks.whole.rows;
    const int64_t level = sweep->room_level;
    /* A batch holds at least the last row. */
    const int64_t batch = max_i64(min_i64(sweep->tuning.batch_bits, block_size(sweep, 0, level)),
                                  block_size(sweep, rows - 2, level));
    blocks->found = carve(carver, (size_t)batch * sizeof *blocks->found);
    for (int row = 1; row < rows; row++) {
        struct block_row *work = &blocks->rows[row];
        const int64_t bars = block_size(sweep, row - 1, level);
        work->won = carve(carver, bits_bytes(min_i64(batch, bars)));
        work->shadow = carve(carver, bits_bytes(block_size(sweep, row, level)));
        /* Row 2 always has a frame, and the last row needs no masks. */
        work->leaves.count = row > 1 && row < rows - 1 ? min_i64(bars, LEAF_BITS) : 0;
        work->leaves.parents = carve(carver, (size_t)work->leaves.count * sizeof(struct leaf_mask));
    }
}

static enum status end_move(struct shadow_sweep *sweep, struct cause *cause)
{
    arena_empty(&sweep->first_arenas[!sweep->turn]);
    struct carver carver = {0};
    lay_out(sweep, &carver);
    if (!carver_take_block(&carver, &sweep->lower_arena))
        return arena_status(&sweep->lower_arena, cause);
    lay_out(sweep, &carver);
    for (int row = 1; row < sweep->blocks.ranks.whole.rows; row++)
        leaves_fill(&sweep->blocks.rows[row].leaves, &sweep->blocks.ranks, row);
    return STATUS_OK;
}

/* Sweeping */

int64_t shadow_sweep_level(const struct shadow_sweep *sweep)
{
    return sweep->frames[0].length - 1;
}

int64_t shadow_sweep_rank(const struct shadow_sweep *sweep)
{
    const struct block_frame *frame = &sweep->frames[sweep->row];
    return frame->start + bar_rank_of_row(&sweep->blocks.ranks, sweep->row, frame->length);
}

const struct bar_ranks *shadow_sweep_ranks(const struct shadow_sweep *sweep)
{
    return &sweep->blocks.ranks;
}

static void widen_some(struct shadow_sweep *sweep, int64_t size)
{
    struct block_frame *frame = &sweep->frames[sweep->row];
    const int64_t end =
        min_i64(size, frame->shadow_bits + sweep->tuning.batch_bits * BATCHES_PER_COPY);
    blocks_widen(&sweep->blocks, sweep->row, frame->length - 1, frame->shadow_bits, end);
    frame->shadow_bits = end;
}

/* Nothing before `first_open` in the block in hand is P, so its frame starts there unshadowed. */
static void descend(struct shadow_sweep *sweep, int64_t first_open)
{
    const struct bar_ranks *ranks = &sweep->blocks.ranks;
    const int64_t start = shadow_sweep_rank(sweep), above = sweep->frames[sweep->row].length;
    const int row = ++sweep->row;
    const int64_t first = bar_length_of_rank(ranks, row, first_open);
    const int64_t bits = block_size(sweep, row, first);
    sweep->frames[row] =
        (struct block_frame){start, first, min_i64(above, ranks->whole.length[row]), bits};
    memset(sweep->blocks.rows[row].shadow, 0, bits_bytes(bits));
}

/* Skipping what row 1 wins outright keeps two very long rows over short ones cheap. */
static void begin_level(struct shadow_sweep *sweep, int64_t size)
{
    sweep->first_open =
        min_i64(bits_first_clear(sweep->blocks.rows[0].shadow, sweep->first_open, size), size);
    if (sweep->first_open < size)
        descend(sweep, sweep->first_open);
    else
        sweep->frames[0].length++;
}

static void solve_batch(struct shadow_sweep *sweep, struct block_batch batch)
{
#ifdef FOR_AVX2
    if (sweep->tuning.uses_avx2) {
        blocks_solve_avx2(&sweep->blocks, batch);
        return;
    }
#endif
    blocks_solve(&sweep->blocks, batch);
}

static struct found_ranks sweep_batch(struct shadow_sweep *sweep)
{
    struct blocks *blocks = &sweep->blocks;
    struct block_frame *frame = &sweep->frames[sweep->row];
    const struct bar_ranks *ranks = &blocks->ranks;
    const int64_t start = shadow_sweep_rank(sweep), skipped = start - frame->start;
    const int64_t fitting =
        bar_length_of_rank(ranks, sweep->row, skipped + sweep->tuning.batch_bits) - 1;
    const int64_t last = clamp_i64(fitting, frame->length, frame->last);
    const struct block_batch batch = {sweep->row, frame->length, last, last == frame->last};

    for (int row = 0; row < batch.row; row++)
        blocks->rows[row].batch_at = (uint64_t)(start - sweep->frames[row + 1].start);
    solve_batch(sweep, batch);
    const struct found_ranks found = {start, blocks->found, blocks->found_count};
    for (int row = 0; row < batch.row; row++) {
        if (sweep->frames[row].length == sweep->frames[row].last)
            continue;
        uint64_t *shadow = blocks->rows[row].shadow;
        const uint64_t at = blocks->rows[row].batch_at;
        for (size_t index = 0; index < found.count; index++)
            bits_set(shadow, at + found.offsets[index]);
    }

    frame->shadow_bits = block_size(sweep, batch.row, batch.last);
    for (frame->length = batch.last + 1; sweep->row > 0 && frame->length > frame->last;) {
        frame = &sweep->frames[--sweep->row];
        frame->length++;
    }
    return found;
}

enum status shadow_sweep_step(struct shadow_sweep *sweep, int64_t goal_level,
                              struct found_ranks *found, struct cause *cause)
{
    *found = (struct found_ranks){0};
    if (sweep->frames[0].length > sweep->room_level)
        return begin_move(sweep, goal_level, cause);
    if (sweep->unmoved_bytes > 0) {
        move_some(sweep);
        return STATUS_OK;
    }
    if (!sweep->blocks.found)
        return end_move(sweep, cause);

    const struct block_frame *frame = &sweep->frames[sweep->row];
    const int64_t size = block_size(sweep, sweep->row, frame->length);
    if (frame->shadow_bits < size)
        widen_some(sweep, size);
    else if (sweep->row == 0)
        begin_level(sweep, size);
    else if (size > sweep->tuning.batch_bits && sweep->row < sweep->blocks.ranks.whole.rows - 2)
        descend(sweep, 0);
    else
        *found = sweep_batch(sweep);
    return STATUS_OK;
}
