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

bool variant_sheet_knows(const struct sheet_part *part, struct dot dot);

/* Whether the dot is P in just one of the variant and the plain game. */
bool variant_sheet_is_changed(const struct sheet_part *part, struct dot dot);

/* Visits those dots, as sheet_kind.visit does a feature's. */
void variant_sheet_visit_changed(const struct sheet_part *part, struct dot_range range,
                                 struct visitor visitor);

#endif
