#include "io/encode/few_colours.h"

#include <limits.h>
#include <string.h>

#include "base/integer.h"

/* A flat pixel outweighs so many at edges. */
enum { FLAT_WEIGHT = 4096 };

/* The square of the distance. */
static int gap_between(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int difference = (int)(a >> shift & UINT8_MAX) - (int)(b >> shift & UINT8_MAX);
        sum += difference * difference;
    }
    return sum;
}

/* The slot that has the colour, or the empty one in which it would go. */
static size_t slot_of(const struct few_colours *colours, uint32_t colour)
{
    size_t slot = (colour * UINT32_C(0x9E3779B1) >> 16) % COLOUR_SLOTS;
    while (colours->slots[slot] && colours->seen[colours->slots[slot] - 1].colour != colour)
        slot = (slot + 1) % COLOUR_SLOTS;
    return slot;
}

void few_colours_clear(struct few_colours *colours)
{
    memset(colours->slots, 0, sizeof colours->slots);
    colours->seen_count = 0;
    colours->count = 0;
}

void few_colours_count(struct few_colours *colours, uint32_t colour, bool is_flat)
{
    uint32_t *slot = &colours->slots[slot_of(colours, colour)];
    /* The last quarter of the room is kept for flat colours. */
    const size_t room = COUNT_OF(colours->seen) - (is_flat ? 0 : COUNT_OF(colours->seen) / 4);
    if (!*slot && colours->seen_count < room) {
        colours->seen[colours->seen_count++] = (struct seen_colour){colour, .gap = 1 << 18};
        *slot = (uint32_t)colours->seen_count;
    }
    if (*slot)
        colours->seen[*slot - 1].weight += is_flat ? FLAT_WEIGHT : 1;
}

/* Each choice is the colour whose pixels are the worst served so far. */
void few_colours_choose(struct few_colours *colours)
{
    struct seen_colour *const end = colours->seen + colours->seen_count;
    for (; colours->count < FEW_COLOURS; colours->count++) {
        uint64_t worst = 0;
        for (const struct seen_colour *seen = colours->seen; seen < end; seen++) {
            if (seen->weight * (uint64_t)seen->gap > worst) {
                worst = seen->weight * (uint64_t)seen->gap;
                colours->chosen[colours->count] = seen->colour;
            }
        }
        if (worst == 0)
            return;
        for (struct seen_colour *seen = colours->seen; seen < end; seen++) {
            const int gap = gap_between(seen->colour, colours->chosen[colours->count]);
            if (gap < seen->gap) {
                seen->gap = gap;
                seen->nearest = colours->count;
            }
        }
    }
}

int few_colours_index(const struct few_colours *colours, uint32_t colour)
{
    const uint32_t slot = colours->slots[slot_of(colours, colour)];
    if (slot)
        return colours->seen[slot - 1].nearest;
    int nearest = 0;
    for (int at = 0, least = INT_MAX; at < colours->count; at++) {
        const int gap = gap_between(colour, colours->chosen[at]);
        if (gap < least) {
            least = gap;
            nearest = at;
        }
    }
    return nearest;
}
