#include "solver/rows/four/pass.h"

#include <string.h>

#include "base/integer.h"
#include "solver/rows/carver.h"

static int words_to_level(const struct bar *whole, int64_t level)
{
    return (int)(min_i64(level, whole->length[1]) / WORD_COLUMNS + 1);
}

static struct column_wins carve_wins(struct carver *carver, size_t words)
{
    uint64_t *levels = carve(carver, words * WORD_COLUMNS * sizeof *levels);
    return (struct column_wins){levels, carve(carver, words * sizeof(uint64_t))};
}

static void lay_out(struct four_pass *pass, struct carver *carver)
{
    const int words = pass->room_words;
    const size_t row_4_words = row_4_words_before(
        words, min_i64(pass->whole->length[2] + 1, (int64_t)words * WORD_COLUMNS));
    for (int slab = 0; slab < GROUP_SLABS; slab++)
        pass->slabs[slab].by_row_3 = carve_wins(carver, (size_t)words);
    pass->by_rows_3_and_4 = carve_wins(carver, (size_t)words).levels;
    /* One row more, which is only ever prefetched. */
    pass->by_row_4 = carve_wins(carver, row_4_words + (size_t)words);
    pass->row_4_pass = carve(carver, row_4_words * sizeof *pass->row_4_pass);
}

double pass_bytes(const struct bar *whole)
{
    struct carver carver = {0};
    lay_out(&(struct four_pass){whole, .room_words = words_to_level(whole, whole->length[0])},
            &carver);
    return (double)carver.bytes;
}

void pass_init(struct four_pass *pass, const struct bar *whole, struct chunk_pool *pool,
               bool uses_avx2, bool wants_only_openings)
{
    *pass = (struct four_pass){.whole = whole,
                               .pool = pool,
                               .uses_avx2 = uses_avx2,
                               .wants_only_openings = wants_only_openings};
    arena_init(&pass->arena, pool->arena->budget);
}

void pass_free(struct four_pass *pass)
{
    draft_free(&pass->draft, pass->pool->arena);
    arena_free(&pass->arena);
}

static bool make_room(struct four_pass *pass, int words)
{
    arena_empty(&pass->arena);
    pass->room_words = words;
    struct carver carver = {0};
    lay_out(pass, &carver);
    if (!carver_take_block(&carver, &pass->arena))
        return false;
    lay_out(pass, &carver);
    return true;
}

bool pass_begin(struct four_pass *pass, int index, int64_t goal_level)
{
    pass->index = index;
    pass->first_level = index * PASS_LEVELS;
    pass->word_count = words_to_level(pass->whole, pass->first_level);
    if (pass->word_count > pass->room_words &&
        !make_room(pass, words_to_level(pass->whole, goal_level)))
        return false;

    /* What is no bar of the box counts as won: level 0, the levels past the last, and a second row
     * that is longer than the first. */
    const int64_t levels_left = pass->whole->length[0] - pass->first_level + 1;
    pass->ended =
        (index == 0 ? 1 : 0) | (levels_left < PASS_LEVELS ? UINT64_MAX << levels_left : 0);
    for (int q = 0; q < pass->word_count * WORD_COLUMNS; q++)
        pass->by_rows_3_and_4[q] =
            q > pass->first_level ? ~(UINT64_MAX << (q - pass->first_level)) : 0;
    return true;
}

void pass_take_group(struct four_pass *pass, struct slab_group *group, int first_s)
{
    pass->group = group;
    pass->first_s = first_s;
    pass->slabs_begun = 0;
    pass->ended_before_group = pass->ended;
    pass->unread = group->rows.first;
    pass->read_words = 0;
    group->rows = (struct row_list){0};
    pass->new_r = max_int(pass->first_level, first_s);
    pass->new_slab = 0;
    draft_clear(&pass->draft);
    memset(pass->level_counts, 0, sizeof pass->level_counts);
}
