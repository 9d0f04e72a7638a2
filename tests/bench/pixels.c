/* Pictures of 1200x800: from a solved sheet to the bytes for the terminal. */
#include <math.h>
#include <stdio.h>

#include "base/clock.h"
#include "bench/bench.h"
#include "support/images.h"
#include "support/random.h"
#include "support/solved.h"
#include "support/test.h"
#include "term/kitty.h"
#include "term/patches.h"
#include "view/pixels.h"

enum { RUNS = 3, HOVERS = 100 };

static const struct stage stage = {{0, 0, 120, 40}, 10, 20};

/* One terminal's picture. */
struct sender {
    enum graphics protocol;
    struct picture picture;
    struct grid labels;
    struct kitty kitty;
    struct patches patches;
};

static struct pixel_format format(void)
{
    return (struct pixel_format){stage.cell_width, stage.cell_height, IMAGE_MAX_COLOURS};
}

/* Returns the number of bytes that it takes to show the pointer there. */
static size_t point_at(struct sender *sender, const struct scene *scene, struct dot dot)
{
    const struct position at = slice_position(scene->viewport.slice, dot);
    const struct verdict verdict = oracle_ask(solved_table(demand_of_position(at)), at);
    struct highlights highlights = {.pointer = dot};
    for (size_t move = 0; move < verdict.move_count; move++)
        if (position_level(verdict.moves[move].to) == position_level(at))
            highlights.targets[highlights.target_count++] =
                slice_dot(scene->viewport.slice, verdict.moves[move].to);
    require_ok(pixels_highlight(scene, format(), &highlights, &sender->picture));

    struct buffer out = {0};
    require_ok(sender->protocol == GRAPHICS_KITTY
                   ? kitty_update(&sender->kitty, &stage, &sender->picture, &sender->labels, &out)
                   : patches_update(&sender->patches, &stage, (struct patch_limit){0},
                                    &sender->picture, &sender->labels, &out));
    const size_t length = out.length;
    buffer_free(&out);
    return length;
}

struct worst {
    double seconds;
    const char *slowest_mode;
    size_t frame_bytes, hover_bytes;
};

static void measure_mode(struct sender *sender, const struct scene *scene, struct worst *worst)
{
    const struct slice slice = scene->viewport.slice;
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        const double start = clock_seconds();
        require_ok(pixels_render(scene, format(), &sender->picture));
        const size_t bytes = point_at(sender, scene, (struct dot){0, slice.index});
        best = fmin(best, clock_seconds() - start);
        worst->frame_bytes = bytes > worst->frame_bytes ? bytes : worst->frame_bytes;
    }
    if (best > worst->seconds) {
        worst->seconds = best;
        worst->slowest_mode = mode_info(scene->mode)->name;
    }
    struct random random = {1};
    for (int hover = 0; hover < HOVERS; hover++) {
        const int64_t k = random_between(&random, 0, slice.index);
        const struct dot dot = {random_between(&random, 0, slice.index - k), k};
        const size_t bytes = point_at(sender, scene, dot);
        worst->hover_bytes = bytes > worst->hover_bytes ? bytes : worst->hover_bytes;
    }
}

static void measure(enum graphics protocol, int64_t level)
{
    const struct view_spec spec = view_spec_of((struct slice){SLICE_LEVEL, level});
    struct scene scene = {solved_sheet(spec.slice),
                          viewport_of(&spec, stage.area.width, stage.area.height),
                          .theme = {.depth = COLOURS_256}};
    struct sender sender = {.protocol = protocol};
    require_ok(grid_reset(&sender.labels, stage.area.width, stage.area.height, (struct style){0}));
    struct worst worst = {.slowest_mode = ""};
    for (scene.mode = 0; scene.mode < MODE_COUNT; scene.mode++)
        measure_mode(&sender, &scene, &worst);
    const bool kitty = protocol == GRAPHICS_KITTY;
    printf("%-8s %7lld %9.1f %7d  %-8s %9.0f %9.1f %7d\n", kitty ? "kitty" : "sixel",
           (long long)level, worst.seconds * 1e3, kitty ? 50 : 100, worst.slowest_mode,
           (double)worst.frame_bytes / 1e3, (double)worst.hover_bytes / 1e3, 4);
    picture_free(&sender.picture);
    grid_free(&sender.labels);
    kitty_free(&sender.kitty);
    patches_free(&sender.patches);
    sheet_free(scene.sheet);
}

BENCH(pixels)
{
    static const int64_t levels[] = {10, 20, 142, 100000};
    printf(
        "A picture of 1200x800, drawn and encoded: the worst of all modes, each at its best of %d\n"
        "runs; and the picture's bytes in the largest of %d random hovers in each mode.\n\n",
        RUNS, HOVERS);
    printf("%-8s %7s %9s %7s  %-8s %9s %9s %7s\n", "protocol", "level", "frame ms", "target",
           "mode", "frame kB", "hover kB", "target");
    for (enum graphics protocol = GRAPHICS_KITTY; protocol <= GRAPHICS_SIXEL; protocol++)
        for (size_t at = 0; images_supported(protocol) && at < COUNT_OF(levels); at++)
            measure(protocol, levels[at]);
}
