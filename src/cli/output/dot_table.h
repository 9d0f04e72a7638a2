/* The facts of the dots of a sheet, as a table. */
#ifndef CHOMP3_CLI_OUTPUT_DOT_TABLE_H
#define CHOMP3_CLI_OUTPUT_DOT_TABLE_H

#include "cli/output/printer.h"

#define DOT_TABLE_COLUMNS "i j k outcome L win1 win2 win3 win4 win5 hexagon donut"

/* By k, j and i: every dot if `mode` is NULL, or else the dots that it marks and the P dots. */
void dot_table_print(struct sheet *sheet, const enum mode *mode, struct printer *printer);

#endif
