#include "solver/sweep/level_strip.h"
#include "support/test.h"

enum { LEVEL = 10000, ROW = 5000, I = 2929 };

/* Real levels have their tiles there already, so no comparison would notice. The second period is
 * too rare for the stencil's masks. */
TEST_EACH(a_settled_row_is_painted_only_for_levels_launched_after_it, 2)
{
    struct budget budget = {.limit = UINT64_C(1) << 30};
    struct arena arena;
    struct tile_store store;
    struct rows rows;
    struct tally tallies[2 * BAND_SIZE];
    arena_init(&arena, &budget);
    tile_store_init(&store, &arena);
    rows_init(&rows, &arena, 0, LEVEL);
    struct strip strip = {.rows = &rows, .pool.store = &store, .tallies = tallies};
    strip_start(&strip, LEVEL, 2 * BAND_SIZE);

    ck_assert(strip_launch_band(&strip));
    const int32_t pattern[] = {I, I, I, I, I};
    ck_assert(
        endless_add(&rows.endless, &arena, &(struct settled_row){ROW, 0, turn ? 5 : 1, pattern}));
    ck_assert(strip_launch_band(&strip));

    for (int place = 0; place < 2 * BAND_SIZE; place++) {
        struct band *band = &strip.set.bands[place / BAND_SIZE];
        const int64_t column = LEVEL + place - I;
        ck_assert_ptr_nonnull(strip_words(&strip, band, column / WORD_BITS));
        ck_assert_int_eq(band_has_used(band, place % BAND_SIZE, column), place >= BAND_SIZE);
    }
    strip_finish(&strip);
    stencil_free(&strip.stencil, &arena);
    rows_free(&rows, &store.pool);
    tile_store_free(&store);
    arena_free(&arena);
    ck_assert_uint_eq(budget.used, 0);
}
