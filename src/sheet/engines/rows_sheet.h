/* The level sheets that have rows under the third. Their state is a shelf. */
#ifndef CHOMP3_SHEET_ENGINES_ROWS_SHEET_H
#define CHOMP3_SHEET_ENGINES_ROWS_SHEET_H

#include "sheet/model/sheet_kind.h"

extern const struct sheet_kind rows_sheet_kind;

/* What one takes whose slice has this index. */
double rows_sheet_bytes(int64_t index);

#endif
