/* Signs that the input, though it can be read, may well mean something else. */
#ifndef CHOMP3_IO_READ_DOUBTS_H
#define CHOMP3_IO_READ_DOUBTS_H

#include "game/coordinates.h"

/* Of those that wait for the end of the input, the weightiest come first. */
enum doubt {
    DOUBT_NONE,
    DOUBT_EMPTY,
    DOUBT_PICTURE,
    DOUBT_NUMBERING,
    DOUBT_COUNT,
    DOUBT_ONE_BAR,
    DOUBT_ROWS,
    DOUBT_XYZ,
    DOUBT_INDEX_READ,
    DOUBT_INDEX_PASSED,
    DOUBT_TITLE,
    DOUBT_MEMBERS,
    DOUBT_FOURTH_ROW,
};

/* What else could be meant, and how to settle it. */
const char *doubt_words(enum doubt doubt);

/* What all the lists of numbers in the input have in common. Start as {0}. */
struct evidence {
    int64_t count, first_line;
    struct numbers first;
    /* A bit for each doubt that something speaks for, or rules out. */
    unsigned raised, quashed;
};

void evidence_add(struct evidence *evidence, int64_t line, const struct numbers *numbers);

/* The weightiest doubt that is left at the end. */
enum doubt evidence_doubt(const struct evidence *evidence);

#endif
