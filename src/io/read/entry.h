/* What the reader gives, and to whom. */
#ifndef CHOMP3_IO_READ_ENTRY_H
#define CHOMP3_IO_READ_ENTRY_H

#include "game/notation.h"
#include "io/read/doubts.h"

struct entry {
    int64_t line;                  /* 0 for an operand */
    struct span text;              /* of the line or of the item of a list; perhaps cut short */
    const char *fault;             /* why it is no position, or NULL */
    const struct reading *reading; /* NULL with a fault */
};

struct reader_options {
    enum bare_numbers bare;
    /* Someone is typing. Otherwise words at the top may be a title, so what they give is held back
     * until it is clear that no header follows. */
    bool interactive;
    /* Called in order of line. The entry lasts until it returns. */
    void (*visit)(void *context, const struct entry *entry);
    /* Called at most once for each doubt. The line is 0 for one about all the input. */
    void (*note)(void *context, enum doubt doubt, int64_t line);
    void *context;
};

#endif
