/* Reads a file of positions, as people and spreadsheets save them. It takes the bytes as they come,
 * in pieces of any size, and its memory does not grow with the file. */
#ifndef CHOMP3_IO_READ_READER_H
#define CHOMP3_IO_READ_READER_H

#include "game/notation.h"

struct entry {
    int64_t line;
    struct span text;  /* of the line; perhaps cut short, if it is bad */
    const char *fault; /* why it is no position, or NULL */
    struct reading reading;
};

struct reader_options {
    enum bare_numbers bare;
    /* Someone is typing. Otherwise words at the top may be a title, so their fault is held back
     * until it is clear that no header follows. */
    bool interactive;
    /* Called in order of line. The entry lasts until it returns. */
    void (*visit)(void *context, const struct entry *entry);
    void *context;
};

struct reader;

enum status reader_new(const struct reader_options *options, struct reader **reader,
                       struct cause *cause);
void reader_free(struct reader *reader);

/* Visits every line that these bytes complete. As with read(), no bytes mean the end. It fails only
 * where nothing more can be read; a bad line is an entry. */
enum status reader_feed(struct reader *reader, struct span bytes, struct cause *cause);

#endif
