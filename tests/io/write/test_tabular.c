#include "io/write/tabular.h"
#include "support/test.h"

TEST_EACH(every_format_has_the_same_fields, 3)
{
    static const char *const expected[] = {
        [TABULAR_TSV] = "n\tword\tlist\n-9223372036854775808\tP\t72,70\n0.250000\tNA\t72\n",
        [TABULAR_CSV] = "n,word,list\n-9223372036854775808,P,\"72,70\"\n0.250000,NA,72\n",
        [TABULAR_JSONL] = ("{\"n\":-9223372036854775808,\"word\":\"P\",\"list\":[72,70]}\n"
                           "{\"n\":0.250000,\"word\":null,\"list\":[72]}\n"),
    };
    static const int32_t pattern[] = {72, 70};
    struct buffer out = {0};
    struct tabular table = tabular_begin(&out, (enum tabular_format)turn, "n word list");
    tabular_integer(&table, INT64_MIN);
    tabular_word(&table, "P");
    tabular_list(&table, pattern, 2);
    tabular_real(&table, 0.25);
    tabular_none(&table);
    tabular_list(&table, pattern, 1);
    ck_assert_str_eq(buffer_text(&out), expected[turn]);
    buffer_free(&out);
}
