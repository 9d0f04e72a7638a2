/* What printing puts round the rows of a table, or before a list. */
#ifndef CHOMP3_IO_READ_FURNITURE_H
#define CHOMP3_IO_READ_FURNITURE_H

#include "base/span.h"

/* As prose_unmark(). The result lasts as long as `room`, and is empty if that has failed. */
struct span furniture_unmark(struct span line, struct buffer *room);

/* The line less its outer bars and its label: R's "[1,]", a notebook's "Out[1]=", or the bullet or
 * number before a bracket. Nothing is left of a rule, or of a line that gives types or sizes. */
struct span furniture_strip(struct span line);

/* R's "[[2]]", above a line that starts "[1] ". Anywhere else it is a list. */
bool furniture_could_head_part(struct span line);

#endif
