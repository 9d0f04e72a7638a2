#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "game/guides.h"
#include "gfx/cell_easel.h"
#include "gfx/colour.h"
#include "io/figure/figure.h"
#include "io/figure/figure_layout.h"
#include "io/figure/paper.h"
#include "support/colours.h"
#include "support/drawn.h"
#include "support/figures/read_back.h"
#include "support/solved.h"
#include "support/test.h"

static const struct budget ample = {.limit = UINT64_MAX};

static struct figure figure_of(enum figure_format format, enum slice_kind kind, int64_t index)
{
    return (struct figure){.page.format = format,
                           .view = view_spec_of((struct slice){kind, index})};
}

static enum status write_to(const struct figure *figure, FILE *stream, struct cause *cause)
{
    struct sheet *sheet = solved_sheet(figure->view.slice);
    const enum status status = figure_write(figure, sheet, stream, NULL, cause);
    sheet_free(sheet);
    return status;
}

TEST(the_ending_of_a_name_gives_the_format)
{
    enum figure_format format;
    ck_assert(figure_format_of_name("a.b/level 20.PDF", &format) && format == FIGURE_PDF);
    ck_assert(figure_format_of_name("fig.pdf.svg", &format) && format == FIGURE_SVG);
    ck_assert(figure_format_of_name("fig.Png", &format) && format == FIGURE_PNG);
    ck_assert(!figure_format_of_name("png", &format));
    ck_assert(!figure_format_of_name("a.png/sheet", &format));
}

TEST(a_legend_can_be_drawn_in_cells)
{
    struct grid grid = {0};
    require_ok(grid_reset(&grid, 30, 1, (struct style){0}));
    struct pane pane = pane_of(&grid);
    struct drawing drawing = {cell_easel(&pane), theme_kinds[0], .em = CELL_HEIGHT};
    const struct figure_legend legend = {{{{MARK_DOT, ROLE_RED, {0}}, .text = "low"},
                                          {{MARK_DONUT, ROLE_BLUE, {0}}, .text = "high"}},
                                         2,
                                         .wrap = 30};
    figure_legend_draw(&drawing, &legend, &(struct symbol_style){0}, (struct point){0, 0});
    ck_assert_str_eq(text_of_grid(&grid), "● low    ○ high\n");
    ck_assert_int_eq(grid.cells[0].style.foreground, theme_colour(&drawing.theme, ROLE_RED));
    grid_free(&grid);
}

#ifndef HAVE_CAIRO

TEST(without_cairo_a_figure_is_refused_with_the_way_out)
{
    const struct figure figure = figure_of(FIGURE_PNG, SLICE_LEVEL, 10);
    struct cause cause;
    ck_assert_int_eq(figure_admit(&figure, &ample, &(uint64_t){0}, &cause), STATUS_UNSUPPORTED);
    ck_assert(strstr(cause.text, "libcairo2-dev"));
    ck_assert_int_eq(write_to(&figure, stdout, &cause), STATUS_UNSUPPORTED);
}

#else

struct file {
    char *bytes; /* with a NUL after them */
    size_t length;
};

static struct file written(const struct figure *figure)
{
    struct file file = {0};
    struct cause cause;
    FILE *stream = open_memstream(&file.bytes, &file.length);
    ck_assert_ptr_nonnull(stream);
    require(figure_admit(figure, &ample, &(uint64_t){0}, &cause) == STATUS_OK &&
                write_to(figure, stream, &cause) == STATUS_OK,
            "%s", cause.text);
    fclose(stream);
    return file;
}

/* Frees the file. */
static struct viewed decoded_file(struct file file)
{
    const struct viewed viewed = png_read(file.bytes, file.length);
    free(file.bytes);
    return viewed;
}

static struct viewed decoded(const struct figure *figure)
{
    return decoded_file(written(figure));
}

/* Round all that differs from the top left pixel, or that has this colour. */
static struct box extent_of(struct viewed viewed, const struct rgb *wanted)
{
    const struct rgb page = viewed_colour(viewed, (struct point){0, 0});
    struct box box = {viewed.width, viewed.height, 0, 0};
    for (int y = 0; y < viewed.height; y++) {
        for (int x = 0; x < viewed.width; x++) {
            const struct rgb colour = viewed.colour_at(viewed.picture, x, y);
            if (wanted ? colour_gap(colour, *wanted) == 0 : colour_gap(colour, page) > 12)
                box = (struct box){fmin(box.left, x), fmin(box.top, y), fmax(box.right, x + 1),
                                   fmax(box.bottom, y + 1)};
        }
    }
    return box;
}

static struct theme theme_of(const struct figure *figure)
{
    return (struct theme){COLOURS_256, figure->view.background != BACKGROUND_DARK,
                          .palette = figure->view.palette};
}

/* Where dot (0, 0) is, and the steps to its neighbours. */
struct lattice {
    struct point origin, right, up;
};

static struct point place_on(struct lattice lattice, struct dot dot)
{
    return point_along(point_along(lattice.origin, lattice.right, (double)dot.x), lattice.up,
                       (double)dot.y);
}

/* Measured on a picture in which all three corners are marked, each `radius` pitches large. */
static struct lattice measure_triangle(struct figure figure, double radius)
{
    figure.view.mode = MODE_REDBLUE;
    const struct viewed viewed = decoded(&figure);
    const struct box box = extent_of(viewed, NULL);
    png_free_viewed(viewed);
    const double level = (double)figure.view.slice.index;
    const double pitch = box_width(box) / (level + 2 * radius);
    ck_assert_double_eq_tol(box_height(box), pitch * (level * sqrt(3) / 2 + 2 * radius), 4);
    return (struct lattice){{box.left + radius * pitch, box.bottom - radius * pitch},
                            {pitch, 0},
                            {pitch / 2, -pitch * sqrt(3) / 2}};
}

/* The three lines pass over the dots near them. */
static bool is_under_a_line(const struct view_spec *view, struct dot dot)
{
    const struct position at = slice_position(view->slice, dot);
    return view->mode == MODE_LINES && !slice_is_triangle(view->slice) &&
           fabs(guide_line_i(guide_nearest_line(at), (double)at.j, (double)at.k) - (double)at.i) <
               1;
}

static void require_dots(const struct figure *figure, struct lattice lattice,
                         struct dot_range range)
{
    const struct viewed viewed = decoded(figure);
    const struct theme theme = theme_of(figure);
    const struct slice slice = figure->view.slice;
    for (struct dot dot = range.low; dot.y <= range.high.y; dot.y++)
        for (dot.x = range.low.x; dot.x <= range.high.x && slice_has(slice, dot); dot.x++)
            if (!is_under_a_line(&figure->view, dot))
                require_symbol(viewed, place_on(lattice, dot), lattice.right.x, &theme,
                               ruled_mark(figure->view.mode, slice, dot));
    png_free_viewed(viewed);
}

static const enum mode sample_modes[] = {MODE_LINES, MODE_REDBLUE, MODE_TRAIL, MODE_MOVE45};

TEST_EACH(a_level_is_an_equilateral_triangle_in_the_colours_of_the_rules, COUNT_OF(sample_modes))
{
    struct figure figure = figure_of(FIGURE_PNG, SLICE_LEVEL, 48);
    figure.page.bare = true;
    figure.page.width = 1100;
    figure.page.height = 1000;
    figure.view.mode = sample_modes[turn];
    figure.view.background = turn % 2 ? BACKGROUND_DARK : BACKGROUND_AUTO;
    require_dots(&figure, measure_triangle(figure, 0.44), (struct dot_range){{0, 0}, {48, 48}});
}

TEST_EACH(a_k_sheet_is_a_square_in_the_colours_of_the_rules, COUNT_OF(sample_modes))
{
    struct figure figure = figure_of(FIGURE_PNG, SLICE_K, 24);
    figure.page.bare = true;
    figure.page.width = figure.page.height = 45 * 20;
    figure.view.mode = sample_modes[turn];
    figure.view.palette = turn % 2 ? PALETTE_RAMP : PALETTE_CYCLE;
    require_dots(&figure, (struct lattice){{10, 890}, {20, 0}, {0, -20}},
                 (struct dot_range){{0, 0}, {44, 44}});
}

TEST(a_span_is_centred_and_the_pointer_is_ringed)
{
    struct figure figure = figure_of(FIGURE_PNG, SLICE_LEVEL, 60);
    figure.page.bare = true;
    figure.page.width = 600;
    figure.page.height = 500;
    figure.view.mode = MODE_REDBLUE;
    figure.view.span = 20;
    figure.view.center = (struct position){15, 15, 30};
    struct lattice lattice = {{0, 0}, {30, 0}, {15, -15 * sqrt(3)}};
    lattice.origin =
        point_along((struct point){300, 250}, place_on(lattice, (struct dot){15, 30}), -1);
    require_dots(&figure, lattice, (struct dot_range){{10, 24}, {20, 36}});

    figure.show_pointer = true;
    figure.view.at = (struct position){12, 16, 32};
    const struct theme theme = theme_of(&figure);
    const struct rgb amber = theme_rgb(&theme, ROLE_ACCENT);
    const struct viewed viewed = decoded(&figure);
    const struct point ring = box_centre(extent_of(viewed, &amber));
    const struct point dot = place_on(lattice, (struct dot){12, 32});
    ck_assert(hypot(ring.x - dot.x, ring.y - dot.y) < 1.5);
    png_free_viewed(viewed);
}

struct search {
    struct viewed viewed;
    struct lattice lattice;
};

static void require_dark(void *context, struct dot dot)
{
    const struct search *search = context;
    require(viewed_has_near(search->viewed, place_on(search->lattice, dot), 3, (struct rgb){0}),
            "the P dot %d %d is lost", (int)dot.x, (int)dot.y);
}

TEST_EACH(a_dense_figure_keeps_its_regions_and_its_p_dots, 2)
{
    const int64_t level = turn ? 3000 : 400;
    struct figure figure = figure_of(FIGURE_PNG, SLICE_LEVEL, level);
    figure.page.bare = true;
    figure.page.width = figure.page.height = 1200;
    figure.view.mode = MODE_REDBLUE;
    const struct theme theme = theme_of(&figure);
    struct search search = {decoded(&figure), measure_triangle(figure, 0.5)};
    struct sheet *sheet = solved_sheet(figure.view.slice);
    sheet_visit(sheet, FEATURE_P, (struct dot_range){{0, 0}, {level, level}}, require_dark,
                &search);
    const struct point low = place_on(search.lattice, (struct dot){level / 2, level / 4});
    const struct point high = place_on(search.lattice, (struct dot){level / 10, 4 * level / 5});
    ck_assert(viewed_has_near(search.viewed, low, 0, theme_rgb(&theme, ROLE_RED)));
    ck_assert(viewed_has_near(search.viewed, high, 0, theme_rgb(&theme, ROLE_BLUE)));
    sheet_free(sheet);
    png_free_viewed(search.viewed);
}

TEST(a_large_level_has_the_mean_colour_of_its_stripes_and_shows_none)
{
    const int64_t level = 5000;
    struct figure figure = figure_of(FIGURE_PNG, SLICE_LEVEL, level);
    figure.page.bare = true;
    figure.page.width = figure.page.height = 500;
    figure.view.mode = MODE_MOVE1;
    const struct theme theme = theme_of(&figure);
    const struct rgb mean =
        colour_mix(theme_rgb(&theme, ROLE_GROUND), theme_rgb(&theme, ROLE_RED), M_SQRT2 - 1);
    const struct lattice lattice = measure_triangle(figure, 0.5);
    const struct viewed viewed = decoded(&figure);
    for (struct dot dot = {2000, 50}; dot.y < 1800; dot.y += 5)
        require(colour_gap(viewed_colour(viewed, place_on(lattice, dot)), mean) <= 5,
                "a stripe at k = %d", (int)dot.y);
    png_free_viewed(viewed);
}

TEST_EACH(the_grey_palette_leaves_no_colour_and_keeps_marks_apart, COUNT_OF(sample_modes))
{
    struct figure figure = figure_of(FIGURE_PNG, SLICE_LEVEL, turn == 3 ? 300 : 26);
    figure.page.width = figure.page.height = 500;
    figure.view.mode = turn == 3 ? MODE_LINES : sample_modes[turn];
    figure.view.palette = PALETTE_GREY;
    figure.show_pointer = figure.view.annotate = true;
    const struct viewed viewed = decoded(&figure);
    int counts[256] = {0};
    for (int at = 0; at < viewed.width * viewed.height; at++) {
        const struct rgb colour = viewed.colour_at(viewed.picture, at % 500, at / 500);
        require(colour.red == colour.green && colour.red == colour.blue, "a pixel has colour");
        counts[colour.red]++;
    }
    int greys = 0;
    for (int grey = 1, last = -100; grey < 255; grey++) {
        if (counts[grey] > 2000 && grey - last >= 40) {
            greys++;
            last = grey;
        }
    }
    ck_assert(figure.view.mode != MODE_REDBLUE || greys == 3);
    png_free_viewed(viewed);
}

TEST(a_cropped_k_sheet_has_just_its_dots)
{
    struct figure figure = figure_of(FIGURE_PNG, SLICE_K, 24);
    figure.page = (struct page_spec){FIGURE_PNG, 20 * 20, 10 * 20, .bare = true};
    figure.view.mode = MODE_REDBLUE;
    figure.view.crop_i = (struct number_range){10, 20};
    figure.view.crop_j = (struct number_range){5, 25};
    require_dots(&figure, (struct lattice){{10 - 5 * 20, 190 + 10 * 20}, {20, 0}, {0, -20}},
                 (struct dot_range){{5, 10}, {24, 19}});
}

TEST(a_cropped_level_is_enlarged_and_blank_elsewhere)
{
    struct figure figure = figure_of(FIGURE_PNG, SLICE_LEVEL, 14);
    figure.page = (struct page_spec){FIGURE_PNG, 400, 360, .bare = true};
    const struct lattice lattice = measure_triangle(figure, 0.44);
    figure.view = view_spec_of((struct slice){SLICE_LEVEL, 60});
    figure.view.mode = MODE_REDBLUE;
    figure.view.crop_i = (struct number_range){20, 29};
    figure.view.crop_j = (struct number_range){5, 12};
    const struct viewed viewed = decoded(&figure);
    const struct theme theme = theme_of(&figure);
    for (struct dot dot = {0, 0}; dot.y <= 14; dot.y++) {
        for (dot.x = 0; dot.x + dot.y <= 14; dot.x++) {
            const struct point place = place_on(lattice, dot);
            if (dot.x <= 8 && dot.x + dot.y >= 8)
                require_symbol(viewed, place, lattice.right.x, &theme,
                               ruled_mark(MODE_REDBLUE, figure.view.slice,
                                          (struct dot){20 + dot.x, 21 + dot.y}));
            else
                ck_assert(viewed_has_near(viewed, place, 0, theme_rgb(&theme, ROLE_PAGE)));
        }
    }
    png_free_viewed(viewed);
}

TEST(a_k_sheet_takes_in_its_pointer_and_starts_at_its_corner)
{
    static const int64_t columns[] = {25, 26, 100, 1000, NUMBER_MAX};
    struct figure figure = figure_of(FIGURE_PNG, SLICE_K, 5);
    figure.page.bare = figure.show_pointer = true;
    figure.page.width = figure.page.height = 800;
    const struct theme theme = theme_of(&figure);
    const struct rgb amber = theme_rgb(&theme, ROLE_ACCENT), blue = theme_rgb(&theme, ROLE_BLUE);
    for (size_t at = 0; at < COUNT_OF(columns); at++) {
        figure.view.at = (struct position){4, columns[at], 5};
        const struct viewed viewed = decoded(&figure);
        require(box_width(extent_of(viewed, &amber)) > 10, "no ring for column %zu", at);
        png_free_viewed(viewed);
    }

    figure = figure_of(FIGURE_PNG, SLICE_K, 120);
    figure.page.bare = true;
    figure.page.width = figure.page.height = 400;
    figure.view.mode = MODE_MOVE45;
    figure.view.span = 600;
    const struct viewed viewed = decoded(&figure);
    ck_assert(viewed_has_near(viewed, (struct point){2, 397}, 0, blue));
    png_free_viewed(viewed);
}

/* One of each layout, with all that may take room. */
static struct figure crowded_figure(enum figure_format format, int layout)
{
    struct figure figure = figure_of(format, layout % 2 ? SLICE_K : SLICE_LEVEL, 120);
    figure.view.mode = MODE_LINES;
    figure.view.annotate = figure.show_pointer = true;
    figure.view.span = layout < 2 ? 0 : 30;
    figure.view.at = figure.view.center =
        layout % 2 ? (struct position){72, NUMBER_MAX - 40, 120} : (struct position){35, 25, 60};
    return figure;
}

TEST_EACH(nothing_runs_off_the_page_and_the_page_is_well_used, 4)
{
    static const int sizes[][2] = {{320, 240}, {640, 640}, {400, 900}, {1200, 300}};
    for (size_t at = 0; at < COUNT_OF(sizes); at++) {
        struct figure figure = crowded_figure(FIGURE_PNG, turn);
        figure.page.width = sizes[at][0];
        figure.page.height = sizes[at][1];
        const struct viewed viewed = decoded(&figure);
        ck_assert(viewed.width == figure.page.width && viewed.height == figure.page.height);
        const struct box ink = extent_of(viewed, NULL);
        require(ink.left > 0 && ink.top > 0 && ink.right < figure.page.width &&
                    ink.bottom < figure.page.height,
                "%gx%g is cut off", figure.page.width, figure.page.height);
        ck_assert(box_width(ink) > 0.85 * figure.page.width ||
                  box_height(ink) > 0.85 * figure.page.height);
        png_free_viewed(viewed);
    }
}

TEST(one_page_takes_a_sheet_and_a_chart_each_in_its_own_box)
{
    enum { SIDE = 400, TOP = 64 };
    struct file file = {0};
    FILE *stream = open_memstream(&file.bytes, &file.length);
    struct easel easel;
    require_ok(paper_open(&(struct page_spec){FIGURE_PNG, 2 * SIDE, .height = SIDE + TOP}, "",
                          stream, NULL, &easel, NULL));
    struct figure figure = crowded_figure(FIGURE_PNG, 2);
    struct drawing drawing = {easel, theme_of(&figure), .em = 14};
    easel_box(easel, (struct box){0, 0, 2 * SIDE, SIDE + TOP},
              (struct stroke){.ink = theme_ink(&drawing.theme, ROLE_PAGE)});
    struct point places[CHART_POINTS];
    draw_chart(&drawing, (struct box){0, 0, SIDE - 20, SIDE}, places);
    struct sheet *sheet = solved_sheet(figure.view.slice);
    struct figure_layout layout;
    figure_lay_out(&figure, sheet, easel, (struct box){SIDE, TOP, 2 * SIDE, SIDE + TOP}, &layout);
    require_ok(figure_draw(&layout));
    require_ok(paper_close(easel, NULL));
    sheet_free(sheet);
    fclose(stream);

    figure.page.width = figure.page.height = SIDE;
    const struct viewed page = decoded_file(file), alone = decoded(&figure);
    for (int at = 0; at < CHART_POINTS; at++)
        ck_assert(viewed_has_near(page, places[at], 0, theme_rgb(&drawing.theme, ROLE_BLUE)));
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            require(colour_gap(page.colour_at(page.picture, SIDE + x, TOP + y),
                               alone.colour_at(alone.picture, x, y)) <= 24,
                    "pixel %d, %d", x, y);
    png_free_viewed(page);
    png_free_viewed(alone);
}

static void require_svg(struct file file)
{
    const char *open[16];
    size_t depth = 0, elements = 0;
    ck_assert(strncmp(file.bytes, "<?xml ", 6) == 0 && strlen(file.bytes) == file.length);
    for (const char *tag = file.bytes + 1; (tag = strchr(tag, '<')); elements++) {
        const size_t length = strcspn(++tag, "<>");
        require(tag[length] == '>', "a tag has no end");
        if (tag[0] == '/') {
            require(depth > 0 && strncmp(open[--depth], tag + 1, length - 1) == 0,
                    "a stray end tag");
        } else if (tag[length - 1] != '/') {
            require(depth < COUNT_OF(open), "too deep");
            open[depth++] = tag;
        }
    }
    ck_assert(depth == 0 && elements >= 3);
}

static void require_pdf(struct file file)
{
    ck_assert(strncmp(file.bytes, "%PDF-1.", 7) == 0 && file.length > 100);
    const char *trailer = strstr(file.bytes + file.length - 32, "startxref\n");
    ck_assert(trailer && strstr(trailer, "%%EOF"));
    const size_t table = strtoul(trailer + strlen("startxref\n"), NULL, 10);
    ck_assert(table > 0 && table < file.length);
}

static struct file written_well(const struct figure *figure)
{
    const struct file file = written(figure);
    if (figure->page.format == FIGURE_SVG)
        require_svg(file);
    else if (figure->page.format == FIGURE_PDF)
        require_pdf(file);
    else
        ck_assert(memcmp(file.bytes, "\x89PNG", 4) == 0);
    return file;
}

static bool has_image(struct file file)
{
    for (size_t at = 0; at + 16 <= file.length; at++)
        if (!memcmp(file.bytes + at, "<image ", 7) ||
            !memcmp(file.bytes + at, "/Subtype /Image", 15))
            return true;
    return false;
}

TEST_EACH(vector_files_are_well_formed_and_small, 2)
{
    static const struct {
        struct slice slice;
        bool image;
        size_t svg_bytes, pdf_bytes;
    } cases[] = {
        {{SLICE_LEVEL, 0}, false, 100000, 40000},
        {{SLICE_LEVEL, 142}, false, 900000, 150000},
        {{SLICE_LEVEL, 5000}, true, 1200000, 900000},
        {{SLICE_K, 350}, true, 400000, 150000},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        struct figure figure =
            figure_of(turn ? FIGURE_PDF : FIGURE_SVG, cases[at].slice.kind, cases[at].slice.index);
        figure.view.mode = MODE_LINES;
        const struct file file = written_well(&figure);
        ck_assert(has_image(file) == cases[at].image);
        ck_assert_uint_le(file.length, turn ? cases[at].pdf_bytes : cases[at].svg_bytes);
        free(file.bytes);
    }
}

TEST_EACH(odd_sizes_and_spans_make_sound_files, 3)
{
    static const int sizes[][2] = {{1, 1}, {7, 3}, {40, 40}, {FIGURE_MAX_SIDE, 1}, {2, 4000}};
    static const int64_t spans[] = {1, 1000, NUMBER_MAX};
    for (int round = 0; round < 20; round++) {
        struct figure figure = crowded_figure((enum figure_format)turn, round % 4);
        figure.page.width = sizes[round % 5][0];
        figure.page.height = sizes[round % 5][1];
        figure.page.bare = round % 3 == turn;
        figure.view.palette = (enum palette)(round / 7);
        if (figure.view.span)
            figure.view.span = spans[(round + turn) / 2 % 3];
        free(written_well(&figure).bytes);
    }
}

TEST_EACH(a_failing_stream_is_reported, 3)
{
    const struct figure figure = figure_of((enum figure_format)turn, SLICE_LEVEL, 10);
    const struct file whole = written(&figure);
    const size_t rooms[] = {1, whole.length / 2, whole.length - 20};
    for (size_t at = 0; at < COUNT_OF(rooms); at++) {
        FILE *stream = fmemopen(whole.bytes, rooms[at], "w");
        struct cause cause;
        ck_assert_ptr_nonnull(stream);
        ck_assert_int_eq(write_to(&figure, stream, &cause), STATUS_IO);
        ck_assert(ferror(stream) && strstr(cause.text, "could not be written"));
        fclose(stream);
    }
    free(whole.bytes);
}

TEST(sizes_past_the_limits_are_refused_with_the_figure)
{
    const struct budget small = {.limit = UINT64_C(512) << 20};
    struct figure figure = figure_of(FIGURE_PNG, SLICE_LEVEL, 10);
    struct cause cause;
    require_ok(figure_admit(&figure, &small, &(uint64_t){0}, &cause));
    figure.page.width = figure.page.height = 100;
    require_ok(figure_admit(&figure, &(struct budget){.limit = UINT64_C(16) << 20}, &(uint64_t){0},
                            &cause));
    figure.page.width = figure.page.height = FIGURE_MAX_SIDE;
    ck_assert_int_eq(figure_admit(&figure, &small, &(uint64_t){0}, &cause), STATUS_LIMIT);
    ck_assert(strstr(cause.text, "16384x16384") && strstr(cause.text, "--memory"));
    figure.page.format = FIGURE_PDF;
    require_ok(figure_admit(&figure, &small, &(uint64_t){0}, &cause));
    figure.page.width++;
    ck_assert_int_eq(figure_admit(&figure, &ample, &(uint64_t){0}, &cause), STATUS_LIMIT);
    ck_assert(strstr(cause.text, "16384"));
    figure.page.width = 0;
    ck_assert_int_eq(figure_admit(&figure, &ample, &(uint64_t){0}, &cause), STATUS_INVALID);
}

#endif
