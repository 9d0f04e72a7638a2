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
    const int count = min_int(patch_levels(shape), strip->set.count - first_place);
    const int32_t *levels = strip->set.levels + first_place;
    const double spacing = line == LINE_LOWER ? 1 : 1 / OPEN_SHARE;

    /* Where the first level would be, if they were evenly spaced. */
    double first_level = 0;
    for (int at = 0; at < count; at++)
        first_level += (levels[at] - at * spacing) / count;
    /* The kernel lists nothing. It can do with too few risers, but not with too few fallers. */
    struct aim aim = {.line = line,
                      .is_possible =
                          !strip->listed && (!shape.rows_rise || count == shape.fallers)};
    for (int at = 0; at < count; at++) {
        aim.is_possible &= fabs(levels[at] - at * spacing - first_level) <= MAX_UNEVENNESS;
        aim.codes[at] = slot_code(line, levels[at]);
    }

    /* In the first window, the line is lowest where the last riser meets the first faller. */
    const int last = shape.riser_group - 1;
    const double lowest = shape.rows_rise ? line_column(line, first_level, last)
                                          : line_column(line, first_level + last * spacing, 0);
    aim.origin_at_row_0 = lowest - margin - FIRST_WINDOW;
    return aim;
}

/* A band leads to its tiles, and those to the words, so each is asked for a step before the next.
 */
void plan_prefetch(const struct strip *strip, enum pick_line line, int64_t first_row)
{
    if (first_row / BAND_SIZE + PREFETCH_BANDS >= strip->rows->band_count)
        return;
    const double middle = line_column(line, (double)strip->first_level + strip->level_count / 2.0,
                                      (double)first_row + BAND_SIZE / 2.0) +
                          WINDOW_COLUMNS / 2.0;
    const double reach = strip->level_count * M_SQRT1_2 + 1.5 * WINDOW_COLUMNS;
    prefetch_bytes(rows_band(strip->rows, first_row + (int64_t)PREFETCH_BANDS * BAND_SIZE),
                   sizeof(struct row_band));
    const struct band *next = rows_band(strip->rows, first_row + BAND_SIZE);
    band_prefetch_tiles(next, (int64_t)(middle - reach) / WORD_BITS);
    band_prefetch_tiles(next, (int64_t)(middle + reach) / WORD_BITS);
    const struct band *band = rows_band(strip->rows, first_row);
    const int64_t last = (int64_t)(middle + reach) / WORD_BITS;
    for (int64_t word = max_i64(band_first_word(band), (int64_t)(middle - reach) / WORD_BITS);
         word <= last; word++) {
        const uint64_t *words = band_words(band, word);
        if (words)
            prefetch_bytes(words, BAND_SIZE * sizeof *words);
    }
}

/* One side of a patch, in its band. */
struct members {
    struct band *band;
    int first, count;
    bool are_levels;
};

/* Is each of `count` columns at least `bound`? */
INLINE bool none_below(const int32_t *columns, int count, int32_t bound)
{
    int32_t differences = 0;
    UNROLL
    for (int at = 0; at < count; at++)
        differences |= columns[at] - bound;
    return differences >= 0;
}

/* Where the window of each riser begins, as it meets a faller. */
INLINE void riser_windows(struct patch_shape shape, int32_t origin, int faller, int32_t *columns)
{
    UNROLL
    for (int first = 0; first < shape.risers; first += shape.riser_group)
        for (int at = 0; at < shape.riser_group; at++)
            columns[first + at] = origin + patch_window(shape, first, faller);
}

INLINE bool has_no_hole_below(struct patch_shape shape, struct members risers, int32_t origin)
{
    int32_t windows[BAND_SIZE], differences = 0;
    riser_windows(shape, origin, 0, windows);
    const int32_t *lowest = risers.band->lowest + risers.first;
    UNROLL
    for (int at = 0; at < shape.risers; at++)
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
                              : rows_words(strip->rows, &strip->pool, members.band, word);
}

INLINE bool find_words(struct strip *strip, struct members members, int32_t origin,
                       uint64_t *words[PATCH_WORDS])
{
    if (origin < band_first_word(members.band) * WORD_BITS)
        return false;
    const uint32_t first = (uint32_t)origin / WORD_BITS;
    /* They lie in two tiles at most. */
    uint64_t *low = words_of(strip, members, first);
    uint64_t *high = words_of(strip, members, first + PATCH_WORDS - 1);
    if (!low || !high)
        return false;
    UNROLL
    for (size_t at = 0; at < PATCH_WORDS; at++)
        words[at] = members.first + (first % TILE_WORDS + at < TILE_WORDS
                                         ? low + at * BAND_SIZE
                                         : high - (PATCH_WORDS - 1 - at) * BAND_SIZE);
    return true;
}

static bool find_slots(const struct slots *slots, const struct plan *plan, int32_t end,
                       struct kernel_job *job)
{
    for (int row = 0; row < BAND_SIZE; row += SLOT_ROWS) {
        job->slots[row / SLOT_ROWS] =
            slots_run(slots_block(slots, plan->patch.first_row + row), plan->origin,
                      plan->patch.first_row + row, end - plan->origin);
        if (!job->slots[row / SLOT_ROWS])
            return false;
    }
    return true;
}

INLINE bool plan_on(enum pick_line line, struct strip *strip, const struct aim *aim,
                    struct plan *plan, struct kernel_job *job)
{
    const struct patch_shape shape = patch_shape(line);
    const struct patch patch = plan->patch;
    const struct members levels = {&strip->set.bands[patch.first_place / BAND_SIZE],
                                   patch.first_place % BAND_SIZE, patch.level_count, true};
    const struct members rows = {rows_band(strip->rows, patch.first_row), 0, BAND_SIZE, false};
    const struct members risers = shape.rows_rise ? rows : levels;
    const struct members fallers = shape.rows_rise ? levels : rows;
    const int32_t last_level = strip->set.levels[patch.first_place + patch.level_count - 1];

    const int32_t origin =
        (int32_t)(aim->origin_at_row_0 + line_column(line, 0, (double)patch.first_row));
    const int32_t foot = origin + patch_window(shape, shape.risers - 1, 0);
    const int32_t end = origin + patch_window(shape, 0, shape.fallers - 1) + WINDOW_COLUMNS;
    plan->origin = origin;
    plan->riser_lowest = risers.band->lowest + risers.first;
    job->origin_bit = (uint32_t)origin % WORD_BITS;
    job->riser_count = risers.count;
    job->codes = aim->codes;
    const bool is_watched =
        strip->watched_row >= patch.first_row && strip->watched_row < patch.first_row + BAND_SIZE;
    return patch.first_row >= strip_tally(strip, last_level)->first_row && !is_watched &&
           last_level < rows_first_traced(strip->rows, patch.first_row) &&
           foot >= patch.first_row + BAND_SIZE &&
           none_below(levels.band->last + levels.first, patch_levels(shape), end) &&
           none_below(rows.band->last, BAND_SIZE, end) &&
           has_no_hole_below(shape, risers, origin) &&
           find_words(strip, risers, origin, job->words[RISERS]) &&
           find_words(strip, fallers, origin, job->words[FALLERS]) &&
           (!strip->slots || find_slots(strip->slots, plan, end, job));
}

bool plan_patch(struct strip *strip, const struct aim *aim, struct plan *plan,
                struct kernel_job *job)
{
    if (!aim->is_possible)
        return false;
    return aim->line == LINE_LOWER ? plan_on(LINE_LOWER, strip, aim, plan, job)
                                   : plan_on(LINE_UPPER, strip, aim, plan, job);
}

INLINE void complete_on(struct patch_shape shape, const struct plan *plan)
{
    riser_windows(shape, plan->origin + RISER_LEAD, shape.fallers, plan->riser_lowest);
}

void plan_complete(enum pick_line line, const struct plan *plan)
{
    if (line == LINE_LOWER)
        complete_on(patch_shape(LINE_LOWER), plan);
    else
        complete_on(patch_shape(LINE_UPPER), plan);
}
