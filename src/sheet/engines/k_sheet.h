/* The sheet of one k, from a table. */
#ifndef CHOMP3_SHEET_ENGINES_K_SHEET_H
#define CHOMP3_SHEET_ENGINES_K_SHEET_H

#include "sheet/model/sheet_kind.h"

extern const struct sheet_kind k_sheet_kind;

#endif
