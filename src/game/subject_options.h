/* The options that name a variant game and the rows under the third, as they are read and printed.
 */
#ifndef CHOMP3_GAME_SUBJECT_OPTIONS_H
#define CHOMP3_GAME_SUBJECT_OPTIONS_H

#include "base/buffer.h"
#include "game/notation.h"
#include "game/subject.h"

/* The value of one --declare-p or --declare-n. */
struct declaration_text {
    const char *position;
    bool is_p;
};

struct game_options {
    bool pass;
    const struct declaration_text *declarations;
    size_t declaration_count;
};

enum status game_read(const struct game_options *options, enum bare_numbers bare, struct game *game,
                      struct cause *cause);

/* Appends " --at 5,3,2" or the like: with no brackets, which a shell would take for its own. */
void position_print(const char *option, struct position at, struct buffer *out);

/* Appends " --pass --declare-n 2,0,2" or the like, and nothing for the plain game. */
void game_print(const struct game *game, struct buffer *out);

/* Appends "Chomp with a pass, and with (2,0,2) declared N" or the like, with every declaration. */
void game_in_words(const struct game *game, struct buffer *out);

/* The value of --below: "4" or "4,2". Rows of no squares are dropped. */
enum status below_read(const char *text, struct bar *below, struct cause *cause);

/* Appends " --below 4,2", and nothing if there are no such rows. */
void below_print(const struct bar *below, struct buffer *out);

/* Refuses, with the reason, what no engine solves: a variant has three rows, and outcomes alone. */
enum status game_check_fit(const struct game *game, enum quantity quantity, bool has_more_rows,
                           struct cause *cause);

#endif
