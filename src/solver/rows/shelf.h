/* The boxes that a run of questions has needed. A box grows in level; for a bar that sticks out of
 * it sideways another is solved, and the shelf sees to it that this is seldom.
 *
 * One thread advances a shelf, and any may read it. A box that is found stays as long as the shelf.
 */
#ifndef CHOMP3_SOLVER_ROWS_SHELF_H
#define CHOMP3_SOLVER_ROWS_SHELF_H

#include "base/progress.h"
#include "solver/rows/box.h"

struct shelf;

struct shelf_need {
    const struct bar *bar;
    bool may_turn;
    double spare_bytes; /* to be left in the budget */
};

/* The most memory that a new shelf is seen to take for a need, with the spare bytes. */
enum status shelf_admit(struct shelf_need need, double *bytes, struct cause *cause);

/* NULL if out of memory. */
struct shelf *shelf_new(struct budget *budget, const struct rows_tuning *tuning);
void shelf_free(struct shelf *shelf);

/* A box that has solved the bar and all that can be left of it, or NULL. */
const struct box_table *shelf_find(const struct shelf *shelf, struct shelf_need need);

/* A closed shelf solves no more. It has run out of places or of memory, where a new one need not.
 */
bool shelf_is_closed(const struct shelf *shelf);

/* One brief step toward a need that is admitted and not found. It may close the shelf instead. */
enum status shelf_advance(struct shelf *shelf, struct shelf_need need, struct cause *cause);
struct headway shelf_headway(const struct shelf *shelf, struct shelf_need need);

#endif
