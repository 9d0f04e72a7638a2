#include "solver/variants/variant_rows.h"

#include "base/format.h"
#include "solver/common/pick.h"

enum { UNBOUNDED = INT32_MAX };

struct variant_row {
    int32_t lowest;           /* it has no hole below this column */
    int32_t cap;              /* the least c with (c, c, r) P */
    int32_t next;             /* the next row that is not finished */
    int32_t pick, pick_level; /* its last pick */
};

/* 64 columns: which of them the level under way has used, and which each row has. A level looks at
 * nearly the same columns in one row after another, so their words lie together. */
struct column_word {
    uint64_t level, rows[];
};

/* The level under way. */
struct climb {
    struct variant_row *rows;
    const struct variant_row *rows_after_pass; /* NULL unless one may pass */
    struct column_word *const *words;
    struct p_position *found;
    int32_t n, r;
    int32_t last_row;
    /* Its declarations that are yet to be entered. */
    const struct declaration *declared, *declared_end;
};

double variant_rows_bytes(const struct game *game, struct demand demand)
{
    const double columns = (double)demand.level + 2 * WORD_BITS;
    const double rows = (double)min_i64(demand.k, demand.level) + 1, words = columns / WORD_BITS;
    const double bits = rows * (columns - rows / 2) / 8 + words * (sizeof(uint64_t) + CACHE_LINE);
    const double arrays = words * sizeof(void *) + rows * sizeof(struct variant_row) +
                          (rows + GAME_MAX_DECLARED_P) * sizeof(struct p_position);
    return (game_has_unused_pass(game) ? 2 : 1) * (ARENA_GROWTH * bits + ARRAY_GROWTH * arrays) +
           1e5;
}

enum status variant_refuse(struct demand demand, double bytes, const char *what, int64_t limit,
                           struct cause *cause)
{
    const bool huge = bytes >= 0x1p64;
    return failure(cause, STATUS_LIMIT,
                   "level %s would need %s %s of memory, and a variant is solved only up to %s %s",
                   format_count(demand.level).text, huge ? "over" : "about",
                   format_size(huge ? UINT64_MAX : (uint64_t)bytes).text, what,
                   format_count(limit).text);
}

static struct variant_rows *new_rows(struct game game, int64_t last_row, struct arena *arena)
{
    struct variant_rows *rows = arena_keep(arena, sizeof *rows);
    if (rows)
        *rows = (struct variant_rows){.game = game,
                                      .arena = arena,
                                      .last_row = (int32_t)min_i64(last_row, VARIANT_MAX_LEVEL),
                                      .top = UNBOUNDED};
    return rows;
}

struct variant_rows *variant_rows_new(const struct game *game, int64_t last_row,
                                      struct arena *arena)
{
    struct variant_rows *rows = new_rows(*game, last_row, arena);
    if (!rows || !game_has_unused_pass(game))
        return rows;
    rows->after_pass = new_rows(game_after_pass(game), last_row, arena);
    return rows->after_pass ? rows : NULL;
}

void variant_rows_free(struct variant_rows *rows)
{
    for (; rows; rows = rows->after_pass) {
        array_free(&rows->rows, rows->arena);
        array_free(&rows->words, rows->arena);
        array_free(&rows->found_room, rows->arena);
    }
}

/* Makes room for the next level, so that solving it cannot fail. */
static bool reserve(struct variant_rows *rows)
{
    const int32_t n = rows->level + 1;
    const int32_t row_count = min_int(n, rows->last_row) + 1, word_count = n / WORD_BITS + 1;
    if (!array_reserve(&rows->rows, rows->arena, row_count, sizeof(struct variant_row)) ||
        !array_reserve(&rows->words, rows->arena, word_count, sizeof(struct column_word *)) ||
        !array_reserve(&rows->found_room, rows->arena, row_count + GAME_MAX_DECLARED_P,
                       sizeof(struct p_position)))
        return false;
    struct variant_row *row = rows->rows.items;
    for (int32_t r = rows->row_count; r < row_count; r = ++rows->row_count)
        row[r] = (struct variant_row){.lowest = r, .cap = UNBOUNDED, .next = r + 1};
    if (rows->word_count == word_count)
        return true;

    /* A row uses no column below its own number. */
    const size_t users = (size_t)min_int(word_count * WORD_BITS, rows->last_row + 1);
    struct column_word *word = arena_keep(rows->arena, sizeof *word + users * sizeof *word->rows);
    if (word)
        ((struct column_word **)rows->words.items)[rows->word_count++] = word;
    return word != NULL;
}

static inline uint64_t bit_in_word(int64_t column, uint32_t word)
{
    return (uint64_t)((uint64_t)column / WORD_BITS == word) << (uint64_t)column % WORD_BITS;
}

/* A pick passes over what is declared, and over what the pass wins. */
static inline struct pick_words find_words(void *context, uint32_t word)
{
    const struct climb *climb = context;
    uint64_t barred = 0;
    if (climb->rows_after_pass) {
        const struct variant_row *row = &climb->rows_after_pass[climb->r];
        const bool is_lone_poison = climb->n == 1 && row->pick == 0;
        barred = row->pick_level == climb->n && !is_lone_poison ? bit_in_word(row->pick, word) : 0;
    }
    for (const struct declaration *next = climb->declared;
         next < climb->declared_end && next->at.k == climb->r; next++)
        barred |= bit_in_word(next->at.j + next->at.k, word);
    return (struct pick_words){&climb->words[word]->level, &climb->words[word]->rows[climb->r],
                               barred};
}

/* A pick lies below the row's cap, and below what move 2 would turn into a declared P. */
static inline int32_t last_column(const struct climb *climb)
{
    const int32_t last = min_int(climb->n, climb->rows[climb->r].cap);
    for (const struct declaration *next = climb->declared;
         next < climb->declared_end && next->at.k == climb->r; next++)
        if (next->is_p)
            return min_int(last, (int32_t)(next->at.j + next->at.k) - 1);
    return last;
}

/* What a P-position does beyond using its column: it may set a cap, and end the level. */
static inline void enter(struct climb *climb, int32_t q, int32_t r)
{
    *climb->found++ = (struct p_position){q, r};
    if (q == climb->n)
        climb->rows[r].cap = min_int(climb->rows[r].cap, q);
    if (q == r)
        climb->last_row = min_int(climb->last_row, r);
}

/* Enters the declared P-positions up to a row. They count even where no pick could be made. */
static inline void enter_declared(struct climb *climb, int32_t last_row)
{
    for (; climb->declared < climb->declared_end && climb->declared->at.k <= last_row;
         climb->declared++) {
        if (!climb->declared->is_p)
            continue;
        const int32_t r = (int32_t)climb->declared->at.k, q = r + (int32_t)climb->declared->at.j;
        struct column_word *word = climb->words[q / WORD_BITS];
        word->level |= UINT64_C(1) << q % WORD_BITS;
        word->rows[r] |= UINT64_C(1) << q % WORD_BITS;
        enter(climb, q, r);
    }
}

/* `link` leads to the first row that is not finished. Those that finish are taken off that list. */
static inline void pick_in_rows(struct climb *climb, int32_t *link)
{
    for (int32_t lowest = 0; lowest <= climb->n && *link <= climb->last_row;) {
        const int32_t r = climb->r = *link;
        enter_declared(climb, r - 1);
        if (r > climb->last_row)
            return;
        struct variant_row *row = &climb->rows[r];
        lowest = max_int(lowest, r);
        const int32_t q = pick_column(&lowest, &row->lowest, last_column(climb), find_words, climb);
        if (q != PICK_NONE) {
            row->pick = q;
            row->pick_level = climb->n;
            enter(climb, q, r);
        }
        if (row->lowest > row->cap)
            *link = row->next;
        else
            link = &row->next;
    }
}

static void solve_level(struct variant_rows *rows)
{
    const int32_t n = ++rows->level;
    const struct declarations declared = game_declarations(&rows->game);
    const size_t first_declared = rows->next_declaration;
    while (rows->next_declaration < declared.count &&
           position_level(declared.list[rows->next_declaration].at) == n)
        rows->next_declaration++;
    struct climb climb = {
        .rows = rows->rows.items,
        .rows_after_pass = rows->after_pass ? rows->after_pass->rows.items : NULL,
        .words = rows->words.items,
        .found = rows->found_room.items,
        .n = n,
        .last_row = min_int(n, min_int(rows->top, rows->last_row)),
        .declared = declared.list + first_declared,
        .declared_end = declared.list + rows->next_declaration,
    };
    pick_in_rows(&climb, &rows->first_row);
    enter_declared(&climb, rows->last_row);

    rows->found = rows->found_room.items;
    rows->found_count = (size_t)(climb.found - rows->found);
    for (const struct p_position *p = rows->found; p < climb.found; p++)
        climb.words[(uint32_t)p->q / WORD_BITS]->level = 0;
    if (variant_rows_full_bar_is_p(rows))
        rows->top = min_int(rows->top, n);
}

bool variant_rows_step(struct variant_rows *rows)
{
    if (!reserve(rows) || (rows->after_pass && !reserve(rows->after_pass)))
        return false;
    if (rows->after_pass)
        solve_level(rows->after_pass);
    solve_level(rows);
    return true;
}

bool variant_rows_picked(const struct variant_rows *rows, struct p_position at)
{
    const struct variant_row *row = (const struct variant_row *)rows->rows.items + at.r;
    return row->pick_level == rows->level && row->pick == at.q;
}
