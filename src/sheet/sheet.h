/* The facts of one slice of the game. A sheet may be far too large to visit, so every operation
 * costs in proportion to what it is asked for. */
#ifndef CHOMP3_SHEET_SHEET_H
#define CHOMP3_SHEET_SHEET_H

#include <stddef.h>

#include "sheet/knowledge.h"

/* One thread at a time may use a sheet: it keeps caches, which is why it is never const. */
struct sheet;

/* Whether the outcomes are met, and the values met or on the agenda. */
bool sheet_can_open(const struct knowledge *knowledge, const struct subject *subject);

/* That must be so, as it is once agenda_need_sheet() is met. Only the knowledge's owner opens and
 * frees sheets. */
enum status sheet_open(struct knowledge *knowledge, const struct subject *subject,
                       struct sheet **sheet, struct cause *cause);
void sheet_free(struct sheet *sheet);

/* Values that are still being solved are VALUE_NONE. The edition is a number that changes when more
 * are known, until the sheet is whole. Both of these bring its scale up to date. */
int64_t sheet_edition(struct sheet *sheet);
bool sheet_is_whole(struct sheet *sheet);

/* Whether values were missing when the sheet was opened, or last brought up to date. */
bool sheet_awaits_values(const struct sheet *sheet);

const struct subject *sheet_subject(const struct sheet *sheet);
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

struct verdict sheet_verdict(const struct sheet *sheet, struct dot dot);

/* False unless the sheet has rows below, and one bite wins most of its dots. */
bool sheet_common_bite(const struct sheet *sheet, struct square *bite);

struct value_scale sheet_scale(const struct sheet *sheet);

bool sheet_has(const struct sheet *sheet, enum feature feature);

/* Visits the dots of a feature within a range, which may stick out of the slice. The cost is the
 * number of lanes in the range (times TRAIL_LENGTH for the trail) plus the dots visited, and dots
 * come in order of lane. The visitor may call sheet_facts(). */
void sheet_visit(struct sheet *sheet, enum feature feature, struct dot_range range,
                 dot_visitor *visit, void *context);

/* The stripes that run along a line of constant y (a row), or of constant x. */
unsigned sheet_stripes(struct sheet *sheet, bool is_row, int64_t line);

/* The numbers of P dots and of all dots, within slice_extent(). */
int64_t sheet_p_count(const struct sheet *sheet);
int64_t sheet_dot_count(const struct sheet *sheet);

/* The next P dot (`step` +1) or the previous one (-1), in order of lane and then along the lane. It
 * wraps round where the P dots end, and backward on an endless row to the last one within
 * slice_extent(). False if there are none. */
bool sheet_next_p(struct sheet *sheet, struct dot from, int step, struct dot *found);

/* The first P dot of a lane, if it has any. */
bool sheet_lane_p_dot(struct sheet *sheet, int64_t lane, struct dot *found);

/* False on a k sheet, and where the level has no such corner, or it falls on a neighbouring one. */
bool sheet_landmark(const struct sheet *sheet, enum landmark landmark, struct dot *found);

#endif
