/* Follows the lines that say how to read the others: headers, comments and Excel's "sep=;". */
#ifndef CHOMP3_IO_READ_PREAMBLE_H
#define CHOMP3_IO_READ_PREAMBLE_H

#include "io/read/outbox.h"

/* Start as {outbox, dialect}, and free its buffer. */
struct preamble {
    struct outbox *outbox;
    struct dialect dialect;
    struct header candidate; /* words that are a header if the next row fits them */
    bool has_rows;           /* under the header */
    struct buffer unmarked;
};

void preamble_take_comment(struct preamble *preamble, struct line line);

/* Whether the line is a header or "sep=", even though a list is open. */
bool preamble_ends_list(const struct preamble *preamble, struct line line);

/* These are for a line that is no position, and return whether it needs nothing more. */
bool preamble_take_plain(struct preamble *preamble, struct line line);
bool preamble_take_printed(struct preamble *preamble, struct line line, struct span printed);

/* The first row with numbers shows whether the words above it are a header, and whether there is an
 * index. Returns whether that changes how it is read. */
bool preamble_study_row(struct preamble *preamble, struct line line, bool is_plain_row);

/* Before a line's position goes to the outbox. */
void preamble_see_position(struct preamble *preamble, struct line line);

#endif
