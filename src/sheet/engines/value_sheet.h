/* What the engines of Grundy values and of lengths share: their questions, and their sheets. */
#ifndef CHOMP3_SHEET_ENGINES_VALUE_SHEET_H
#define CHOMP3_SHEET_ENGINES_VALUE_SHEET_H

#include "sheet/model/question.h"
#include "sheet/model/sheet_kind.h"

/* Whether it asks for this quantity, in the plain game of three rows. */
bool asks_for_values(const struct question *question, enum quantity quantity);

bool asks_for_k_sheet(const struct question *question);

/* The position under which lies all that it asks about. */
struct position question_corner(const struct question *question);

/* That of a k sheet, which has values only within slice_extent(). */
struct position k_sheet_corner(int64_t k);

const struct sheet_kind *value_sheet_kind(const struct subject *subject);

#endif
