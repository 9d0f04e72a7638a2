/* Follows the lines that say how to read the others: headers, comments and Excel's "sep=;". */
#ifndef CHOMP3_IO_READ_HEADING_H
#define CHOMP3_IO_READ_HEADING_H

#include "io/read/outbox.h"

/* Start as {outbox, dialect}, and free its buffer. */
struct heading {
    struct outbox *outbox;
    struct dialect dialect;
    struct header candidate; /* words that are a header if the next row fits them */
    bool has_rows;           /* under the header */
    struct buffer unmarked;
};

void heading_take_comment(struct heading *heading, struct line line);

/* Whether the line is a header or "sep=", even though a list is open. */
bool heading_ends_list(const struct heading *heading, struct line line);

/* These are for a line that is no position, and return whether it needs nothing more. */
bool heading_take_plain(struct heading *heading, struct line line);
bool heading_take_printed(struct heading *heading, struct line line, struct span printed);

/* The first row with numbers shows whether the words above it are a header, and whether there is an
 * index. Returns whether that changes how it is read. */
bool heading_study_row(struct heading *heading, struct line line, bool is_plain_row);

/* Before a line's position goes to the outbox. */
void heading_see_position(struct heading *heading, struct line line);

#endif
