/* What a mistyped word was meant to be. */
#ifndef CHOMP3_CLI_OPTIONS_SUGGESTION_H
#define CHOMP3_CLI_OPTIONS_SUGGESTION_H

#include "base/span.h"

/* Start one as {.typed = word}, and offer it each candidate. */
struct suggestion {
    struct span typed;
    const char *best; /* NULL while none is near */
    int distance;
};

void suggestion_offer(struct suggestion *suggestion, const char *candidate);

#endif
