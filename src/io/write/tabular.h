/* Tables as TSV, CSV or JSON Lines, a cell at a time. A row ends by itself with its last cell. */
#ifndef CHOMP3_IO_WRITE_TABULAR_H
#define CHOMP3_IO_WRITE_TABULAR_H

#include <stdint.h>

#include "base/span.h"
#include "game/bar.h"

enum tabular_format { TABULAR_TSV, TABULAR_CSV, TABULAR_JSONL };

struct tabular {
    struct buffer *out;
    enum tabular_format format;
    const char *columns;
    const char *next; /* in `columns` */
};

/* Writes the header, if the format has one. `columns` are names with a space between them. */
struct tabular tabular_begin(struct buffer *out, enum tabular_format format, const char *columns);

void tabular_integer(struct tabular *table, int64_t value);
void tabular_real(struct tabular *table, double value);
/* One of our own words, which need no quoting. */
void tabular_word(struct tabular *table, const char *word);
void tabular_list(struct tabular *table, const int32_t *values, size_t count);
/* The row lengths as a list, with no trailing zeros; the empty bar has one row of 0. */
void tabular_rows(struct tabular *table, const struct bar *bar);
/* NA, or null. */
void tabular_none(struct tabular *table);

#endif
