#include "io/read/list.h"
#include "io/read/transcript.h"
#include "support/test.h"

TEST(lists_are_read_as_languages_print_them)
{
    static const char *const files[] = {
        /* Python */
        "[(10, 5, 2), (5, 4, 4)]",
        "((10, 5, 2), (5, 4, 4))\n",
        "{(10, 5, 2), (5, 4, 4)}",
        "frozenset({(10, 5, 2), (5, 4, 4)})",
        "[(10,\n  5,\n  2),\n (5,\n  4,\n  4)]",
        "P = [\n    (10, 5, 2),  # it's (N]\n    # (1, 1, 1),\n\n    (5, 4, 4,),\n]\n",
        "{(10, 5, 2): 'N', (5, 4, 4): (2, 1)}",
        "[((10, 5, 2), 'N'), ((5, 4, 4), True)]",
        "Out[3]: [['10', '5', '2'], ['5', '4', '4']]",
        "['10,5,2', 'rows:5,4,4']",
        "[[[10, 5, 2]], [[5, 4, 4, 0]]]",
        /* NumPy */
        "[[10  5  2]\n [ 5  4  4]]",
        "[[10.  5.  2.]\n [ 5.  4.  4.]]",
        "array([[10,  5,  2],\n       [ 5,  4,  4]], shape=(2, 3), dtype=int32)",
        "[array([10,  5,  2]), array([5, 4, 4])]",
        ("[(np.int64(10), np.int64(5), np.int64(2)), (np.int64(5), np.int64(4),"
         " np.float64(4.0))]"),
        /* JSON */
        "[\n  [\n    10,\n    5,\n    2\n  ],\n  [\n    5,\n    4,\n    4\n  ]\n]\n",
        ("{\n  \"name\": \"a ] \\\" [\",\n  \"about\": {\"n\": 2, \"tags\": [\"new\"]},"
         "\n  \"positions\": [[10, 5, 2], [5, 4, 4]]\n}"),
        "{\"position\": [10, 5, 2], \"moves\": [[2, 1]]}\n{\"moves\": [], \"state\": \"5,4,4\"}",
        /* Maple, Mathematica, GAP and R */
        "[10, 5, 2], [5, 4, 4]",
        "L := {[10, 5, 2], [5, 4, 4]};",
        "Out[1]= {{10, 5, 2}, {5, 4,\n \n>    4}}",
        "<|{10, 5, 2} -> False, {5, 4, 4} -> True|>",
        "[ [ 10, 5, 2 ], [ 5, 4, \n      4 ] ]",
        "Set( [ [ 10, 5, 2 ], [ 5, 4, 4 ] ] );;",
        "L <- list(c(10L, 5L, 2L), c(5, 4, 4))",
        "[[1]]\n[1] 10  5  2\n\n[[2]]\n[1] 5 4 4\n",
        /* Papers */
        "(10,5,2) (5,4,4)",
        "$(10,5,2)$ and $(5,4,4)$.",
        "$\\mathcal{P} = \\left\\{(10,5,2),\\; (5,4,4)\\right\\}$",
        "$(10,5,2)$ & $(5,4,4)$ \\\\",
        "P-positions: (10,5,2); (5,4,4)",
        "- (10,5,2) is N\n2. (5,4,4): N",
    };
    for (size_t at = 0; at < COUNT_OF(files); at++)
        transcript_require_two(files[at], BARE_ROWS);
}

TEST(a_list_may_say_what_its_numbers_are)
{
    static const char *const files[] = {
        "[{\"i\": 5, \"j\": 3, \"k\": 2}, {\"r\": 4, \"q\": 4, \"p\": 5}]",
        ("[\n  {\n    \"moves\": [[1, 1, 1]],\n    \"p\": 10,\n    \"q\": 5,\n "
         "   \"r\": 2\n  },\n  {\n    \"pos\": {\"x\": 4, \"y\": 0, \"z\": 1}\n"
         "  }\n]"),
        "{\"i\":5,\"j\":3,\"k\":2,\"outcome\":\"N\"}, {\"i\":1,\"j\":0,\"k\":4}",
        "{\"0\":{\"p\":10,\"q\":5,\"r\":2},\"1\":{\"p\":5,\"q\":4,\"r\":4}}",
        "{\"columns\":[\"k\",\"j\",\"i\"],\"index\":[0,1],\"data\":[[2,3,5],[4,0,1]]}",
        "[{\"rows\": [10, 5, 2]}, {\"rows\": [5, 4, 4]}]",
        "[{'p': np.int64(10), 'q': 5, 'r': 2}, {'i': '1', 'j': '0', 'k': '4'}]",
        "[Position(p=10, q=5, r=2), Pandas(Index=1, p=5, q=4, r=4)]",
        "[['q', 'r', 'p'], [5, 2, 10], [4, 4, 5]]",
        "[ rec( p := 10, q := 5, r := 2 ),\n  rec( p := 5, q := 4, r := 4 ) ]",
        "{{p -> 10, q -> 5, r -> 2}, <|\"p\" -> 5, \"q\" -> 4, \"r\" -> 4|>}",
        "[(i=5 j=3 k=2), (rows:5,4,4)]",
        "rows:[[10,5,2],[5,4,4]]",
        "$(p,q,r) \\in \\{(10,5,2), (5,4,4)\\}$",
        "# k j i\n[(2,3,5), (4,0,1)]",
        "k,j,i\n[(2,3,5), (4,0,1)]",
    };
    for (size_t at = 0; at < COUNT_OF(files); at++)
        for (enum bare_numbers bare = BARE_IJK; bare <= BARE_ROWS; bare++)
            transcript_require_two(files[at], bare);
}

TEST(items_of_every_notation_are_read)
{
    static const char *const cases[][2] = {
        {"[3x4, 3 by 5]", "(0,0,4) (0,0,5) "},
        {"[(), (1,), (2, 1)]", "(0,0,0) (1,0,0) (1,1,0) "},
        {"[]", ""},
        {"[[1]]\n[[2], [1, 1]]", "(1,0,0) (2,0,0) (0,1,0) "},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++)
        transcript_require(span_of(cases[at][0]), BARE_ROWS, cases[at][1]);
}

TEST(a_bad_item_is_reported_and_the_rest_are_read)
{
    static const char *const cases[][2] = {
        {"[(5,3,2), (1,w,1),\n (1,1), (1,0,4)]",
         "(5,3,2) 1: 'w' is not a number; 2: i,j,k takes 3 numbers, not 2* (1,0,4) "},
        {"[(5,3,2), (1,1,1], (1,0,4)]", "(5,3,2) 1: the brackets do not match; (1,0,4) "},
        {"[(5,3,2), 7, null, (1,0,4)]",
         "(5,3,2) 1: this is outside* 1: expected a position* (1,0,4) "},
        {"[[5 3 2]\n ...\n [1 0 4]]", "(5,3,2) 2: positions are left out* (1,0,4) "},
        {"[(5,3,2),\n (1,0,4), (1,1", "(5,3,2) (1,0,4) 2: the list ends here* "},
        {"(1,1,1\n5,3,2\n1,0,4", "1: a bracket or a quote is not closed; (5,3,2) (1,0,4) "},
        {"[(5,3,2),\nk,j,i\n4,0,1", "(5,3,2) 1: the list ends here* (1,0,4) "},
        {"{\"i\":1,\"j\":\n{\"i\":5,\"j\":3,\"k\":2}\n", "1: the list ends here* (5,3,2) "},
        {"{\"p\": [4, 6, 7], \"q\": [2, 4, 7], \"r\": [2, 2, 4]}", "1: these are whole columns* "},
        {"p = [4, 6, 7]", "1: this could be one coordinate* "},
        {"{\"tags\": [\"a\"]}", "1: the object has no position* "},
        {"{\"list\": [\n[5,3,2],\n[1,1]\n]}", "(5,3,2) 3: i,j,k takes 3* "},
        {"[['a','b','c'], [4,2,2], [7,7,4]]", "1: such names stand for row lengths* "},
        {"n,i,j,k\n[(5,3,2), 3x2]", "2: the names are not just* (0,0,2) "},
        {"(p,q,r) =\n", "1: these names have no numbers; "},
        {"[(1,000,000)]", "1: '000' has a leading zero* "},
    };
    for (size_t at = 0; at < COUNT_OF(cases); at++)
        transcript_require(span_of(cases[at][0]), BARE_IJK, cases[at][1]);
}

static void put_nested(struct buffer *file, int depth)
{
    for (int at = 0; at < 2 * depth; at++)
        buffer_printf(file, "%s", at < depth ? "[" : at == depth ? "5,3,2]" : "]");
    buffer_printf(file, "\n");
}

TEST(nesting_has_a_limit)
{
    struct buffer file = {0};
    put_nested(&file, LIST_MAX_DEPTH);
    put_nested(&file, LIST_MAX_DEPTH + 1);
    put_nested(&file, LINE_MAX_BYTES);
    buffer_printf(&file, "1,0,4");
    transcript_require(span_of_buffer(&file), BARE_IJK,
                       "(5,3,2) 2: brackets go at most 32 deep; 3: brackets go* (1,0,4) ");
    buffer_free(&file);
}

TEST_EACH(a_list_may_be_longer_than_any_line, 3)
{
    static const char *const forms[][3] = {
        {"[", "(np.int64(%d), 2, 3), ", "]"},
        {"{\"n\": 1, \"data\": {\"list\": [", "[%d, 2, 3], ", "]}}"},
        {"[", "{\"s\": \"],\", \"i\": %d, \"j\": 2, \"k\": 3}, ", "]"}};
    struct buffer file = {0}, expected = {0};
    buffer_printf(&file, "%s", forms[turn][0]);
    const char *item = forms[turn][1], *number = strchr(item, '%');
    for (int i = 0; file.length < 2 * (size_t)LINE_MAX_BYTES; i++) {
        buffer_printf(&file, "%.*s%d%s", (int)(number - item), item, i, number + 2);
        buffer_printf(&expected, "(%d,2,3) ", i);
    }
    buffer_printf(&file, "%s\n5,,2", forms[turn][2]);
    buffer_printf(&expected, "2: a number is missing; ");
    transcript_require(span_of_buffer(&file), BARE_IJK, expected.bytes);
    buffer_free(&file);
    buffer_free(&expected);
}

TEST(one_item_may_not)
{
    struct buffer file = {0};
    buffer_printf(&file, "[(5,3,2), (1,1,1%*s), (1,0,4)]", LINE_MAX_BYTES, "1");
    transcript_require(span_of_buffer(&file), BARE_IJK,
                       "(5,3,2) 1: one position cannot be longer than 64 KiB; (1,0,4) ");
    buffer_free(&file);
}
