/* The columns that --with appends to a table of positions, and their sentences in an answer. */
#ifndef CHOMP3_IO_WRITE_EXTRAS_H
#define CHOMP3_IO_WRITE_EXTRAS_H

#include "base/status.h"
#include "game/position.h"
#include "io/write/tabular.h"

enum extra { EXTRA_ROWS, EXTRA_COUNT };

/* Those that were asked for, in that order. {0} is none. */
struct extras {
    int count;
    enum extra list[EXTRA_COUNT];
    bool has_position, has_target; /* the table has i j k, and to_i to_j to_k */
};

/* What a line of a table, or an answer, is about. */
struct topic {
    struct position at;        /* among the openings, the full bar */
    const struct position *to; /* where its move leads, or NULL */
};

const char *extra_name(enum extra extra);

/* Reads names with commas between them. */
enum status extras_read(const char *text, struct extras *extras, struct cause *cause);

/* Suits the extras to a table with these columns, and writes the names of both into `all`. */
void extras_join(struct extras *extras, const char *columns, struct buffer *all);

/* After the table's own cells. */
void extras_put_cells(const struct extras *extras, const struct topic *topic,
                      struct tabular *table);
void extras_put_sentences(const struct extras *extras, const struct topic *topic,
                          struct buffer *out);

#endif
