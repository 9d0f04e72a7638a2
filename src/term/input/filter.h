/* The reply filter: it cuts a terminal's bytes into keys, replies and pastes, however they were
 * split on the way. It does no I/O and reads no clock. */
#ifndef CHOMP3_TERM_INPUT_FILTER_H
#define CHOMP3_TERM_INPUT_FILTER_H

#include <stdbool.h>
#include <stddef.h>

enum {
    FILTER_CAPACITY = 4096,
    FILTER_MAX_KEY = 24,     /* bytes */
    FILTER_MAX_PASTE = 4096, /* the rest of a longer one is dropped */
};

enum piece_kind {
    PIECE_KEY,   /* one character, key sequence or mouse report */
    PIECE_REPLY, /* any other escape sequence */
    PIECE_PASTE, /* without its brackets and NULs; a NUL follows it */
};

/* The bytes are good until the next call on the filter. */
struct piece {
    enum piece_kind kind;
    const char *bytes;
    size_t length;
};

/* Why bytes are being held back. */
enum suspense {
    SUSPENSE_NONE,
    SUSPENSE_KEY,      /* most likely a key such as Esc, but it may start a sequence */
    SUSPENSE_SEQUENCE, /* the rest should be on its way */
    SUSPENSE_PASTE,    /* likewise, or else its closing bracket is lost */
};

/* {0} is empty. */
struct filter {
    char held[FILTER_CAPACITY];
    size_t start, end;
    bool timed_out;
    bool late_escape; /* held[start] went out as Esc, but what follows may yet belong to it */
    bool pasting;
    char paste[FILTER_MAX_PASTE + 1];
    size_t paste_length;
};

/* How much filter_push() can take. Never 0 once filter_next() has returned false. */
size_t filter_room(const struct filter *filter);
void filter_push(struct filter *filter, const char *bytes, size_t length);

/* False when no whole piece is left. */
bool filter_next(struct filter *filter, struct piece *piece);

/* Ask once filter_next() has returned false. If no bytes come for as long as the suspense
 * deserves, call filter_time_out(), and filter_next() makes the best of what is held. */
enum suspense filter_suspense(const struct filter *filter);
void filter_time_out(struct filter *filter);

#endif
