/* One record of a file of positions: a line in any notation, a row of a table, a JSON object, or an
 * item of a list. */
#ifndef CHOMP3_IO_READ_RECORD_H
#define CHOMP3_IO_READ_RECORD_H

#include "game/notation.h"
#include "io/read/header.h"
#include "io/read/list.h"

/* What is known of the file so far. */
struct dialect {
    enum bare_numbers bare;
    char delimiter; /* from a "sep=" line, or 0 */
    /* The header, in each style. Without the plain one, its rows can be read only as printed. */
    struct header headers[STYLE_PRINTED + 1];
    /* It counts while there is no header. */
    struct sense comment;
    int64_t comment_line;
};

/* As it was found. */
static inline const struct header *dialect_header(const struct dialect *dialect)
{
    return &dialect->headers[dialect->headers[STYLE_PLAIN].kind ? STYLE_PLAIN : STYLE_PRINTED];
}

struct record {
    enum status status;
    struct cause fault;
    struct reading reading;
    struct numbers numbers; /* there may be some even if they make no position */
    /* The line of a header or other names that leave the numbers without a meaning, or 0. */
    int64_t stopped_by;
    enum doubt doubt; /* about the names of an object */
};

/* Nothing but blanks, or the empty cells of a spreadsheet's empty row. */
bool record_is_blank(struct span text);

/* A row with words, but with nothing where a position would be. */
bool record_is_remark(const struct dialect *dialect, struct span text);

/* A line that starts with # and is no row of the table, or the fence that Markdown puts round a
 * table. */
bool record_is_comment(const struct dialect *dialect, struct span text);

/* These return whether the record is a position. */
bool record_read(const struct dialect *dialect, enum line_style style, struct span text,
                 struct record *record);
bool record_read_item(const struct dialect *dialect, const struct list_item *item,
                      struct record *record);

#endif
