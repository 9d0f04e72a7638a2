#include "io/read/transcript.h"
#include "support/test.h"

TEST(each_doubt_is_noted_once_and_changes_no_answer)
{
    static const struct {
        const char *file, *transcript;
        enum bare_numbers bare;
        enum doubt doubt;
        int line;
    } cases[] = {
        {"", "", BARE_IJK, DOUBT_EMPTY, 0},
        {"A title\ni,j,k\n# none yet\n", "", BARE_IJK, DOUBT_EMPTY, 0},
        {"[]\n", "", BARE_IJK, DOUBT_EMPTY, 0},
        {"4,2,2\n3x2\n7,7,4\n", "(4,2,2) (0,0,2) (7,7,4) ", BARE_IJK, DOUBT_ROWS, 0},
        {"[[4,2,2], [7,7,4]]", "(4,2,2) (7,7,4) ", BARE_IJK, DOUBT_ROWS, 0},
        {"4,2,2\n1,2,0\n", "(4,2,2) (1,2,0) ", BARE_IJK, DOUBT_NONE, 0},
        {"i,j,k\n4,2,2\n", "(4,2,2) ", BARE_IJK, DOUBT_NONE, 0},
        {"# i j k\n4,2,2\n", "(4,2,2) ", BARE_IJK, DOUBT_NONE, 0},
        {"4,0,0\n", "(4,0,0) ", BARE_IJK, DOUBT_NONE, 0},
        {"x,y,z\n4,2,2\n", "(2,2,4) ", BARE_ROWS, DOUBT_XYZ, 0},
        {"# cases\n2\n4 2 2\n6 6 6\n", "(2,0,0) (2,0,2) (0,0,6) ", BARE_ROWS, DOUBT_COUNT, 2},
        {"3 2\n4 2\n6 6\n1 0\n", "(1,2,0) (2,2,0) (0,6,0) (1,0,0) ", BARE_ROWS, DOUBT_COUNT, 1},
        {"1\n1 2 3\n", "1: i,j,k takes* (1,2,3) ", BARE_IJK, DOUBT_COUNT, 1},
        {"1\n2 1\n2 2 1\n", "(1,0,0) (1,1,0) (0,1,1) ", BARE_ROWS, DOUBT_NONE, 0},
        {"3\n1 1 0 0\n2 2 1 0\n3 3 2 0\n", "(3,0,0) (0,1,0) (0,1,1) (0,1,2) ", BARE_ROWS,
         DOUBT_NUMBERING, 0},
        {"1 1 1\n1 0 0\n1 0 0\n", "(0,0,1) (1,0,0) (1,0,0) ", BARE_ROWS, DOUBT_PICTURE, 0},
        {"[[1,0,0], [1,1,0]]", "(1,0,0) (1,1,0) ", BARE_IJK, DOUBT_PICTURE, 0},
        {"110\n100\n", "(110,0,0) (100,0,0) ", BARE_ROWS, DOUBT_PICTURE, 0},
        {"1,1,0\n0,1,1\n", "(1,1,0) (0,1,1) ", BARE_IJK, DOUBT_NONE, 0},
        {"1,1,1\n", "(0,0,1) ", BARE_ROWS, DOUBT_NONE, 0},
        {"422\n774\n", "(422,0,0) (774,0,0) ", BARE_ROWS, DOUBT_ONE_BAR, 0},
        {"   i  j  k outcome\n0  5  3  2       N\n1  1  0  4       N\n", "(0,5,3) (1,1,0) ",
         BARE_IJK, DOUBT_INDEX_READ, 2},
        {"p\tq\tr\n1\t10\t5\t2\n2\t5\t4\t4\n", "(5,3,2) (1,0,4) ", BARE_IJK, DOUBT_INDEX_PASSED, 2},
        {"3 by 7\ni,j,k\n5,3,2\n", "(5,3,2) ", BARE_IJK, DOUBT_TITLE, 1},
        {"{\"state0\": [10, 5, 2], \"replies\": [[5, 4, 4]]}", "(5,3,2) (1,0,4) ", BARE_ROWS,
         DOUBT_MEMBERS, 0},
        {"p,q,r,s\n4,2,2,1\n2,2,1,1\n", "(2,0,2) (0,1,1) ", BARE_ROWS, DOUBT_FOURTH_ROW, 1},
        {"| p | q | r | S |\n| 4 | 2 | 2 | 1 |\n", "(2,0,2) ", BARE_IJK, DOUBT_FOURTH_ROW, 1},
        {"\n{\"p\":4,\"q\":2,\"r\":2,\"s\":1}\n", "(2,0,2) ", BARE_IJK, DOUBT_FOURTH_ROW, 2},
        {"i,j,k,s\n2,0,2,1\n", "(2,0,2) ", BARE_IJK, DOUBT_NONE, 0},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++) {
        const struct transcript notes =
            transcript_require(span_of(cases[at].file), cases[at].bare, cases[at].transcript);
        require(notes.doubt == cases[at].doubt && notes.doubt_line == cases[at].line &&
                    notes.note_count == (notes.doubt != DOUBT_NONE),
                "'%s' gave %d notes, the last %d for line %d", cases[at].file, notes.note_count,
                notes.doubt, (int)notes.doubt_line);
    }
}
