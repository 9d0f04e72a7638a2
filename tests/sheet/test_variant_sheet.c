#include <stdlib.h>

#include "base/number.h"
#include "game/guides.h"
#include "game/notation.h"
#include "sheet/engines/engines.h"
#include "support/games/variant_rules.h"
#include "support/rules.h"
#include "support/solved.h"
#include "support/test.h"

enum { MAX_SIDE = 80 };

static struct sheet *open_sheet(const struct game *game, struct slice slice)
{
    static const struct engine *const engines[] = {&variant_engine, NULL};
    static struct budget budget = {.limit = 1 << 28};
    static struct knowledge *knowledge;
    if (!knowledge)
        knowledge = knowledge_of_engines(engines, &budget, 1);
    const struct subject subject = {*game, .slice = slice};
    struct agenda agenda = {0};
    agenda_need_sheet(&agenda, &subject);
    struct sheet *sheet = NULL;
    struct cause cause;
    require(knowledge_solve(knowledge, &agenda, NULL, NULL, &cause) == STATUS_OK &&
                sheet_open(knowledge, &subject, &sheet, &cause) == STATUS_OK,
            "%s", cause.text);
    return sheet;
}

static unsigned sets_of(struct sheet *sheet, struct dot dot)
{
    const struct facts facts = sheet_facts_at(sheet, dot);
    return (unsigned)(facts.is_p << FEATURE_P | facts.hexagon << FEATURE_HEXAGON |
                      facts.donut << FEATURE_DONUT | (facts.trail_age > 0) << FEATURE_TRAIL |
                      facts.is_changed << FEATURE_CHANGED);
}

static int trail_age(const struct variant_rules *rules, const struct subject *subject,
                     struct position at)
{
    int64_t *coordinate = subject->slice.kind == SLICE_LEVEL ? &at.i : &at.k;
    for (int age = 1; age <= TRAIL_LENGTH && --*coordinate >= 0; age++)
        if (variant_rules_is_p(rules, &subject->game, at))
            return age;
    return 0;
}

static void check_dot(struct sheet *sheet, const struct variant_rules *rules, struct dot dot)
{
    const struct subject *subject = sheet_subject(sheet);
    const struct position at = slice_position(subject->slice, dot);
    const struct verdict found = sheet_verdict(sheet, dot),
                         expected = variant_rules_verdict(rules, &subject->game, at);
    require_same_verdict(&found, &expected, at);
    unsigned wins = 0;
    for (size_t bite = 0; bite < expected.bite_count; bite++)
        wins |= MOVE_BIT(variant_rules_move(at, expected.bites[bite]).type);
    const struct facts facts = sheet_facts_at(sheet, dot);
    require(facts.is_p == expected.is_p && facts.l == expected.l && facts.wins == wins &&
                facts.value == (expected.l ? expected.l : VALUE_NONE),
            "the outcome of %s", notation_position(at).text);
    require(facts.trail_age == trail_age(rules, subject, at) &&
                facts.hexagon == guide_is_hexagon(at) && facts.donut == guide_is_donut(at),
            "the trail or guides at %s", notation_position(at).text);
    require(!facts.is_unknown && facts.is_changed == (expected.is_p != rules_is_p(at)),
            "whether %s has changed", notation_position(at).text);
}

struct visits {
    struct slice slice;
    int64_t last_lane;
    int set;
    uint8_t sets[MAX_SIDE][MAX_SIDE];
};

static void note_visit(void *context, struct dot dot)
{
    struct visits *visits = context;
    const int64_t lane = slice_by_lane(visits->slice, dot).x, extent = slice_extent(visits->slice);
    require(slice_has(visits->slice, dot) && dot.x <= extent && dot.y <= extent &&
                lane >= visits->last_lane && !(visits->sets[dot.x][dot.y] >> visits->set & 1),
            "dot %d %d is visited out of turn", (int)dot.x, (int)dot.y);
    visits->last_lane = lane;
    visits->sets[dot.x][dot.y] |= (uint8_t)(1 << visits->set);
}

static void check_visits(struct sheet *sheet, struct dot_range range)
{
    const struct slice slice = sheet_slice(sheet);
    struct visits visits = {.slice = slice};
    for (; visits.set < FEATURE_COUNT; visits.set++, visits.last_lane = 0) {

        sheet_visit(sheet, (enum feature)visits.set, range, note_visit, &visits);
    }
    for (struct dot dot = {0, 0}; dot.y <= slice_extent(slice); dot.y++) {
        for (dot.x = 0; dot.x <= slice_extent(slice) && slice_has(slice, dot); dot.x++) {
            const bool within = dot.x >= range.low.x && dot.x <= range.high.x &&
                                dot.y >= range.low.y && dot.y <= range.high.y;
            require(visits.sets[dot.x][dot.y] == (within ? sets_of(sheet, dot) : 0),
                    "the visits to %s", notation_position(slice_position(slice, dot)).text);
        }
    }
}

/* Going on from P dot to P dot comes round after all of them. */
static void check_p_count(struct sheet *sheet, int64_t count)
{
    require(sheet_p_count(sheet) == count, "the count of P dots");
    struct dot first = {0, 0};
    require(sheet_next_p(sheet, first, +1, &first) == (count > 0), "the first P dot");
    struct dot dot = first;
    for (int64_t step = 1; step <= count; step++)
        require(sheet_next_p(sheet, dot, +1, &dot) && dot_equal(dot, first) == (step == count),
                "the next P dot");
}

static void check_sheet(const struct game *game, const struct variant_rules *rules,
                        struct slice slice)
{
    struct sheet *sheet = open_sheet(game, slice);
    const int64_t extent = slice_extent(slice), last = slice_last(slice);
    int64_t p_count = 0;
    for (struct dot dot = {0, 0}; dot.y <= extent; dot.y++) {
        for (dot.x = 0; dot.x <= extent && slice_has(slice, dot); dot.x++) {
            check_dot(sheet, rules, dot);
            p_count += variant_rules_is_p(rules, game, slice_position(slice, dot));
        }
    }
    check_p_count(sheet, p_count);
    check_visits(sheet, (struct dot_range){{0, 0}, {last, last}});
    check_visits(sheet, (struct dot_range){{extent / 8, extent / 5}, {extent / 4, extent / 2}});
    sheet_free(sheet);
}

TEST(level_sheets_of_random_variants_match_the_rules)
{
    for (int seed = 0; seed < 60; seed++) {
        const struct game game = random_variant(seed, 6 + seed % 20);
        struct variant_rules *rules = variant_rules_solve(&game, 32);
        for (int64_t level = 0; level <= 32; level++)
            check_sheet(&game, rules, (struct slice){SLICE_LEVEL, level});
        free(rules);
    }
}

TEST(k_sheets_of_random_variants_match_the_rules)
{
    for (int seed = 0; seed < 30; seed++) {
        const struct game game = random_variant(seed, 6 + 2 * seed);
        const int64_t last_k = seed < 2 ? 24 : 8;
        struct variant_rules *rules = variant_rules_solve(&game, 3 * last_k + 40);
        for (int64_t k = 0; k <= last_k; k++)
            check_sheet(&game, rules, (struct slice){SLICE_K, k});
        free(rules);
    }
}

TEST(sheets_with_a_pass_match_the_rules_before_it_and_after)
{
    struct game game = {.pass = PASS_UNUSED};
    for (int round = 0; round < 2; round++) {
        const struct game after = game_after_pass(&game);
        struct variant_rules *rules = variant_rules_solve(&game, 70);
        for (enum slice_kind kind = SLICE_LEVEL; kind <= SLICE_K; kind++) {
            const struct slice slice = {kind, kind == SLICE_K ? 10 : 70};
            check_sheet(&game, rules, slice);
            if (!game_is_plain(&after))
                check_sheet(&after, rules, slice);
        }
        free(rules);
        declare_rows(&game, false, 5, 5, 3);
    }
}

TEST(beyond_its_square_a_k_sheet_says_nothing)
{
    struct sheet *sheet =
        open_sheet(&(struct game){.pass = PASS_UNUSED}, (struct slice){SLICE_K, 5});
    const struct dot beyond[] = {{26, 0}, {0, 26}, {NUMBER_MAX, 3}, {NUMBER_MAX, NUMBER_MAX}};
    for (size_t at = 0; at < COUNT_OF(beyond); at++) {
        const struct facts facts = sheet_facts_at(sheet, beyond[at]);
        ck_assert(facts.is_unknown);
        ck_assert(facts.value == VALUE_NONE && !facts.wins && !sets_of(sheet, beyond[at]));
    }
    const struct verdict verdict = sheet_verdict(sheet, beyond[2]);
    ck_assert(!verdict.is_p && verdict.bite_count == 0);
    ck_assert_uint_eq(sheet_stripes(sheet, true, NUMBER_MAX), 0);
    sheet_free(sheet);
}

static void fail_if_visited(void *context, struct dot dot)
{
    (void)context;
    ck_abort_msg("dot %d %d has changed", (int)dot.x, (int)dot.y);
}

static void require_same_outline(struct sheet *sheet, struct sheet *plain)
{
    ck_assert_int_eq(sheet_p_count(sheet), sheet_p_count(plain));
    ck_assert_int_eq(sheet_scale(sheet).low, sheet_scale(plain).low);
    ck_assert_int_eq(sheet_scale(sheet).high, sheet_scale(plain).high);
    for (enum landmark landmark = LANDMARK_A; landmark < LANDMARK_COUNT; landmark++) {
        struct dot found = {0}, expected = {0};
        ck_assert(sheet_landmark(sheet, landmark, &found) ==
                  sheet_landmark(plain, landmark, &expected));
        ck_assert(dot_equal(found, expected));
    }
    for (int64_t line = 0; line <= slice_extent(sheet_slice(sheet)); line++)
        require(sheet_stripes(sheet, true, line) == sheet_stripes(plain, true, line) &&
                    sheet_stripes(sheet, false, line) == sheet_stripes(plain, false, line),
                "the stripes of line %d", (int)line);
}

static const struct slice large_slices[] = {
    {SLICE_LEVEL, 3}, {SLICE_LEVEL, 243}, {SLICE_LEVEL, 1000}, {SLICE_K, 120}, {SLICE_K, 402}};

TEST_EACH(declaring_what_is_so_leaves_the_plain_sheet, COUNT_OF(large_slices))
{
    const struct slice slice = large_slices[turn];
    const int64_t extent = slice_extent(slice);
    struct game game = {0};
    declare_rows(&game, true, 180, 111, 100);
    declare_rows(&game, false, 177, 111, 100);
    struct sheet *sheet = open_sheet(&game, slice);
    struct sheet *plain = solved_sheet(slice);
    require_same_outline(sheet, plain);
    for (struct dot dot = {0, 0}; dot.y <= extent; dot.y++) {
        for (dot.x = 0; dot.x <= extent && slice_has(slice, dot); dot.x++) {
            const struct facts a = sheet_facts_at(sheet, dot), b = sheet_facts_at(plain, dot);
            require(a.is_p == b.is_p && a.l == b.l && a.wins == b.wins &&
                        a.trail_age == b.trail_age,
                    "the facts of %s", notation_position(slice_position(slice, dot)).text);
        }
    }
    sheet_visit(sheet, FEATURE_CHANGED, (struct dot_range){{0, 0}, {extent, extent}},
                fail_if_visited, NULL);
    sheet_free(plain);
    sheet_free(sheet);
}

TEST(a_declared_dot_is_no_landmark)
{
    struct game game = {0};
    declare_rows(&game, true, 200, 10, 5);
    struct sheet *sheet = open_sheet(&game, (struct slice){SLICE_LEVEL, 200});
    struct dot corner;
    ck_assert(sheet_landmark(sheet, LANDMARK_C, &corner));
    ck_assert(corner.x < 100 && sheet_facts_at(sheet, corner).is_p);
    sheet_free(sheet);
}
