#include "base/format.h"
#include "support/test.h"

#define assert_text(call, expected)                \
    do {                                           \
        const struct short_text result = (call);   \
        ck_assert_str_eq(result.text, (expected)); \
    } while (0)

TEST(counts_are_grouped_in_threes)
{
    assert_text(format_count(0), "0");
    assert_text(format_count(999), "999");
    assert_text(format_count(10296), "10,296");
    assert_text(format_count(-100000), "-100,000");
    assert_text(format_count(INT64_MIN), "-9,223,372,036,854,775,808");
}

TEST(brief_numbers_stay_exact)
{
    assert_text(format_brief(0), "0");
    assert_text(format_brief(1000000), "1000000");
    assert_text(format_brief(INT64_C(1000000000000000000)), "1e18");
    assert_text(format_brief(INT64_C(1000000000000000195)), "1e18+195");
    assert_text(format_brief(INT64_C(999999999999999998)), "1e18-2");
    assert_text(format_brief(INT64_C(2500000000003)), "25e11+3");
    assert_text(format_brief(INT64_C(123456789012)), "123456789012");
}

TEST(sizes_round_up_so_that_the_figure_is_enough)
{
    assert_text(format_size(UINT64_C(512) << 20), "512M");
    assert_text(format_size((UINT64_C(512) << 20) + 1), "513M");
    assert_text(format_size((UINT64_C(1) << 30) + 1), "1.1G");
    assert_text(format_size(UINT64_MAX), "16E");
}

TEST(durations_take_the_unit_that_suits)
{
    assert_text(format_duration(0.2), "1 s");
    assert_text(format_duration(180), "3 min");
    assert_text(format_duration(9000), "2.5 h");
}
