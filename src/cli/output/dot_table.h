/* The facts of the dots of a sheet, as a table. */
#ifndef CHOMP3_CLI_OUTPUT_DOT_TABLE_H
#define CHOMP3_CLI_OUTPUT_DOT_TABLE_H

#include "cli/output/printer.h"

/* A variant's sheet, and one with rows below, have more than the plain game's. */
const char *dot_table_columns(const struct subject *subject);

/* The greatest i or j of the table's dots. On a k sheet, a crop may reach past slice_extent(). */
int64_t dot_table_reach(const struct view_spec *view);

/* By k, j and i: the dots that the view's crop and its range of values keep. With `only_marked`,
 * just those of them that its mode marks, and the P dots. */
void dot_table_print(struct sheet *sheet, const struct view_spec *view, bool only_marked,
                     struct printer *printer);

#endif
