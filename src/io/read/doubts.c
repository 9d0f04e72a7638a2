#include "io/read/doubts.h"

const char *doubt_words(enum doubt doubt)
{
    static const char *const words[] = {
        [DOUBT_EMPTY] = "the input holds no positions",
        [DOUBT_PICTURE] =
            "these 0s and 1s could be a picture of one bar, but each line was read as "
            "a position; write a bar by its row lengths, as in rows:3,1,1",
        [DOUBT_COUNT] = "this could be a count of the positions; if so, put # before the line",
        [DOUBT_NUMBERING] = "the first numbers run in order, and could be an index; if so, put a "
                            "header such as n p q r above them",
        [DOUBT_ONE_BAR] =
            "each number was read as a bar of one row; if the numbers or their digits "
            "are the rows of a bar, write it as rows:4,2,2",
        [DOUBT_ROWS] = "the numbers were read as i,j,k, but could all be row lengths; if so, give "
                       "--rows, and if not, name them or put the header i,j,k above them",
        [DOUBT_XYZ] = "x,y,z were read as k,j,i, but could all be row lengths; if so, name them "
                      "p,q,r, and if not, k,j,i",
        [DOUBT_INDEX_READ] = "the first cell was read as a coordinate, but could be an index with "
                             "no name; if so, give it one in the header",
        [DOUBT_INDEX_PASSED] = "there is one cell more than in the header, so the first was taken "
                               "for an index; to settle it, name every column",
        [DOUBT_TITLE] = "this could be a position, but was taken for a title; put it below the "
                        "header, or put # before the line",
        [DOUBT_MEMBERS] = "the lists in several members of an object were all read as positions; "
                          "if only one is meant, name it \"position\" or take out the others",
        [DOUBT_FOURTH_ROW] = "s was passed over, but could be a fourth row; if so, name the rows "
                             "row1, row2, row3 and row4",
    };
    return words[doubt];
}

static void weigh(struct evidence *evidence, enum doubt doubt, bool allows, bool suggests)
{
    evidence->quashed |= (unsigned)!allows << doubt;
    evidence->raised |= (unsigned)suggests << doubt;
}

/* "1 1 0", or "110" */
static bool draws_row(const struct numbers *numbers, bool descends)
{
    int64_t digits = numbers->values[0];
    while (numbers->count == 1 && digits > 0 && digits % 10 == 0)
        digits /= 10;
    while (numbers->count == 1 && digits > 1 && digits % 10 == 1)
        digits /= 10;
    return descends && digits <= 1;
}

void evidence_add(struct evidence *evidence, int64_t line, const struct numbers *numbers)
{
    const int64_t *values = numbers->values, place = evidence->count++;
    if (place == 0) {
        evidence->first = *numbers;
        evidence->first_line = line;
    }
    bool descends = true;
    for (int at = 1; at < numbers->count; at++)
        descends &= values[at] <= values[at - 1];

    const bool is_bare = numbers->is_bare, is_later = place > 0;
    const bool is_rows = numbers->naming == NAMING_PQR;
    weigh(evidence, DOUBT_PICTURE, is_bare && draws_row(numbers, descends),
          is_later && (numbers->count > 1 || values[0] > 1 || evidence->first.count > 1));
    /* "2", or "2 3" with the width too. */
    const struct numbers *first = &evidence->first;
    const bool is_counted =
        first->count == 1 || (first->count == 2 && first->values[1] == numbers->count);
    weigh(evidence, DOUBT_COUNT, is_later ? line > evidence->first_line && is_counted : is_bare,
          is_later);
    /* A count may stand above the numbered lines. */
    const bool is_in_turn = values[0] == place || values[0] == place + (first->count > 1);
    if (is_later || numbers->count > 1)
        weigh(evidence, DOUBT_NUMBERING, is_bare && numbers->count > COORDINATE_COUNT && is_in_turn,
              is_later);
    weigh(evidence, DOUBT_ONE_BAR, is_bare && is_rows && numbers->count == 1, is_later);
    if (numbers->count == COORDINATE_COUNT && is_bare && !is_rows)
        weigh(evidence, DOUBT_ROWS, descends, values[1] > 0);
    weigh(evidence, DOUBT_XYZ, numbers->naming == NAMING_XYZ && descends, values[0] > 0);
}

enum doubt evidence_doubt(const struct evidence *evidence)
{
    unsigned left = evidence->raised & ~evidence->quashed;
    if (evidence->first.values[0] != evidence->count - 1)
        left &= ~(1U << DOUBT_COUNT);
    return left ? (enum doubt)__builtin_ctz(left) : DOUBT_NONE;
}
