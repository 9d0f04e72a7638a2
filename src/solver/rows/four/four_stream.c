/* Reports the levels of a four-row sweep. Only to list positions does it keep pages, and then those
 * of one pass. */
#include "solver/rows/four/four_rows.h"

#include <stdlib.h>

#include "base/integer.h"
#include "solver/rows/carver.h"
#include "solver/rows/four/four_sweep.h"

enum { ROWS = 4, POSITIONS_PER_STEP = 1 << 15 };

struct level_notes {
    int64_t p_count;
    int32_t opening[ROWS]; /* by row: the square whose bite wins the full bar, or 0 */
};

struct lower_rows_of_bar {
    uint16_t q, r, s;
};

struct four_stream {
    struct arena arena;
    struct four_sweep *sweep;
    struct level_listener listener;
    int64_t last_level, reported_level;
    struct level_notes *notes; /* by level */

    /* For the positions. */
    struct arena page_arena;
    struct pick_page *pages; /* by group */
    int64_t *column_starts;  /* by q */
    struct array sorted;     /* the positions of the next level to report */
    int64_t listed_count;
};

static double stream_bytes(const struct bar *whole, bool lists_positions)
{
    const int64_t level = whole->length[0];
    const double bytes = four_sweep_bytes(whole) + (double)level * sizeof(struct level_notes);
    if (!lists_positions)
        return bytes;
    /* Sorting a level takes under half of what its pass does. */
    return bytes + 1.5 * four_pages_bytes(whole, level - level % PASS_LEVELS);
}

/* A bite in row 1 of a full bar leaves a full bar, and that is never P. */
static void note_openings(struct level_notes *notes, const struct pick_page *page, int64_t level,
                          int32_t s)
{
    const int q = page_pick(page, level, s, s);
    if (q == s)
        notes->opening[1] = s + 1;
    if (q == level)
        notes->opening[2] = s + 1;
    if (page_pick(page, level, level, s) == level)
        notes->opening[3] = s + 1;
}

static bool record_page(void *context, int pass, int group, struct pick_page page,
                        const int64_t level_counts[PASS_LEVELS])
{
    struct four_stream *stream = context;
    for (int at = 0; at < PASS_LEVELS; at++) {
        if (level_counts[at] == 0)
            continue;
        const int level = pass * PASS_LEVELS + at;
        stream->notes[level].p_count += level_counts[at];
        for (int slab = 0; slab < GROUP_SLABS; slab++)
            note_openings(&stream->notes[level], &page, level, group * GROUP_SLABS + slab);
    }
    if (!stream->listener.position)
        return true;
    stream->pages[group] = page;
    return page_keep(&stream->pages[group], &stream->page_arena);
}

static enum status open_stream(const struct bar *whole, const struct level_listener *listener,
                               struct budget *budget, const struct rows_tuning *tuning,
                               void **opened, struct cause *cause)
{
    struct four_stream *stream = *opened = calloc(1, sizeof *stream);
    if (!stream)
        return failure_no_memory(cause);
    struct arena *arena = &stream->arena;
    arena_init(arena, budget);
    arena_init(&stream->page_arena, budget);
    stream->listener = *listener;
    stream->last_level = whole->length[0];
    const size_t levels = (size_t)stream->last_level + 1;
    stream->notes = arena_keep(arena, levels * sizeof *stream->notes);
    stream->pages = arena_keep(arena, (levels / GROUP_SLABS + 1) * sizeof *stream->pages);
    stream->column_starts = arena_keep(arena, (levels + 1) * sizeof *stream->column_starts);
    stream->sweep = four_sweep_new(
        whole, &(struct page_recorder){stream, record_page, arena, !listener->position}, tuning);
    return arena_status(arena, cause);
}

static void free_stream(void *state)
{
    struct four_stream *stream = state;
    four_sweep_free(stream->sweep);
    array_free(&stream->sorted, &stream->arena);
    arena_free(&stream->page_arena);
    arena_free(&stream->arena);
    free(stream);
}

static void report_level(struct four_stream *stream)
{
    const struct level_notes *notes = &stream->notes[++stream->reported_level];
    struct level_report report = {.level = stream->reported_level, .p_count = notes->p_count};
    struct verdict *opening = &report.opening;
    for (int row = 0; row < ROWS; row++)
        if (notes->opening[row])
            opening->bites[opening->bite_count++] = (struct square){row + 1, notes->opening[row]};
    stream->listener.level(stream->listener.context, &report);
}

/* Gathers a level in order of r and s, and then sorts it by q, by counting. */
static bool sort_level(struct four_stream *stream, int64_t level)
{
    const int64_t count = stream->notes[level].p_count;
    if (!array_reserve(&stream->sorted, &stream->arena, 2 * count,
                       sizeof(struct lower_rows_of_bar)))
        return false;
    struct lower_rows_of_bar *sorted = stream->sorted.items, *gathered = sorted + count;
    int64_t *starts = stream->column_starts, found = 0;
    for (int64_t q = 0; q <= level + 1; q++)
        starts[q] = 0;
    for (int64_t r = 0; r <= level; r++) {
        for (int64_t s = 0; s <= r; s++) {
            const int q = page_pick(&stream->pages[s / GROUP_SLABS], level, r, s);
            if (q == NO_PICK)
                continue;
            gathered[found++] = (struct lower_rows_of_bar){(uint16_t)q, (uint16_t)r, (uint16_t)s};
            starts[q + 1]++;
        }
    }
    for (int64_t q = 1; q <= level; q++)
        starts[q] += starts[q - 1];
    for (int64_t at = 0; at < count; at++)
        sorted[starts[gathered[at].q]++] = gathered[at];
    return true;
}

static enum status list_some(struct four_stream *stream, struct cause *cause)
{
    const int64_t level = stream->reported_level + 1, count = stream->notes[level].p_count;
    if (stream->listed_count == 0 && !sort_level(stream, level))
        return arena_status(&stream->arena, cause);
    const struct lower_rows_of_bar *sorted = stream->sorted.items;
    struct bar bar = {ROWS, {level}};
    for (const int64_t end = min_i64(count, stream->listed_count + POSITIONS_PER_STEP);
         stream->listed_count < end; stream->listed_count++) {
        bar.length[1] = sorted[stream->listed_count].q;
        bar.length[2] = sorted[stream->listed_count].r;
        bar.length[3] = sorted[stream->listed_count].s;
        stream->listener.position(stream->listener.context, &bar);
    }
    if (stream->listed_count < count)
        return STATUS_OK;
    stream->listed_count = 0;
    report_level(stream);
    if (level == four_sweep_level(stream->sweep))
        arena_empty(&stream->page_arena);
    return STATUS_OK;
}

static enum status advance(void *state, struct cause *cause)
{
    struct four_stream *stream = state;
    if (!stream->listener.position) {
        const enum status status = four_sweep_advance(stream->sweep, stream->last_level, cause);
        while (stream->reported_level < four_sweep_level(stream->sweep))
            report_level(stream);
        return status;
    }
    if (stream->reported_level < four_sweep_level(stream->sweep))
        return list_some(stream, cause);
    const enum status status = four_sweep_advance(stream->sweep, stream->reported_level + 1, cause);
    return status == STATUS_OK ? arena_status(&stream->page_arena, cause) : status;
}

static int64_t reported_level(const void *stream)
{
    return ((const struct four_stream *)stream)->reported_level;
}

static double share_done(const void *state)
{
    const struct four_stream *stream = state;
    if (!stream->listener.position)
        return four_sweep_share(stream->sweep, stream->last_level);
    /* Listing takes far longer than solving, and the count grows as the cube. */
    const double share = (double)stream->reported_level / (double)stream->last_level;
    return share * share * share;
}

const struct box_stream_kind four_row_stream = {
    .bytes = stream_bytes,
    .open = open_stream,
    .free = free_stream,
    .advance = advance,
    .reported_level = reported_level,
    .share_done = share_done,
};
