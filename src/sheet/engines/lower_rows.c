/* A row is irregular up to some column, near sqrt 2 r, and from there follows its pattern or is
 * empty. The patterns are indexed by i, which serves every column however far out. The irregular
 * parts become a set of i for each column, when that column is first asked about. */
#include "sheet/engines/lower_rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"

enum { WORD_BITS = 64, END_OF_LIST = -1 };

/* One value of one pattern: some i is P in the columns first_column + t period. */
struct beat {
    int32_t first_column, period;
    int32_t next; /* with the same i */
};

struct column {
    int32_t lowest_irregular_row;
    bool filled;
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
    uint64_t *sets;
};

static struct settled_row row_at(const struct lower_rows *rows, int64_t r)
{
    struct settled_row row = {0};
    table_row(rows->table, r, &row);
    return row;
}

static bool allocate(struct lower_rows *rows)
{
    size_t beat_count = 0;
    for (int64_t r = 0; r < rows->k; r++) {
        const struct settled_row row = row_at(rows, r);
        beat_count += (size_t)row.period;
        rows->column_count = max_i64(rows->column_count, r + row.from_j - rows->k);
    }
    rows->words_per_set = (size_t)rows->k / WORD_BITS + 1;

    /* One spare, since malloc(0) may return NULL. The sets take no real memory until filled. */
    const size_t column_count = (size_t)rows->column_count + 1;
    rows->beats = malloc((beat_count + 1) * sizeof *rows->beats);
    rows->first_beat = malloc(((size_t)rows->k + 1) * sizeof *rows->first_beat);
    rows->columns = malloc(column_count * sizeof *rows->columns);
    rows->sets = malloc(column_count * rows->words_per_set * sizeof *rows->sets);
    return rows->beats && rows->first_beat && rows->columns && rows->sets;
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

struct lower_rows *lower_rows_new(const struct table *table, int64_t k)
{
    struct lower_rows *rows = calloc(1, sizeof *rows);
    if (!rows)
        return NULL;
    rows->table = table;
    rows->k = k;
    if (!allocate(rows)) {
        lower_rows_free(rows);
        return NULL;
    }
    index_rows(rows);
    return rows;
}

void lower_rows_free(struct lower_rows *rows)
{
    if (!rows)
        return;
    free(rows->beats);
    free(rows->first_beat);
    free(rows->columns);
    free(rows->sets);
    free(rows);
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

static const uint64_t *irregular_set(struct lower_rows *rows, int64_t q)
{
    struct column *column = &rows->columns[q - rows->k];
    uint64_t *set = rows->sets + (size_t)(q - rows->k) * rows->words_per_set;
    if (column->filled)
        return set;

    memset(set, 0, rows->words_per_set * sizeof *set);
    for (int64_t r = column->lowest_irregular_row; r < rows->k; r++) {
        const int64_t level = table_level_of(rows->table, q + rows->k, q, r);
        if (level != TABLE_NONE)
            set[(level - q) / WORD_BITS] |= UINT64_C(1) << (level - q) % WORD_BITS;
    }
    column->filled = true;
    return set;
}

bool lower_rows_hold(struct lower_rows *rows, int64_t q, int64_t i)
{
    if (i > rows->k)
        return false;
    return a_pattern_holds(rows, q, i) ||
           (q - rows->k < rows->column_count &&
            irregular_set(rows, q)[i / WORD_BITS] >> i % WORD_BITS & 1);
}
