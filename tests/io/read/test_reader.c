#include <stdio.h>

#include "io/read/lines.h"
#include "io/read/transcript.h"
#include "support/scratch.h"
#include "support/test.h"

#define BYTES(literal) ((struct span){(literal), &(literal)[sizeof(literal) - 1]})

TEST(the_sample_files_hold_the_same_positions)
{
    static const char *const names[] = {"clean.csv", "dataframe.csv", "row-lengths.txt",
                                        "spreadsheet.csv", "typed.txt"};
    for (size_t at = 0; at < COUNT_OF(names); at++) {
        char path[64];
        snprintf(path, sizeof path, "tests/data/inputs/%s", names[at]);
        transcript_require(span_of_buffer(scratch_read(test_source_path(path))), BARE_IJK,
                           "(0,0,20) (9,0,11) (2,4,4) (1,0,0) (0,2,3) (4,1,5) ");
    }
}

TEST(files_are_read_as_people_save_them)
{
    static const char *const files[] = {
        "5,3,2\n1,0,4",
        "5,3,2\r\n\r\n1,0,4\r\n",
        "5,3,2\r1,0,4\r",
        "\uFEFF5;3;2;;\n;;;;\n;1;0;4\n",
        "5,3,2,,\n\"\",\"\"\n,1,0,4\n",
        "5\t3\t2\t\n  1   0 \t4\n",
        "\"5\",\"3\",\"2\"\n\"1,0,4\"\n",
        "5,0;3,0;2,0\n1.0 0.0 4.0\n",
        "# notes\n5,3,2 # won\n#1,1,1\n####\nrows:5,4,4# too\n",
        "5.000,3.000,2.000\n1.000 0.000 4.000\n",
        "i,j,k\n5.000,3.000,2.000\n1,0,4\n",
        "i;j;k\n5,0000;3,0;2\n1;0,000;4\n",
        "note,i,j,k\n#1,5,3,2\n# old,1,1,1\n#remark\nok,1,0,4\n",
        "i,j,k\n#1,1,1\n5,3,2\n1,0,4\n",
        "level,i,j,k\n#3,1,1,1\n10,5,3,2\n5,1,0,4\n",
        "x,y,z,i,j,k\n2,3,5,5,3,2\n0.5,1.5,0,1,0,4\n",
        "k,to_k,to_j,to_i\n9,2,3,5\n9,4,0,1\n",
        "sep=;\n5;3;2\n1;0;4\n",
        "sep=|\nk|j|i\n2|3|5\n4|0|1\n",
        "\"sep=\t\"\r\ni\tj\tk\r\n5\t3\t2\r\n1\t0\t4\r\n",
        "Caf\xe9 list\nBy i and j\nsaved 2024-01-05\n\nK, J, I\n2, 3, 5\n4, 0, 1\n",
        "位置 3\ni,j,k\n5,3,2\n1,0,4\n",
        "Positions as i j k\nr;q;p\n2;5;10\n4;4;5\n",
        "x y z\n2 3 5\n4 0 1\n",
        "# p q r\n1.0e+01 5.0e+00 2.0e+00\n(5, 4, 4)\n",
        "#,k,j,i\n1,2,3,5\n# 7,9,9,9\n2,4,0,1\n",
        "i (height 1),j [2],k\n5,3,2\n1,0,4\n",
        "i j k note\n5 3 2 a few words\n1 0 4\n",
        "note,i,j,k\n\"a, \"\"b\"\"\n\n1,1,1\",5,3,2\nsee #3,1,0,4\n",
        "note,i,j,k\n\"#1, a note\",5,3,2\n\"# a comment, quoted\",,,\n,1,0,4\n",
        "i,j,k,p,q,r,x\n5,3,2,10,5,2,9\n1,0,4,,,\n",
        "i,j,k\n5,3,2\n\uFEFFp\tq\tr\n5\t4\t4\n",
        "level,i,j,k\n10,5,3,2\ni=1 j=0 k=4\n",
        "i;j;k\n5,0;3,00;2 # too\n1;0;4;;\n",
        "Notes: (see the paper,\ni,j,k\n5,3,2\n1,0,4\n",
        "Notes: [\n# k j i\n2 3 5\n4 0 1\n",
        "```csv\ni,j,k\n5,3,2\n1,0,4\n```\n",
        ("{\"level\":10,\"i\":5,\"j\":3,\"k\":2,\"to_i\":null}\n"
         "{ \"a\": \"\\\",\\\"p\\\":1\", \"b\": [{\"p\": 2}, 3], \"r\": 4, \"q\": \"4\", \"p\": 5 "
         "}"),
    };
    for (size_t at = 0; at < COUNT_OF(files); at++)
        transcript_require(span_of(files[at]), BARE_IJK, TWO);
}

TEST(wide_encodings_are_known_with_or_without_a_mark)
{
    static const char text[] = "5,3,2\r\n1,0,4";
    for (int variant = 0; variant < 6; variant++) {
        const size_t unit = variant < 4 ? 2 : 4;
        const bool big_endian = variant & 1, marked = variant >= 2;
        struct buffer file = {0};
        for (int at = marked ? -1 : 0; at < (int)strlen(text); at++) {
            const uint32_t character = at < 0 ? 0xFEFF : (uint32_t)text[at];
            for (size_t byte = 0; byte < unit; byte++)
                buffer_append(
                    &file,
                    &(uint8_t){(uint8_t)(character >> 8 * (big_endian ? unit - 1 - byte : byte))},
                    1);
        }
        transcript_require(span_of_buffer(&file), BARE_IJK, TWO);
        buffer_free(&file);
    }
}

TEST(a_character_may_take_two_units)
{
    transcript_require(BYTES("\xfe\xff\0001\xd8\x3c\xdf\x6b"), BARE_ROWS,
                       "1: '1\U0001F36B' is not a number; ");
    transcript_require(BYTES("\0\0\xfe\xff\0\0\0001\0\x01\xf3\x6b\0\x11\0\0\0\0\xdc\0"), BARE_ROWS,
                       "1: '1\U0001F36B\uFFFD\uFFFD' is not a number; ");
}

TEST(damaged_text_is_never_taken_for_a_number)
{
    /* The last character is cut in half; then there is half a surrogate pair. */
    transcript_require(BYTES("\xff\xfe"
                             "1\0002"),
                       BARE_ROWS, "1: '1\uFFFD' is not a number; ");
    transcript_require(BYTES("\xff\xfe"
                             "1\0\0\xd8\n\0002\0"),
                       BARE_ROWS, "1: '1\uFFFD' is not a number; (2,0,0) ");
    transcript_require(BYTES("5,3,2\0001\n"), BARE_IJK, "1: '2\\x001' is not a number; ");
    transcript_require(BYTES("PK\3\4..."), BARE_IJK,
                       "this is a workbook or a zip archive, not text; save the sheet as CSV");
}

TEST(a_bad_line_has_its_number_and_cause_and_the_rest_is_read)
{
    static const char *const cases[][2] = {
        {"5,3,2\r\n\r\n5,,2\r\n1,0,4", "(5,3,2) 3: a number is missing; (1,0,4) "},
        {"week 3\n5,3,2", "1: 'week' is not a number; (5,3,2) "},
        {"5,,2\ni,j,k\n5,3,2", "1: a number is missing; (5,3,2) "},
        {"i,j,k\n5,NA,2\n5,3\n", "2: for j, 'NA' is not a number; 3: for k, a number is missing; "},
        {"i,j,k\n#DIV/0!,3,2\n####,3,2\n#N/A,3,2\n",
         "2: for i, '#DIV/0!' is not a number; 3: for i, '####' is not a number; "
         "4: for i, '#N/A' is not a number; "},
        {"i,j,k\n1,500,3,2\n", "2: the header in line 1 has 3 columns, but this has 4; "},
        {"n i j k\n5 3 2\n", "2: the header in line 1 has 4 columns, but this has 3; "},
        {"i,j,level\n5,3,10\n",
         "1: the header in line 1 does not name k, so its rows are not answered; "},
        {"i,j,k,k\n", "1: the header in line 1 names k twice* "},
        {"i,j,k,p,q,r\n5,3,2,5,3,2\n", "2: i j k say (5,3,2), but p q r say (2,1,2); "},
        {"p,q,r\n3,5,1\n", "2: row lengths must not rise, but 3 is followed by 5; "},
        {"x,y,z,i,j,k\n5,3,2,5,3,2\n", "2: i j k say (5,3,2), but x y z say (2,3,5); "},
        {"x,y,z,p,q,r\n5,3,2,10,5,2\n", "2: p q r say (5,3,2), but x y z say (2,3,5); "},
        {"i,j,k,p,q,r\n5,3,2,2,5,10\n", "2: row lengths must not rise, but 2 is followed by 5; "},
        {"to_i,to_j,to_k\nNA,0,0\n", "2: for to_i, 'NA' is not a number; "},
        {"i;j;k\n1.000;0;0\n2,000;3,000;2,000\n1,500;1,000,000;1234,000",
         "2: '1.000' could mean 1 or 1000; write one of those; "
         "3: '2,000' could mean 2 or 2000; write one of those; (1500,1000000,1234) "},
        {"2,000;3;2\n\"2,000\",3,2",
         "1: '2,000' could mean 2 or 2000; write one of those; (2000,3,2) "},
        {",i,j,k\nTotal,6,3,6\n", "2: a row of totals is not a position; "},
        {"i,j,k,note\n0,0,0,\"oops\n5,3,2,\n1,0,4,\"fine\"\n",
         "2: a quote is not closed where its cell ends; " TWO},
        {"i,j,k,note\n0,0,0,\"oops\n5,3,2\n",
         "2: a quote is not closed where its cell ends; (5,3,2) "},
        {"{\"i\":5,\"j\":3}\n", "1: the object does not name k; "},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++)
        transcript_require(span_of(cases[at][0]), BARE_IJK, cases[at][1]);
}

TEST(a_comment_that_names_the_columns_is_honoured)
{
    static const char *const files[] = {
        "# columns: p q r\n10 5 2\n5,4,4\n",
        "# Columns: q, r, p with (p,q,r) a P-position\n# By x, y and z\n5\t2\t10\n4\t4\t5\n",
        "# p, q, r (row lengths)\n\"10\",\"5\",\"2\"\ni=1 j=0 k=4\n",
        "A title\n## (K, J, I)\n2;3;5;;\n4 0 1\n",
        "# Format: k (full), j [two] and i\n2 3 5\n# p q r\n5 4 4\n",
        "i,j,k\n5,3,2\n# x y z\n4,0,1\n",
        "# columns: p q r\ni,j,k\n5,3,2\n1,0,4\n",
    };
    for (size_t at = 0; at < COUNT_OF(files); at++) {
        transcript_require(span_of(files[at]), BARE_IJK, TWO);
        transcript_require(span_of(files[at]), BARE_ROWS, TWO);
    }
}

TEST(a_comment_that_casts_doubt_stops_bare_numbers_and_others_do_not)
{
    static const char *const doubts[] = {"# P-positions (p,q,r) of my paper", "# given as k j i",
                                         "# Columns: q, r, f(q,r)", "# p q r are not used"};
    char file[128];
    for (size_t at = 0; at < COUNT_OF(doubts); at++) {
        snprintf(file, sizeof file, "%s\n10 5 2\nrows:10,5,2\ni j k\n1 0 4\n", doubts[at]);
        transcript_require(span_of(file), BARE_IJK,
                           "2: the comment in line 1 suggests that these are not i,j,k* " TWO);
    }
    static const char *const remarks[] = {"# i,j,k, not p,q,r", "# i = p-q, j = q-r, k = r",
                                          "# sorted by k, j, i", "# near k = 2, j = 3, i = 5",
                                          "# Columns: of height 1, 2 and 3"};
    for (size_t at = 0; at < COUNT_OF(remarks); at++) {
        snprintf(file, sizeof file, "%s\n5 3 2\n# see p q r\n1 0 4\n", remarks[at]);
        transcript_require(span_of(file), BARE_IJK, TWO);
    }
    transcript_require(span_of("# my p q r\n10 5 2\n5 4 4\n"), BARE_ROWS, TWO);
}

TEST(bare_rows_yield_to_a_header_and_hide_no_gap)
{
    transcript_require(span_of("10,5,2\n5;4;4;;\n"), BARE_ROWS, TWO);
    transcript_require(span_of("i,j,k\n5,3,2\n1,0,4\n"), BARE_ROWS, TWO);
    transcript_require(span_of(",4,4\n5,4,#N/A\n"), BARE_ROWS,
                       "1: a number is missing; 2: '#N/A' is not a number; ");
}

TEST(a_line_may_be_64_kib_and_no_more)
{
    struct buffer file = {0};
    buffer_printf(&file, "%*s\n%*s\n1,0,4", LINE_MAX_BYTES, "5,3,2", LINE_MAX_BYTES + 1, "1,1,1");
    transcript_require(span_of_buffer(&file), BARE_IJK,
                       "(5,3,2) 2: the line is longer than 64 KiB* "
                       "(1,0,4) ");
    buffer_free(&file);
}

static void require_after(struct reader *reader, const char *bytes, struct transcript *transcript,
                          const char *expected)
{
    if (bytes)
        require_ok(reader_feed(reader, span_of(bytes), NULL));
    else
        reader_pause(reader);
    ck_assert_str_eq(buffer_text(&transcript->text), expected);
    buffer_free(&transcript->text);
}

TEST(a_line_is_visited_as_soon_as_it_ends)
{
    struct transcript transcript;
    struct reader *reader = transcript_start(&transcript, BARE_ROWS, false);
    require_after(reader, "5\n", &transcript, "(5,0,0) ");
    require_after(reader, "6\r", &transcript, "(6,0,0) ");
    require_after(reader, "[(1, 1),\n", &transcript, "(0,1,0) ");
    require_after(reader, " (2, 1)]\n", &transcript, "(1,1,0) ");
    require_after(reader, "(5,3\n", &transcript, "5: a bracket or a quote is not closed; ");
    reader_free(reader);

    reader = transcript_start(&transcript, BARE_IJK, true);
    require_after(reader, "help\n", &transcript,
                  "1: expected a position, such as " POSITION_EXAMPLES "; ");
    reader_free(reader);
}

TEST(a_pause_settles_that_a_position_is_no_title)
{
    struct transcript transcript;
    struct reader *reader = transcript_start(&transcript, BARE_IJK, false);
    require_after(reader, "3 by 7\n", &transcript, "");
    require_after(reader, NULL, &transcript, "(0,0,7) ");
    require_after(reader, "3 by 8\n", &transcript, "(0,0,8) ");
    reader_free(reader);

    reader = transcript_start(&transcript, BARE_IJK, false);
    require_after(reader, "A title\n", &transcript, "");
    require_after(reader, NULL, &transcript, "");
    require_after(reader, "i,j,k\n5,3,2\n", &transcript, "(5,3,2) ");
    reader_free(reader);
}
