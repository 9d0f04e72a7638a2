/* A row is irregular up to some column, near sqrt 2 r, and from there follows its pattern or is
 * empty. The patterns are indexed by i, which serves every column however far out. The irregular
 * parts become a set of i for each column, when that column is first asked about. */
#include "sheet/engines/lower_rows.h"

#include "base/integer.h"

enum { WORD_BITS = 64, END_OF_LIST = -1 };

/* One value of one pattern: some i is P in the columns first_column + t period. */
struct beat {
    int32_t first_column, period;
    int32_t next; /* with the same i */
};

struct column {
    int32_t lowest_irregular_row;
    uint64_t *set; /* NULL until it is filled */
};

struct lower_rows {
    const struct table *table;
    /* No P-position of these rows has a greater i: f(q, r) is the least level that none of q + r
     * earlier pairs rules out, so it is at most q + r + 1 (Brouwer and others, 2005). */
    int64_t k;

    struct beat *beats;
    int32_t beat_count;
    int32_t *first_beat; /* by i */

    /* The columns from k on in which some row is irregular. */
    int64_t column_count;
    struct column *columns;
    size_t words_per_set;
    struct arena *caches;
};

static struct settled_row row_at(const struct lower_rows *rows, int64_t r)
{
    struct settled_row row = {0};
    table_row(rows->table, r, &row);
    return row;
}

static bool allocate(struct lower_rows *rows, struct arena *arena)
{
    size_t beat_count = 0;
    for (int64_t r = 0; r < rows->k; r++) {
        const struct settled_row row = row_at(rows, r);
        beat_count += (size_t)row.period;
        rows->column_count = max_i64(rows->column_count, r + row.from_j - rows->k);
    }
    rows->words_per_set = (size_t)rows->k / WORD_BITS + 1;

    rows->beats = arena_keep(arena, beat_count * sizeof *rows->beats);
    rows->first_beat = arena_keep(arena, ((size_t)rows->k + 1) * sizeof *rows->first_beat);
    rows->columns = arena_keep(arena, (size_t)rows->column_count * sizeof *rows->columns);
    return rows->beats && rows->first_beat && rows->columns;
}

static void index_rows(struct lower_rows *rows)
{
    for (int64_t i = 0; i <= rows->k; i++)
        rows->first_beat[i] = END_OF_LIST;

    int64_t columns_seen = 0;
    for (int32_t r = 0; r < rows->k; r++) {
        const struct settled_row row = row_at(rows, r);
        const int32_t regular_from = (int32_t)(r + row.from_j);
        while (rows->k + columns_seen < regular_from)
            rows->columns[columns_seen++] = (struct column){.lowest_irregular_row = r};
        for (int32_t phase = 0; phase < row.period; phase++) {
            int32_t *first = &rows->first_beat[row.pattern[phase]];
            rows->beats[rows->beat_count] = (struct beat){regular_from + phase, row.period, *first};
            *first = rows->beat_count++;
        }
    }
}

struct lower_rows *lower_rows_new(const struct table *table, int64_t k, struct arena *arena,
                                  struct arena *caches)
{
    struct lower_rows *rows = arena_keep(arena, sizeof *rows);
    if (!rows)
        return NULL;
    *rows = (struct lower_rows){.table = table, .k = k, .caches = caches};
    if (!allocate(rows, arena))
        return NULL;
    index_rows(rows);
    return rows;
}

static bool a_pattern_holds(const struct lower_rows *rows, int64_t q, int64_t i)
{
    for (int32_t at = rows->first_beat[i]; at != END_OF_LIST; at = rows->beats[at].next) {
        const struct beat *beat = &rows->beats[at];
        if (q >= beat->first_column &&
            (beat->period == 1 || (q - beat->first_column) % beat->period == 0))
            return true;
    }
    return false;
}

/* NULL if there is no memory for it. */
static const uint64_t *irregular_set(struct lower_rows *rows, int64_t q)
{
    struct column *column = &rows->columns[q - rows->k];
    if (column->set)
        return column->set;
    uint64_t *set = column->set = arena_keep(rows->caches, rows->words_per_set * sizeof *set);
    for (int64_t r = column->lowest_irregular_row; set && r < rows->k; r++) {
        const int64_t level = table_level_of(rows->table, q + rows->k, q, r);
        if (level != TABLE_NONE)
            set[(level - q) / WORD_BITS] |= UINT64_C(1) << (level - q) % WORD_BITS;
    }

    return set;
}

bool lower_rows_hold(struct lower_rows *rows, int64_t q, int64_t i)
{
    if (i > rows->k)
        return false;
    if (a_pattern_holds(rows, q, i))
        return true;
    if (q - rows->k >= rows->column_count)
        return false;
    const uint64_t *set = irregular_set(rows, q);
    return set ? set[i / WORD_BITS] >> i % WORD_BITS & 1
               : table_owner(rows->table, q + i, q, rows->k) != TABLE_NONE;
}
