/* The sheet of one level, from a table. */
#ifndef CHOMP3_SHEET_ENGINES_LEVEL_SHEET_H
#define CHOMP3_SHEET_ENGINES_LEVEL_SHEET_H

#include "sheet/model/sheet_kind.h"

extern const struct sheet_kind level_sheet_kind;

#endif
