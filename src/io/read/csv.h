/* The cells of one row of a table, as spreadsheets write them. */
#ifndef CHOMP3_IO_READ_CSV_H
#define CHOMP3_IO_READ_CSV_H

#include "base/span.h"
#include "base/status.h"

enum quoting {
    QUOTING_SOUND,
    QUOTING_OPEN,  /* the row ends inside quotes, and may go on in the next line */
    QUOTING_STRAY, /* something follows a closing quote */
};

/* Start as {.rest = row, .delimiter = ','}. A space stands for any run of blanks. */
struct csv_row {
    struct span rest;
    char delimiter;
    bool keeps_brackets; /* "(4, 2, 2)" is in one cell */
    bool ended;
    enum quoting quoting; /* a fault ends the row */
};

/* Gives the next cell, without its blanks and its outer quotes. */
bool csv_next(struct csv_row *cells, struct span *cell);

enum quoting csv_quoting(struct span row, char delimiter);

/* Where commas do not divide the cells, they may be decimal points, and points may divide
 * thousands. This drops the ",0" of "5,0", and refuses "5.000" and "5,000", which could be
 * either. */
enum status csv_localise_number(struct span *cell, char delimiter, struct cause *cause);

#endif
