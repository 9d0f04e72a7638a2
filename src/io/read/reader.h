/* Reads positions as people, spreadsheets and programs write them. It takes the bytes as they come,
 * in pieces of any size, and its memory does not grow with the file. */
#ifndef CHOMP3_IO_READ_READER_H
#define CHOMP3_IO_READ_READER_H

#include "io/read/entry.h"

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
