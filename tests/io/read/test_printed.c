/* Tables as they are printed. */
#include "io/read/transcript.h"
#include "support/test.h"

TEST(tables_are_read_as_they_are_printed)
{
    static const char *const files[] = {
        /* Markdown, Org and boxes */
        "| p | q | r |\n|---|:-:|--:|\n| 10 | 5 | 2 |\n|5|4|4|\n",
        ("A title\n\n|Note|**K**|`j`|$i$|\n|-|-|-|-|\n|a & b \\| c|**2**|3|5|\n"
         "||4|0|1|\n|so far||||\n"),
        "p | q | r\n--|---|--\n10 | 5 | 2\n| 5 | 4 | 4 |",
        ("#+NAME: mine\n|----+---+---|\n|  p | q | r |\n|----+---+---|\n| 10 | "
         "5 | 2 |\n|  5 | 4 | 4 |\n"),
        ("┌────┬───┬───┐\n│  p │ q │ r │\n├────┼───┼───┤\n│ 10 │ 5 │ 2 │\n│  5 "
         "│ 4 │ 4 │\n└────┴───┴───┘\n"),
        "  p    q    r\n---  ---  ---\n 10    5    2\n  5    4    4\n",
        "| $(p,q,r)$ | outcome |\n|---|---|\n| $(10, 5, 2)$ | N |\n| (5,4,4) | N |\n",
        /* LaTeX */
        ("\\begin{table}[ht]\n\\centering\n\\caption{Two of 3 (1,1,1)}\\label{t:1}\n"
         "\\begin{tabular}{|c|c|c|}\\hline\n$p$ & $q$ & $r$ \\\\ \\hline\n% 1 & "
         "1 & 1 \\\\\n$10$&$5$&$2$\\\\[2pt] % good\n\\textbf{5} & {\\bf 4} & 4\n"
         "\\end{tabular}\n\\end{table}\n"),
        ("\\begin{tabular}{lrrr}\n\\toprule\n\\multicolumn{4}{c}{Positions} \\\\ "
         "\\cmidrule(lr){2-4}\n{} & \\multicolumn{1}{c|}{i} & j & k \\\\\n\\midrule\n"
         "0 & 5 & 3 & 2 \\\\\n1 & 1.000000 & 0 & 4 \\\\\n\\bottomrule\n\\end{tabular}"),
        "p & q & r \\\\ 10 & 5 & 2 \\\\ 5 & 4 & 4",
        "% columns: q, r, p\n5 & 2 & 10 \\\\\n4 & 4 & 5 \\\\\n",
        /* pandas */
        "    p  q  r\n0  10  5  2\n1   5  4  4\n\n[2 rows x 3 columns]\n",
        "    i  j  k\nid\nu   5  3  2\nv   1  0  4\n",
        "  note   p  q  r\n7    a  10  5  2\n9    b   5  4  4\n",
        "         rows outcome\n0  (10, 5, 2)       N\n1   (5, 4, 4)       N\n",
        ",rows,outcome\n0,\"(10, 5, 2)\",N\n1,\"(5, 4, 4)\",N\n",
        /* R */
        "      p q r\n[1,] 10 5 2\n[2,]  5 4 4\n",
        "\"p\" \"q\" \"r\"\n\"1\" 10 5 2\n\"2\" 5 4 4\n",
        "\"p\",\"q\",\"r\"\n\"1\",10,5,2\n\"2\",5,4,4\n",
        ("# A tibble: 2 × 3\n      p     q     r\n  <dbl> <dbl> <dbl>\n1    10 "
         "    5     2\n2     5     4     4\n"),
        ("       p     q     r\n   <num> <num> <num>\n1:    10     5     2\n2: "
         "    5     4     4\n"),
        /* Notes on empty rows */
        "i;j;k;note\n5;3;2;\n;;;2 checked in 2024\n1;0;4;\n",
        "note,i,j,k\nweek 2,,,\n,5,3,2\n,1,0,4\n",
        "i=5 j=3 k=2\n;;;checked;\ni=1 j=0 k=4",
        /* A comment says what the names mean */
        "# columns: p q r\na,b,c\n10,5,2\n5,4,4\n",
    };
    for (size_t at = 0; at < COUNT_OF(files); at++)
        for (enum bare_numbers bare = BARE_IJK; bare <= BARE_ROWS; bare++)
            transcript_require_two(files[at], bare);
}

TEST(rows_settle_what_a_header_does_not_say)
{
    static const char *const files[] = {
        "a,b,c\n10,5,2\n5,4,4\n",
        "A title\ntop;middle;bottom\n10;5;2\n5;4;4\n",
        "id,row1,row2,row3,row4,outcome\n7,10,5,2,,N\n8,5,4,4,0,N\n",
        "n,c,a,b,o\n11,2,10,5,N\n12,4,5,4,N\n",
        "   V1 V2 V3\n1  10  5  2\n2   5  4  4\n",
        "| $a$ | $b$ | $c$ |\n|-|-|-|\n| 10 | 5 | 2 |\n| 5 | 4 | 4 |",
        "(a,b,c)\n(10,5,2)\n(5,4,4)\n",
        "position,outcome\n\"10,5,2\",N\n(5,4,4),N\n",
        "| 10 | 5 | 2 |\n| 5 | 4 | 4 |\n",
        "    0  1  2\n0  10  5  2\n1   5  4  4\n",
        ",0,1,2\n0,10,5,2\n1,5,4,4\n",
        "     [,1] [,2] [,3]\n[1,]   10    5    2\n[2,]    5    4    4\n",
        "0    (10, 5, 2)\n1     (5, 4, 4)\nName: mine, dtype: object\n",
    };
    for (size_t at = 0; at < COUNT_OF(files); at++)
        transcript_require_two(files[at], BARE_ROWS);
}

TEST(a_header_that_is_not_understood_stops_its_rows)
{
    static const char *const cases[][2] = {
        {"a,b,c\n4,2,2\n(7,7,4)\n",
         "1: the header in line 1 could mean row lengths or numbers of columns* "},
        {"a b c\n4,2,2\n",
         "1: the header in line 1 could mean row lengths or numbers of columns* "},
        {"a,b,c\n", "1: the header in line 1 could mean row lengths or numbers of columns* "},
        {"top,middle,bottom\n4,2,2\n7,7,4\n",
         "2: the header in line 1 could mean row lengths or numbers of columns* "},
        {"|a|b|c|\n|-|-|-|\n|4|2|2|\n",
         "1: the header in line 1 could mean row lengths or numbers of columns* "},
        {"p,q,r\n10,5,2\na,b,c\n4,2,2\n3x2\ni,j,k\n1,0,4\n",
         ("(5,3,2) 3: the header in line 3 could mean row lengths or numbers of "
          "columns* (0,0,2) (1,0,4) ")},
        {"i,j,k\n5,3,2\ni,j,level\n1,0,5\n", "(5,3,2) 4: the header in line 3 does not name k* "},
        {"a,b,c\n4,2,2\n# k j i\n4,0,1\n",
         "1: the header in line 1 could mean row lengths or numbers of columns* (1,0,4) "},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++)
        transcript_require(span_of(cases[at][0]), BARE_IJK, cases[at][1]);
}

TEST(other_words_and_numbers_are_no_header)
{
    static const char *const cases[][2] = {
        {"My best positions\n5,3,2\n1,0,4", "1: expected a position* (5,3,2) (1,0,4) "},
        {"5 3 2\nnot a position\n1 0 4", "(5,3,2) 2: expected a position* (1,0,4) "},
        {"i,j,k\n5,3,2\nNA,NA,NA\n1,0,4", "(5,3,2) 3: for i, 'NA' is not a number; (1,0,4) "},
        {"  0 1 2\n  5 3 2\n", "(0,1,2) (5,3,2) "},
        {"|0|1|2|\n|5|3|2|\n", "(0,1,2) (5,3,2) "},
        {"   0  1  2\n0  5  3  2\n", "(5,3,2) "},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++)
        transcript_require(span_of(cases[at][0]), BARE_IJK, cases[at][1]);
}

TEST(what_is_missing_is_not_passed_over)
{
    static const char *const cases[][2] = {
        {"   p  q  r\n0  10  5  2\n.. .. .. ..\n9  5  4\n",
         "(5,3,2) 3: positions are left out* 4: the header in line 1 has 3* "},
        {"p & q & r \\\\\n10 & & 2 \\\\\n$2^3$ & 1 & 1 \\\\\n\\frac{4}{2} & 1 & 1",
         "2: for q, a number is missing; 3: for p, '2^3' is not* 4: for p, * "},
        {"n,i,j,k\n7,,,\nhello\n",
         "2: for i, a number is missing; 3: for i, a number is missing; "},
        {"a,b,c\n4,,2\n", "2: a number is missing; "},
        {"rows,cols\n3,7\n", "1: expected a position* 2: row lengths must not rise* "},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++)
        transcript_require(span_of(cases[at][0]), BARE_ROWS, cases[at][1]);
}
