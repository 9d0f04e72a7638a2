/* The size of a box: all the bars that can be left of a whole one. The counts are quick for any
 * lengths, and are for estimates only. */
#ifndef CHOMP3_SOLVER_ROWS_BOX_SIZE_H
#define CHOMP3_SOLVER_ROWS_BOX_SIZE_H

#include "base/format.h"
#include "base/status.h"
#include "game/bar.h"

/* Refuses a box whose bars cannot be numbered in 64 bits. No solver may be given one. */
enum status box_check_size(const struct bar *whole, struct cause *cause);

/* "4x3000" for a full bar, and otherwise "this bar": the subject of a refusal. */
struct short_text box_name(const struct bar *whole);

double box_positions(const struct bar *whole);

/* The same for the rows from `first_row` on, which counts from 0. */
double box_positions_from(const struct bar *whole, int first_row);

/* No box has been seen to have more P-positions, but nothing may rely on that. */
double box_p_positions(const struct bar *whole);

#endif
