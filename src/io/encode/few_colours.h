/* The few colours that best stand for a picture's many, with no dithering. The colours of flat
 * areas are chosen first and exactly; only the blends at their edges move. */
#ifndef CHOMP3_IO_ENCODE_FEW_COLOURS_H
#define CHOMP3_IO_ENCODE_FEW_COLOURS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FEW_COLOURS = 255, COLOUR_SLOTS = 1 << 16 };

/* Colours are 0xRRGGBB. It is large: allocate it, and start with few_colours_clear(). */
struct few_colours {
    uint32_t chosen[FEW_COLOURS];
    int count;
    size_t seen_count;
    uint32_t slots[COLOUR_SLOTS]; /* 1 + an index of `seen`, or 0 */
    struct seen_colour {
        uint32_t colour;
        int nearest, gap; /* of those chosen */
        uint64_t weight;
    } seen[COLOUR_SLOTS / 2];
};

void few_colours_clear(struct few_colours *colours);

/* Counts a pixel. It is flat if its neighbours are like it. */
void few_colours_count(struct few_colours *colours, uint32_t colour, bool is_flat);

void few_colours_choose(struct few_colours *colours);

/* The index of the nearest chosen colour. */
int few_colours_index(const struct few_colours *colours, uint32_t colour);

#endif
