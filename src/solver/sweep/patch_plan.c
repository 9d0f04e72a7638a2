#include "solver/sweep/patch_plan.h"

#include "base/integer.h"

/* So that each line's code is compiled knowing its shape. */
#define INLINE __attribute__((always_inline)) static inline
#define UNROLL _Pragma("GCC unroll 8")

/* Levels may stray this far from even spacing, which keeps every window within a slot's reach. */
enum { MAX_UNEVENNESS = 10 };

struct aim plan_aim(const struct strip *strip, enum pick_line line, int first_place, int margin)
{
    const struct patch_shape shape = patch_shape(line);
    const int count = min_int(shape.side, strip->set.count - first_place);
    const int32_t *levels = strip->set.levels + first_place;
    const double spacing = line == LINE_LOWER ? 1 : 1 / OPEN_SHARE;

    /* Where the first level would be, if they were evenly spaced. */
    double first_level = 0;
    for (int at = 0; at < count; at++)
        first_level += (levels[at] - at * spacing) / count;
    /* The kernel lists nothing. It can do with too few risers, but not with too few fallers. */
    bool is_possible = !strip->listed && (line == LINE_UPPER || count == shape.side);
    for (int at = 0; at < count; at++)
        is_possible &= fabs(levels[at] - at * spacing - first_level) <= MAX_UNEVENNESS;

    /* In the first window, the line is lowest where the last riser meets the first faller. */
    const int last = shape.group - 1;
    const double lowest = line == LINE_LOWER ? line_column(line, first_level, last)
                                             : line_column(line, first_level + last * spacing, 0);
    return (struct aim){line, is_possible, lowest - margin};
}

void plan_prefetch(const struct strip *strip, enum pick_line line, int64_t first_row)
{
    enum { LINE_WORDS = CACHE_LINE / sizeof(uint64_t) };
    const int side = patch_shape(line).side;
    const struct band *band = rows_band(strip->rows, first_row);
    const double middle = line_column(line, (double)strip->first_level + strip->level_count / 2.0,
                                      (double)first_row + side / 2.0) +
                          WINDOW_COLUMNS / 2.0;
    const double reach = strip->level_count * M_SQRT1_2 + 1.5 * WINDOW_COLUMNS;
    const int64_t last = (int64_t)(middle + reach) / WORD_BITS;
    for (int64_t word = max_i64(band_first_word(band), (int64_t)(middle - reach) / WORD_BITS);
         word <= last; word++) {
        const uint64_t *words = band_words(band, word);
        for (int row = 0; words && row < side; row += LINE_WORDS)
            __builtin_prefetch(words + first_row % BAND_SIZE + row, 1);
    }
}

/* Before the kernel */

/* One side of a patch, in its band. */
struct members {
    struct band *band;
    int first, count;
    bool are_levels;
};

/* How far the lowest and the highest window lie from the first. */
INLINE int32_t spread_of(enum pick_line line)
{
    return (KERNEL_GROUPS - 1) * patch_shape(line).step;
}

/* Is each of `count` columns at least `bound`? */
INLINE bool none_below(const int32_t *columns, int count, int32_t bound)
{
    int32_t differences = 0;
    UNROLL
    for (int at = 0; at < count; at++)
        differences |= columns[at] - bound;
    return differences >= 0;
}

INLINE bool may_pick_up_to(enum pick_line line, struct members members, int32_t column)
{
    return none_below(members.band->last + members.first, patch_shape(line).side, column);
}

/* Where the first window of each riser begins. */
INLINE void riser_windows(enum pick_line line, int32_t base, int32_t *columns)
{
    const struct patch_shape shape = patch_shape(line);
    UNROLL
    for (int group = 0; group < KERNEL_GROUPS; group++)
        for (int at = 0; at < shape.group; at++)
            columns[group * shape.group + at] = base - group * shape.step;
}

INLINE bool has_no_hole_below(enum pick_line line, struct members risers, int32_t base)
{
    int32_t windows[KERNEL_MAX_SIDE], differences = 0;
    riser_windows(line, base, windows);
    const int32_t *lowest = risers.band->lowest + risers.first;
    UNROLL
    for (int at = 0; at < patch_shape(line).side; at++)
        differences |= lowest[at] - windows[at];
    /* The scalar rule lets `lowest` lag. */
    for (int at = 0; differences < 0 && at < risers.count; at++)
        if (band_raise_lowest(risers.band, risers.first + at) < windows[at])
            return false;
    return true;
}

INLINE uint64_t *words_of(struct strip *strip, struct members members, uint32_t word)
{
    return members.are_levels ? strip_words(strip, members.band, word)
                              : rows_words(strip->rows, members.band, word);
}

INLINE bool find_words(struct strip *strip, struct members members, int32_t column,
                       struct side *side)
{
    if (column < band_first_word(members.band) * WORD_BITS)
        return false;
    const uint32_t first = (uint32_t)column / WORD_BITS;
    /* They lie in two tiles at most. */
    uint64_t *low = words_of(strip, members, first);
    uint64_t *high = words_of(strip, members, first + SIDE_WORDS - 1);
    if (!low || !high)
        return false;
    UNROLL
    for (size_t at = 0; at < SIDE_WORDS; at++)
        side->words[at] = members.first + (first % TILE_WORDS + at < TILE_WORDS
                                               ? low + at * BAND_SIZE
                                               : high - (SIDE_WORDS - 1 - at) * BAND_SIZE);
    side->first_bit = (uint32_t)column % WORD_BITS;
    return true;
}

/* Those that the picks of some rows are likely to fill, which are near the foot of each window. */
INLINE void prefetch_slots(enum pick_line line, const slot *slots, int first_row)
{
    enum { LINE_COLUMNS = CACHE_LINE / SLOT_ROWS, LIKELY_COLUMNS = 80 };
    const int apart = first_row / patch_shape(line).group * patch_shape(line).step;
    const ptrdiff_t foot = line == LINE_LOWER ? spread_of(line) - apart : apart;
    UNROLL
    for (int column = LINE_COLUMNS; column <= LIKELY_COLUMNS; column += LINE_COLUMNS)
        __builtin_prefetch(slots + (foot + column) * SLOT_ROWS, 1);
}

INLINE bool find_slots(enum pick_line line, const struct slots *slots, struct plan *plan)
{
    for (int row = 0; row < patch_shape(line).side; row += SLOT_ROWS) {
        plan->slots[row / SLOT_ROWS] =
            slots_run(slots, plan->base - spread_of(line), plan->patch.first_row + row,
                      2 * spread_of(line) + WINDOW_COLUMNS);
        if (!plan->slots[row / SLOT_ROWS])
            return false;
        prefetch_slots(line, plan->slots[row / SLOT_ROWS], row);
    }
    return true;
}

INLINE bool plan_on(enum pick_line line, struct strip *strip, const struct aim *aim,
                    struct plan *plan, struct kernel_job *job)
{
    const struct patch patch = plan->patch;
    const struct members levels = {&strip->set.bands[patch.first_place / BAND_SIZE],
                                   patch.first_place % BAND_SIZE, patch.level_count, true};
    const struct members rows = {rows_band(strip->rows, patch.first_row),
                                 (int)(patch.first_row % BAND_SIZE), patch.row_count, false};
    const struct members risers = line == LINE_LOWER ? rows : levels;
    const struct members fallers = line == LINE_LOWER ? levels : rows;
    const int32_t last_level = strip->set.levels[patch.first_place + patch.level_count - 1];

    const double aimed = aim->base_at_row_0 + line_column(line, 0, (double)patch.first_row);
    const int32_t base = (int32_t)aimed | 1, end = base + spread_of(line) + WINDOW_COLUMNS;
    plan->base = base;
    plan->riser_lowest = risers.band->lowest + risers.first;
    job->riser_count = risers.count;
    return patch.first_row >= strip->rows->settled &&
           !rows_is_traced(strip->rows, last_level, patch.first_row) &&
           base - spread_of(line) >= patch.first_row + patch.row_count &&
           may_pick_up_to(line, levels, end) && may_pick_up_to(line, rows, end) &&
           has_no_hole_below(line, risers, base) &&
           find_words(strip, risers, base - spread_of(line), &job->risers) &&
           find_words(strip, fallers, base - WORD_BITS, &job->fallers) &&
           (!strip->slots || find_slots(line, strip->slots, plan));
}

bool plan_patch(struct strip *strip, const struct aim *aim, struct plan *plan,
                struct kernel_job *job)
{
    if (!aim->is_possible)
        return false;
    return aim->line == LINE_LOWER ? plan_on(LINE_LOWER, strip, aim, plan, job)
                                   : plan_on(LINE_UPPER, strip, aim, plan, job);
}

/* After the kernel */

INLINE void write_slots(enum pick_line line, const struct strip *strip, const struct plan *plan,
                        const struct kernel_log *log, int lane)
{
    const struct patch_shape shape = patch_shape(line);
    for (int level = 0; level < plan->patch.level_count; level++) {
        const uint8_t code = slot_code(line, strip->set.levels[plan->patch.first_place + level]);
        UNROLL
        for (int first = 0; first < shape.side; first += shape.group) {
            const int apart = level / shape.group - first / shape.group;
            const ptrdiff_t window =
                spread_of(line) + (line == LINE_LOWER ? apart : -apart) * shape.step;
            slot(*slots)[SLOT_ROWS] = (slot(*)[SLOT_ROWS])plan->slots[first / SLOT_ROWS] + window;
            UNROLL
            for (int at = 0; at < shape.group; at++) {
                const uint64_t pick = line == LINE_LOWER ? log->picks[level][first + at][lane]
                                                         : log->picks[first + at][level][lane];
                atomic_store_explicit(&slots[__builtin_ctzll(pick)][first % SLOT_ROWS + at], code,
                                      memory_order_relaxed);
            }
        }
    }
}

INLINE void complete_on(enum pick_line line, const struct strip *strip, const struct plan *plan,
                        const struct kernel_log *log, int lane)
{
    riser_windows(line, plan->base + KERNEL_GROUPS * patch_shape(line).step, plan->riser_lowest);
    if (strip->slots)
        write_slots(line, strip, plan, log, lane);
}

void plan_complete(const struct strip *strip, enum pick_line line, const struct plan *plan,
                   const struct kernel_log *log, int lane)
{
    if (line == LINE_LOWER)
        complete_on(LINE_LOWER, strip, plan, log, lane);
    else
        complete_on(LINE_UPPER, strip, plan, log, lane);
}
