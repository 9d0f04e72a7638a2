/* One record of a file of positions: a line in any notation, a row of a table, or a JSON object. */
#ifndef CHOMP3_IO_READ_RECORD_H
#define CHOMP3_IO_READ_RECORD_H

#include "io/read/column_comment.h"
#include "io/read/header.h"

/* What is known of the file so far. */
struct dialect {
    enum bare_numbers bare;
    char delimiter; /* from a "sep=" line, or 0 */
    bool has_header;
    struct header header;
    struct column_comment column_comment; /* it counts while there is no header */
};

/* Nothing but blanks, or the empty cells of a spreadsheet's empty row. */
bool record_is_blank(struct span text);

/* A line that starts with # and is no row of the table, or the fence that Markdown puts round a
 * table. */
bool record_is_comment(const struct dialect *dialect, struct span text);

enum status record_read(const struct dialect *dialect, struct span text, struct reading *reading,
                        struct cause *cause);

#endif
