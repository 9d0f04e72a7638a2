#include <inttypes.h>
#include <stdio.h>

#include "base/format.h"
#include "base/number.h"
#include "base/random.h"
#include "support/test.h"

TEST(numbers_are_read_exactly)
{
    static const struct {
        const char *text;
        int64_t value;
    } cases[] = {
        {"0", 0},
        {"100000", 100000},
        {"100_000", 100000},
        {"1e5", 100000},
        {"1E5", 100000},
        {"1e+05", 100000},
        {"100,000", 100000},
        {"1,000,000", 1000000},
        {" \u00a0+7\t", 7},
        {"5.0", 5},
        {"5.", 5},
        {"0.000", 0},
        {"1.0000", 1},
        {"1234.000", 1234},
        {"1.5e3", 1500},
        {"1.5e+06", 1500000},
        {"50e-1", 5},
        {"0e999999999999", 0},
        {"1.200000000000000000e+01", 12},
        {"1.23457E+05", 123457},
        {"1e18", NUMBER_MAX},
        {"999999999999999999", NUMBER_MAX - 1},
        {"9007199254740993.0", INT64_C(9007199254740993)}, /* no double holds it */
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        int64_t value = -1;
        require(number_parse(cases[at].text, &value, NULL) == STATUS_OK && value == cases[at].value,
                "'%s' gave %" PRId64, cases[at].text, value);
    }
}

TEST(bad_numbers_are_refused_with_their_cause)
{
    static const char *const cases[][2] = {
        {"", "missing"},
        {"-1", "negative"},
        {"−1", "negative"},
        {"1.5", "whole"},
        {"1e-1", "whole"},
        {"1.000", "could mean 1 or 1000"},
        {" +250.000", "could mean 250 or 250000"},
        {"007", "leading zero"},
        {"1.23457E+17", "rounded"},
        {"1.23E+05", "rounded"},
        {"1.2345678901234568e+17", "rounded"},
        {"1000000000000000001", "10^18"},
        {"18446744073709551617", "10^18"},
        {"1e19", "10^18"},
        {"1e99999999999999999999", "10^18"},
        {"1,00", "not a number"},
        {"1000,000", "not a number"},
        {"1__0", "not a number"},
        {"1_", "not a number"},
        {"1e", "not a number"},
        {"1 000", "not a number"},
        {"0x10", "not a number"},
        {"nan", "not a number"},
        {"\033[2J", "'\\x1b[2J'"},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        int64_t value = -1;
        struct cause cause = {""};
        require(number_parse(cases[at][0], &value, &cause) != STATUS_OK && value == -1 &&
                    strstr(cause.text, cases[at][1]),
                "'%s' gave '%s'", cases[at][0], cause.text);
    }
}

TEST(what_we_print_reads_back)
{
    struct random random = {1};
    for (int round = 0; round < 20000; round++) {
        const int64_t value = random_between(&random, 1, NUMBER_MAX >> round % 60);
        int64_t number;
        require(number_parse(format_count(value).text, &number, NULL) == STATUS_OK &&
                    number == value,
                "%" PRId64, value);

        /* A refusal's figure must be enough when it is given to --memory. */
        const uint64_t needed = (uint64_t)value / 2 + 1024;
        uint64_t size;
        require(number_parse_size(format_size(needed).text, &size, NULL) == STATUS_OK &&
                    size >= needed && size <= needed + needed / 9,
                "%" PRIu64, needed);
    }
}

TEST(sizes_take_binary_units)
{
    static const struct {
        const char *text;
        uint64_t bytes; /* 0 if it is refused */
    } cases[] = {
        {"512M", UINT64_C(512) << 20},
        {"4G", UINT64_C(4) << 30},
        {"1.5g", UINT64_C(3) << 29},
        {"2 GiB", UINT64_C(2) << 30},
        {"64kB", 65536},
        {"1e9", 1000000000},
        {"1T", UINT64_C(1) << 40},
        {"", 0},
        {"G", 0},
        {"0M", 0},
        {"-4G", 0},
        {"4X", 0},
        {"4Gx", 0},
        {"99999999999G", 0},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        uint64_t bytes = 0;
        const bool read = number_parse_size(cases[at].text, &bytes, NULL) == STATUS_OK;
        require(read == (cases[at].bytes > 0) && bytes == cases[at].bytes, "'%s'", cases[at].text);
    }
}

TEST(a_range_holds_both_its_ends)
{
    static const struct {
        const char *text;
        int64_t first, last;
    } cases[] = {{"0", 0, 0},
                 {"5..9", 5, 9},
                 {"7..7", 7, 7},
                 {"1e3..2_000", 1000, 2000},
                 {"1.5e1..1e18", 15, NUMBER_MAX}};
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        struct number_range range;
        require_ok(number_parse_range(span_of(cases[at].text), &range, NULL));
        ck_assert(number_range_has(range, cases[at].first) &&
                  number_range_has(range, cases[at].last));
        ck_assert(!number_range_has(range, cases[at].first - 1) &&
                  !number_range_has(range, cases[at].last + 1));
    }
}

TEST(a_bad_range_is_refused_and_changes_nothing)
{
    static const char *const texts[] = {"",      "..",    "5..",  "..5",    "9..5",   "1..2..3",
                                        "1...3", "-1..3", "a..b", "1.5..3", "1..1e19"};
    for (size_t at = 0; at < COUNT_OF(texts); at++) {
        struct number_range range = {3, 4};
        struct cause cause = {""};
        require(number_parse_range(span_of(texts[at]), &range, &cause) != STATUS_OK, "%s",
                texts[at]);
        ck_assert(*cause.text && range.first == 3 && range.end == 4);
    }
}
