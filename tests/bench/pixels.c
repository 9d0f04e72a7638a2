/* Pictures: the time to make one, the bytes of a hover, and quitting over a slow link. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/random.h"
#include "bench/bench.h"
#include "support/drawn.h"
#include "support/explorer_screen.h"
#include "support/solved.h"
#include "support/test.h"
#include "term/pixels/kitty.h"
#include "term/pixels/sixel_picture.h"
#include "view/shapes/pixel_highlights.h"

enum { RUNS = 3, HOVERS = 50 };

/* Beyond this, the modes that need a further solver are left out. */
enum { MOST_FOR_ALL_MODES = 1000 };

static const struct inset inset = {{0, 0, 120, 40}, 10, 20};

/* One terminal's picture. */
struct sender {
    enum graphics protocol;
    struct picture picture;
    struct grid labels;
    struct kitty kitty;
    struct patches patches;
};

static const char *name_of(enum graphics protocol)
{
    return protocol == GRAPHICS_KITTY ? "kitty" : "sixel";
}

/* Returns the number of bytes for the terminal. */
static size_t make_frame(struct sender *sender, const struct scene *scene)
{
    const struct pixel_format format = {inset.cell_width, inset.cell_height,
                                        .colours = IMAGE_MAX_COLOURS};
    const struct highlights highlights = {.pointer = {0, scene->viewport.slice.index}};
    struct picture *picture = &sender->picture;
    require_ok(pixel_picture_render(scene, format, picture));
    require_ok(pixel_picture_highlight(scene, format, &highlights, picture));
    struct buffer out = {0};
    require_ok(sender->protocol == GRAPHICS_KITTY
                   ? kitty_update(&sender->kitty, &inset, picture, &sender->labels, &out)
                   : patches_update(&sender->patches, &inset, (struct patch_limit){0}, picture,
                                    &sender->labels, &out));
    const size_t length = out.length;
    buffer_free(&out);
    return length;
}

static void time_frames(enum graphics protocol, int64_t level)
{
    const struct view_spec spec = view_spec_of((struct slice){SLICE_LEVEL, level});
    struct scene scene = {solved_sheet(spec.slice),
                          viewport_for(&spec, inset.area.width, inset.area.height, true),
                          .theme = {.depth = COLOURS_256}};
    struct sender sender = {.protocol = protocol};
    require_ok(grid_reset(&sender.labels, inset.area.width, inset.area.height, (struct style){0}));
    double slowest = 0, largest = 0;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        if (level > MOST_FOR_ALL_MODES && (mode_has_numbers(mode) || mode == MODE_CHANGED))
            continue;
        scene_set_mode(&scene, mode);
        double best = INFINITY;
        for (int run = 0; run < RUNS; run++) {
            const double start = clock_seconds();
            largest = fmax(largest, (double)make_frame(&sender, &scene));
            best = fmin(best, clock_seconds() - start);
        }
        slowest = fmax(slowest, best);
    }
    printf("%s, level %6d: %5.1f ms (target %3d), %3.0f kB\n", name_of(protocol), (int)level,
           slowest * 1e3, protocol == GRAPHICS_KITTY ? 50 : 100, largest / 1e3);
    picture_free(&sender.picture);
    grid_free(&sender.labels);
    kitty_free(&sender.kitty);
    patches_free(&sender.patches);
    sheet_free(scene.sheet);
}

static struct terminal *open_level(enum graphics protocol, const char *level, double round_trip,
                                   double bits_a_second)
{
    struct terminal *terminal = TERMINAL(.arguments = {"--level", level}, .columns = 200,
                                         .rows = 50, .model = model_with(protocol),
                                         .round_trip = round_trip, .bits_a_second = bits_a_second);
    terminal_await(terminal, "eat row");
    await_sheet(terminal);
    terminal_settle(terminal);
    return terminal;
}

static void weigh_hovers(enum graphics protocol, const char *level)
{
    struct terminal *terminal = open_level(protocol, level, 0, 0);
    const int64_t n = strtol(level, NULL, 10);
    struct random random = {1};
    double largest = 0, total = 0;
    for (int hover = 0; hover < HOVERS; hover++) {
        const int64_t k = random_between(&random, 0, n), i = random_between(&random, 0, n - k);
        const struct place place = place_of(terminal, (struct position){i, n - i - k, k});
        const size_t before = terminal->received;
        terminal_mouse(terminal, MOUSE_HOVER, place.x, place.y);
        terminal_settle(terminal);
        largest = fmax(largest, (double)(terminal->received - before));
        total += (double)(terminal->received - before);
    }
    printf("%s, level %6s: %.1f kB on average, %.1f kB at most (target 4)\n", name_of(protocol),
           level, total / HOVERS / 1e3, largest / 1e3);
    terminal_quit(terminal);
}

static void time_quitting(enum graphics protocol)
{
    struct terminal *terminal = open_level(protocol, "142", 0.1, 1e6);
    for (int repeat = 0; repeat < 60; repeat++) {
        terminal_keys(terminal, ".");
        terminal_pass_time(terminal, 1.0 / 30);
    }
    const double pressed = clock_seconds();
    const int frames = terminal->emulator.frames;
    terminal_keys(terminal, "q");
    double arrived = pressed;
    while (terminal->job.state != JOB_ENDED || terminal->down.first) {
        if (terminal->emulator.frames == frames)
            arrived = clock_seconds();
        terminal_pass_time(terminal, 0.001);
    }
    const double ended = clock_seconds();
    arrived = terminal->emulator.frames == frames ? pressed : arrived;
    printf("%s: %.2f s after the frame under way (target 1), which took %.2f s more\n",
           name_of(protocol), ended - arrived, arrived - pressed);
    require_restored(terminal);
    terminal_free(terminal);
}

static void time_frames_at_each_scale(enum graphics protocol)
{
    time_frames(protocol, 142);
    time_frames(protocol, 1000);
    time_frames(protocol, 100000);
}

static void weigh_hovers_at_each_scale(enum graphics protocol)
{
    static const char *const levels[] = {"10", "20", "142", "5000"};
    for (size_t at = 0; at < COUNT_OF(levels); at++)
        weigh_hovers(protocol, levels[at]);
}

static void for_each_protocol(void (*measure)(enum graphics))
{
    for (enum graphics protocol = GRAPHICS_KITTY; protocol <= GRAPHICS_SIXEL; protocol++)
        if (images_supported(protocol))
            measure(protocol);
}

BENCH(pixels)
{
    printf("A picture of 1200x800, drawn and encoded; the worst mode, each at its best of %d:\n",
           RUNS);
    for_each_protocol(time_frames_at_each_scale);
    printf("\nAll that the explorer sends for each of %d hovers to random dots, at 200x50:\n",
           HOVERS);
    for_each_protocol(weigh_hovers_at_each_scale);
    printf("\nFrom q to the shell, after holding '.' at level 142, at 1 Mbit/s and 100 ms:\n");
    for_each_protocol(time_quitting);
}
