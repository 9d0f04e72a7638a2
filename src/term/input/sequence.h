/* The grammar of what a terminal sends: where a character or an escape sequence ends. */
#ifndef CHOMP3_TERM_INPUT_SEQUENCE_H
#define CHOMP3_TERM_INPUT_SEQUENCE_H

#include <stdbool.h>
#include <stddef.h>

enum { ESCAPE = 033, SEQUENCE_MAX_LENGTH = 1024 };

enum sequence_kind {
    SEQUENCE_UNFINISHED, /* always shorter than SEQUENCE_MAX_LENGTH */
    SEQUENCE_KEY,        /* or a mouse report */
    SEQUENCE_REPLY,
    SEQUENCE_BROKEN,
};

struct sequence {
    enum sequence_kind kind;
    size_t length; /* at least 1, unless unfinished */
};

/* What `length` > 0 bytes start with. ESC before an ordinary key is Esc, not Alt: a slow link
 * brings keys together. */
struct sequence sequence_scan(const char *bytes, size_t length);

/* Do three bytes that begin with ESC look more like a terminal's work than like typing? */
bool sequence_is_common(const char *bytes);

#endif
