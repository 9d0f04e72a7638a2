/* Grundy values and lengths by their definitions, from every bite of every position. This shares no
 * code with src/solver. */
#ifndef CHOMP3_TESTS_SUPPORT_VALUES_VALUE_RULES_H
#define CHOMP3_TESTS_SUPPORT_VALUES_VALUE_RULES_H

#include "game/position.h"
#include "game/quantity.h"

/* Solves all that lies under the position when first asked, so ask for the largest first.
 * VALUE_NONE for the empty bar. */
int64_t rules_value(enum quantity quantity, struct position at);

/* Fails the test unless that is `got`. */
void require_value(enum quantity quantity, struct position at, int64_t got);

#endif
