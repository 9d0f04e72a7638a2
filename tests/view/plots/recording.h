/* An easel that only remembers what is drawn on it, and sets text in letters half as wide as high.
 */
#ifndef CHOMP3_TESTS_VIEW_PLOTS_RECORDING_H
#define CHOMP3_TESTS_VIEW_PLOTS_RECORDING_H

#include "view/model/drawing.h"

enum { RECORDING_MOST_WORDS = 512, RECORDING_MOST_MARKS = 100000 };

struct recording {
    struct recorded_words {
        char text[64];
        struct box box;
        double size;
    } words[RECORDING_MOST_WORDS];
    /* Dots, lines and boxes. */
    struct recorded_mark {
        struct box box;
        struct rgb colour;
    } marks[RECORDING_MOST_MARKS];
    size_t word_count, mark_count;
};

/* Starts the one recording afresh. */
struct drawing recording_begin(double em);
const struct recording *recording(void);

/* All lies within the box, no two texts meet, and none is smaller than small text. */
void recording_require_legible(struct box box, double em, int round);

#endif
