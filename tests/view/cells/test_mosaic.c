/* Zoomed out: lines are never lost, and stripes keep their density. */
#include <math.h>

#include "support/drawn.h"
#include "support/solved.h"
#include "support/test.h"
#include "view/cells/mosaic_features.h"
#include "view/model/thinning.h"

static struct mosaic full_mosaic(const struct scene *scene)
{
    struct mosaic mosaic;
    require_ok(mosaic_sample(scene, &mosaic));
    mosaic_add_features(&mosaic);
    return mosaic;
}

struct search {
    const struct mosaic *mosaic;
    enum mark_shape shape;
    int visited;
};

/* Where two lines cross, the higher mark may stand in. */
static void require_shown_nearby(void *context, struct dot dot)
{
    struct search *search = context;
    const struct mosaic *mosaic = search->mosaic;
    const struct point at = viewport_locate(&mosaic->scene->viewport, dot);
    const int column = (int)floor(at.x);
    const int line = (int)floor(at.y * mosaic->lines_per_row);
    if (!mosaic_at(mosaic, column - 1, line - 1) || !mosaic_at(mosaic, column + 1, line + 1))
        return;
    search->visited++;
    for (int y = line - 2; y <= line + 2; y++)
        for (int x = column - 2; x <= column + 2; x++)
            if (mosaic_at(mosaic, x, y) && mosaic_at(mosaic, x, y)->mark.shape >= search->shape)
                return;
    ck_abort_msg("shape %d is lost at %d,%d", search->shape, (int)dot.x, (int)dot.y);
}

static const struct slice slices[] = {
    {SLICE_LEVEL, 30},   {SLICE_LEVEL, 112},   {SLICE_LEVEL, 142}, {SLICE_LEVEL, 1000},
    {SLICE_LEVEL, 3000}, {SLICE_LEVEL, 12000}, {SLICE_K, 5},       {SLICE_K, 120},
    {SLICE_K, 351},      {SLICE_K, 5000}};

TEST_EACH(no_p_dot_or_guide_is_far_from_one_that_shows, COUNT_OF(slices))
{
    static const enum mark_shape shapes[] = {
        [FEATURE_P] = MARK_P, [FEATURE_HEXAGON] = MARK_HEXAGON, [FEATURE_DONUT] = MARK_DONUT};
    struct scene scene = fitted_scene(slices[turn], 49, 22);
    scene.mode = MODE_LINES;
    struct dot about;
    ck_assert(sheet_next_p(scene.sheet, (struct dot){0, slices[turn].index / 2}, 1, &about));
    int visited = 0;
    for (; scene.viewport.scale < SCALE_GLYPHS; viewport_zoom(&scene.viewport, 1, about)) {
        for (int mono = 0; mono < 2; mono++) {
            scene.theme.depth = mono ? COLOURS_NONE : COLOURS_256;
            struct mosaic mosaic = full_mosaic(&scene);
            for (enum feature feature = FEATURE_P; feature <= FEATURE_DONUT; feature++) {
                struct search search = {&mosaic, shapes[feature], 0};
                sheet_visit(scene.sheet, feature, viewport_range(&scene.viewport),
                            require_shown_nearby, &search);
                visited += search.visited;
            }
            mosaic_free(&mosaic);
        }
    }
    ck_assert_int_gt(visited, 20);
    sheet_free(scene.sheet);
}

TEST(the_line_of_p_dots_stays_thin)
{
    struct scene scene = fitted_scene((struct slice){SLICE_LEVEL, 3000}, 119, 46);
    struct mosaic mosaic = full_mosaic(&scene);
    /* From A up to B. */
    for (int line = mosaic.lines / 2 + 2; line < mosaic.lines; line++) {
        int count = 0;
        for (int column = 0; column < mosaic.columns; column++)
            count += mosaic_at(&mosaic, column, line)->mark.shape == MARK_P;
        ck_assert_int_le(count, 2);
    }
    mosaic_free(&mosaic);
    sheet_free(scene.sheet);
}

/* Below B, the share of rows that hold a P dot is the square root of 2, less 1. */
TEST(stripes_keep_their_density_and_do_not_clump)
{
    for (int64_t level = 400; level <= 4000; level += 97) {
        struct scene scene = fitted_scene((struct slice){SLICE_LEVEL, level}, 119, 46);
        struct mosaic mosaic = full_mosaic(&scene);
        int stripes = 0;
        int gap = 0;
        for (int line = mosaic.lines - 40; line < mosaic.lines; line++) {
            const struct sample left =
                sample_of(&scene, (struct dot){level * 3 / 10, mosaic.kept_y[line]});
            stripes += left.mark.shape != MARK_NONE;
            gap = left.mark.shape == MARK_NONE ? gap + 1 : 0;
            require(gap <= 4, "level %d, line %d", (int)level, line);
        }
        require(fabs(stripes - 40 * (sqrt(2) - 1)) <= 3, "level %d: %d", (int)level, stripes);
        mosaic_free(&mosaic);
        sheet_free(scene.sheet);
    }
}

TEST_EACH(panning_moves_the_samples_and_changes_none, COUNT_OF(slices))
{
    struct scene scene = fitted_scene(slices[turn], 60, 30);
    scene.mode = MODE_REDBLUE;
    viewport_zoom(&scene.viewport, -1, (struct dot){0, 0});
    struct scene panned = scene;
    viewport_pan(&panned.viewport, 3, -2);
    struct mosaic before, after;
    require_ok(mosaic_sample(&scene, &before));
    require_ok(mosaic_sample(&panned, &after));
    for (int line = 4; line < before.lines; line++)
        for (int column = 0; column < before.columns - 3; column++)
            require(dot_equal(mosaic_at(&before, column, line)->dot,
                              mosaic_at(&after, column + 3, line - 4)->dot),
                    "column %d, line %d", column, line);
    mosaic_free(&before);
    mosaic_free(&after);
    sheet_free(scene.sheet);
}

TEST(a_million_lines_are_shared_out_among_the_bands)
{
    const struct bands bands = {.anchor_place = 0.00005, .pitch = 0.0001};
    int64_t lines[101];
    /* All the columns of this sheet are alike. */
    struct sheet *sheet = solved_sheet((struct slice){SLICE_K, 0});
    bands_choose(&bands, sheet, -1, COUNT_OF(lines), lines);
    sheet_free(sheet);
    ck_assert_int_eq(lines[0], BAND_EMPTY);
    for (int band = 0; band < 100; band++)
        ck_assert_int_eq(lines[band + 1], band * 10000 + 4999);
}
