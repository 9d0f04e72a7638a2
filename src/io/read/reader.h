/* Reads positions as people, spreadsheets and programs write them. It takes the bytes as they come,
 * in pieces of any size, and its memory does not grow with the file. */
#ifndef CHOMP3_IO_READ_READER_H
#define CHOMP3_IO_READ_READER_H

#include "game/notation.h"
#include "io/read/doubts.h"

struct entry {
    int64_t line;      /* 0 for an operand */
    struct span text;  /* of the line or of the item of a list; perhaps cut short */
    const char *fault; /* why it is no position, or NULL */
    struct reading reading;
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

struct reader;

enum status reader_new(const struct reader_options *options, struct reader **reader,
                       struct cause *cause);
void reader_free(struct reader *reader);

/* Visits every line that these bytes complete. As with read(), no bytes mean the end. It fails only
 * where nothing more can be read; a bad line is an entry. */
enum status reader_feed(struct reader *reader, struct span bytes, struct cause *cause);

/* Says that no more bytes have come for a while. Their writer may be waiting for an answer, so
 * positions that might have been a title are visited. */
void reader_pause(struct reader *reader);

/* Reads one position, or a list of them, in place of a line. reader_feed() takes the end. */
void reader_take_operand(struct reader *reader, struct span text);

#endif
