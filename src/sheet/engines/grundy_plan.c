#include "sheet/engines/grundy_plan.h"

#include <math.h>

#include "sheet/engines/value_sheet.h"

/* A box may hold this many times the positions that were asked for, and these few besides. */
enum { MOST_EXCESS = 10, QUICK_VOLUME = 4000000 };

/* Each table may keep this many times what the others do. To begin with that is this many times
 * what was asked for, within these bounds: keeping a value takes longer than finding it. */
enum { KEPT_GROWTH = 4 };
static const double FIRST_KEPT_LEAST = 16e6, FIRST_KEPT_MOST = 512e6;

/* A quarter further, which is twice the work. */
static int further(int size)
{
    return size + size / 4 + 1;
}

static int window_start(int index)
{
    return index / WINDOW_STEP * WINDOW_STEP;
}

static int window_end(int index)
{
    return window_start(index) + WINDOW_STEP - 1;
}

/* A run of k sheets, or of levels that are cut off at a column and a row. */
struct sheet_run {
    bool is_by_k;
    int q, r;
    int first, last;
};

static struct grundy_window window_of(struct sheet_run run)
{
    const int first = window_start(run.first);
    if (run.is_by_k)
        return (struct grundy_window){box_under(k_sheet_corner(run.last)), first, first};
    return (struct grundy_window){box_to_level((struct bar_box){run.last, run.q, run.r}, run.last),
                                  first, 0};
}

static struct sheet_run run_of(const struct question *question)
{
    const bool is_by_k = asks_for_k_sheet(question);
    const int index = (int)question->bar.length[is_by_k ? 2 : 0];
    return (struct sheet_run){is_by_k, GRUNDY_MAX_SQUARES, GRUNDY_MAX_SQUARES, index, index};
}

struct grundy_window grundy_least_window(const struct question *question)
{
    if (question->scope == SCOPE_SHEET)
        return window_of(run_of(question));
    const struct bar_box box = box_under(question_corner(question));
    if (question->scope == SCOPE_PLAY)
        return (struct grundy_window){box, 0, 0};
    /* Full bars are always kept, so one needs no level of its own. */
    const int first_level = box.p == box.r ? GRUNDY_MAX_SQUARES + 1 : window_start(box.p);
    const int first_row = box.p == box.r ? first_level : window_start(box.r);
    return (struct grundy_window){box, first_level, first_row};
}

static bool is_in_proportion(int64_t volume, struct bar_box asked)
{
    return volume <= MOST_EXCESS * box_volume(asked) + QUICK_VOLUME;
}

static bool serves(const struct grundy_table *table, struct grundy_window asked)
{
    const struct grundy_window window = grundy_table_window(table);
    return grundy_window_holds(window, asked) &&
           (grundy_table_level(table) >= asked.box.p ||
            is_in_proportion(box_volume(window.box), asked.box));
}

bool grundy_table_serves(const struct grundy_table *table, const struct question *question)
{
    return serves(table, grundy_least_window(question));
}

/* A position takes whole levels, or else whole columns, if that leaves room to go further. */
static struct sheet_run run_around(const struct question *question, struct bar_box asked)
{
    struct sheet_run run = run_of(question);
    if (!is_in_proportion(2 * box_volume(window_of(run).box), asked))
        run.q = run.r = further(asked.q);
    if (!is_in_proportion(2 * box_volume(window_of(run).box), asked))
        run.r = further(asked.r);
    return run;
}

struct plan_limits {
    const void *const *others;
    struct grundy_tuning tuning;
    struct bar_box asked;
    double bytes, kept_bytes;
    int last; /* the level or k at which to stop */
};

static struct plan_limits limits_of(struct sheet_run run, struct bar_box asked,
                                    const void *const *others, double most_bytes)
{
    double kept = 0;
    int reached = 0;
    for (const void *const *other = others; *other; other++) {
        const struct grundy_window window = grundy_table_window(*other);
        kept += grundy_table_kept_bytes(window);
        reached = max_int(reached, run.is_by_k ? window.box.r : window.box.p);
    }
    const double first = KEPT_GROWTH * grundy_table_kept_bytes(window_of(run));
    return (struct plan_limits){
        .others = others,
        .tuning = grundy_tuning_default(0),
        .asked = asked,
        .bytes = most_bytes,
        .kept_bytes =
            fmax(KEPT_GROWTH * kept, fmax(FIRST_KEPT_LEAST, fmin(first, FIRST_KEPT_MOST))),
        /* A jump far past what was solved before is no sign of more to come. */
        .last = window_end(max_int(run.last, further(min_int(run.last, reached))))};
}

static bool fits(const struct plan_limits *limits, struct sheet_run run)
{
    const struct grundy_window window = window_of(run);
    return box_squares(window.box) <= GRUNDY_MAX_SQUARES &&
           is_in_proportion(box_volume(window.box), limits->asked) &&
           grundy_table_bytes(window, &limits->tuning) <= limits->bytes;
}

/* Adds the sheets from `first` to `last`, unless they are known already or would be too much. */
static bool extend(const struct plan_limits *limits, struct sheet_run *run, int first, int last)
{
    struct sheet_run added = *run, longer = *run;
    added.first = first;
    added.last = last;
    longer.first = min_int(run->first, first);
    longer.last = max_int(run->last, last);
    for (const void *const *other = limits->others; *other; other++)
        if (serves(*other, window_of(added)))
            return false;
    if (!fits(limits, longer) || grundy_table_kept_bytes(window_of(longer)) > limits->kept_bytes)
        return false;
    *run = longer;
    return true;
}

struct grundy_window grundy_plan(const struct question *question, const void *const *others,
                                 double most_bytes)
{
    const struct grundy_window least = grundy_least_window(question);
    if (question->scope == SCOPE_PLAY || (question->scope == SCOPE_POSITION && !*others))
        return least;
    struct sheet_run run = run_around(question, least.box);
    const struct plan_limits limits = limits_of(run, least.box, others, most_bytes);
    run.first = window_start(run.first);
    run.last = window_end(run.last);
    if (!fits(&limits, run))
        return least;
    /* Downward first: a wish lies above the screen, and the sheets between come sooner. */
    while (run.first > 0 && extend(&limits, &run, run.first - WINDOW_STEP, run.first - 1))
        continue;
    while (run.last < limits.last && extend(&limits, &run, run.last + 1, run.last + WINDOW_STEP))
        continue;
    return window_of(run);
}
