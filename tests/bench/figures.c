/* What pictures in pixels cost once their sheet is solved: on the screen, and as files. */
#include <stdio.h>
#include <time.h>

#include "base/format.h"
#include "bench/bench.h"
#include "io/figure/figure.h"
#include "support/drawn.h"
#include "support/solved.h"
#include "support/test.h"
#include "view/shapes/pixel_picture.h"

static const struct slice slices[] = {
    {SLICE_LEVEL, 20},     {SLICE_LEVEL, 142}, {SLICE_LEVEL, 1000},
    {SLICE_LEVEL, 100000}, {SLICE_K, 350},     {SLICE_K, 10000},
};

static double milliseconds_since(clock_t start)
{
    return 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void print_name(struct slice slice)
{
    printf("| %s %s |", slice_name(slice.kind), format_count(slice.index).text);
}

static void measure_pictures(struct slice slice)
{
    enum { TARGET_MILLISECONDS = 20 };
    struct picture picture = {0};
    double least = 0, most = 0;
    enum mode slowest = MODE_BASIC;
    for (enum mode mode = 0; mode < MODE_COUNT; mode++) {
        struct scene scene = fitted_scene(slice, 120, 40);
        scene.mode = mode;
        const clock_t start = clock();
        require_ok(
            pixel_picture_render(&scene, (struct pixel_format){10, 20, .colours = 256}, &picture));
        const double spent = milliseconds_since(start);
        least = mode == 0 || spent < least ? spent : least;
        slowest = spent > most ? mode : slowest;
        most = spent > most ? spent : most;
        sheet_free(scene.sheet);
    }
    picture_free(&picture);
    print_name(slice);
    printf(" %.1f | %.1f (%s) | %d |\n", least, most, mode_info(slowest)->name,
           TARGET_MILLISECONDS);
}

static void measure_files(struct slice slice)
{
    print_name(slice);
    for (enum figure_format format = FIGURE_PNG; format <= FIGURE_PDF; format++) {
        struct figure figure = {.page.format = format, .view = view_spec_of(slice)};
        figure.view.mode = MODE_LINES;
        struct sheet *sheet = solved_sheet(slice);
        FILE *stream = tmpfile();
        struct cause cause;
        ck_assert_ptr_nonnull(stream);
        const clock_t start = clock();
        require(figure_write(&figure, sheet, stream, NULL, &cause) == STATUS_OK, "%s", cause.text);
        printf(" %.0f ms, %ld kB |", milliseconds_since(start), (ftell(stream) + 999) / 1000);
        fclose(stream);
        sheet_free(sheet);
    }
    printf("\n");
}

BENCH(figures)
{
    printf("Milliseconds of processor time to draw 1200x800 pixels of a freshly opened sheet.\n\n"
           "| sheet | fastest mode | slowest mode | target |\n|---|---|---|---|\n");
    for (size_t at = 0; at < COUNT_OF(slices); at++)
        measure_pictures(slices[at]);

    const struct figure any = {.page.format = FIGURE_PNG, .view = view_spec_of(slices[0])};
    struct cause cause;
    if (figure_admit(&any, &(struct budget){.limit = UINT64_MAX}, &(uint64_t){0}, &cause) !=
        STATUS_OK) {
        printf("\n%s\n", cause.text);
        return;
    }
    printf("\nProcessor time and size of a figure in the mode `lines`, at the default size.\n"
           "The target is a small file made in seconds.\n\n"
           "| sheet | PNG | SVG | PDF |\n|---|---|---|---|\n");
    for (size_t at = 0; at < COUNT_OF(slices); at++)
        measure_files(slices[at]);
}
