/* Going through the positions that `chomp3 positions` is asked for, in order of level. */
#ifndef CHOMP3_CLI_COMMANDS_POSITION_WALK_H
#define CHOMP3_CLI_COMMANDS_POSITION_WALK_H

#include "cli/output/printer.h"

enum { EVERY_K = -1, WALK_MAX_HEIGHT = 3 };

struct selection {
    struct game game;
    struct level_range levels;
    int height;                 /* the most rows */
    int64_t k;                  /* or EVERY_K */
    struct number_range values; /* of Grundy; if it is empty, the P-positions are meant */
};

struct position_walk {
    struct selection selection; /* of at most WALK_MAX_HEIGHT rows */
    bool is_by_rows;            /* a level's P-positions come by q and then r, and not by k */
    void (*visit)(void *context, struct position at, int64_t grundy);
    void *context;
    /* Its meter shows the progress, and a failure to write ends the walk. */
    struct printer *printer;
    /* If this is set, positions under `first_visited` may be passed to it by their number alone. */
    void (*pass_over)(void *context, int64_t count);
    int64_t first_visited; /* level */
};

/* First it solves what the printer's extras need. */
enum status walk_run(struct request *request, const struct position_walk *walk,
                     struct cause *cause);

#endif
