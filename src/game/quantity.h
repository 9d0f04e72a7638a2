/* What there is to know about a position. */
#ifndef CHOMP3_GAME_QUANTITY_H
#define CHOMP3_GAME_QUANTITY_H

enum quantity {
    QUANTITY_OUTCOME, /* P or N, the winning moves, and L */
    QUANTITY_FATE,    /* whether its k is finished or endless, and with what pattern */
    QUANTITY_COUNT
};

#endif
