/* The facts of one slice of the game. A sheet may be far too large to visit, so every operation
 * costs in proportion to what it is asked for. */
#ifndef CHOMP3_SHEET_SHEET_H
#define CHOMP3_SHEET_SHEET_H

#include <stddef.h>

#include "solver/answers/table.h"

enum { TRAIL_LENGTH = 20 };

struct facts {
    int64_t l;    /* L, or 0 if there is none */
    uint8_t wins; /* MOVE_BIT() of each type of move that wins */
    /* 1 to TRAIL_LENGTH, or 0. On a level sheet it is the level less L. On a k sheet it is the
     * least a with (i, j, k - a) P. */
    uint8_t trail_age;
    bool is_p, hexagon, donut;
};

/* The thin sets, which sampling would miss. */
enum feature { FEATURE_P, FEATURE_HEXAGON, FEATURE_DONUT, FEATURE_TRAIL };

/* The corners of the line of P dots on a level sheet: A is the P dot of k = 0, B the one nearest to
 * the bend at k = n / 2, C the one of greatest i, and D the one with i = 0. */
enum landmark { LANDMARK_A, LANDMARK_B, LANDMARK_C, LANDMARK_D, LANDMARK_COUNT };

typedef void dot_visitor(void *context, struct dot dot);

/* One thread at a time may use a sheet: it keeps caches, which is why it is never const. */
struct sheet;

/* The table must meet demand_of_slice(slice), and outlive the sheet. */
enum status sheet_open(const struct table *table, struct slice slice, struct sheet **sheet,
                       struct cause *cause);
void sheet_free(struct sheet *sheet);

struct slice sheet_slice(const struct sheet *sheet);

/* The dots must be on the slice. O(1) a dot, in any order; but on a k sheet, each column with j
 * below about 0.41 k costs O(k) when it is first asked about. */
void sheet_facts(struct sheet *sheet, const struct dot *dots, size_t count, struct facts *facts);

static inline struct facts sheet_facts_at(struct sheet *sheet, struct dot dot)
{
    struct facts facts;
    sheet_facts(sheet, &dot, 1, &facts);
    return facts;
}

/* Visits the dots of a feature within a range, which may stick out of the slice. A row of a level
 * sheet, or a column of a k sheet, holds at most one P dot; the cost is the number of those lanes
 * in the range (times TRAIL_LENGTH for the trail) plus the dots visited, and dots come in order of
 * lane. The visitor may call sheet_facts(). */
void sheet_visit(struct sheet *sheet, enum feature feature, struct dot_range range,
                 dot_visitor *visit, void *context);

/* The numbers of P dots and of all dots, within slice_extent(). */
int64_t sheet_p_count(const struct sheet *sheet);
int64_t sheet_dot_count(const struct sheet *sheet);

/* The nearest P dot in a later lane (`step` +1) or an earlier one (-1), or the P dot of `from`'s
 * own lane if that lies that way. It wraps round where the P dots end, and backward on an endless
 * row to the last one within slice_extent(). False if there are none. */
bool sheet_next_p(struct sheet *sheet, struct dot from, int step, struct dot *found);

/* False on a k sheet, and where the level has no such corner, or it falls on a neighbouring one. */
bool sheet_landmark(const struct sheet *sheet, enum landmark landmark, struct dot *found);

#endif
