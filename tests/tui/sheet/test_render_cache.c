#include "support/test.h"
#include "tui/sheet/render_cache.h"

/* The dots whose tiles are still the bare ground. */
static int count_unshaded(struct render_cache *cache, const struct view_spec *view)
{
    const struct subject subject = view_spec_subject(view);
    const struct theme theme = {.depth = COLOURS_256};
    const struct scene scene =
        scene_of(render_cache_sheet(cache, &subject), viewport_of(view, 60, 24), view, theme);
    struct grid grid = {0};
    require_ok(grid_reset(&grid, 60, 24, (struct style){0}));
    cell_picture_draw(render_cache_layer(cache, &scene), NULL, pane_of(&grid));
    int count = 0;
    for (int at = 0; at < grid.width * grid.height; at++)
        count += grid.cells[at].style.background == theme_colour(&theme, ROLE_GROUND);
    grid_free(&grid);
    return count;
}

TEST(the_picture_fills_in_as_values_arrive_and_follows_the_highlight)
{
    struct budget budget = {.limit = 1 << 28};
    struct knowledge *knowledge = knowledge_new(&budget, 1);
    struct view_spec view = view_spec_of((struct slice){SLICE_LEVEL, 100});
    struct subject subject = view_spec_subject(&view);
    struct agenda outcomes = {0}, values = {0};
    agenda_need_sheet(&outcomes, &subject);
    require_ok(knowledge_solve(knowledge, &outcomes, NULL, NULL, NULL));
    view.mode = MODE_GRUNDY;
    subject = view_spec_subject(&view);
    agenda_need_sheet(&values, &subject);
    require_ok(knowledge_plan(knowledge, &values, NULL));

    struct render_cache cache = render_cache_of(knowledge);
    ck_assert_int_gt(count_unshaded(&cache, &view), 300);
    while (knowledge_step(knowledge) != STEP_IDLE)
        continue;
    ck_assert_int_eq(count_unshaded(&cache, &view), 0);
    /* The lowest of the values that are dimmed have the ground's colour. */
    view.values = (struct number_range){200, 201};
    ck_assert_int_gt(count_unshaded(&cache, &view), 0);
    render_cache_clear(&cache);
    knowledge_free(knowledge);
}
