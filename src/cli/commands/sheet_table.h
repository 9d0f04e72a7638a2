/* chomp3 sheet, in the formats that are tables. */
#ifndef CHOMP3_CLI_COMMANDS_SHEET_TABLE_H
#define CHOMP3_CLI_COMMANDS_SHEET_TABLE_H

#include "cli/options/request.h"
#include "cli/output/destination.h"

enum status sheet_table_write(struct request *request, const struct view_spec *view,
                              const struct destination *destination, struct cause *cause);

#endif
