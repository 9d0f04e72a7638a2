/* --i and --j, for a sheet's table */
#include <stdio.h>

#include "base/random.h"
#include "cli/csv_output.h"
#include "support/test.h"

TEST_EACH(a_crop_keeps_just_the_lines_within_it, 4)
{
    const char *sheet = (const char *[]){"sheet --level 24", "sheet --k 4 --mode lines",
                                         "sheet --level 27 --below 3 --mode p",
                                         "sheet --level 24 --mode trail"}[turn];
    struct random random = {(uint64_t)turn};
    for (int round = 0; round < 6; round++) {
        const int i_low = (int)random_below(&random, 12), j_low = (int)random_below(&random, 12);
        const int i_high = (int)random_between(&random, i_low, 24),
                  j_high = (int)random_between(&random, j_low, 24);
        const bool crops_i = round % 3 != 0, crops_j = round % 3 != 1;
        struct buffer words = {0}, expected = {0};
        buffer_printf(&words, "%s --format csv", sheet);
        if (crops_i)
            buffer_printf(&words, " --i %d..%d", i_low, i_high);
        if (crops_j)
            buffer_printf(&words, " --j %d..%d", j_low, j_high);
        struct csv_output whole = csv_output_of(sheet);
        buffer_append(&expected, whole.header.start, span_length(whole.header) + 1);
        while (csv_output_next(&whole)) {
            const struct position at = csv_output_position(&whole);
            if ((!crops_i || (at.i >= i_low && at.i <= i_high)) &&
                (!crops_j || (at.j >= j_low && at.j <= j_high)))
                buffer_append(&expected, whole.line.start, span_length(whole.line) + 1);
        }
        command_require(command_run_words(words.bytes), 0, expected.bytes);
        buffer_free(&words);
        buffer_free(&expected);
    }
}

TEST(a_crop_may_lie_anywhere_on_a_k_sheet_and_stick_out_of_a_level)
{
    struct csv_output table = csv_output_of("sheet --k 120 --j 1e18 --i 0..1e18 --mode p");
    ck_assert(csv_output_next(&table) && csv_output_number(&table, "i") == 72);
    ck_assert(!csv_output_next(&table));
    ck_assert_int_eq(csv_output_count("sheet --level 9 --i 7..1e18 --j 0..1e18"), 6);
}
