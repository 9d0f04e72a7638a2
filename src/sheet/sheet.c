#include "sheet/sheet.h"

#include <stdlib.h>

#include "base/integer.h"

/* The first part gives the outcomes. The last, which may be the same, gives the values. */
enum { MAX_PARTS = 2 };

struct sheet {
    struct subject subject;
    size_t part_count;
    struct sheet_part *parts[MAX_PARTS];
    struct solution *solutions[MAX_PARTS];
    int64_t edition; /* at which the last part was opened */
};

#define WHOLE_EDITION INT64_MAX

static int64_t edition_of(const struct solution *solution, const struct question *question)
{
    return solution->engine->reach(solution->state, question) == REACH_MET
               ? WHOLE_EDITION
               : solution->engine->headway(solution->state, question).reached;
}

static enum status add_part(struct sheet *sheet, struct knowledge *knowledge,
                            const struct question *question, struct cause *cause)
{
    struct solution *solution = knowledge_hold(knowledge, question);
    const struct sheet_kind *kind = solution->engine->sheet_kind(&sheet->subject);
    struct sheet_part *part = calloc(1, kind->size);
    if (!part) {
        knowledge_release(solution);
        return failure_no_memory(cause);
    }
    *part = (struct sheet_part){kind, solution->state, solution->engine->value,
                                .subject = sheet->subject};
    arena_init(&part->arena, &solution->share);
    arena_init(&part->caches, knowledge_budget(knowledge));
    sheet->solutions[sheet->part_count] = solution;
    sheet->parts[sheet->part_count++] = part;
    sheet->edition = edition_of(solution, question);
    return kind->open(part) ? STATUS_OK : arena_status(&part->arena, cause);
}

static enum status try_to_open(struct knowledge *knowledge, const struct subject *subject,
                               struct sheet **opened, struct cause *cause)
{
    struct sheet *sheet = *opened = calloc(1, sizeof *sheet);
    if (!sheet)
        return failure_no_memory(cause);
    sheet->subject = *subject;
    struct agenda needs = {0};
    agenda_need_sheet(&needs, subject);
    enum status status = STATUS_OK;
    for (size_t at = 0; at < needs.count && status == STATUS_OK; at++)
        status = add_part(sheet, knowledge, &needs.questions[at], cause);
    return status;
}

bool sheet_can_open(const struct knowledge *knowledge, const struct subject *subject)
{
    struct agenda needs = {0};
    agenda_need_sheet(&needs, subject);
    for (size_t at = 0; at < needs.count; at++)
        if (!knowledge_can_hold(knowledge, &needs.questions[at]))
            return false;
    return true;
}

enum status sheet_open(struct knowledge *knowledge, const struct subject *subject,
                       struct sheet **sheet, struct cause *cause)
{
    for (;;) {
        const enum status status = try_to_open(knowledge, subject, sheet, cause);
        if (status == STATUS_OK)
            return status;
        const bool has_made_room = status == STATUS_LIMIT && knowledge_shed(knowledge);
        sheet_free(*sheet);
        *sheet = NULL;
        if (!has_made_room || !sheet_can_open(knowledge, subject))
            return status;
    }
}

void sheet_free(struct sheet *sheet)
{
    for (size_t at = 0; sheet && at < sheet->part_count; at++) {
        arena_free(&sheet->parts[at]->arena);
        arena_free(&sheet->parts[at]->caches);
        free(sheet->parts[at]);
        knowledge_release(sheet->solutions[at]);
    }
    free(sheet);
}

int64_t sheet_edition(struct sheet *sheet)
{
    if (sheet->edition == WHOLE_EDITION)
        return WHOLE_EDITION;
    const size_t last = sheet->part_count - 1;
    const struct question question = question_of_subject(&sheet->subject);
    const int64_t edition = edition_of(sheet->solutions[last], &question);
    if (edition != sheet->edition)
        sheet->parts[last]->kind->open(sheet->parts[last]);
    return sheet->edition = edition;
}

bool sheet_is_whole(struct sheet *sheet)
{
    return sheet_edition(sheet) == WHOLE_EDITION;
}

bool sheet_awaits_values(const struct sheet *sheet)
{
    return sheet->edition != WHOLE_EDITION;
}

const struct subject *sheet_subject(const struct sheet *sheet)
{
    return &sheet->subject;
}

struct slice sheet_slice(const struct sheet *sheet)
{
    return sheet->subject.slice;
}

void sheet_facts(struct sheet *sheet, const struct dot *dots, size_t count, struct facts *facts)
{
    for (size_t at = 0; at < sheet->part_count; at++)
        sheet->parts[at]->kind->facts(sheet->parts[at], dots, count, facts);
}

struct verdict sheet_verdict(const struct sheet *sheet, struct dot dot)
{
    const struct solution *solution = sheet->solutions[0];
    const struct bar bar = subject_bar(&sheet->subject, dot);
    const struct question question = question_of_bar(&sheet->subject.game, SCOPE_POSITION, &bar);
    return solution->engine->judge(solution->state, &question);
}

bool sheet_common_bite(const struct sheet *sheet, struct square *bite)
{
    const struct subject *subject = sheet_subject(sheet);
    if (subject_fourth_row(subject) == 0)
        return false;
    const struct verdict top = sheet_verdict(sheet, subject_top(subject));
    return subject_common_bite(subject, &top, bite);
}

struct value_scale sheet_scale(const struct sheet *sheet)
{
    return sheet->parts[sheet->part_count - 1]->scale;
}

bool sheet_has(const struct sheet *sheet, enum feature feature)
{
    return sheet->parts[0]->has_feature[feature];
}

void sheet_visit(struct sheet *sheet, enum feature feature, struct dot_range range,
                 dot_visitor *visit, void *context)
{
    struct sheet_part *part = sheet->parts[0];
    const struct slice slice = sheet->subject.slice;
    const int64_t last = slice_last(slice);
    const struct dot end =
        slice_by_lane(slice, (struct dot){feature == FEATURE_P ? part->last_p_lane : last, last});
    range.low = (struct dot){max_i64(range.low.x, 0), max_i64(range.low.y, 0)};
    range.high = (struct dot){min_i64(range.high.x, end.x), min_i64(range.high.y, end.y)};
    if (part->has_feature[feature] && range.low.x <= range.high.x && range.low.y <= range.high.y)
        part->kind->visit(part, feature, range, (struct visitor){visit, context});
}

unsigned sheet_stripes(struct sheet *sheet, bool is_row, int64_t line)
{
    struct sheet_part *part = sheet->parts[0];
    return part->kind->stripes ? part->kind->stripes(part, is_row, line) : 0;
}

int64_t sheet_p_count(const struct sheet *sheet)
{
    return sheet->parts[0]->p_count;
}

int64_t sheet_dot_count(const struct sheet *sheet)
{
    const int64_t side = slice_extent(sheet->subject.slice) + 1;
    return sheet->subject.slice.kind == SLICE_LEVEL ? side * (side + 1) / 2 : side * side;
}

/* Keeps the dot of one lane that comes first, going by `step`. */
struct lane_search {
    int step;
    bool has_found;
    struct dot found;
};

static void keep_first(void *context, struct dot dot)
{
    struct lane_search *search = context;
    if (!search->has_found ||
        (dot.x - search->found.x + dot.y - search->found.y) * search->step < 0)
        search->found = dot;
    search->has_found = true;
}

/* Searches a lane from `place` on, going by `step`. */
static bool search_lane(struct sheet *sheet, int64_t lane, int64_t place, int step,
                        struct dot *found)
{
    const struct slice slice = sheet->subject.slice;
    const struct dot low = {lane, step > 0 ? place : 0},
                     high = {lane, step > 0 ? slice_last(slice) : place};
    struct lane_search search = {.step = step};
    sheet_visit(sheet, FEATURE_P,
                (struct dot_range){slice_by_lane(slice, low), slice_by_lane(slice, high)},
                keep_first, &search);
    if (search.has_found)
        *found = search.found;
    return search.has_found;
}

bool sheet_lane_p_dot(struct sheet *sheet, int64_t lane, struct dot *found)
{
    return search_lane(sheet, lane, 0, +1, found);
}

/* Searches whole lanes from `lane` on. */
static bool search_lanes(struct sheet *sheet, int64_t lane, int step, struct dot *found)
{
    const int64_t last = sheet->parts[0]->last_p_lane;
    for (lane = step > 0 ? lane : min_i64(lane, last); lane >= 0 && lane <= last; lane += step)
        if (search_lane(sheet, lane, step > 0 ? 0 : INT64_MAX, step, found))
            return true;
    return false;
}

bool sheet_next_p(struct sheet *sheet, struct dot from, int step, struct dot *found)
{
    const struct slice slice = sheet->subject.slice;
    const struct dot start = slice_by_lane(slice, from);
    return search_lane(sheet, start.x, start.y + step, step, found) ||
           search_lanes(sheet, start.x + step, step, found) ||
           search_lanes(sheet, step > 0 ? 0 : slice_extent(slice), step, found);
}

bool sheet_landmark(const struct sheet *sheet, enum landmark landmark, struct dot *found)
{
    const struct sheet_part *part = sheet->parts[0];
    if (part->has_landmark[landmark])
        *found = part->landmarks[landmark];
    return part->has_landmark[landmark];
}
