/* Every P-position found so far, with O(1) access. One thread may grow the table while others
 * read it. Readers may ask only about what table_meets() has said is there. */
#ifndef CHOMP3_SOLVER_ANSWERS_TABLE_H
#define CHOMP3_SOLVER_ANSWERS_TABLE_H

#include "base/budget.h"
#include "solver/common/demand.h"
#include "solver/common/fate.h"
#include "solver/sweep/tuning.h"

/* An absent level, column or cap, which compares as infinite. */
#define TABLE_NONE INT64_MAX

struct table;

/* `threads` is 0 for as many as help. */
enum status table_new(struct budget *budget, int threads, struct table **table,
                      struct cause *cause);

enum status table_new_tuned(const struct tuning *tuning, struct budget *budget,
                            struct table **table, struct cause *cause);
/* A table that keeps the fates of rows and the openings, but no picks, in a thirtieth of the
 * memory. Beyond those two, it may be asked only about what table_is_regular() allows. */
enum status table_new_without_picks(struct budget *budget, int threads, struct table **table,
                                    struct cause *cause);
void table_free(struct table *table);

/* The most memory that a table takes on its way to the demand. */
double table_bytes(struct demand demand, bool has_picks);

/* Whether its budget could give it that much now. */
bool table_has_room(const struct table *table, struct demand demand);

/* Solves one block of levels towards the demand. After a failure the table is still good for what
 * it met before, and can grow again once there is memory. */
enum status table_grow(struct table *table, struct demand demand, struct cause *cause);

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

/* The r with (n, n, r) P: move 4 wins the full bar. Level n must be solved. */
int64_t table_capped_row(const struct table *table, int64_t n);

/* Whether the patterns of the rows up to at.k, which must be settled, tell every P-position that
 * is a move away from `at`. */
bool table_is_regular(const struct table *table, struct position at);

/* False until the row is settled. Its pattern lasts as long as the table. */
bool table_row(const struct table *table, int64_t k, struct settled_row *row);

#endif
