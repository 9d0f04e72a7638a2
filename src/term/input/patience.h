/* How long to wait for what is under way, which depends on the link and on the user's wishes. */
#ifndef CHOMP3_TERM_INPUT_PATIENCE_H
#define CHOMP3_TERM_INPUT_PATIENCE_H

#include <stdbool.h>

struct patience {
    double escape; /* the seconds after which a lone ESC is the key */
    double least;  /* no other wait is shorter */
    bool is_remote;
};

/* From ESCDELAY, which sets both, and from the variables of sshd. */
struct patience patience_from_environment(void);

#endif
