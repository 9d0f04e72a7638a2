#include "base/random.h"
#include "solver/rows/four/live_rows.h"
#include "solver/rows/four/page.h"
#include "support/test.h"

enum { FIRST_R = 70, R_COUNT = 40 };

static struct row_picks random_picks(struct random *random, int spread)
{
    struct row_picks picks = {.low = random_below(random, FOUR_MAX_LEVEL - spread + 1)};
    picks.high = picks.low + spread;
    for (int level = 0; level < PASS_LEVELS; level++) {
        picks.levels |= (uint64_t)random_below(random, 2) << level;
        picks.columns[level] =
            (uint16_t)(level % 4 ? random_between(random, picks.low, picks.high) : picks.high);
    }
    return picks;
}

/* Picks spread over more than a byte only in boxes that are too large for the other tests. */
TEST(a_page_gives_back_its_picks_however_far_apart)
{
    static const int spreads[] = {0, 255, 256, 3000, FOUR_MAX_LEVEL};
    static struct row_picks rows[R_COUNT][GROUP_SLABS];
    struct budget budget = {.limit = 1 << 20};
    struct arena arena;
    arena_init(&arena, &budget);
    struct page_draft draft = {0};
    struct random random = {1};
    for (int r = 3; r < R_COUNT - 3; r++) {
        for (int slab = 0; slab < GROUP_SLABS; slab++) {
            if (r % 7 == 0 || random_below(&random, 3) == 0)
                continue;
            rows[r][slab] =
                random_picks(&random, spreads[random_below(&random, COUNT_OF(spreads))]);
            ck_assert(draft_add(&draft, &arena, FIRST_R + r, slab, &rows[r][slab]));
        }
    }
    struct pick_page page = draft_finish(&draft);
    ck_assert(page_keep(&page, &arena));
    draft_free(&draft, &arena);

    for (int r = 0; r < R_COUNT; r++) {
        for (int slab = 0; slab < GROUP_SLABS; slab++) {
            const struct row_picks *picks = &rows[r][slab];
            for (int level = 0; level < PASS_LEVELS; level++)
                require(page_pick(&page, PASS_LEVELS + level, FIRST_R + r, GROUP_SLABS + slab) ==
                            (picks->levels >> level & 1 ? picks->columns[level] : NO_PICK),
                        "row %d, slab %d, level %d", r, slab, level);
        }
    }
    arena_free(&arena);
}
