#include <math.h>

#include "base/random.h"
#include "gfx/painter.h"
#include "support/colours.h"
#include "support/test.h"

enum { SIDE = 64 };

static const struct rgb black = {0, 0, 0}, white = {255, 255, 255}, red = {255, 0, 0};

static struct image blank_image(int limit)
{
    struct image image = {0};
    require_ok(image_reset(&image, SIDE, SIDE));
    palette_add(&image, black, limit);
    palette_add(&image, white, limit);
    palette_add(&image, red, limit);
    palette_add_tints(&image, limit);
    return image;
}

static void paint(struct image *image, struct shape shape)
{
    easel_dot(painter_easel(&(struct painter){.image = image}), shape);
}

static double white_area(const struct image *image)
{
    double area = 0;
    for (int at = 0; at < SIDE * SIDE; at++)
        area += image->palette[image->pixels[at]].green / 255.0;
    return area;
}

TEST(a_palette_takes_no_colour_twice_and_keeps_to_its_limit)
{
    struct image image = blank_image(IMAGE_MAX_COLOURS);
    ck_assert_int_eq(image.colours, 3 + 2 * 3);
    palette_add(&image, red, IMAGE_MAX_COLOURS);
    ck_assert_int_eq(image.colours, 9);
    for (int at = 0; at < 1000; at++)
        palette_add(&image, (struct rgb){(uint8_t)at, (uint8_t)(at / 256), 7}, 1000);
    ck_assert_int_eq(image.colours, IMAGE_MAX_COLOURS);
    image_free(&image);

    /* With little room, every colour gets its half tint first. */
    image = blank_image(5);
    ck_assert_int_eq(image.colours, 5);
    ck_assert_int_eq(colour_gap(image.palette[4], (struct rgb){128, 0, 0}), 0);
    image_free(&image);
}

TEST(remembered_searches_agree_with_fresh_ones)
{
    struct image image = blank_image(IMAGE_MAX_COLOURS);
    static struct painter used, fresh;
    used.image = &image;
    struct random random = {1};
    for (int round = 0; round < 20000; round++) {
        const struct rgb colour = {(uint8_t)random_below(&random, 256),
                                   (uint8_t)(8 * random_below(&random, 32)), 0};
        const uint8_t index = painter_index(&used, colour);
        if (round % 20 == 0) {
            fresh = (struct painter){.image = &image};
            require(index == painter_index(&fresh, colour), "round %d", round);
        }
    }
    for (int at = 0; at < image.colours; at++)
        ck_assert_int_eq(painter_index(&used, image.palette[at]), at);
    image_free(&image);
}

TEST(shapes_cover_their_true_area_wherever_they_stand)
{
    struct random random = {2};
    for (int round = 0; round < 200; round++) {
        const double radius = 8 + random_below(&random, 200) / 10.0, hole = 0.6 * radius;
        const double ring = M_PI * (radius * radius - hole * hole);
        const double areas[] = {[SHAPE_DISC] = M_PI * radius * radius,
                                [SHAPE_RING] = ring,
                                [SHAPE_HEXAGON] = 1.5 * sqrt(3) * radius * radius,
                                [SHAPE_DASHED_RING] = ring / 2};
        const enum shape_kind kind = (enum shape_kind)(round % (int)COUNT_OF(areas));
        const double x = 32 + random_below(&random, 100) / 100.0;
        const struct point centre = {x, 32 + random_below(&random, 100) / 100.0};
        struct image image = blank_image(IMAGE_MAX_COLOURS);
        paint(&image, (struct shape){kind, centre, radius, radius - hole, .ink.rgb = white});
        require(fabs(white_area(&image) / areas[kind] - 1) < 0.08, "kind %d, radius %g: %g for %g",
                kind, radius, white_area(&image), areas[kind]);
        image_free(&image);
    }
}

TEST(a_hexagon_has_a_corner_at_the_top)
{
    struct image image = blank_image(IMAGE_MAX_COLOURS);
    paint(&image, (struct shape){SHAPE_HEXAGON, {32.5, 32.5}, 30, .ink.rgb = red});
    ck_assert_int_eq(colour_gap(image.palette[image_row(&image, 32 - 28)[32]], red), 0);
    ck_assert_int_eq(image_row(&image, 32)[32 - 28], 0);
    image_free(&image);
}

TEST(an_edge_is_mixed_with_what_lies_under_it)
{
    const struct rgb pink = {255, 128, 128};
    struct image image = blank_image(IMAGE_MAX_COLOURS);
    palette_add(&image, pink, IMAGE_MAX_COLOURS);
    paint(&image, (struct shape){SHAPE_DISC, {32, 32}, 100, .ink.rgb = red});
    paint(&image, (struct shape){SHAPE_DISC, {32.5, 32.5}, 20, .ink.rgb = white});
    ck_assert_int_eq(colour_gap(image.palette[image_row(&image, 32)[52]], pink), 0);
    image_free(&image);
}

TEST(shapes_are_cut_off_at_the_edges)
{
    struct image image = blank_image(IMAGE_MAX_COLOURS);
    paint(&image, (struct shape){SHAPE_DISC, {1e18, -1e18}, 20, .ink.rgb = white});
    paint(&image, (struct shape){SHAPE_DISC, {-21, 32}, 20, .ink.rgb = white});
    ck_assert(white_area(&image) == 0);
    for (int corner = 0; corner < 4; corner++)
        paint(&image, (struct shape){SHAPE_DISC,
                                     {corner & 1 ? SIDE : 0, corner & 2 ? SIDE : 0},
                                     20,
                                     .ink.rgb = white});
    ck_assert_double_eq_tol(white_area(&image), M_PI * 20 * 20, 10);
    image_free(&image);
}

TEST(a_box_fills_whole_pixels_as_far_as_the_edges)
{
    struct image image = blank_image(IMAGE_MAX_COLOURS);
    easel_box(painter_easel(&(struct painter){.image = &image}), (struct box){-5, 60, 10, INFINITY},
              (struct stroke){.ink.rgb = white});
    ck_assert(white_area(&image) == 10 * (SIDE - 60));
    image_free(&image);
}
