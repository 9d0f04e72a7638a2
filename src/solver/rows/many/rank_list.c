#include "solver/rows/many/rank_list.h"

#include <math.h>

enum { GAP_BITS = 7, MORE_FOLLOWS = 1 << GAP_BITS, LONGEST_GAP = 9, CHUNK_LINES = 256 };

/* A search reads one of these through. Each gap is in bytes of 7 bits, low first, and a 0 follows
 * the last. */
struct rank_line {
    int64_t first;
    uint8_t gaps[CACHE_LINE - sizeof(int64_t)];
};

double rank_list_bytes(double count, double range, double parts)
{
    /* Gaps of equal size take the most room. */
    const double gap_bytes = 1 + log2(range / count) / GAP_BITS;
    const double lines = count * gap_bytes / (CACHE_LINE - sizeof(int64_t));
    return (lines + parts + CHUNK_LINES) * sizeof(struct rank_line);
}

void rank_list_init(struct rank_list *list)
{
    *list = (struct rank_list){.chunks.item_size = sizeof(struct rank_line *)};
}

static struct rank_line **chunk_of(const struct rank_list *list, int64_t line)
{
    return stable_array_at(&list->chunks, line / CHUNK_LINES);
}

static struct rank_line *line_at(const struct rank_list *list, int64_t line)
{
    return *chunk_of(list, line) + line % CHUNK_LINES;
}

static struct rank_line *add_line(struct rank_list *list, struct arena *arena)
{
    if (list->line_count % CHUNK_LINES == 0) {
        struct rank_line *chunk = arena_keep(arena, CHUNK_LINES * sizeof *chunk);
        if (!chunk ||
            !stable_array_reserve(&list->chunks, arena, list->line_count / CHUNK_LINES + 1))
            return NULL;
        *chunk_of(list, list->line_count) = chunk;
    }
    return line_at(list, list->line_count++);
}

/* Writes nothing past the byte after the gap, which it leaves 0. */
static uint8_t *write_gap(uint8_t *next, uint64_t gap)
{
    for (; gap >> 2 * GAP_BITS; gap >>= GAP_BITS)
        *next++ = (uint8_t)(gap | MORE_FOLLOWS);
    /* One byte or two are about equally common, so they share a path with no branch. */
    const uint64_t has_two = gap >= MORE_FOLLOWS;
    next[0] = (uint8_t)(gap | has_two << GAP_BITS);
    next[1] = (uint8_t)(gap >> GAP_BITS);
    return next + 1 + has_two;
}

bool rank_list_add(struct rank_list *list, struct arena *arena, int64_t start,
                   const uint32_t *offsets, size_t count)
{
    struct rank_writer writer = list->writer;
    for (size_t at = 0; at < count; at++) {
        const int64_t rank = start + offsets[at];
        const uint64_t gap = (uint64_t)(rank - writer.last_rank);
        writer.last_rank = rank;
        if (writer.room >= LONGEST_GAP || gap >> writer.room * GAP_BITS == 0) {
            uint8_t *next = write_gap(writer.next, gap);
            writer.room -= next - writer.next;
            writer.next = next;
            continue;
        }
        struct rank_line *line = add_line(list, arena);
        if (!line)
            return false;
        line->first = rank;
        writer = (struct rank_writer){line->gaps, sizeof line->gaps - 1, rank};
    }
    list->writer = writer;
    return true;
}

void rank_list_publish(struct rank_list *list)
{
    list->writer.room = 0;
    list->published_lines = list->line_count;
}

struct rank_cursor rank_cursor_new(const struct rank_list *list)
{
    static const uint8_t no_gaps;
    return (struct rank_cursor){list, list->published_lines, 0, &no_gaps, -1};
}

static void enter_line(struct rank_cursor *cursor, int64_t index)
{
    const struct rank_line *line = line_at(cursor->list, index);
    cursor->next_line = index + 1;
    cursor->gaps = line->gaps;
    cursor->rank = line->first;
}

/* Moves on to the last line that starts no later than `rank`, unless it is there. */
static void find_line(struct rank_cursor *cursor, int64_t rank)
{
    int64_t low = cursor->next_line;
    if (low == cursor->line_count || line_at(cursor->list, low)->first > rank)
        return;
    for (int64_t span = cursor->line_count - low; span > 1; span -= span / 2)
        low += line_at(cursor->list, low + span / 2)->first <= rank ? span / 2 : 0;
    enter_line(cursor, low);
}

int64_t rank_cursor_seek(struct rank_cursor *cursor, int64_t rank)
{
    if (cursor->rank < rank)
        find_line(cursor, rank);
    while (cursor->rank < rank) {
        if (*cursor->gaps == 0 && cursor->next_line == cursor->line_count)
            return NO_MORE_RANKS;
        if (*cursor->gaps == 0) {
            enter_line(cursor, cursor->next_line);
            continue;
        }
        for (int shift = 0, byte = MORE_FOLLOWS; byte & MORE_FOLLOWS; shift += GAP_BITS) {
            byte = *cursor->gaps++;
            cursor->rank += (int64_t)(byte % MORE_FOLLOWS) << shift;
        }
    }
    return cursor->rank;
}
