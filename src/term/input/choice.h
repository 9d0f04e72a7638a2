/* What a terminal's answers add up to. Pictures are chosen only on proof. No I/O. */
#ifndef CHOMP3_TERM_INPUT_CHOICE_H
#define CHOMP3_TERM_INPUT_CHOICE_H

#include "term/input/probe.h"

/* STATUS_INVALID if this build lacks the protocol. */
enum status choice_check(enum graphics wanted, struct cause *cause);

/* Sets all of `traits` but its size and its depth, from which it starts. */
void choice_make(const struct probe *probe, struct tty_size size, struct traits *traits);

/* Is it known to keep what lies under the clear pixels of a sixel image? */
bool choice_blends_sixel(const struct probe *probe);

/* Is it xterm, or could it be one too old to say so? */
bool choice_may_be_xterm(const struct probe *probe);

#endif
