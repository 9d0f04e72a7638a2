/* The P-positions of all the rows below some k, arranged to say in O(1) which of them has a given
 * i in a given column q. That is the question of move 4 on a k sheet. */
#ifndef CHOMP3_SHEET_ENGINES_LOWER_ROWS_H
#define CHOMP3_SHEET_ENGINES_LOWER_ROWS_H

#include "solver/answers/table.h"
#include "solver/common/arena.h"

struct lower_rows;

/* Every row below k must be settled. It costs O(k), and lasts as long as the arenas; NULL if the
 * first has failed. Without memory from the second, it is only slower. */
struct lower_rows *lower_rows_new(const struct table *table, int64_t k, struct arena *arena,
                                  struct arena *caches);

/* Is (q + i, q, r) P for some r < k? It needs q >= k. The first question about a column costs a
 * step for each row that is not yet on its pattern there. */
bool lower_rows_hold(struct lower_rows *rows, int64_t q, int64_t i);

#endif
