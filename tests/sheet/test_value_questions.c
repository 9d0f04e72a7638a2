/* Grundy values and lengths as the commands ask for them. */

#include <string.h>

#include "base/number.h"
#include "base/random.h"
#include "support/test.h"
#include "support/values/solved_values.h"
#include "support/values/value_rules.h"

static const enum quantity quantities[] = {QUANTITY_GRUNDY, QUANTITY_LENGTH};

static struct budget budget = {.limit = UINT64_C(1) << 30};

static enum status solve(struct knowledge *knowledge, struct question question, struct cause *cause)
{
    return knowledge_solve(knowledge, &(struct agenda){1, 1, {question}}, NULL, NULL, cause);
}

static void finish(struct knowledge *knowledge)
{
    knowledge_free(knowledge);
    ck_assert_uint_eq(budget.used, 0);
}

TEST(the_smallest_bars)
{
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    const struct question unasked =
        value_question(QUANTITY_LENGTH, SCOPE_POSITION, (struct position){0, 0, 8});
    ck_assert_int_eq(knowledge_value(knowledge, &unasked), VALUE_NONE);
    for (size_t at = 0; at < COUNT_OF(quantities); at++) {
        ck_assert_int_eq(asked_value(knowledge, quantities[at], (struct position){0}), VALUE_NONE);
        ck_assert_int_eq(asked_value(knowledge, quantities[at], (struct position){1, 0, 0}), 0);
    }
    ck_assert_int_eq(asked_value(knowledge, QUANTITY_GRUNDY, (struct position){0, 0, 5}), 11);
    ck_assert_int_eq(asked_value(knowledge, QUANTITY_LENGTH, (struct position){0, 0, 8}), 15);
    finish(knowledge);
}

static void require_refusal(struct question question, enum status status, const char *words)
{
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    struct cause cause;
    ck_assert_int_eq(solve(knowledge, question, &cause), status);
    require(strstr(cause.text, words), "\"%s\" lacks \"%s\"", cause.text, words);
    ck_assert_uint_eq(budget.used, 0);
    knowledge_free(knowledge);
}

static struct question sheet_question(enum quantity quantity, enum slice_kind kind, int64_t index)
{
    return question_of_subject(&(struct subject){.slice = {kind, index}, .quantity = quantity});
}

TEST(too_much_is_refused_with_the_figure)
{
    require_refusal(sheet_question(QUANTITY_GRUNDY, SLICE_LEVEL, 5000), STATUS_LIMIT,
                    "level 5,000 with Grundy values needs about ");
    require_refusal(sheet_question(QUANTITY_GRUNDY, SLICE_K, 3000), STATUS_LIMIT,
                    "k = 3,000 with Grundy values needs about ");
    require_refusal(sheet_question(QUANTITY_LENGTH, SLICE_LEVEL, 28000), STATUS_LIMIT,
                    "level 28,000 with game lengths needs about ");
    require_refusal(sheet_question(QUANTITY_GRUNDY, SLICE_LEVEL, 21846), STATUS_LIMIT,
                    "up to 65,535 squares, and this needs one of 65,538");
    require_refusal(sheet_question(QUANTITY_LENGTH, SLICE_K, 10000), STATUS_LIMIT,
                    "up to level 28,000, and this needs level 30,040");
    static const struct position huge[] = {
        {NUMBER_MAX, 0, 0}, {0, NUMBER_MAX, 1}, {NUMBER_MAX, NUMBER_MAX, NUMBER_MAX}};
    for (size_t at = 0; at < COUNT_OF(quantities); at++) {
        for (size_t which = 0; which < COUNT_OF(huge); which++)
            require_refusal(value_question(quantities[at], SCOPE_POSITION, huge[which]),
                            STATUS_LIMIT, ",000,000,00");
        require_refusal(sheet_question(quantities[at], SLICE_K, NUMBER_MAX), STATUS_LIMIT,
                        ",000,000,0");
        require_refusal((struct question){.quantity = quantities[at], .bar = {4, {4, 3, 2, 1}}},
                        STATUS_INVALID, "no solver");
    }
}

/* The whole of its level would take gigabytes. With one row of squares every move leaves another
 * value; with two, the loser can keep to one square a move. */
TEST(a_query_solves_only_what_lies_under_it)
{
    budget.limit = 16 << 20;
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    ck_assert_int_eq(asked_value(knowledge, QUANTITY_GRUNDY, (struct position){9000, 0, 0}), 8999);
    ck_assert_int_eq(asked_value(knowledge, QUANTITY_LENGTH, (struct position){1, 20000, 0}),
                     40000);
    finish(knowledge);
}

TEST(a_full_bar_keeps_only_the_full_bars_under_it)
{
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    ck_assert_int_eq(asked_value(knowledge, QUANTITY_GRUNDY, (struct position){0, 0, 142}), 307);
    for (int64_t level = 60; level > 0; level--) {
        const struct position bar = {0, 0, level};
        const struct question question = value_question(QUANTITY_GRUNDY, SCOPE_POSITION, bar);
        require_value(QUANTITY_GRUNDY, bar, knowledge_value(knowledge, &question));
    }
    require_ok(knowledge_plan(knowledge, &(struct agenda){0}, NULL));
    ck_assert_uint_lt(budget.used, 50000);
    finish(knowledge);
}

TEST_EACH(play_knows_all_that_can_be_left, COUNT_OF(quantities))
{
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    require_ok(solve(knowledge,
                     value_question(quantities[turn], SCOPE_PLAY, position_of_rows(510, 20, 18)),
                     NULL));
    for (int r = 18; r >= 0; r--) {
        for (int q = 20; q >= r; q--) {
            for (int p = 510; p >= q; p -= 7) {
                const struct position at = position_of_rows(p, q, r);
                const struct question question =
                    value_question(quantities[turn], SCOPE_POSITION, at);
                require_value(quantities[turn], at, knowledge_value(knowledge, &question));
            }
        }
    }
    finish(knowledge);
}

enum file_order { ANY_ORDER, RISING, FALLING, THIN_AND_THICK, FILE_ORDERS };
enum { FILE_LINES = 3000 };

static struct position file_line(enum file_order order, int line, struct random *random)
{
    const int levels[] = {random_below(random, 300), line / 10, 299 - line / 10,
                          random_below(random, line % 2 ? 2000 : 200)};
    const int p = levels[order], q = random_below(random, (p > 300 ? 30 : p) + 1);
    return position_of_rows(p, q, random_below(random, q + 1));
}

TEST_EACH(a_file_of_queries_takes_few_tables_in_any_order, FILE_ORDERS)
{
    struct knowledge *knowledge = counting_knowledge(&budget);
    struct random random = {(uint64_t)turn};
    for (int line = 0; line < FILE_LINES; line++) {
        const struct position at = file_line((enum file_order)turn, line, &random);
        const int64_t grundy = asked_value(knowledge, QUANTITY_GRUNDY, at);
        const int64_t length = asked_value(knowledge, QUANTITY_LENGTH, at);
        require((grundy == 0) == (length % 2 == 0), "on line %d", line);
        if (position_level(at) <= 80) {
            require_value(QUANTITY_GRUNDY, at, grundy);
            require_value(QUANTITY_LENGTH, at, length);
        }
    }
    ck_assert_int_lt(tables_opened(), 20);
    finish(knowledge);
}

static bool count_to_100(void *count, struct position at, int64_t value)
{
    require_value(QUANTITY_GRUNDY, at, value);
    return ++*(int *)count < 100;
}

static bool give_up(void *count, struct headway headway)
{
    (void)count;
    ck_assert_double_lt(headway.share, 1);
    return false;
}

TEST(a_listing_of_low_values_needs_memory_for_only_a_few_levels)
{
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    const struct question question =
        value_question(QUANTITY_GRUNDY, SCOPE_PLAY, (struct position){0, 0, 5000});
    double bytes;
    require_ok(knowledge_listing_bytes(
        knowledge, &question, &(struct value_listing){.low = 100, .high = 110}, &bytes, NULL));
    ck_assert_double_lt(bytes, 300e6);
    finish(knowledge);
}

TEST(a_listing_can_be_stopped_and_refused)
{
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    struct question question =
        value_question(QUANTITY_GRUNDY, SCOPE_POSITION, (struct position){0, 0, 400});
    int count = 0;
    struct value_listing listing = {5, 9, &count, .visit = count_to_100};
    require_ok(knowledge_list(knowledge, &question, &listing, NULL));
    listing.watch = give_up;
    require_ok(knowledge_list(knowledge, &question, &listing, NULL));
    ck_assert_int_eq(count, 100);
    ck_assert_uint_eq(budget.used, 0);

    double bytes;
    struct cause cause;
    require_ok(knowledge_listing_bytes(knowledge, &question, &listing, &bytes, NULL));
    budget.limit = (uint64_t)bytes;
    require_ok(knowledge_list(knowledge, &question, &listing, NULL));
    budget.limit--;
    ck_assert_int_eq(knowledge_list(knowledge, &question, &listing, &cause), STATUS_LIMIT);
    ck_assert_ptr_nonnull(strstr(cause.text, "level 400 with Grundy values needs about"));
    question.quantity = QUANTITY_LENGTH;
    ck_assert_int_eq(knowledge_list(knowledge, &question, &listing, NULL), STATUS_INVALID);
    finish(knowledge);
}
