/* Positions and bars as people write them. */
#ifndef CHOMP3_GAME_NOTATION_H
#define CHOMP3_GAME_NOTATION_H

#include "base/span.h"
#include "base/status.h"
#include "game/bar.h"

/* What three bare numbers stand for. */
enum bare_numbers { BARE_IJK, BARE_ROWS };

struct reading {
    struct position at;
    bool is_triple; /* three bare numbers were read as i, j, k */
    /* They would also do as the row lengths of another position. */
    bool could_be_rows;
};

enum status notation_read_position(const char *text, enum bare_numbers bare,
                                   struct reading *reading, struct cause *cause);

enum status notation_read_span(struct span text, enum bare_numbers bare, struct reading *reading,
                               struct cause *cause);

/* The same notations, and also bars of more than three rows: 4x7, rows:5,4,4,2. */
enum status notation_read_bar(const char *text, enum bare_numbers bare, struct bar *bar,
                              struct cause *cause);

/* Returned by value, so that `notation_position(at).text` can be an argument of printf. */
struct position_text {
    char text[72];
};

/* "(9,0,11)" */
struct position_text notation_position(struct position at);

#endif
