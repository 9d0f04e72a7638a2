/* Bars of more than three rows, and the names row1, row2 and so on. */
#include "io/read/transcript.h"
#include "support/test.h"

#define BARS "(rows 9,5,4,3) (1,0,4) "

TEST(numbered_rows_need_no_option)
{
    static const char *const files[] = {
        "row1,row2,row3,row4\n9,5,4,3\n5,4,4,0\n",
        "A title\nid;Row 4;Row 3;Row 2;Row 1;note\n1;3;4;5;9;mine\n2;;4;4;5;\n",
        "row_1 row_2 row_3 row_4 row_5\n9 5 4 3 0\n5 4 4 0 0\n",
        "   row1  row2  row3  row4\n0     9     5     4     3\n1     5     4     4     0\n",
        "| row1 | row2 | row3 | row4 |\n|-|-|-|-|\n| 9 | 5 | 4 | 3 |\n| 5 | 4 | 4 | 0 |\n",
        "{\"row2\":5,\"row1\":9,\"row3\":4,\"row4\":3}\n{\"row1\":5,\"row2\":4,\"row3\":4}\n",
        "[{'row1': 9, 'row2': 5, 'row3': 4, 'row4': 3}, {'row1': 5, 'row2': 4, 'row3': 4}]",
        "\"row1\"\t\"row2\"\t\"row3\"\t\"row4\"\n\"1\"\t9\t5\t4\t3\n\"2\"\t5\t4\t4\t0\n",
        ",row1,row2,row3,row4\n0,9,5,4,3\n1,$5$,4,4,0\n",
        "rows:9,5,4,3\n1,0,4\n",
    };
    for (size_t at = 0; at < COUNT_OF(files); at++)
        ck_assert_int_eq(transcript_require(span_of(files[at]), BARE_IJK, BARS).note_count, 0);
}

TEST(bare_numbers_are_any_bar_with_rows)
{
    transcript_require(span_of("9 5 4 3\n5 4 4\n"), BARE_ROWS, BARS);
    transcript_require(span_of("[[9,5,4,3], [5,4,4]]"), BARE_ROWS, BARS);
    transcript_require(span_of("a,b,c,d\n9,5,4,3\n5,4,4,0\n"), BARE_ROWS, BARS);
}

TEST(numbered_rows_are_never_guessed_at)
{
    static const char *const cases[][2] = {
        {"row1,row2,row4\n9,5,3\n", "1: the header in line 1 does not name row3 just once* "},
        {"row0,row1,row2\n9,5,3\n", "1: the header in line 1 could mean* "},
        {"{\"row0\":9,\"row1\":4}\n", "1: rows are named from row1* "},
        {"row1,row2,row2\n9,5,3\n", "1: the header in line 1 does not name row2 just once* "},
        {"row1,row2,row3,row4\n9,5,,3\n9,5,6,3\n", "2: * 3: row lengths must not rise* "},
        {"{\"row1\":9,\"row3\":4}\n", "1: the object does not name row2; "},
        {"{\"row1\":9,\"row1\":4}\n", "1: the object names row1 twice; "},
        {"row1 is the longest\ni,j,k\n1,0,4\n", "(1,0,4) "},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++)
        transcript_require(span_of(cases[at][0]), BARE_IJK, cases[at][1]);
}
