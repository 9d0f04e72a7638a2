/* These are short, because they also run under ThreadSanitizer. */
#include <pthread.h>

#include "solver/rows/four/four_rows.h"
#include "solver/rows/shelf.h"
#include "support/games/rows.h"
#include "support/test.h"

static struct budget budget = {.limit = UINT64_C(1) << 30};

/* Two threads whatever the machine has, and steps short enough that they often change places. */
static struct rows_tuning threaded_tuning(void)
{
    struct rows_tuning tuning = rows_tuning_default(1);
    tuning.threads = 2;
    tuning.step_seconds = 0.0005;
    return tuning;
}

static void add_count(void *total, const struct level_report *report)
{
    *(int64_t *)total += report->p_count;
}

TEST(two_passes_at_once_give_the_published_count)
{
    const struct rows_tuning tuning = threaded_tuning();
    const struct bar whole = bar_full(4, 500);
    int64_t total = 0;
    void *stream;
    require_ok(four_row_stream.open(&whole, &(struct level_listener){&total, add_count, NULL},
                                    &budget, &tuning, &stream, NULL));
    while (four_row_stream.reported_level(stream) < 500)
        require(four_row_stream.advance(stream, NULL) == STATUS_OK, "out of memory");
    four_row_stream.free(stream);
    ck_assert_int_eq(total, published_four_row_count(500, 500));
}

struct job {
    struct shelf *shelf;
    struct bar whole;
    atomic_bool is_done;
};

/* The bar grows in level and sideways, so the shelf both grows boxes and adds them. */
static void *solve_growing_bars(void *context)
{
    struct job *job = context;
    bool is_well = true;
    for (int part = 1; part <= 4; part++) {
        struct bar bar = bar_cut(&job->whole, job->whole.length[0] * part / 4);
        bar.length[bar.rows - 1] = bar.length[bar.rows - 1] * part / 4;
        const struct shelf_need need = {.bar = &bar};
        while (is_well && !shelf_find(job->shelf, need))
            is_well =
                shelf_advance(job->shelf, need, NULL) == STATUS_OK && !shelf_is_closed(job->shelf);
    }
    job->is_done = true;
    return is_well ? job : NULL;
}

TEST_EACH(a_reader_sees_only_what_is_right_while_a_shelf_grows, 2)
{
    const struct rows_tuning tuning = threaded_tuning(), alone = rows_tuning_default(1);
    struct job job = {shelf_new(&budget, &tuning), turn ? bar_full(6, 44) : bar_full(4, 400),
                      false};
    struct box_table truth = new_box(box_kind_for(&job.whole), &job.whole, &budget, &alone);
    require_ok(grow_box_to(&truth, job.whole.length[0]));

    pthread_t writer;
    ck_assert_int_eq(pthread_create(&writer, NULL, solve_growing_bars, &job), 0);
    struct random random = {1};
    for (int rounds_after = 0; rounds_after < 20; rounds_after += job.is_done) {
        const struct bar bar = random_bar_within(&random, &job.whole);
        const struct shelf_need need = {.bar = &bar};
        const double share = shelf_headway(job.shelf, need).share;
        require(share >= 0 && share <= 1, "a share of %g", share);
        const struct box_table *box = shelf_find(job.shelf, need);
        if (!box)
            continue;
        const struct verdict found = box_judge(box, &bar), expected = box_judge(&truth, &bar);
        require_verdict(&bar, &found, &expected);
    }
    void *result;
    pthread_join(writer, &result);
    ck_assert_ptr_nonnull(result);
    truth.kind->free(truth.table);
    shelf_free(job.shelf);
}
