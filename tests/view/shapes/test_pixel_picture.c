#include <math.h>

#include "base/number.h"
#include "gfx/numerals.h"
#include "support/colours.h"
#include "support/drawn.h"
#include "support/test.h"
#include "view/shapes/pixel_highlights.h"

static const struct pixel_format usual = {9, 18, .colours = 256};

static struct point place_of(const struct scene *scene, struct pixel_format format, struct dot dot)
{
    const struct point spot = viewport_locate(&scene->viewport, dot);
    return (struct point){spot.x * format.cell_width, spot.y * format.cell_height};
}

static struct box body_of(const struct scene *scene, struct pixel_format format)
{
    const struct rect body = viewport_body(&scene->viewport);
    return (struct box){body.x * format.cell_width, body.y * format.cell_height,
                        (body.x + body.width) * format.cell_width,
                        (body.y + body.height) * format.cell_height};
}

static struct picture rendered(const struct scene *scene, struct pixel_format format)
{
    struct picture picture = {0};
    require_ok(pixel_picture_render(scene, format, &picture));
    return picture;
}

TEST_EACH(every_dot_has_the_colour_that_the_rules_give, 4)
{
    static const struct slice slices[] = {
        {SLICE_LEVEL, 20}, {SLICE_LEVEL, 26}, {SLICE_K, 5}, {SLICE_K, 12}};
    static const struct pixel_format formats[] = {{9, 18, .colours = 256},
                                                  {10, 23, .colours = 256},
                                                  {11, 20, .colours = 256},
                                                  {16, 32, .colours = 256}};
    const struct slice slice = slices[turn];
    const struct pixel_format format = formats[turn];
    struct scene scene = fitted_scene(slice, 74, 35);
    scene.theme.light = turn % 2;
    const double pitch = scene.viewport.scale * fmin(format.cell_width, format.cell_height / 2.0);
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        /* The first needs another game, and the second draws lines over a k sheet's dots. */
        if (mode == MODE_CHANGED || (mode == MODE_LINES && slice.kind == SLICE_K))
            continue;
        scene_set_mode(&scene, mode);
        scene.theme.palette = (enum palette)((turn + (int)scene.mode) % PALETTE_COUNT);
        struct picture picture = rendered(&scene, format);
        for (struct dot dot = {0, 0}; dot.y <= slice_extent(slice); dot.y++)
            for (dot.x = 0; dot.x <= slice_extent(slice) && slice_has(slice, dot); dot.x++)
                require_symbol(viewed_image(&picture.base), place_of(&scene, format, dot), pitch,
                               &scene.theme, ruled_mark(scene.mode, slice, dot));
        picture_free(&picture);
    }
    sheet_free(scene.sheet);
}

/* The pixels of the colour in a run from the centre to the right; a gap ends the count. */
static int run_of(struct viewed viewed, struct point from, struct rgb colour)
{
    int length = 0;
    while (colour_gap(viewed_colour(viewed, (struct point){from.x + length, from.y}), colour) < 100)
        length++;
    return length;
}

TEST(a_p_dot_has_a_ring_and_a_trail_shrinks_and_fades)
{
    struct scene scene = fitted_scene((struct slice){SLICE_LEVEL, 21}, 100, 46);
    scene.mode = MODE_TRAIL;
    struct picture picture = rendered(&scene, usual);
    const struct viewed viewed = viewed_image(&picture.base);
    const struct rgb white = theme_rgb(&scene.theme, ROLE_VALUE);
    const struct rgb page = theme_rgb(&scene.theme, ROLE_PAGE);

    struct point point = place_of(&scene, usual, (struct dot){1, 0});
    const int core = run_of(viewed, point, white);
    point.x += core + 1;
    const int gap = run_of(viewed, point, page);
    point.x += gap + 1;
    ck_assert(core >= 8 && gap >= 2 && run_of(viewed, point, white) >= 1);

    /* Along k = 0, the age is i - 1. */
    int last_radius = 100, last_strength = 256;
    for (int64_t i = 2; i <= 21; i += 6) {
        const struct point centre = place_of(&scene, usual, (struct dot){i, 0});
        int radius = 0;
        while (colour_gap(viewed_colour(viewed, (struct point){centre.x + radius, centre.y}), page))
            radius++;
        const struct rgb full =
            theme_shade_rgb(&scene.theme, (struct shade){i - 1, 20, .high = 1}, 1);
        const int strength =
            255 * colour_gap(viewed_colour(viewed, centre), page) / colour_gap(full, page);
        ck_assert(radius < last_radius && strength < last_strength);
        last_radius = radius;
        last_strength = strength;
    }
    picture_free(&picture);
    sheet_free(scene.sheet);
}

TEST(small_dots_are_each_shown_in_their_own_colour)
{
    /* Dots are 4 pixels apart: too close to be round, but wider than a grain. */
    const struct slice slice = {SLICE_LEVEL, 89};
    struct scene scene = fitted_scene(slice, 60, 21);
    scene.mode = MODE_REDBLUE;
    struct picture picture = rendered(&scene, usual);
    const struct viewed viewed = viewed_image(&picture.base);
    int checked = 0;
    for (struct dot dot = {0, 0}; dot.y <= slice.index; dot.y++) {
        for (dot.x = 1; dot.x + dot.y < slice.index; dot.x++) {
            const struct point centre = place_of(&scene, usual, dot);
            if (viewed_has_near(viewed, centre, 3, theme_rgb(&scene.theme, ROLE_VALUE)))
                continue;
            const struct rgb colour =
                theme_rgb(&scene.theme, ruled_mark(scene.mode, slice, dot).role);
            require(colour_gap(viewed_colour(viewed, centre), colour) == 0, "dot %d %d", (int)dot.x,
                    (int)dot.y);
            checked++;
        }
    }
    ck_assert_int_gt(checked, 3500);
    picture_free(&picture);
    sheet_free(scene.sheet);
}

struct search {
    const struct scene *scene;
    struct viewed viewed;
    struct box body;
    enum role role;
    int reach, found;
};

static void require_in_sight(void *context, struct dot dot)
{
    struct search *search = context;
    const struct theme *theme = &search->scene->theme;
    const struct point centre = place_of(search->scene, usual, dot);
    if (!box_contains(box_grown(search->body, -2), centre))
        return;
    /* Where features cross, one of them shows. */
    const bool seen =
        viewed_has_near(search->viewed, centre, search->reach, theme_rgb(theme, search->role));
    const bool crossed =
        search->role != ROLE_VALUE &&
        (viewed_has_near(search->viewed, centre, search->reach, theme_rgb(theme, ROLE_VALUE)) ||
         viewed_has_near(search->viewed, centre, search->reach, theme_rgb(theme, ROLE_HEXAGON)));
    require(seen || crossed, "role %d is lost at %lld %lld", search->role, (long long)dot.x,
            (long long)dot.y);
    search->found += seen;
}

TEST_EACH(the_lines_of_p_dots_and_guides_are_never_lost, 5)
{
    static const struct slice slices[] = {{SLICE_LEVEL, 300},
                                          {SLICE_LEVEL, 1000},
                                          {SLICE_LEVEL, 5000},
                                          {SLICE_K, 350},
                                          {SLICE_K, 2000}};
    static const enum role roles[] = {
        [FEATURE_P] = ROLE_VALUE, [FEATURE_HEXAGON] = ROLE_HEXAGON, [FEATURE_DONUT] = ROLE_DONUT};
    /* In the smallest window, most lanes of the largest sheets go unvisited. */
    for (int rows = 4; rows <= 36; rows *= 3) {
        struct scene scene = fitted_scene(slices[turn], 3 * rows, rows);
        scene.mode = MODE_LINES;
        struct picture picture = rendered(&scene, usual);
        for (enum feature feature = FEATURE_P; feature <= FEATURE_DONUT; feature++) {
            struct search search = {&scene, viewed_image(&picture.base), body_of(&scene, usual),
                                    roles[feature], .reach = 2};
            sheet_visit(scene.sheet, feature, viewport_range(&scene.viewport), require_in_sight,
                        &search);
            ck_assert(search.found > 20 || (feature == FEATURE_HEXAGON && turn == 4));
        }
        picture_free(&picture);
        sheet_free(scene.sheet);
    }
}

TEST_EACH(stripes_keep_their_density_and_do_not_clump, 4)
{
    /* With 2 pixels to a grain, 5 or 12 or 17 rows to a grain are nearly in step with the stripes.
     */
    static const int64_t levels[] = {1934, 4643, 6578, 3000};
    const int64_t level = levels[turn];
    struct scene scene = fitted_scene((struct slice){SLICE_LEVEL, level}, 120, 44);
    struct picture picture = rendered(&scene, usual);
    const struct rgb ground = theme_rgb(&scene.theme, ROLE_GROUND);
    const struct point top = place_of(&scene, usual, (struct dot){3 * level / 10, 4 * level / 10});
    const int bottom = (int)place_of(&scene, usual, (struct dot){0, 0}).y;
    int marked = 0, gap = 0;
    for (int y = (int)top.y; y < bottom; y++) {
        const struct rgb colour =
            viewed_colour(viewed_image(&picture.base), (struct point){top.x, y});
        gap = colour_gap(colour, ground) == 0 ? gap + 1 : 0;
        marked += gap == 0;
        require(gap <= 8, "%d pixels without a stripe", gap);
    }
    ck_assert_double_eq_tol(marked / (bottom - top.y), M_SQRT2 - 1, 0.02);
    picture_free(&picture);
    sheet_free(scene.sheet);
}

TEST(a_dense_sheet_keeps_its_outline)
{
    const int64_t level = 2000;
    struct scene scene = fitted_scene((struct slice){SLICE_LEVEL, level}, 100, 40);
    scene.mode = MODE_REDBLUE;
    struct picture picture = rendered(&scene, usual);
    const struct point apex = place_of(&scene, usual, (struct dot){0, level});
    const double base = place_of(&scene, usual, (struct dot){0, 0}).y;
    for (int y = 0; y < picture.base.height; y++) {
        for (int x = 0; x < picture.base.width; x++) {
            const double depth = fmin((y + 0.5 - apex.y) / 2 - fabs(x + 0.5 - apex.x), base - y);
            require(fabs(depth) < 2.5 || (depth > 0) == (image_row(&picture.base, y)[x] != 0),
                    "pixel %d %d", x, y);
        }
    }
    picture_free(&picture);
    sheet_free(scene.sheet);
}

static void require_sound(const struct image *image, const struct scene *scene, int limit)
{
    require(image->colours <= limit, "%d colours, not %d", image->colours, limit);
    require(colour_gap(image->palette[0], theme_rgb(&scene->theme, ROLE_PAGE)) == 0, "no page");
    for (int at = 0; at < image->width * image->height; at++)
        require(image->pixels[at] < image->colours, "a colour is not in the palette");
}

TEST_EACH(any_view_keeps_to_its_colours_and_to_its_body, 3)
{
    static const int limits[] = {16, 17, 64, 256, 1024};
    struct random random = {(uint64_t)turn};
    struct picture picture = {0};
    for (int round = 0; round < 25; round++) {
        struct scene scene = random_scene(&random);
        scene.theme.palette = (enum palette)random_below(&random, PALETTE_COUNT);
        const int width = 1 + random_below(&random, 12);
        const struct pixel_format format = {width, width + random_below(&random, 20),
                                            .colours = limits[round % 5]};
        const uint64_t edition = picture.edition;
        require_ok(pixel_picture_render(&scene, format, &picture));
        const struct image *base = &picture.base;
        ck_assert(picture.edition != edition && picture.sprite_count == 0);
        ck_assert(base->width == scene.viewport.columns * format.cell_width);
        ck_assert(base->height == scene.viewport.rows * format.cell_height);
        require_sound(base, &scene, format.colours);
        const struct box body = body_of(&scene, format);
        for (int y = 0; y < base->height; y++)
            for (int x = 0; x < base->width; x++)
                require(!image_row(base, y)[x] ||
                            box_contains(body, (struct point){x + .5, y + .5}),
                        "the picture runs under the axes");

        struct highlights highlights = {.pinned = round % 2};
        viewport_dot_at(&scene.viewport, (struct point){15, 4}, &highlights.pointer);
        require_ok(pixel_picture_highlight(&scene, format, &highlights, &picture));
        for (size_t at = 0; at < picture.sprite_count; at++)
            require_sound(&picture.sprites[at].image, &scene, format.colours);
        sheet_free(scene.sheet);
    }
    picture_free(&picture);
}

TEST(sixteen_colours_still_tell_all_the_marks_apart)
{
    const struct pixel_format few = {9, 18, .colours = 16};
    struct scene scene = fitted_scene((struct slice){SLICE_LEVEL, 20}, 100, 46);
    scene.mode = MODE_LINES;
    for (scene.theme.palette = 0; scene.theme.palette < PALETTE_COUNT; scene.theme.palette++) {
        struct picture picture = rendered(&scene, few);
        const struct viewed viewed = viewed_image(&picture.base);
        bool used[16] = {false};
        int shades = 0;
        for (struct dot dot = {0, 0}; dot.y <= 20; dot.y++) {
            for (dot.x = 0; dot.x + dot.y <= 20; dot.x++) {
                const struct mark mark = ruled_mark(scene.mode, scene.viewport.slice, dot);
                const struct point centre = place_of(&scene, few, dot);
                const uint8_t index = image_row(&picture.base, (int)centre.y)[(int)centre.x];
                if (mark.role != ROLE_SHADE)
                    require_symbol(viewed, centre, 36, &scene.theme, mark);
                shades += mark.role == ROLE_SHADE && !used[index];
                used[index] |= mark.role == ROLE_SHADE;
            }
        }
        ck_assert_int_ge(shades, 7);
        picture_free(&picture);
    }
    sheet_free(scene.sheet);
}

TEST(tiny_windows_and_endless_spans_are_drawn)
{
    static const int64_t spans[] = {0, 1, 1000, 1000000000, NUMBER_MAX};
    for (size_t at = 0; at < 2 * COUNT_OF(spans); at++) {
        const struct slice slice = {at % 2 ? SLICE_K : SLICE_LEVEL, 120};
        struct view_spec spec = view_spec_of(slice);
        spec.span = spans[at / 2];
        if (slice.kind == SLICE_K)
            spec.center = (struct position){72, NUMBER_MAX - 7, 120};
        for (int size = 1; size <= 27; size *= 3) {
            struct scene scene = fitted_scene(slice, size, size);
            scene.viewport = viewport_of(&spec, size, size);
            scene.mode = size == 9 ? MODE_TRAIL : MODE_LINES;
            struct picture picture = rendered(&scene, usual);
            require_sound(&picture.base, &scene, usual.colours);
            const struct point centre = place_of(&scene, usual, slice_dot(slice, spec.center));
            if (slice.kind == SLICE_K && spec.span >= 1000 && size > 1)
                ck_assert(viewed_has_near(viewed_image(&picture.base), centre, 3,
                                          theme_rgb(&scene.theme, ROLE_VALUE)));
            picture_free(&picture);
            sheet_free(scene.sheet);
        }
    }
}

TEST(a_fitted_sheet_of_large_dots_is_whole_and_clear_of_its_ticks)
{
    for (int rows = 22; rows <= 48; rows++) {
        const struct view_spec spec = view_spec_first();
        struct scene scene = fitted_scene(spec.slice, 100, rows);
        scene.viewport = viewport_for(&spec, 100, rows, true);
        ck_assert_double_gt(11 * scene.viewport.scale / 2, fmin(rows - 1.5, 45));
        scene.mode = MODE_REDBLUE;
        struct picture picture = rendered(&scene, usual);
        struct drawn drawn = draw_scene(scene, NULL);
        const int last = viewport_tile(&scene.viewport, (struct dot){0, 0}).y;
        int ticks = rows - 1;
        while (drawn_glyph(&drawn,
                           (int)(viewport_locate(&scene.viewport, (struct dot){0}).x + SPOT_NUDGE),
                           ticks) != '0')
            require(--ticks > last, "no ticks in %d rows", rows);
        /* A dot that was cut off would end in a long flat edge. */
        const int lines[] = {0, ticks * usual.cell_height - 1};
        for (size_t at = 0; at < COUNT_OF(lines); at++) {
            for (int x = 0, run = 0; x < picture.base.width; x++) {
                run = image_row(&picture.base, lines[at])[x] ? run + 1 : 0;
                require(run <= scene.viewport.scale * usual.cell_width / 3,
                        "a dot is cut off in %d rows", rows);
            }
        }
        picture_free(&picture);
        drawn_free(&drawn);
    }
}

/* Sprites */

struct blot {
    int pixels;
    struct point centre;
    bool amber, covers_middle;
};

static struct blot blot_of(const struct sprite *sprite, const struct theme *theme,
                           struct point middle)
{
    struct box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    struct blot blot = {0};
    for (int y = 0; y < sprite->image.height; y++) {
        for (int x = 0; x < sprite->image.width; x++) {
            const uint8_t index = image_row(&sprite->image, y)[x];
            const struct rgb colour = sprite->image.palette[index];
            if (colour_gap(colour, theme_rgb(theme, ROLE_PAGE)) < 70)
                continue;
            const struct point at = {sprite->x + x + 0.5, sprite->y + y + 0.5};
            box = (struct box){fmin(box.left, at.x), fmin(box.top, at.y), fmax(box.right, at.x),
                               fmax(box.bottom, at.y)};
            blot.pixels++;
            blot.amber |= colour_gap(colour, theme_rgb(theme, ROLE_ACCENT)) == 0;
            blot.covers_middle |= hypot(at.x - middle.x, at.y - middle.y) < 1;
        }
    }
    blot.centre = box_centre(box);
    return blot;
}

TEST_EACH(sprites_stand_on_their_dots_at_every_zoom, 2)
{
    const struct slice slice = {SLICE_LEVEL, 242};
    const struct dot dots[] = {{70, 120}, {72, 120}, {72, 120}, {72, 121}};
    struct highlights highlights = {.phases = {dots[0]},
                                    .phase_count = 1,
                                    .has_circle = true,
                                    .circle = dots[1],
                                    .targets = {dots[2]},
                                    .target_count = 1,
                                    .pointer = dots[3],
                                    .pinned = turn};
    struct scene scene = fitted_scene(slice, 60, 24);
    scene.theme.light = turn;
    do {
        struct picture picture = rendered(&scene, usual);
        const uint64_t edition = picture.edition;
        require_ok(pixel_picture_highlight(&scene, usual, &highlights, &picture));
        ck_assert(picture.edition == edition && picture.sprite_count == COUNT_OF(dots));
        for (size_t at = 0; at < COUNT_OF(dots); at++) {
            const struct point middle = place_of(&scene, usual, dots[at]);
            const struct blot blot = blot_of(&picture.sprites[at], &scene.theme, middle);
            ck_assert_int_ge(blot.pixels, 20);
            ck_assert_int_le(picture.sprites[at].image.width, 96);
            ck_assert(hypot(blot.centre.x - middle.x, blot.centre.y - middle.y) <= 1.5);
            ck_assert(blot.amber == (at == 2));
            ck_assert(!blot.covers_middle);
        }
        picture_free(&picture);
    } while (viewport_zoom(&scene.viewport, +1, dots[1]));
    sheet_free(scene.sheet);
}

TEST(highlights_out_of_sight_have_no_sprite)
{
    struct scene scene = fitted_scene((struct slice){SLICE_K, 5}, 60, 24);
    struct picture picture = rendered(&scene, usual);
    struct highlights highlights = {.has_circle = true,
                                    .target_count = HIGHLIGHT_MAX_TARGETS,
                                    .phase_count = HIGHLIGHT_MAX_PHASES};
    require_ok(pixel_picture_highlight(&scene, usual, &highlights, &picture));
    ck_assert_uint_eq(picture.sprite_count, HIGHLIGHT_MAX_TARGETS + HIGHLIGHT_MAX_PHASES + 2);
    highlights = (struct highlights){.targets = {{NUMBER_MAX, 4}}, .target_count = 1};
    require_ok(pixel_picture_highlight(&scene, usual, &highlights, &picture));
    /* The pointer, and the path as far as the edge of the window. */
    ck_assert_uint_eq(picture.sprite_count, 2);
    ck_assert_int_le(picture.sprites[0].image.width, picture.base.width + 20);
    picture_free(&picture);
    sheet_free(scene.sheet);
}

TEST(a_path_leads_from_the_whole_pointer_at_the_apex_to_its_target)
{
    for (int64_t level = 10; level <= 1000; level *= 10) {
        const struct view_spec spec = view_spec_of((struct slice){SLICE_LEVEL, level});
        struct scene scene = fitted_scene(spec.slice, 80, 30);
        scene.viewport = viewport_for(&spec, 80, 30, true);
        const struct highlights highlights = {
            {0, level}, .targets = {{level / 2, level / 2}}, .target_count = 1};
        struct picture picture = rendered(&scene, usual);
        require_ok(pixel_picture_highlight(&scene, usual, &highlights, &picture));
        ck_assert_uint_eq(picture.sprite_count, 3);
        const struct point from = place_of(&scene, usual, highlights.pointer),
                           to = place_of(&scene, usual, highlights.targets[0]);
        const struct blot path = blot_of(&picture.sprites[0], &scene.theme,
                                         (struct point){(from.x + to.x) / 2, (from.y + to.y) / 2});
        ck_assert(path.amber && path.covers_middle);
        ck_assert(picture.sprites[2].y >= -1 && picture.sprites[2].image.width >= 18);
        picture_free(&picture);
        sheet_free(scene.sheet);
    }
}

/* Whether a number is written there: the pixels that it covers fully have the colour of its ink. */
static bool has_number(const struct image *image, struct point centre, int64_t number, int height,
                       struct rgb ink)
{
    static struct numerals numerals;
    numerals_prepare(&numerals, height);
    struct image own = {.colours = 3, .palette = {{0, 0, 0}, {255, 255, 255}, {190, 190, 190}}};
    require_ok(image_reset(&own, image->width, image->height));
    numerals_paint(&numerals, number, centre, own.palette[1], &(struct painter){.image = &own});
    int covered = 0, matched = 0;
    for (int at = 0; at < own.width * own.height; at++) {
        covered += own.pixels[at] == 1;
        matched += own.pixels[at] == 1 && colour_gap(image->palette[image->pixels[at]], ink) < 30;
    }
    image_free(&own);
    return covered > 0 && matched == covered;
}

TEST_EACH(large_dots_carry_their_numbers, 2)
{
    const enum mode mode = turn ? MODE_GRUNDY : MODE_BASIC;
    struct scene scene = fitted_scene((struct slice){SLICE_LEVEL, 4}, 49, 22);
    scene_set_mode(&scene, mode);
    struct picture picture = rendered(&scene, usual);
    const int height = (int)(0.32 * scene.viewport.scale * usual.cell_width);
    for (struct dot dot = {2, 0}; dot.x <= 4; dot.x++) {
        const struct mark mark = ruled_mark(mode, scene.viewport.slice, dot);
        const struct rgb ink = legible_on(mark_rgb(&scene.theme, mark, 1));
        ck_assert(
            has_number(&picture.base, place_of(&scene, usual, dot), mark.shade.value, height, ink));
        ck_assert(!has_number(&picture.base, place_of(&scene, usual, dot), mark.shade.value + 1,
                              height, ink));
    }
    picture_free(&picture);
    sheet_free(scene.sheet);
}
