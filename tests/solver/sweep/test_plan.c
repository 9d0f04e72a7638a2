/* Premises that real positions break too seldom for a comparison to notice a missing check. */
#include "solver/sweep/patch_plan.h"
#include "support/test.h"

enum { LEVEL = 10000, ROW = 85 * BAND_SIZE, LAST = BAND_SIZE - 1 };

TEST(a_hole_below_the_window_or_a_cap_inside_it_needs_the_scalar_rule)
{
    struct budget budget = {.limit = UINT64_C(1) << 30};
    struct arena arena;
    struct tile_store store;
    struct rows rows;
    struct tally tallies[BAND_SIZE];
    arena_init(&arena, &budget);
    tile_store_init(&store, &arena);
    rows_init(&rows, &arena, 0, LEVEL);
    ck_assert(rows_reserve(&rows, LEVEL + BAND_SIZE));
    struct strip strip = {
        .rows = &rows, .pool.store = &store, .tallies = tallies, .watched_row = NO_PICK};
    strip_start(&strip, LEVEL, BAND_SIZE);
    ck_assert(strip_launch_band(&strip));

    const struct aim aim = plan_aim(&strip, LINE_LOWER, 0, 0);
    struct plan plan = {.patch = {0, BAND_SIZE, ROW}};
    struct kernel_job job;
    struct band *band = rows_band(&rows, ROW);
    for (int row = 0; row < BAND_SIZE; row++)
        band->lowest[row] = LEVEL;
    ck_assert(plan_patch(&strip, &aim, &plan, &job));

    const struct patch_shape shape = patch_shape(LINE_LOWER);
    band->lowest[LAST] = plan.origin + patch_window(shape, LAST, 0) - 1;
    ck_assert(!plan_patch(&strip, &aim, &plan, &job));
    band->lowest[LAST]++;
    ck_assert(plan_patch(&strip, &aim, &plan, &job));

    band->last[0] = plan.origin + patch_window(shape, 0, LAST) + WINDOW_COLUMNS - 1;
    ck_assert(!plan_patch(&strip, &aim, &plan, &job));
    band->last[0]++;
    ck_assert(plan_patch(&strip, &aim, &plan, &job));

    strip_finish(&strip);
    rows_free(&rows, &store.pool);
    tile_store_free(&store);
    arena_free(&arena);
}
