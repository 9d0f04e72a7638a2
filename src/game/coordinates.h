/* The three sets of coordinates that a position goes by. */
#ifndef CHOMP3_GAME_COORDINATES_H
#define CHOMP3_GAME_COORDINATES_H

#include "base/span.h"
#include "base/status.h"
#include "game/position.h"

/* Friedman and Landsberg's x, y, z are k, j, i. */
enum naming { NAMING_IJK, NAMING_PQR, NAMING_XYZ, NAMING_COUNT };

enum { COORDINATE_COUNT = 3 };

struct coordinate {
    enum naming naming;
    int index; /* among the letters of its naming */
};

/* "ijk", "pqr" or "xyz" */
const char *coordinates_letters(enum naming naming);

/* False unless `name` is one of those letters, in either case. */
bool coordinates_find(struct span name, struct coordinate *coordinate);

/* Refuses row lengths that rise. */
enum status coordinates_check_rows(const int64_t *lengths, int count, struct cause *cause);

/* It makes that check too. */
enum status coordinates_position(enum naming naming, const int64_t values[COORDINATE_COUNT],
                                 struct position *at, struct cause *cause);

#endif
