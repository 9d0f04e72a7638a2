/* The columns that --with appends to a table of positions, and their sentences in an answer. */
#ifndef CHOMP3_IO_WRITE_EXTRAS_H
#define CHOMP3_IO_WRITE_EXTRAS_H

#include "io/write/tabular.h"
#include "sheet/knowledge.h"

enum extra { EXTRA_ROWS, EXTRA_GRUNDY, EXTRA_LENGTH, EXTRA_COUNT };

/* Those that were asked for, in that order. {0} is none. */
struct extras {
    int count;
    enum extra list[EXTRA_COUNT];
    bool has_position, has_target; /* the table has i j k, and to_i to_j to_k */
    /* Where values and lengths are read. It must meet what extras_need() has asked for. */
    const struct knowledge *knowledge;
};

/* What a line of a table is about. */
struct topic {
    struct position at;        /* of its first three rows; among the openings, the full bar */
    const struct position *to; /* where its move leads, or NULL */
    const int64_t *grundy;     /* its value if that is known already, or NULL */
};

const char *extra_name(enum extra extra);

/* Reads names with commas between them. */
enum status extras_read(const char *text, struct extras *extras, struct cause *cause);

bool extras_has(const struct extras *extras, enum extra extra);

/* Puts the quantity's column first, unless it was asked for. The outcomes have none. */
void extras_imply(struct extras *extras, enum quantity quantity);

/* As game_check_fit(), for the outcomes and for each of the extras. */
enum status extras_check_fit(const struct extras *extras, const struct game *game,
                             bool has_more_rows, struct cause *cause);

/* Adds the same question about each quantity that they tell. */
void extras_need(const struct extras *extras, const struct question *question,
                 struct agenda *agenda);

/* Suits the extras to a table with these columns, and writes the names of both into `all`. It
 * refuses one that would add no column. */
enum status extras_join(struct extras *extras, const char *columns, struct buffer *all,
                        struct cause *cause);

/* After the table's own cells. */
void extras_put_cells(const struct extras *extras, const struct topic *topic,
                      struct tabular *table);
void extras_put_sentences(const struct extras *extras, const struct bar *bar, struct buffer *out);

#endif
