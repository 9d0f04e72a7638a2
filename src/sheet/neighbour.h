/* The P-position that most hexagons lie beside. */
#ifndef CHOMP3_SHEET_NEIGHBOUR_H
#define CHOMP3_SHEET_NEIGHBOUR_H

#include "sheet/knowledge.h"

enum neighbour { NEIGHBOUR_UNKNOWN, NEIGHBOUR_NONE, NEIGHBOUR_FOUND };

/* Looks for one that differs from `at` by 1 in i alone or in k alone, if the next level is solved.
 */
enum neighbour neighbour_find_p(const struct knowledge *knowledge, const struct game *game,
                                struct position at, struct position *found);

#endif
