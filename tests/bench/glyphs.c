/* From an open sheet to a picture of cells, in the window that a screen of 200x50 leaves for it. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "bench/bench.h"
#include "support/drawn.h"
#include "support/solved.h"
#include "support/test.h"

enum { COLUMNS = 159, ROWS = 48, RUNS = 3 };

/* Beyond this, the modes that need a further solver are left out. */
enum { MOST_FOR_ALL_MODES = 1000 };

/* A fresh sheet has empty caches, as after a step to another level. */
static double render_seconds(struct cell_picture *picture, struct scene scene)
{
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        scene.sheet = sheet_for_mode(scene.viewport.slice, scene.mode);
        const clock_t start = clock();
        require_ok(cell_picture_render(picture, &scene));
        best = fmin(best, (double)(clock() - start) / CLOCKS_PER_SEC);
        sheet_free(scene.sheet);
    }
    return best;
}

static void measure(struct cell_picture *picture, struct slice slice, int target)
{
    struct scene scene = fitted_scene(slice, COLUMNS, ROWS);
    struct dot about;
    require(sheet_next_p(scene.sheet, (struct dot){0, slice.index / 2}, 1, &about), "no P dot");
    sheet_free(scene.sheet);
    scene.annotate = true;
    struct scene slowest = scene;
    double worst = 0;
    do {
        for (scene.mode = 0; scene.mode < MODE_COUNT; scene.mode++) {
            if (slice.index > MOST_FOR_ALL_MODES &&
                (mode_has_numbers(scene.mode) || scene.mode == MODE_CHANGED))
                continue;
            const double seconds = render_seconds(picture, scene);
            if (seconds > worst) {
                worst = seconds;
                slowest = scene;
            }
        }
    } while (viewport_zoom(&scene.viewport, 1, about));
    printf("%-5s %7lld %9.1f %12d  %-8s %7.3g%%\n", slice_name(slice.kind), (long long)slice.index,
           worst * 1e3, target, mode_info(slowest.mode)->name,
           100 * slowest.viewport.scale / SCALE_GLYPHS);
}

BENCH(glyphs)
{
    printf(
        "A sheet drawn in %dx%d cells, annotated: the worst of all modes and zooms, each at its\n"
        "best of %d runs on a freshly opened sheet, in processor time.\n\n",
        COLUMNS, ROWS, RUNS);
    printf("%-13s %9s %12s  %-8s %8s\n", "sheet", "render ms", "frame target", "mode", "zoom");
    struct cell_picture *picture = cell_picture_new();
    require(picture, "out of memory");
    measure(picture, (struct slice){SLICE_LEVEL, 142}, 16);
    measure(picture, (struct slice){SLICE_LEVEL, 1000}, 16);
    measure(picture, (struct slice){SLICE_LEVEL, 10000}, 16);
    measure(picture, (struct slice){SLICE_K, 700}, 16);
    measure(picture, (struct slice){SLICE_K, 10000}, 16);
    measure(picture, (struct slice){SLICE_LEVEL, 100000}, 50);
    cell_picture_free(picture);
}
