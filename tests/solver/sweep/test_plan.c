/* Premises that real positions break too seldom for a comparison to notice a missing check. */
#include "solver/sweep/patch_plan.h"
#include "support/test.h"

enum { LEVEL = 10000, ROW = 85 * BAND_SIZE, SIDE = KERNEL_MAX_SIDE };

TEST(a_hole_below_the_window_or_a_cap_inside_it_needs_the_general_rule)
{
    struct budget budget = {.limit = UINT64_C(1) << 30};
    struct arena arena;
    struct tile_pool pool;
    struct rows rows;
    static struct strip strip;
    arena_init(&arena, &budget);
    tile_pool_init(&pool, &arena);
    rows_init(&rows, &pool, 0);
    ck_assert(rows_reserve(&rows, LEVEL + SIDE));
    strip.rows = &rows;
    strip_start(&strip, LEVEL, SIDE);

    const struct aim aim = plan_aim(&strip, LINE_LOWER, 0, 0);
    struct plan plan = {.patch = {0, SIDE, ROW, SIDE}};
    struct kernel_job job;
    struct band *band = rows_band(&rows, ROW);
    for (int row = 0; row < SIDE; row++)
        band->lowest[row] = LEVEL;
    ck_assert(plan_patch(&strip, &aim, &plan, &job));

    const int32_t spread = (KERNEL_GROUPS - 1) * patch_shape(LINE_LOWER).step;
    band->lowest[SIDE - 1] = plan.base - spread - 1;
    ck_assert(!plan_patch(&strip, &aim, &plan, &job));
    band->lowest[SIDE - 1]++;
    ck_assert(plan_patch(&strip, &aim, &plan, &job));

    band->last[0] = plan.base + spread + WINDOW_COLUMNS - 2;
    ck_assert(!plan_patch(&strip, &aim, &plan, &job));

    strip_finish(&strip);
    rows_free(&rows);
    tile_pool_free(&pool);
    arena_free(&arena);
}
