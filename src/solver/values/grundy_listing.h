/* Lists the positions of a box that have certain Grundy values. It holds one slab's at a time. */
#ifndef CHOMP3_SOLVER_VALUES_GRUNDY_LISTING_H
#define CHOMP3_SOLVER_VALUES_GRUNDY_LISTING_H

#include "solver/values/grundy_sweep.h"
#include "solver/values/value_listing.h"

double grundy_listing_bytes(struct bar_box box, const struct value_listing *listing,
                            const struct grundy_tuning *tuning);

/* It can fail only before the first position. Being stopped is no failure. */
enum status grundy_list(struct bar_box box, const struct value_listing *listing,
                        const struct grundy_tuning *tuning, struct budget *budget,
                        struct cause *cause);

#endif
