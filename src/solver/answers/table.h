/* Every P-position found so far, with O(1) access. One thread may grow the table while others
 * read it. Readers may ask only about what table_meets() has said is there. */
#ifndef CHOMP3_SOLVER_ANSWERS_TABLE_H
#define CHOMP3_SOLVER_ANSWERS_TABLE_H

#include "base/budget.h"
#include "solver/common/demand.h"
#include "solver/common/fate.h"

/* An absent level, column or cap, which compares as infinite. */
#define TABLE_NONE INT64_MAX

struct table;

/* `threads` is 0 for as many as help. */
enum status table_new(struct budget *budget, int threads, struct table **table,
                      struct cause *cause);

/* A table of the fates of rows alone, which takes far less memory. It has no picks or levels to
 * give: read it only with table_meets() and table_row(). */
enum status table_new_for_rows(struct budget *budget, struct table **table, struct cause *cause);

void table_free(struct table *table);

/* Refuses at once a demand that would not fit the budget. */
enum status table_admit(const struct table *table, struct demand demand, struct cause *cause);

/* Solves one block of levels towards the demand. After a failure the table is still good for what
 * it met before. */
enum status table_grow(struct table *table, struct demand demand, struct cause *cause);

/* Admits the demand, then grows the table until it is met. */
enum status table_solve(struct table *table, struct demand demand, struct cause *cause);

/* The last level solved. */
int64_t table_level(const struct table *table);
bool table_meets(const struct table *table, struct demand demand);

/* Below, (n, q, r) are row lengths, and the table must meet the demand {n, r}. Once row r is
 * settled, that allows any n and q. */

/* f(q, r): the level at which (f, q, r) is P, if that is at most n. */
int64_t table_level_of(const struct table *table, int64_t n, int64_t q, int64_t r);

/* The q with (n, q, r) P. */
int64_t table_pick(const struct table *table, int64_t n, int64_t r);

/* The c with (c, c, r) P, if that is at most n. */
int64_t table_cap(const struct table *table, int64_t n, int64_t r);

/* The s with (n, q, s) P, if that is below r. It looks at a few hundred rows, whatever r. */
int64_t table_owner(const struct table *table, int64_t n, int64_t q, int64_t r);

/* The s with (n, s, s) P, if that is below r. The level has no pick above that row. */
int64_t table_stop(const struct table *table, int64_t n, int64_t r);

/* False until the row is settled. Its pattern lasts as long as the table. */
bool table_row(const struct table *table, int64_t k, struct settled_row *row);

#endif
