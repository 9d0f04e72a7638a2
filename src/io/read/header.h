/* A line that names the columns of a table of positions, and the reading of the rows below it. */
#ifndef CHOMP3_IO_READ_HEADER_H
#define CHOMP3_IO_READ_HEADER_H

#include "io/read/fields.h"
#include "io/read/lines.h"

struct header {
    int64_t line;
    char delimiter; /* as in struct csv_row */
    int width;      /* in cells */
    bool starts_with_level;
    struct fields fields;
    int columns[NAMING_COUNT][COORDINATE_COUNT];
};

/* Takes the line for a header if it names two or more coordinates of one set: the rows under a
 * faulty header must not pass for bare i, j, k. `delimiter` is the file's word, or 0. */
bool header_read(struct line line, char delimiter, struct header *header);

/* It must name a whole set of coordinates, each once. */
enum status header_check(const struct header *header, struct cause *cause);

static inline bool header_is_sound(const struct header *header)
{
    return header_check(header, NULL) == STATUS_OK;
}

enum status header_read_row(const struct header *header, struct span row, struct position *at,
                            struct cause *cause);

#endif
