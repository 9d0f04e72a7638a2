#include "solver/values/grundy_listing.h"

#include <stdlib.h>

#include "solver/values/blocks.h"

struct row_entry {
    uint16_t i, value;
};

struct lister {
    struct bar_box box;
    const struct value_listing *listing;
    int low, width; /* of the range, cut to the values that the box could have */

    struct row_entry *entries; /* of the row that is being told */
    /* A row has each value at most once. This is its i + 1, or 0, by level, row and value. */
    uint16_t *places;
};

static struct lister lister_of(struct bar_box box, const struct value_listing *listing)
{
    const int squares = box_squares(box), low = (int)min_i64(listing->low, squares);
    return (struct lister){box, listing, low,
                           .width = (int)min_i64(listing->high, squares) - low + 1};
}

static size_t buffer_bytes(const struct lister *lister)
{
    const size_t rows = SLAB_LEVELS * ((size_t)lister->box.r + 1);
    return (size_t)lister->width * (sizeof *lister->entries + rows * sizeof *lister->places);
}

static uint16_t *row_places(const struct lister *lister, int p, int r)
{
    return lister->places +
           (size_t)(p % SLAB_LEVELS * (lister->box.r + 1) + r) * (size_t)lister->width;
}

static void record(void *context, const struct finds *finds)
{
    const struct lister *lister = context;
    for (const struct find *find = finds->list; find < finds->list + finds->count; find++) {
        const int p = finds->level + find->level, q = finds->step + find->step - find->lane;
        const int offset = finds->value + find->value - lister->low;
        if (offset >= 0 && offset < lister->width)
            row_places(lister, p, finds->row + find->lane)[offset] = (uint16_t)(p - q + 1);
    }
}

/* The bands below the range go first, unless it takes less memory for them to go abreast too. */
static struct grundy_job job_of(struct lister *lister, const struct grundy_tuning *tuning)
{
    const int first = lister->low / BAND_VALUES;
    const struct grundy_job later = {lister->box,
                                     lister->low + lister->width - 1,
                                     first,
                                     {.context = lister, .first_band = first, .record = record}};
    struct grundy_job together = later;
    together.first_abreast = 0;
    return grundy_sweep_bytes(&together, tuning) < grundy_sweep_bytes(&later, tuning) ? together
                                                                                      : later;
}

double grundy_listing_bytes(struct bar_box box, const struct value_listing *listing,
                            const struct grundy_tuning *tuning)
{
    struct lister lister = lister_of(box, listing);
    const struct grundy_job job = job_of(&lister, tuning);
    return (double)buffer_bytes(&lister) + ARENA_SLACK + grundy_sweep_bytes(&job, tuning);
}

static int by_i(const void *a, const void *b)
{
    return ((const struct row_entry *)a)->i - ((const struct row_entry *)b)->i;
}

/* Empties its places for the next slab. This and the next two return false to stop. */
static bool tell_row(const struct lister *lister, int p, int r)
{
    uint16_t *places = row_places(lister, p, r);
    size_t count = 0;
    for (int offset = 0; offset < lister->width; offset++) {
        if (places[offset])
            lister->entries[count++] = (struct row_entry){(uint16_t)(places[offset] - 1),
                                                          (uint16_t)(lister->low + offset)};
        places[offset] = 0;
    }
    qsort(lister->entries, count, sizeof *lister->entries, by_i);
    for (const struct row_entry *entry = lister->entries; entry < lister->entries + count; entry++)
        if (!lister->listing->visit(lister->listing->context, position_of_rows(p, p - entry->i, r),
                                    entry->value))
            return false;
    return true;
}

static bool report(const struct lister *lister, const struct grundy_sweep *sweep)
{
    const struct value_listing *listing = lister->listing;
    return !listing->watch || listing->watch(listing->context, grundy_sweep_headway(sweep));
}

static bool tell_slab(const struct lister *lister, struct grundy_sweep *sweep, int slab)
{
    const int top = slab_box(lister->box, slab).p;
    while (grundy_sweep_level(sweep) < top) {
        grundy_sweep_advance(sweep);
        if (!report(lister, sweep))
            return false;
    }
    for (int p = slab * SLAB_LEVELS; p <= top; p++)
        for (int r = 0; r <= min_int(p, lister->box.r); r++)
            if (!tell_row(lister, p, r))
                return false;
    return true;
}

enum status grundy_list(struct bar_box box, const struct value_listing *listing,
                        const struct grundy_tuning *tuning, struct budget *budget,
                        struct cause *cause)
{
    struct lister lister = lister_of(box, listing);
    const struct grundy_job job = job_of(&lister, tuning);
    struct arena arena;
    arena_init(&arena, budget);
    lister.entries = arena_keep(&arena, buffer_bytes(&lister));
    struct grundy_sweep *sweep = NULL;
    enum status status = arena_status(&arena, cause);
    if (status == STATUS_OK)
        status = grundy_sweep_new(&job, tuning, budget, &sweep, cause);
    if (status == STATUS_OK) {
        lister.places = (uint16_t *)(lister.entries + lister.width);
        for (int slab = 0; slab * SLAB_LEVELS <= box.p && tell_slab(&lister, sweep, slab); slab++)
            continue;
    }
    grundy_sweep_free(sweep);
    arena_free(&arena);
    return status;
}
