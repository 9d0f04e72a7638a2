/* The four-row P-positions of one pass, which is 64 levels, and one group, which is 8 values of s.
 * A level picks at most one q for each r and s. So a record holds a bit for each level that does,
 * and then their q, in a byte each where they lie close together. */
#ifndef CHOMP3_SOLVER_ROWS_FOUR_PAGE_H
#define CHOMP3_SOLVER_ROWS_FOUR_PAGE_H

#include <stdint.h>

#include "solver/common/arena.h"

enum { PASS_LEVELS = 64, GROUP_SLABS = 8, NO_PICK = -1 };

/* {0} is empty. */
struct pick_page {
    int32_t first_r, r_count;
    const uint32_t *ends; /* by r and then slab: where its record ends, after a leading 0 */
    const uint8_t *records;
};

struct pick_record {
    uint64_t levels; /* 0 if the row has no record */
    uint16_t base;   /* added to every column */
    uint8_t width;   /* of a column, in bytes */
    const uint8_t *columns;
};

struct pick_record page_record(const struct pick_page *page, int64_t r, int slab);

/* The q of the level that comes at this place among the record's. */
static inline int record_column(const struct pick_record *record, int place)
{
    const uint8_t *bytes = record->columns + (ptrdiff_t)place * record->width;
    return record->base + (record->width == 1 ? bytes[0] : bytes[0] | bytes[1] << 8);
}

/* The q that makes (level, q, r, s) P, or NO_PICK. */
int page_pick(const struct pick_page *page, int64_t level, int64_t r, int64_t s);

/* A page that is being written. {0} is empty. */
struct page_draft {
    struct array ends, records;
    int32_t first_r;
    size_t end_count, record_bytes;
};

struct row_picks {
    uint64_t levels;
    int low, high;                     /* the least and greatest column */
    uint16_t columns[PASS_LEVELS + 1]; /* by level; the last is written to and never read */
};

/* Rows come in order of r and then of slab. */
bool draft_add(struct page_draft *draft, struct arena *arena, int r, int slab,
               const struct row_picks *picks);

/* Ends the writing. The page is good until the draft is cleared. */
struct pick_page draft_finish(struct page_draft *draft);
void draft_clear(struct page_draft *draft);
void draft_free(struct page_draft *draft, struct arena *arena);

/* Makes the page a copy that lasts as long as the arena. */
bool page_keep(struct pick_page *page, struct arena *arena);

#endif
