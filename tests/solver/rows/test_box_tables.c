#include "solver/answers/oracle.h"
#include "solver/rows/box_size.h"
#include "solver/rows/four/four_rows.h"
#include "solver/rows/many/many_rows.h"
#include "support/games/rows.h"
#include "support/solved.h"
#include "support/test.h"

static struct budget budget = {.limit = UINT64_C(1) << 30};

enum { TUNINGS = 2 };

/* The second has no vector code, the shortest steps, and batches so small that every row of a small
 * box gets a frame. */
static struct rows_tuning tuning_number(int number)
{
    return number == 0 ? rows_tuning_default(1)
                       : (struct rows_tuning){.threads = 1, .batch_bits = 8};
}

static struct box_table solved_box(const struct box_table_kind *kind, struct bar whole,
                                   int tuning_index)
{
    const struct rows_tuning tuning = tuning_number(tuning_index);
    struct box_table box = new_box(kind, &whole, &budget, &tuning);
    require_ok(grow_box_to(&box, whole.length[0]));
    return box;
}

static const struct {
    const struct box_table_kind *kind;
    struct bar whole;
} boxes[] = {
    {&four_row_table, {4, {70, 70, 70, 70}}},
    {&four_row_table, {4, {200, 130, 20, 9}}},
    {&four_row_table, {4, {140, 64, 64, 3}}},
    {&four_row_table, {2, {300, 300}}},
    {&many_row_table, {3, {150, 150, 150}}},
    {&many_row_table, {4, {68, 68, 50, 50}}},
    {&many_row_table, {4, {120, 90, 70, 2}}},
    {&many_row_table, {6, {19, 19, 19, 19, 19, 19}}},
    {&many_row_table, {10, {10, 10, 10, 10, 10, 10, 10, 10, 10, 10}}},
    {&many_row_table, {5, {200, 200, 5, 4, 3}}},
    {&many_row_table, {9, {40, 17, 13, 13, 8, 5, 3, 1, 1}}},
    {&many_row_table, {20, {5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5}}},
};

/* Each level is asked for alone, so that the table has to grow again and again. */
TEST_EACH(whole_boxes_agree_with_the_rules, COUNT_OF(boxes) * TUNINGS)
{
    const struct bar *whole = &boxes[turn / TUNINGS].whole;
    const struct rows_tuning tuning = tuning_number(turn % TUNINGS);
    struct box_table box = new_box(boxes[turn / TUNINGS].kind, whole, &budget, &tuning);
    struct small_bars *rules = solved_small_bars(*whole);
    struct bar bar = {.rows = whole->rows};
    int64_t count = 0;
    do {
        require(grow_box_to(&box, bar.length[0]) == STATUS_OK, "out of memory");
        require(box.kind->is_p(box.table, &bar) == small_bars_is_p(rules, &bar), "bar number %d",
                (int)count);
        count++;
    } while (next_bar(whole, &bar));
    ck_assert_double_eq_tol(box_positions(whole), (double)count, 0.01);

    struct random random = {1};
    for (int round = 0; round < 300; round++) {
        bar = random_bar_within(&random, whole);
        const struct verdict found = box_judge(&box, &bar),
                             expected = verdict_by_rules(rules, &bar);
        require_verdict(&bar, &found, &expected);
    }
    small_bars_free(rules);
    box.kind->free(box.table);
    ck_assert_uint_eq(budget.used, 0);
}

/* Counts P bars, and sums them in a way that does not depend on their order. */
struct tally {
    int64_t count;
    uint64_t sum;
};

static void add_to_tally(void *context, int64_t p, int64_t q, int64_t r)
{
    struct tally *tally = context;
    struct random mixer = {(uint64_t)(p << 40 | q << 20 | r)};
    tally->count++;
    tally->sum += (uint64_t)random_between(&mixer, 0, INT64_MAX - 1);
}

static struct tally tally_of(const struct box_table *box, int64_t s, struct level_span levels)
{
    struct tally tally = {0};
    box->kind->visit(box->table, &(struct bar){1, {s}}, levels, add_to_tally, &tally);
    return tally;
}

TEST_EACH(the_two_solvers_find_the_same_p_positions, 2)
{
    const struct bar whole = turn == 0 ? bar_full(4, 200) : (struct bar){4, {500, 500, 500, 20}};
    struct box_table four = solved_box(&four_row_table, whole, 0);
    struct box_table many = solved_box(&many_row_table, whole, 0);
    for (int64_t s = 0; s <= whole.length[3]; s++) {
        const struct level_span levels = {turn == 0 ? s / 2 : 430, whole.length[0] - s % 3};
        const struct tally found = tally_of(&four, s, levels), other = tally_of(&many, s, levels);
        require(found.count == other.count && found.sum == other.sum, "s = %d", (int)s);
        require(s > 0 || found.count > 0, "nothing was visited");
    }
    four.kind->free(four.table);
    many.kind->free(many.table);
}

TEST_EACH(without_a_fourth_row_they_agree_with_the_three_row_solver, 2)
{
    enum { LEVEL = 600 };
    const struct bar whole = {5, {LEVEL, LEVEL, LEVEL, 1, turn}}, top = bar_full(3, LEVEL);
    struct box_table box = solved_box(turn ? &many_row_table : &four_row_table, whole, 0);
    const struct table *table = solved_table((struct demand){LEVEL, LEVEL});
    struct tally expected = {0};
    for (int64_t level = 1; level <= LEVEL; level++)
        for (int64_t r = 0; r <= level; r++)
            if (table_pick(table, level, r) != TABLE_NONE)
                add_to_tally(&expected, level, table_pick(table, level, r), r);
    const struct tally found = tally_of(&box, 0, (struct level_span){1, LEVEL});
    ck_assert(found.count == expected.count && found.sum == expected.sum);

    struct random random = {2};
    for (int round = 0; round < 300; round++) {
        const struct bar bar = random_bar_within(&random, &top);
        const struct verdict verdict = box_judge(&box, &bar);
        const struct verdict of_oracle = oracle_ask(table, position_of_bar(&bar));
        require_verdict(&bar, &verdict, &of_oracle);
    }
    box.kind->free(box.table);
}

TEST(the_published_count_with_a_short_third_row)
{
    struct box_table box = solved_box(&four_row_table, (struct bar){4, {3000, 3000, 60, 60}}, 0);
    int64_t count = 0;
    for (int64_t s = 0; s <= 60; s++)
        count += tally_of(&box, s, (struct level_span){1, 3000}).count;
    ck_assert_int_eq(count, published_four_row_count(3000, 60));
    box.kind->free(box.table);
}

TEST(a_box_and_its_turn_give_the_same_verdicts)
{
    const struct bar whole = bar_full(4, 40);
    struct box_table wide = solved_box(&four_row_table, whole, 0);
    struct box_table tall = solved_box(&many_row_table, bar_full(40, 4), 0);
    tall.is_turned = true;
    struct random random = {3};
    for (int round = 0; round < 1000; round++) {
        const struct bar bar = random_bar_within(&random, &whole);
        const struct verdict found = box_judge(&tall, &bar), expected = box_judge(&wide, &bar);
        require_verdict(&bar, &found, &expected);
    }
    wide.kind->free(wide.table);
    tall.kind->free(tall.table);
}

TEST(the_share_done_rises_steadily)
{
    for (int many = 0; many < 2; many++) {
        const struct bar whole = many ? bar_full(6, 40) : bar_full(4, 250);
        struct rows_tuning tuning = rows_tuning_default(1);
        tuning.step_seconds = 0;
        struct box_table box =
            new_box(many ? &many_row_table : &four_row_table, &whole, &budget, &tuning);
        double share = 0;
        while (box.kind->solved_level(box.table) < whole.length[0]) {
            require(box.kind->advance(box.table, whole.length[0], NULL) == STATUS_OK, "failed");
            const double next = box.kind->share_done(box.table, whole.length[0]);
            require(next >= share && next < share + 0.1, "from %g to %g", share, next);
            share = next;
        }
        ck_assert(share == 1);
        box.kind->free(box.table);
    }
}

TEST_EACH(a_table_that_runs_out_of_memory_keeps_what_it_has, 12)
{
    const struct bar whole = turn % 2 ? bar_full(5, 90) : bar_full(4, 400);
    const struct box_table_kind *kind = turn % 2 ? &many_row_table : &four_row_table;
    const struct rows_tuning tuning = rows_tuning_default(1);
    struct budget small = {.limit = 150000 + 250000 * (uint64_t)(turn / 2)};
    struct box_table box = new_box(kind, &whole, &small, &tuning);
    enum status status = STATUS_OK;
    for (int64_t level = 1; status == STATUS_OK && level <= whole.length[0]; level++)
        status = grow_box_to(&box, level);
    ck_assert_int_eq(status, STATUS_LIMIT);

    const struct level_span levels = {1, kind->solved_level(box.table)};
    struct box_table roomy = solved_box(kind, bar_cut(&whole, levels.last + 1), 0);
    for (int64_t s = 0; s <= levels.last; s += 3)
        require(tally_of(&box, s, levels).sum == tally_of(&roomy, s, levels).sum, "s = %d", (int)s);
    kind->free(roomy.table);
    kind->free(box.table);
    ck_assert_uint_eq(small.used, 0);
}
