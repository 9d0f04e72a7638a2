#include "solver/rows/four/page.h"

#include <string.h>

/* Where the parts of a record lie. */
enum { AT_BASE = 8, AT_WIDTH = 10, AT_COLUMNS = 11, LONGEST_RECORD = AT_COLUMNS + 2 * PASS_LEVELS };

struct pick_record page_record(const struct pick_page *page, int64_t r, int slab)
{
    struct pick_record record = {0};
    if (r < page->first_r || r >= page->first_r + page->r_count)
        return record;
    const uint32_t *span = page->ends + (r - page->first_r) * GROUP_SLABS + slab;
    if (span[0] == span[1])
        return record;
    const uint8_t *bytes = page->records + span[0];
    memcpy(&record.levels, bytes, sizeof record.levels);
    memcpy(&record.base, bytes + AT_BASE, sizeof record.base);
    record.width = bytes[AT_WIDTH];
    record.columns = bytes + AT_COLUMNS;
    return record;
}

int page_pick(const struct pick_page *page, int64_t level, int64_t r, int64_t s)
{
    const struct pick_record record = page_record(page, r, (int)(s % GROUP_SLABS));
    const uint64_t bit = UINT64_C(1) << level % PASS_LEVELS;
    if (!(record.levels & bit))
        return NO_PICK;
    return record_column(&record, __builtin_popcountll(record.levels & (bit - 1)));
}

/* Gives empty records to the rows that have been passed over. */
static void fill_ends(struct page_draft *draft, size_t count)
{
    uint32_t *ends = draft->ends.items;
    while (draft->end_count < count)
        ends[draft->end_count++] = (uint32_t)draft->record_bytes;
}

bool draft_add(struct page_draft *draft, struct arena *arena, int r, int slab,
               const struct row_picks *picks)
{
    if (draft->end_count == 0)
        draft->first_r = r;
    const int64_t first_place = (int64_t)(r - draft->first_r) * GROUP_SLABS;
    if (!array_reserve(&draft->ends, arena, first_place + GROUP_SLABS + 1, sizeof(uint32_t)) ||
        !array_reserve(&draft->records, arena, (int64_t)draft->record_bytes + LONGEST_RECORD, 1))
        return false;
    fill_ends(draft, (size_t)(first_place + slab + 1));

    uint8_t *const start = (uint8_t *)draft->records.items + draft->record_bytes;
    const uint16_t base = (uint16_t)picks->low;
    const uint8_t width = picks->high - picks->low <= UINT8_MAX ? 1 : 2;
    memcpy(start, &picks->levels, sizeof picks->levels);
    memcpy(start + AT_BASE, &base, sizeof base);
    start[AT_WIDTH] = width;
    uint8_t *next = start + AT_COLUMNS;
    for (uint64_t levels = picks->levels; levels; levels &= levels - 1, next += width) {
        const uint16_t column = (uint16_t)(picks->columns[__builtin_ctzll(levels)] - base);
        next[0] = (uint8_t)column;
        next[1] = (uint8_t)(column >> 8);
    }
    draft->record_bytes += (size_t)(next - start);
    return true;
}

struct pick_page draft_finish(struct page_draft *draft)
{
    const size_t r_count = (draft->end_count + GROUP_SLABS - 1) / GROUP_SLABS;
    if (r_count == 0)
        return (struct pick_page){0};
    fill_ends(draft, r_count * GROUP_SLABS + 1);
    return (struct pick_page){draft->first_r, (int32_t)r_count, draft->ends.items,
                              draft->records.items};
}

void draft_clear(struct page_draft *draft)
{
    draft->end_count = draft->record_bytes = 0;
}

void draft_free(struct page_draft *draft, struct arena *arena)
{
    array_free(&draft->ends, arena);
    array_free(&draft->records, arena);
}

bool page_keep(struct pick_page *page, struct arena *arena)
{
    if (page->r_count == 0)
        return true;
    const size_t places = (size_t)page->r_count * GROUP_SLABS;
    const size_t end_bytes = (places + 1) * sizeof *page->ends, record_bytes = page->ends[places];
    uint8_t *copy = arena_keep(arena, end_bytes + record_bytes);
    if (!copy)
        return false;
    page->ends = memcpy(copy, page->ends, end_bytes);
    page->records = memcpy(copy + end_bytes, page->records, record_bytes);
    return true;
}
