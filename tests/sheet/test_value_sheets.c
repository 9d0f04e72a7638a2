/* Sheets of Grundy values and lengths as the explorer uses them. */

#include "base/number.h"
#include "sheet/worker.h"
#include "support/test.h"
#include "support/values/solved_values.h"
#include "support/values/value_rules.h"

enum { LOOKAHEAD = 128 };

static const struct subject subjects[] = {
    {.slice = {SLICE_LEVEL, 90}, .quantity = QUANTITY_GRUNDY},
    {.slice = {SLICE_K, 17}, .quantity = QUANTITY_GRUNDY},
    {.slice = {SLICE_LEVEL, 90}, .quantity = QUANTITY_LENGTH},
    {.slice = {SLICE_K, 17}, .quantity = QUANTITY_LENGTH},
};

static struct budget budget = {.limit = UINT64_C(1) << 30};

static struct subject at_index(struct subject subject, int64_t index)
{
    subject.slice.index = index;
    return subject;
}

static struct agenda needs_of(const struct subject *subject)
{
    struct agenda agenda = {0};
    agenda_need_sheet(&agenda, subject);
    return agenda;
}

static struct sheet *open_sheet(struct knowledge *knowledge, const struct subject *subject)
{
    struct sheet *sheet = NULL;
    struct cause cause;
    require(sheet_can_open(knowledge, subject), "it cannot open");
    require(sheet_open(knowledge, subject, &sheet, &cause) == STATUS_OK, "%s", cause.text);
    return sheet;
}

static struct sheet *solve_sheet(struct knowledge *knowledge, struct subject subject)
{
    const struct agenda agenda = needs_of(&subject);
    struct cause cause;
    require(knowledge_solve(knowledge, &agenda, NULL, NULL, &cause) == STATUS_OK, "%s", cause.text);
    return open_sheet(knowledge, &subject);
}

/* Solves the outcomes, and only plans the values. */
static struct sheet *open_unsolved(struct knowledge *knowledge, struct subject subject)
{
    sheet_free(solve_sheet(knowledge, (struct subject){.slice = subject.slice}));
    ck_assert(!sheet_can_open(knowledge, &subject));
    const struct agenda agenda = needs_of(&subject);
    require_ok(knowledge_plan(knowledge, &agenda, NULL));
    return open_sheet(knowledge, &subject);
}

static void finish(struct knowledge *knowledge, struct sheet *sheet)
{
    sheet_free(sheet);
    knowledge_free(knowledge);
    ck_assert_uint_eq(budget.used, 0);
}

struct survey {
    int64_t known, low, high;
};

/* Every value that is known must agree with the outcome, and with the rules where they reach. */
static struct survey survey(struct sheet *sheet)
{
    const struct subject *subject = sheet_subject(sheet);
    const int64_t extent = slice_extent(subject->slice);
    struct survey found = {.low = INT64_MAX};
    for (struct dot dot = {extent, extent}; dot.y >= 0;
         dot = dot.x ? (struct dot){dot.x - 1, dot.y} : (struct dot){extent, dot.y - 1}) {
        const struct facts facts = slice_has(subject->slice, dot)
                                       ? sheet_facts_at(sheet, dot)
                                       : (struct facts){.value = VALUE_NONE};
        if (facts.value == VALUE_NONE)
            continue;
        const struct position at = slice_position(subject->slice, dot);
        require(facts.is_p ==
                    ((subject->quantity == QUANTITY_GRUNDY ? facts.value : facts.value % 2) == 0),
                "at %d, %d", (int)dot.x, (int)dot.y);
        if (position_level(at) < 100)
            require_value(subject->quantity, at, facts.value);
        found = (struct survey){found.known + 1, min_i64(found.low, facts.value),
                                max_i64(found.high, facts.value)};
    }
    return found;
}

static void require_whole(struct sheet *sheet)
{
    const int64_t empty_bars = sheet_slice(sheet).index == 0;
    ck_assert(sheet_is_whole(sheet));
    ck_assert_int_eq(survey(sheet).known, sheet_dot_count(sheet) - empty_bars);
}

TEST_EACH(whole_sheets_follow_the_rules_and_have_their_scale, COUNT_OF(subjects))
{
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    for (int64_t index = 0; index < 17; index += 5) {
        struct sheet *sheet = solve_sheet(knowledge, at_index(subjects[turn], index));
        require_whole(sheet);
        sheet_free(sheet);
    }
    struct sheet *sheet = solve_sheet(knowledge, subjects[turn]);
    require_whole(sheet);
    const struct value_scale scale = sheet_scale(sheet);
    const struct survey found = survey(sheet);
    if (subjects[turn].slice.kind == SLICE_LEVEL) {
        ck_assert_int_eq(scale.low, 0);
        ck_assert_int_eq(scale.high, subjects[turn].quantity == QUANTITY_GRUNDY ? 198 : 207);
    } else {
        ck_assert(scale.low == found.low && scale.high == found.high && !scale.open_ended);
        ck_assert_int_eq(sheet_facts_at(sheet, (struct dot){38, 0}).value, VALUE_NONE);
        ck_assert_int_eq(sheet_facts_at(sheet, (struct dot){0, NUMBER_MAX}).value, VALUE_NONE);
    }
    finish(knowledge, sheet);
}

/* The least memory in which a sheet is admitted. */
static uint64_t least_memory(struct subject subject)
{
    const struct agenda agenda = needs_of(&subject);
    struct budget trial = {.limit = budget.limit};
    struct knowledge *knowledge = knowledge_new(&trial, 0);
    for (uint64_t bit = trial.limit / 2; bit > 0; bit /= 2) {
        trial.limit -= bit;
        if (knowledge_admit(knowledge, &agenda, 0, NULL, NULL) != STATUS_OK)
            trial.limit += bit;
    }
    knowledge_free(knowledge);
    return trial.limit;
}

TEST_EACH(an_admitted_sheet_opens_with_not_a_byte_to_spare, COUNT_OF(subjects))
{
    const struct subject subject = at_index(subjects[turn], 3 * subjects[turn].slice.index);
    budget.limit = least_memory(subject);
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    struct sheet *sheet = solve_sheet(knowledge, subject);
    require_whole(sheet);
    finish(knowledge, sheet);
}

static void do_nothing(void *context)
{
    (void)context;
}

TEST_EACH(a_sheet_can_be_read_while_another_thread_solves_it, COUNT_OF(subjects))
{
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    struct sheet *sheet =
        open_unsolved(knowledge, at_index(subjects[turn], 4 * subjects[turn].slice.index + 50));
    const int64_t first_edition = sheet_edition(sheet);
    ck_assert(!sheet_is_whole(sheet));
    ck_assert_int_eq(survey(sheet).known, 0);

    struct worker *worker;
    require_ok(worker_start(knowledge, do_nothing, NULL, &worker, NULL));
    for (int64_t known = 0; !sheet_is_whole(sheet);) {
        const int64_t now = survey(sheet).known;
        require(now >= known, "values have been forgotten");
        known = now;
    }
    worker_stop(worker);
    ck_assert_int_ne(sheet_edition(sheet), first_edition);
    require_whole(sheet);
    const struct survey found = survey(sheet);
    ck_assert_int_ge(sheet_scale(sheet).high, found.high * 9 / 10);
    finish(knowledge, sheet);
}

TEST(an_open_sheet_becomes_whole_though_another_table_has_its_values)
{
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    struct sheet *sheet = open_unsolved(knowledge, subjects[0]);
    const struct agenda play = {
        1, 1, {value_question(QUANTITY_GRUNDY, SCOPE_PLAY, (struct position){0, 0, 120})}};
    require_ok(knowledge_solve(knowledge, &play, NULL, NULL, NULL));
    ck_assert(!sheet_is_whole(sheet));
    const struct agenda needs = needs_of(&subjects[0]);
    require_ok(knowledge_plan(knowledge, &needs, NULL));
    while (knowledge_step(knowledge) != STEP_IDLE)
        continue;
    require_whole(sheet);
    finish(knowledge, sheet);
}

TEST(a_small_sheet_does_not_wait_for_a_large_one_that_was_given_up)
{
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    const struct agenda play = {
        1, 1, {value_question(QUANTITY_GRUNDY, SCOPE_PLAY, (struct position){0, 0, 1000})}};
    require_ok(knowledge_plan(knowledge, &play, NULL));
    struct sheet *sheet = solve_sheet(knowledge, subjects[0]);
    ck_assert_uint_lt(budget.used, 20000000);
    finish(knowledge, sheet);
}

static const struct walk {
    enum slice_kind kind;
    int64_t from, to;
    bool has_wishes, is_short_of_memory;
    int most_tables;
} walks[] = {
    {SLICE_LEVEL, 100, 300, .most_tables = 6},
    {SLICE_LEVEL, 100, 200, .has_wishes = true, .most_tables = 4},
    {SLICE_LEVEL, 420, 0, .most_tables = 2},
    {SLICE_K, 20, 100, .most_tables = 5},
    {SLICE_LEVEL, 150, 320, .is_short_of_memory = true, .most_tables = 12},
    {SLICE_LEVEL, 320, 0, .is_short_of_memory = true, .most_tables = 12},
    {SLICE_LEVEL, 150, 250, .has_wishes = true, .is_short_of_memory = true, .most_tables = 25},
};

/* As the explorer steps: the sheet on the screen stays open and needed until the next is there. */
TEST_EACH(stepping_seldom_solves_and_keeps_what_is_shown, COUNT_OF(walks))
{
    const struct walk *walk = &walks[turn];
    struct subject shown = {.slice = {walk->kind, walk->from}, .quantity = QUANTITY_GRUNDY};
    if (walk->is_short_of_memory)
        budget.limit = 2 * least_memory(at_index(shown, 320));
    struct knowledge *knowledge = counting_knowledge(&budget);
    struct sheet *sheet = solve_sheet(knowledge, shown);
    while (shown.slice.index != walk->to) {
        const int64_t index = shown.slice.index;
        const struct subject next = at_index(shown, index + (walk->to > index ? 1 : -1));
        const struct subject far = at_index(shown, index + LOOKAHEAD);
        struct agenda agenda = needs_of(&shown);
        agenda_need_sheet(&agenda, &next);
        if (walk->has_wishes)
            agenda_wish(&agenda, question_of_subject(&far));
        struct cause cause;
        require(knowledge_plan(knowledge, &agenda, &cause) == STATUS_OK, "%d: %s", (int)index,
                cause.text);
        while (knowledge_step(knowledge) != STEP_IDLE)
            continue;
        if (index % 50 == 0)
            require_whole(sheet);
        sheet_free(sheet);
        shown = next;
        sheet = open_sheet(knowledge, &shown);
    }
    ck_assert_int_le(tables_opened(), walk->most_tables);
    finish(knowledge, sheet);
}

TEST(a_wish_keeps_no_level_twice)
{
    const struct subject shown = at_index(subjects[0], 300), far = at_index(shown, 300 + LOOKAHEAD);
    struct knowledge *knowledge = knowledge_new(&budget, 0);
    struct agenda agenda = {2, 1, {question_of_subject(&shown), question_of_subject(&far)}};
    require_ok(knowledge_plan(knowledge, &agenda, NULL));
    while (knowledge_step(knowledge) != STEP_IDLE)
        continue;
    for (int64_t level = 0; level <= far.slice.index; level++) {
        const struct subject subject = at_index(shown, level);
        const struct question question = question_of_subject(&subject);
        require(knowledge_meets(knowledge, &question), "level %d is not kept", (int)level);
    }
    require_ok(knowledge_plan(knowledge, &(struct agenda){0}, NULL));
    const struct grundy_window all = {.box = {431, 431, 431}};
    ck_assert_double_lt((double)budget.used, 1.01 * grundy_table_kept_bytes(all));
    finish(knowledge, NULL);
}
