/* What there is to know about a position. */
#ifndef CHOMP3_GAME_QUANTITY_H
#define CHOMP3_GAME_QUANTITY_H

enum quantity {
    QUANTITY_OUTCOME, /* P or N, the winning moves, and L */
    QUANTITY_FATE,    /* whether its k is finished or endless, and with what pattern */
    QUANTITY_GRUNDY,  /* the least number that no option has; eating the poison is no option */
    QUANTITY_LENGTH,  /* the moves until only the poison is left, if the winner hurries and the
                         loser delays */
    QUANTITY_COUNT
};

/* In place of a number that does not exist, or is not known. */
enum { VALUE_NONE = -1 };

#endif
