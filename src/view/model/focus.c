#include "view/model/focus.h"

#include <inttypes.h>
#include <stdio.h>

static bool range_equal(struct number_range a, struct number_range b)
{
    return a.first == b.first && a.end == b.end;
}

bool focus_equal(const struct focus *a, const struct focus *b)
{
    return range_equal(a->values, b->values) && range_equal(a->i, b->i) && range_equal(a->j, b->j);
}

bool focus_keeps(const struct focus *focus, struct slice slice, struct dot dot)
{
    const struct position at = slice_position(slice, dot);
    return (number_range_is_empty(focus->i) || number_range_has(focus->i, at.i)) &&
           (number_range_is_empty(focus->j) || number_range_has(focus->j, at.j));
}

struct position_bounds focus_bounds(const struct focus *focus, struct slice slice)
{
    const struct number_range all = {0, slice_extent(slice) + 1};
    const struct number_range i = number_range_is_empty(focus->i) ? all : focus->i;
    const struct number_range j = number_range_is_empty(focus->j) ? all : focus->j;
    const int64_t n = slice.index;
    if (!slice_is_triangle(slice))
        return (struct position_bounds){{i.first, j.first, n}, {i.end - 1, j.end - 1, n}};
    const int64_t last_i = min_i64(i.end - 1, n - j.first),
                  last_j = min_i64(j.end - 1, n - i.first);
    return (struct position_bounds){{i.first, j.first, max_i64(n - last_i - last_j, 0)},
                                    {last_i, last_j, n - i.first - j.first}};
}

struct mark focus_mark(const struct focus *focus, enum mode mode, const struct sheet *sheet,
                       struct dot dot, const struct facts *facts)
{
    if (focus_crops(focus) && !focus_keeps(focus, sheet_slice(sheet), dot))
        return plain_mark(MARK_NONE, ROLE_BLANK);
    struct mark mark = mode_mark(mode, sheet, facts);
    if (mark.shade.is_number && mark.role == ROLE_SHADE)
        mark.shade.chosen = focus->values;
    return mark;
}

static struct mark declared_mark(bool is_p)
{
    return plain_mark(is_p ? MARK_DECLARED_P : MARK_DECLARED_N, ROLE_DECLARED);
}

struct mark focus_mark_at(const struct focus *focus, enum mode mode, struct sheet *sheet,
                          struct dot dot)
{
    const struct subject *subject = sheet_subject(sheet);
    const struct declaration *declaration =
        subject->game.declared
            ? game_declaration_at(&subject->game, slice_position(subject->slice, dot))
            : NULL;
    if (declaration && focus_keeps(focus, subject->slice, dot))
        return declared_mark(declaration->is_p);
    const struct facts facts = sheet_facts_at(sheet, dot);
    return focus_mark(focus, mode, sheet, dot, &facts);
}

void focus_visit_declared(const struct focus *focus, const struct sheet *sheet,
                          struct dot_range range, declared_visitor *visit, void *context)
{
    const struct slice slice = sheet_slice(sheet);
    const struct declarations declared = game_declarations(&sheet_subject(sheet)->game);
    for (const struct declaration *one = declared.list; one < declared.list + declared.count;
         one++) {
        const struct dot dot = slice_dot(slice, one->at);
        if (slice_equal(slice_through(slice.kind, one->at), slice) && dot.x >= range.low.x &&
            dot.x <= range.high.x && dot.y >= range.low.y && dot.y <= range.high.y &&
            focus_keeps(focus, slice, dot))
            visit(context, dot, declared_mark(one->is_p));
    }
}

static void note_kind(void *has_kind, struct dot dot, struct mark mark)
{
    (void)dot;
    ((bool *)has_kind)[mark.shape == MARK_DECLARED_P] = true;
}

/* Only the outcomes of the plain game are known all over a k sheet. */
static bool reaches_unsolved(enum mode mode, const struct subject *subject, struct dot_range range)
{
    return !slice_is_triangle(subject->slice) &&
           (mode_has_numbers(mode) || !game_is_plain(&subject->game)) &&
           max_i64(range.high.x, range.high.y) > slice_extent(subject->slice);
}

size_t focus_legend(const struct focus *focus, enum mode mode, const struct sheet *sheet,
                    struct dot_range range, struct legend_entry entries[LEGEND_MAX_ENTRIES])
{
    size_t count = mode_legend(mode, sheet, entries);
    if (mode_has_numbers(mode) && !number_range_is_empty(focus->values)) {
        for (size_t at = 0; at < count; at++)
            if (entries[at].mark.role == ROLE_SHADE)
                entries[at].mark.shade.chosen = focus->values;
        entries[count++] = (struct legend_entry){
            {MARK_DOT, ROLE_CHOSEN, .shade.chosen = focus->values}, .text = mode_info(mode)->value};
    }
    if (!sheet)
        return count;
    if (mode_info(mode)->guides && !slice_is_triangle(sheet_slice(sheet)))
        entries[count++] = (struct legend_entry){
            plain_mark(MARK_LINE, ROLE_GUIDE), "the three lines", "lines of slope −1 ± 1/√2 and 0",
            "lines", .formula = "slopes −1 ± 1/√2, 0"};
    bool has_kind[2] = {false, false};
    focus_visit_declared(focus, sheet, range, note_kind, has_kind);
    if (has_kind[true])
        entries[count++] =
            (struct legend_entry){declared_mark(true), "declared P", .brief = "declared"};
    if (has_kind[false])
        entries[count++] =
            (struct legend_entry){declared_mark(false), "declared N", .brief = "declared"};
    if (reaches_unsolved(mode, sheet_subject(sheet), range))
        entries[count++] = (struct legend_entry){plain_mark(MARK_NONE, ROLE_BLANK),
                                                 "blank: not solved", .brief = "blank: unsolved"};
    return count;
}

struct range_text range_text(struct number_range range)
{
    struct range_text words;
    if (range.end == range.first + 1)
        snprintf(words.text, sizeof words.text, "%" PRId64, range.first);
    else
        snprintf(words.text, sizeof words.text, "%" PRId64 "–%" PRId64, range.first, range.end - 1);
    return words;
}
