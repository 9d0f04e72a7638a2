#include <string.h>

#include "base/number.h"
#include "solver/rows/level_stream.h"
#include "support/games/rows.h"
#include "support/solved.h"
#include "support/test.h"

enum { MAX_LEVEL = 1000 };

struct heard {
    int height;
    int64_t level, total[MAX_LEVEL + 1];
    struct verdict openings[MAX_LEVEL + 1];

    /* For positions: the rules, and the last bar that has been accounted for. */
    const struct small_bars *rules;
    struct bar bar;
    int64_t listed;
};

static struct heard heard;

static void hear_level(void *context, const struct level_report *report)
{
    (void)context;
    require(report->level == ++heard.level, "level %d is out of turn", (int)report->level);
    heard.total[heard.level] = heard.total[heard.level - 1] + report->p_count;
    heard.openings[heard.level] = report->opening;
    require(!heard.rules || heard.listed == heard.total[heard.level],
            "the count is not the list's");
}

static bool go_to_next_p(void)
{
    while (next_bar(small_bars_whole(heard.rules), &heard.bar))
        if (small_bars_is_p(heard.rules, &heard.bar))
            return true;
    return false;
}

static void hear_position(void *context, const struct bar *bar)
{
    (void)context;
    require(go_to_next_p() && bar_equal(bar, &heard.bar) && bar->rows == heard.height,
            "position %d is wrong", (int)heard.listed);
    heard.listed++;
}

/* With no more memory than it asks for. */
static void run(int height, int64_t level, const struct small_bars *rules)
{
    heard = (struct heard){height, .rules = rules, .bar.rows = height};
    const struct level_request request = {
        height, level, {NULL, hear_level, rules ? hear_position : NULL}};
    double bytes;
    require_ok(level_stream_admit(&request, &bytes, NULL));
    struct budget budget = {.limit = (uint64_t)bytes};
    struct level_stream *stream;
    require_ok(level_stream_new(&request, &budget, 0, &stream, NULL));
    for (double share = 0; !level_stream_is_done(stream);) {
        require(level_stream_advance(stream, NULL) == STATUS_OK, "out of memory");
        const struct headway headway = level_stream_headway(stream);
        require(headway.reached == heard.level && headway.share >= share, "the headway is wrong");
        share = headway.share;
    }
    ck_assert(heard.level == level && level_stream_headway(stream).share == 1);
    level_stream_free(stream);
    ck_assert_uint_eq(budget.used, 0);
}

TEST_EACH(positions_and_openings_are_those_of_the_rules, 6)
{
    static const int sizes[][2] = {{4, 70}, {4, 1}, {5, 30}, {9, 9}, {BAR_MAX_ROWS, 3}, {6, 0}};
    const int height = sizes[turn][0], last_level = sizes[turn][1];
    struct small_bars *rules = solved_small_bars(bar_full(height, last_level));
    for (int lists = 0; lists < 2; lists++) {
        run(height, last_level, lists ? rules : NULL);
        for (int level = 1; level <= last_level; level++) {
            const struct bar full = bar_full(height, level);
            const struct verdict expected = verdict_by_rules(rules, &full);
            require_verdict(&full, &heard.openings[level], &expected);
        }
    }
    ck_assert(!go_to_next_p());
    small_bars_free(rules);
}

TEST(the_published_openings_up_to_14x14)
{
    for (int height = 4; height <= 14; height++) {
        run(height, 14, NULL);
        for (int level = height; level <= 14; level++) {
            const struct bar full = bar_full(height, level);
            const struct verdict expected = published_opening(height, level);
            require_verdict(&full, &heard.openings[level], &expected);
        }
    }
}

TEST(the_published_four_row_counts_up_to_level_1000)
{
    run(4, 1000, NULL);
    static const int64_t levels[] = {40, 120, 500, 1000};
    for (size_t at = 0; at < COUNT_OF(levels); at++)
        ck_assert_int_eq(heard.total[levels[at]], published_four_row_count(levels[at], levels[at]));
    for (int level = 1; level <= 1000; level++)
        require(heard.openings[level].bite_count == 1, "4x%d", level);
    ck_assert(square_equal(heard.openings[1000].bites[0], (struct square){2, 438}));
}

TEST(the_count_of_16x16)
{
    run(16, 16, NULL);
    ck_assert_int_eq(heard.total[16], 3317972);
}

TEST(what_will_not_fit_is_refused_with_the_figure)
{
    static const struct {
        int height;
        int64_t level;
        const char *cause;
    } cases[] = {
        {4, 3000, "4x3000 needs about 2"},
        {4, 70000, "4x70000 needs about"},
        {19, 19, "19x19 needs about 4"},
        {4, NUMBER_MAX, "4x1e18 has over 4e18 positions"},
        {BAR_MAX_ROWS, NUMBER_MAX, "64x1e18 has over 4e18 positions"},
    };
    struct budget budget = {.limit = 100 << 20};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const struct level_request request = {
            cases[at].height, cases[at].level, {.level = hear_level}};
        struct level_stream *stream;
        struct cause cause;
        ck_assert_int_eq(level_stream_new(&request, &budget, 1, &stream, &cause), STATUS_LIMIT);
        ck_assert_msg(strstr(cause.text, cases[at].cause), "%s", cause.text);
        ck_assert(!stream && budget.used == 0);
    }
}

TEST_EACH(a_stream_whose_memory_is_taken_fails_cleanly, 2)
{
    const struct level_request request = {4 + turn, turn ? 150 : 900, {.level = hear_level}};
    struct budget budget = {.limit = 100 << 20};
    struct level_stream *stream;
    require_ok(level_stream_new(&request, &budget, 1, &stream, NULL));
    const uint64_t taken = budget_room(&budget) - (1 << 20);
    require_ok(budget_take(&budget, taken, NULL));
    enum status status = STATUS_OK;
    while (status == STATUS_OK && !level_stream_is_done(stream))
        status = level_stream_advance(stream, NULL);
    ck_assert_int_eq(status, STATUS_LIMIT);
    level_stream_free(stream);
    ck_assert_uint_eq(budget.used, taken);
}
