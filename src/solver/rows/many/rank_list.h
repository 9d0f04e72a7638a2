/* A rising list of ranks, as the gaps between them, in a byte or two each. One thread adds to it,
 * and any may read what is published. */
#ifndef CHOMP3_SOLVER_ROWS_MANY_RANK_LIST_H
#define CHOMP3_SOLVER_ROWS_MANY_RANK_LIST_H

#include <stdatomic.h>

#include "solver/common/stable_array.h"

#define NO_MORE_RANKS INT64_MAX

/* Start one with rank_list_init(). It lasts as long as its arena. */
struct rank_list {
    struct stable_array chunks; /* of pointers to lines */
    int64_t line_count;
    _Atomic int64_t published_lines;
    struct rank_writer {
        uint8_t *next; /* in the last line, which has `room` bytes left */
        ptrdiff_t room;
        int64_t last_rank;
    } writer;
};

/* The most that this many ranks take, out of `range`, if they are published in `parts`. */
double rank_list_bytes(double count, double range, double parts);

void rank_list_init(struct rank_list *list);
bool rank_list_add(struct rank_list *list, struct arena *arena, int64_t start,
                   const uint32_t *offsets, size_t count);
void rank_list_publish(struct rank_list *list);

struct rank_cursor {
    const struct rank_list *list;
    int64_t line_count, next_line;
    const uint8_t *gaps;
    int64_t rank;
};

struct rank_cursor rank_cursor_new(const struct rank_list *list);

/* The least rank in the list from `rank` on, or NO_MORE_RANKS. A cursor only moves forward. */
int64_t rank_cursor_seek(struct rank_cursor *cursor, int64_t rank);

#endif
