#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/number.h"
#include "solver/variants/variant_sweep.h"
#include "support/games/variant_rules.h"
#include "support/rules.h"
#include "support/solved.h"
#include "support/test.h"

/* All that a sweep has reported. */
struct log {
    struct buffer positions, moved, openings; /* of struct position, and struct opening */
    int64_t level, p_count;
    uint64_t peak_bytes;
};

struct opening {
    int64_t level, type;
    struct position to;
};

static void log_level(void *context, const struct level_summary *summary)
{
    struct log *log = context;
    require(summary->level == ++log->level, "level %d is out of turn", (int)summary->level);
    log->p_count += summary->p_count;
    for (size_t at = 0; at < summary->opening_count; at++) {
        const struct opening opening = {log->level, summary->openings[at].type,
                                        summary->openings[at].to};
        buffer_append(&log->openings, &opening, sizeof opening);
    }
}

static void log_positions(void *log, const struct position *positions, size_t count)
{
    buffer_append(&((struct log *)log)->positions, positions, count * sizeof *positions);
}

static void log_moved(void *log, const struct position *positions, size_t count)
{
    buffer_append(&((struct log *)log)->moved, positions, count * sizeof *positions);
}

static struct variant_sweep_options options_of(struct game game, struct demand demand,
                                               struct budget *budget, struct log *log)
{
    return (struct variant_sweep_options){
        game, demand, budget, {log, log_level, .positions = log_positions}, log_moved};
}

static void run(const struct variant_sweep_options *options, struct log *log)
{
    struct variant_sweep *sweep;
    require_ok(variant_sweep_new(options, &sweep, NULL));
    while (variant_sweep_level(sweep) < options->demand.level) {
        require(variant_sweep_advance(sweep, EVERY_LEVEL, NULL) == STATUS_OK, "out of memory");
        if (options->budget->used > log->peak_bytes)
            log->peak_bytes = options->budget->used;
    }
    variant_sweep_free(sweep);
    ck_assert_uint_eq(options->budget->used, 0);
    ck_assert_double_le((double)log->peak_bytes, variant_sweep_bytes(options));
}

static struct log swept(struct game game, int64_t level, int64_t k)
{
    struct log log = {0};
    struct budget budget = {.limit = UINT64_MAX};
    const struct variant_sweep_options options =
        options_of(game, (struct demand){level, k}, &budget, &log);
    run(&options, &log);
    return log;
}

static void log_free(struct log *log)
{
    buffer_free(&log->positions);
    buffer_free(&log->moved);
    buffer_free(&log->openings);
}

static bool same_bytes(const struct buffer *a, const struct buffer *b)
{
    return a->length == b->length && (a->length == 0 || !memcmp(a->bytes, b->bytes, a->length));
}

/* Frees both. */
static void require_same_logs(struct log found, struct log expected)
{
    require(same_bytes(&found.positions, &expected.positions), "the positions differ");
    require(same_bytes(&found.moved, &expected.moved), "the moved positions differ");
    require(same_bytes(&found.openings, &expected.openings), "the openings differ");
    require(found.p_count == expected.p_count, "the counts differ");
    log_free(&found);
    log_free(&expected);
}

static void log_by_rules(struct log *log, const struct variant_rules *rules,
                         const struct game *game, int64_t n, int64_t k)
{
    for (int64_t r = 0; r <= min_i64(n, k); r++) {
        for (int64_t q = r; q <= n; q++) {
            const struct position at = position_of_rows(n, q, r);
            const bool is_p = variant_rules_is_p(rules, game, at);
            log->p_count += is_p;
            log_positions(log, &at, is_p);
            log_moved(log, &at, is_p && !rules_is_p(at));
        }
    }
    const struct position full_bar = {0, 0, n};
    const struct verdict verdict = variant_rules_verdict(rules, game, full_bar);
    for (enum move_type type = MOVE_PASS; type <= MOVE_6; type++) {
        for (size_t at = 0; at < verdict.bite_count; at++) {
            const struct move move = variant_rules_move(full_bar, verdict.bites[at]);
            if (move.type == type && move.to.k <= k)
                buffer_append(&log->openings, &(struct opening){n, type, move.to},
                              sizeof(struct opening));
        }
    }
}

static void check_against_rules(struct game game, int64_t level, int64_t k)
{
    struct variant_rules *rules = variant_rules_solve(&game, level);
    struct log expected = {0};
    for (int64_t n = 1; n <= level; n++)
        log_by_rules(&expected, rules, &game, n, k);
    require_same_logs(swept(game, level, k), expected);
    free(rules);
}

TEST(random_variants_match_the_rules)
{
    for (int seed = 0; seed < 400; seed++)
        check_against_rules(random_variant(seed, 4 + seed % 25), 32, 32);
}

TEST(some_of_those_have_full_bars_won_by_the_pass_and_by_move_6)
{
    bool has_type[MOVE_6 + 1] = {0};
    for (int seed = 0; seed < 400; seed++) {
        struct log log = swept(random_variant(seed, 4 + seed % 25), 32, 32);
        const struct opening *openings = (const void *)log.openings.bytes;
        for (size_t at = 0; at < log.openings.length / sizeof *openings; at++)
            has_type[openings[at].type] = true;
        log_free(&log);
    }
    ck_assert(has_type[MOVE_PASS] && has_type[MOVE_6]);
}

TEST(levels_of_several_words_match_the_rules)
{
    for (int seed = 0; seed < 6; seed++)
        check_against_rules(random_variant(seed, 135), 140, 140);
}

TEST(the_low_rows_alone_match_the_rules)
{
    for (int seed = 0; seed < 40; seed++)
        check_against_rules(random_variant(seed, 30), 70, seed / 2);
}

TEST(the_pass_game_has_its_known_positions)
{
    static const int64_t first[][3] = {{1, 0, 0}, {2, 2, 0}, {2, 1, 1},
                                       {3, 1, 0}, {3, 2, 1}, {3, 3, 2}};
    struct log log = swept((struct game){.pass = PASS_UNUSED}, 1000, 1000);
    const struct position *positions = (const void *)log.positions.bytes;
    for (size_t at = 0; at < COUNT_OF(first); at++)
        ck_assert(position_equal(positions[at],
                                 position_of_rows(first[at][0], first[at][1], first[at][2])));
    ck_assert_int_eq(log.p_count, 172382);
    log_free(&log);
}

TEST(with_nothing_declared_it_finds_what_the_main_sweep_does)
{
    const struct demand demand = {1500, 1500};
    struct log expected = {0};
    struct budget budget = {.limit = UINT64_MAX};
    struct sweep *sweep;
    require_ok(sweep_new(
        &(struct sweep_options){&budget, 1, {&expected, log_level, .positions = log_positions}},
        &sweep, NULL));
    while (!sweep_meets(sweep, demand))
        require_ok(sweep_advance(sweep, demand, NULL));
    sweep_free(sweep);
    require_same_logs(swept((struct game){0}, demand.level, demand.k), expected);
}

TEST_EACH(declaring_a_position_to_be_what_it_is_changes_nothing, 4)
{
    enum { LEVEL = 400 };
    struct game game = {0};
    if (turn > 0)
        declare_rows(&game, false, 2 + turn, 1 + turn, 0);
    struct log before = swept(game, LEVEL, LEVEL);
    const struct position *positions = (const void *)before.positions.bytes;
    struct random random = {(uint64_t)turn};
    for (int round = 0; round < GAME_MAX_DECLARED_P; round++) {
        /* What has a move to a P-position is N. */
        const struct position p = positions[random_between(&random, 0, before.p_count - 1)];
        require_ok(game_declare(&game, (struct declaration){p, true}, NULL));
        require_ok(game_declare(&game, (struct declaration){{p.i + 1, p.j, p.k}, false}, NULL));
    }
    require_same_logs(swept(game, LEVEL, LEVEL), before);
}

TEST(a_far_declaration_costs_nothing)
{
    struct game near = {.pass = PASS_UNUSED};
    declare_rows(&near, false, 180, 111, 100);
    struct game far = near;
    declare_rows(&far, true, NUMBER_MAX, 5, 3);
    declare_rows(&far, false, 3 * NUMBER_MAX, 2 * NUMBER_MAX, NUMBER_MAX);
    const struct log found = swept(far, 300, 300), expected = swept(near, 300, 300);
    ck_assert_uint_eq(found.peak_bytes, expected.peak_bytes);
    require_same_logs(found, expected);
}

TEST(it_stops_at_the_level_asked_and_lists_from_the_level_asked)
{
    struct log log = {0};
    struct budget budget = {.limit = UINT64_MAX};
    struct variant_sweep_options options =
        options_of((struct game){.pass = PASS_UNUSED}, (struct demand){50, 50}, &budget, &log);
    options.recorder.positions_from = 41;
    struct variant_sweep *sweep;
    require_ok(variant_sweep_new(&options, &sweep, NULL));
    while (variant_sweep_level(sweep) < 40)
        require_ok(variant_sweep_advance(sweep, 40, NULL));
    ck_assert(log.level == 40 && log.positions.length == 0 && log.moved.length == 0);
    require_ok(variant_sweep_advance(sweep, 41, NULL));
    ck_assert(log.level == 41 && log.positions.length > 0 && log.moved.length > 0);
    variant_sweep_free(sweep);
    log_free(&log);
}

TEST_EACH(long_sweeps_keep_within_their_estimates, 3)
{
    const struct demand demands[] = {{3000, 3000}, {300000, 0}, {100000, 70}};
    struct log log = {0};
    struct budget budget = {.limit = UINT64_MAX};
    const struct variant_sweep_options options = {
        {.pass = PASS_UNUSED}, demands[turn], &budget, .recorder = {&log, .level = log_level}};
    run(&options, &log);
    ck_assert_double_ge((double)log.peak_bytes, variant_sweep_bytes(&options) / 2);
    log_free(&log);
}

TEST(what_will_not_fit_is_refused_with_the_figure)
{
    struct budget budget = {.limit = 1 << 20};
    struct variant_sweep_options options = {
        {.pass = PASS_UNUSED}, {100000, 100000}, .budget = &budget};
    struct variant_sweep *sweep;
    struct cause cause;
    ck_assert_int_eq(variant_sweep_new(&options, &sweep, &cause), STATUS_LIMIT);
    ck_assert_msg(strstr(cause.text, "level 100,000 needs about 1."), "%s", cause.text);
    budget.limit = UINT64_MAX;
    options.demand = (struct demand){NUMBER_MAX, 3};
    ck_assert_int_eq(variant_sweep_new(&options, &sweep, &cause), STATUS_LIMIT);
    ck_assert_msg(strstr(cause.text, "of memory") && strstr(cause.text, "level 2,000,000,000"),
                  "%s", cause.text);
    ck_assert_ptr_null(sweep);
}

TEST(it_goes_on_after_running_out_of_memory)
{
    const struct game game = random_variant(1, 40);
    struct log log = {0};
    struct budget budget = {.limit = UINT64_MAX};
    const struct variant_sweep_options options =
        options_of(game, (struct demand){1000, 1000}, &budget, &log);
    struct variant_sweep *sweep;
    require_ok(variant_sweep_new(&options, &sweep, NULL));
    int failures = 0;
    for (budget.limit = budget.used; variant_sweep_level(sweep) < 1000; budget.limit += 500)
        failures += variant_sweep_advance(sweep, EVERY_LEVEL, NULL) == STATUS_LIMIT;
    variant_sweep_free(sweep);
    ck_assert_int_ge(failures, 100);
    require_same_logs(log, swept(game, 1000, 1000));
}
