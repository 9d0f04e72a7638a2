/* The three sets of coordinates that a position goes by, and the way from numbers to a position. */
#ifndef CHOMP3_GAME_COORDINATES_H
#define CHOMP3_GAME_COORDINATES_H

#include "base/span.h"
#include "base/status.h"
#include "game/bar.h"

/* Friedman and Landsberg's x, y, z are k, j, i. */
enum naming { NAMING_IJK, NAMING_PQR, NAMING_XYZ, NAMING_COUNT };

enum { COORDINATE_COUNT = 3 };

#define POSITION_EXAMPLES "5,3,2 (i,j,k), rows:10,5,2 or 3x20"

struct coordinate {
    enum naming naming;
    int index; /* among the letters of its naming */
};

/* "ijk", "pqr" or "xyz" */
const char *coordinates_letters(enum naming naming);

/* False unless `name` is one of those letters, in either case. */
bool coordinates_find(struct span name, struct coordinate *coordinate);

/* A position as it was written, before it is checked. */
struct numbers {
    enum naming naming; /* row lengths may be any number of them */
    bool is_bare;       /* nothing has said what they are */
    int count;
    int64_t values[BAR_MAX_ROWS];
};

/* Makes it empty. Clearing every value would show in the time for a long file. */
static inline void coordinates_start(struct numbers *numbers, enum naming naming)
{
    numbers->naming = naming;
    numbers->is_bare = false;
    numbers->count = 0;
}

/* Reads one more. Between commas or spaces, where `is_listed`, 1.000 is 1. */
enum status coordinates_append(struct numbers *numbers, struct span text, bool is_listed,
                               struct cause *cause);

/* What bare numbers stand for if nothing beside them says. */
enum bare_numbers { BARE_IJK, BARE_ROWS };

enum sense_kind {
    SENSE_UNSAID,
    SENSE_ROWS,
    SENSE_NAMED,
    SENSE_UNKNOWN, /* other names, such as a, b, c, which only BARE_ROWS settles */
    SENSE_FAULTY,  /* some of our names, but not just one whole set */
};

/* What names such as "(q, r, p)" say of bare numbers. {0} says nothing. */
struct sense {
    enum sense_kind kind;
    struct coordinate names[COORDINATE_COUNT]; /* with SENSE_NAMED */
};

/* Whether these are the three names of one set, in any order. */
bool coordinates_are_whole(const struct coordinate names[COORDINATE_COUNT]);

/* Whether they are this set, in its own order. */
bool coordinates_are_in_order(const struct coordinate names[COORDINATE_COUNT], enum naming naming);

/* Whether a word could stand for a coordinate, as a, x2 and row_3 could. */
bool coordinates_is_symbol(struct span word);

/* False unless the text is three or more such words, in any brackets or quotes. */
bool coordinates_read_sense(struct span text, struct sense *sense);

/* Gives bare numbers their naming. Others stay as they are. */
enum status coordinates_interpret(struct numbers *numbers, const struct sense *sense,
                                  enum bare_numbers bare, struct cause *cause);

/* These refuse row lengths that rise, and too many or too few numbers. */
enum status coordinates_bar(const struct numbers *numbers, struct bar *bar, struct cause *cause);
enum status coordinates_position(const struct numbers *numbers, struct position *at,
                                 struct cause *cause);

#endif
