/* A level sheet or a k sheet of a variant game. No row of a variant is settled, so a k sheet is
 * known only as far as slice_extent(): beyond that a dot has no facts, and none is visited. */
#ifndef CHOMP3_SHEET_ENGINES_VARIANT_SHEET_H
#define CHOMP3_SHEET_ENGINES_VARIANT_SHEET_H

#include "sheet/model/sheet_kind.h"
#include "solver/variants/variant_table.h"

/* The engine's state begins with this. */
struct variant_tables {
    struct variant_table *variant;
    struct table *plain; /* tells what has changed */
};

extern const struct sheet_kind variant_sheet_kind;

/* What both tables must hold for the sheet. */
struct demand variant_sheet_demand(struct slice slice);

/* The most memory that it takes when open. */
double variant_sheet_bytes(struct slice slice);

#endif
