/* What a terminal answered and what was chosen, as text for a bug report. */
#ifndef CHOMP3_TERM_DIAGNOSIS_H
#define CHOMP3_TERM_DIAGNOSIS_H

#include "term/input/probe.h"

void diagnosis_write(const struct probe *probe, struct tty_size size, const struct traits *traits,
                     struct buffer *out);

#endif
