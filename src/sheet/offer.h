/* Which engine would answer a question, and in how much memory. */
#ifndef CHOMP3_SHEET_OFFER_H
#define CHOMP3_SHEET_OFFER_H

#include "sheet/knowledge.h"

struct offer {
    const struct engine *engine;
    double bytes;
};

enum status offer_cheapest(const struct knowledge *knowledge, const struct question *question,
                           struct offer *best, struct cause *cause);

#endif
