/* Positions and bars as people write them. */
#ifndef CHOMP3_GAME_NOTATION_H
#define CHOMP3_GAME_NOTATION_H

#include "game/coordinates.h"

/* The first step, from text to numbers. The plain notations are 5,3,2, rows:10,5,2, i=5 j=3 k=2 and
 * 3x20. */
enum status notation_read_plain(struct span text, struct numbers *numbers, struct cause *cause);

/* Those, and also what prose makes of them: "a 3-by-7 bar", "$(p,q,r) = (7,7,4)$." */
enum status notation_read_numbers(struct span text, enum bare_numbers bare, struct numbers *numbers,
                                  struct cause *cause);

struct reading {
    struct position at; /* of the first three rows */
    /* Bare numbers were read as i, j, k, but would also do as the row lengths of another position.
     */
    bool could_be_rows;
    struct bar bar;
};

/* The last step, after coordinates_interpret(). It takes any number of rows. */
enum status notation_make_reading(const struct numbers *numbers, struct reading *reading,
                                  struct cause *cause);

/* All the steps, for three rows at most. */
enum status notation_read_position(const char *text, enum bare_numbers bare,
                                   struct reading *reading, struct cause *cause);

/* The same notations, and also bars of more than three rows: 4x7, rows:5,4,4,2. */
enum status notation_read_bar(const char *text, enum bare_numbers bare, struct bar *bar,
                              struct cause *cause);

/* The same, and tells in which coordinates it was written. */
enum status notation_read_named_bar(const char *text, enum bare_numbers bare, struct bar *bar,
                                    enum naming *naming, struct cause *cause);

/* Returned by value, so that `notation_position(at).text` can be an argument of printf. */
struct position_text {
    char text[72];
};

/* "(9,0,11)" */
struct position_text notation_position(struct position at);

struct rows_text {
    char text[BAR_MAX_ROWS * 20];
};

/* "9,5,4,3", with no trailing zeros; "0" for the empty bar. */
struct rows_text notation_rows(const struct bar *bar);

#endif
