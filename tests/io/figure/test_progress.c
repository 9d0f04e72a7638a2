/* A figure tells how far it has come, and stops when cancelled. Work is counted, not timed. */
#include <stdlib.h>

#include "io/figure/figure.h"
#include "io/figure/figure_cost.h"
#include "io/figure/paper.h"
#include "support/solved.h"
#include "support/test.h"

/* An easel that draws nothing, and cancels at its `cancel_at`th dot. */
struct spy {
    struct errand errand;
    int dots, cancel_at, rises;
    double share;
};

static void note_share(struct spy *spy)
{
    const double share = spy->errand.share_done;
    require(share >= spy->share && share < 1, "from %g to %g", spy->share, share);
    spy->rises += share > spy->share;
    spy->share = share;
}

static void count_dot(void *surface, const struct shape *shape)
{
    (void)shape;
    struct spy *spy = surface;
    note_share(spy);
    if (++spy->dots == spy->cancel_at)
        spy->errand.is_cancelled = true;
}

static void skip_image(void *surface, const struct raster *raster)
{
    (void)raster;
    note_share(surface);
}

static void skip_clip(void *surface, const struct box *box)
{
    (void)surface, (void)box;
}

/* Returns the bytes that the sheet's caches gained: each column that is looked at adds some. */
static uint64_t draw_on_spy(struct spy *spy, int64_t k, int side)
{
    static const struct easel_kind kind = {count_dot, .image = skip_image, .clip = skip_clip};
    const struct figure figure = {.page = {FIGURE_PDF, .bare = true},
                                  view_spec_of((struct slice){SLICE_K, k})};
    struct sheet *sheet = solved_sheet(figure.view.slice);
    const struct budget *budget =
        knowledge_budget(solved_knowledge(question_of_position(&figure.view.game, figure.view.at)));
    const uint64_t before = budget->used;
    struct figure_layout layout;
    figure_lay_out(&figure, sheet, (struct easel){&kind, spy}, (struct box){0, 0, side, side},
                   &layout);
    const struct workload workload = figure_workload(&layout, &spy->errand);
    layout.plot.workload = &workload;
    require_ok(figure_draw(&layout));
    const uint64_t gained = budget->used - before;
    sheet_free(sheet);
    return gained;
}

TEST(dots_report_as_they_go_and_none_follows_a_cancel)
{
    struct spy whole = {0}, cut = {.cancel_at = 100};
    draw_on_spy(&whole, 80, 1000);
    ck_assert(whole.dots > 10000 && whole.rises > 9000);
    draw_on_spy(&cut, 80, 1000);
    ck_assert_int_eq(cut.dots, 100);
}

/* In the larger box every dot is sampled, and in the smaller they are averaged. */
TEST_EACH(an_image_reports_its_facts_and_once_cancelled_asks_for_none, 2)
{
    struct spy whole = {0}, cut = {.errand.is_cancelled = true};
    const uint64_t all = draw_on_spy(&whole, 900, turn ? 1000 : 200);
    ck_assert(all > 0 && whole.share > 0.1 && whole.share < 0.9);
    ck_assert_uint_eq(draw_on_spy(&cut, 900, turn ? 1000 : 200), 0);
    ck_assert_int_eq(cut.dots, 0);
}

#ifdef HAVE_CAIRO

enum { SIDE = 400 };

static struct spy painting;

/* Noise, which takes many bytes. */
static struct rgb count_pixel(const struct raster *raster, int x, int y)
{
    (void)raster;
    count_dot(&painting, NULL);
    const uint32_t noise = (uint32_t)(x * x * 977 + y * y * 131 + x * y) * UINT32_C(0x9E3779B1);
    return (struct rgb){(uint8_t)(noise >> 24), (uint8_t)(noise >> 16), (uint8_t)(noise >> 8)};
}

/* Returns the size of the file. */
static long write_noise(enum figure_format format, int cancel_at)
{
    painting = (struct spy){.cancel_at = cancel_at};
    const struct workload workload = {&painting.errand, {1, 1, 1}};
    char *bytes;
    size_t length;
    FILE *stream = open_memstream(&bytes, &length);
    struct easel easel;
    require_ok(paper_open(&(struct page_spec){format, SIDE, .height = SIDE}, "", stream, &workload,
                          &easel, NULL));
    easel_image(easel, &(struct raster){SIDE, SIDE, {0, 0, SIDE, SIDE}, .pixel = count_pixel});
    ck_assert_int_eq(paper_close(easel, NULL), cancel_at ? STATUS_CLOSED : STATUS_OK);
    fclose(stream);
    free(bytes);
    return (long)length;
}

TEST_EACH(paper_stops_within_a_row_and_writes_nothing_more, 3)
{
    const enum figure_format format = (enum figure_format)turn;
    ck_assert_int_gt(write_noise(format, 0), 100000);
    ck_assert(painting.rises == SIDE && painting.errand.share_done == 1);
    ck_assert_int_lt(write_noise(format, 10 * SIDE + 1), 100);
    ck_assert_int_eq(painting.dots, (intmax_t)11 * SIDE);
    ck_assert_int_lt(write_noise(format, SIDE * SIDE), 100);
}

TEST_EACH(a_figure_ends_with_all_done_or_says_that_it_was_cancelled, 3)
{
    const struct figure figure = {.page.format = (enum figure_format)turn,
                                  .view = view_spec_first()};
    struct sheet *sheet = solved_sheet(figure.view.slice);
    FILE *stream = fopen("/dev/null", "w");
    struct errand whole = {0}, cut = {.is_cancelled = true};
    require_ok(figure_write(&figure, sheet, stream, &whole, NULL));
    ck_assert_int_eq(figure_write(&figure, sheet, stream, &cut, NULL), STATUS_CLOSED);
    ck_assert(whole.share_done == 1 && cut.share_done == 0);
    fclose(stream);
    sheet_free(sheet);
}

#endif
