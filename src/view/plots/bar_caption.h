/* A solved bar, and the words that go with its picture. */
#ifndef CHOMP3_VIEW_PLOTS_BAR_CAPTION_H
#define CHOMP3_VIEW_PLOTS_BAR_CAPTION_H

#include "game/game.h"
#include "game/notation.h"
#include "view/model/bitten_bar.h"
#include "view/plots/words.h"

struct solved_bar {
    struct game game;
    struct bar bar; /* not empty */
    struct verdict verdict;
    struct trimmings trimmings;
};

/* With every winning bite selected. It points into the verdict. */
struct bitten_bar solved_bar_bitten(const struct solved_bar *solved);

struct caption {
    char text[sizeof(struct rows_text) + 256];
};

/* "(9,0,11), rows 20,11,11" or "8 × 10", and who wins it. */
struct caption caption_title(const struct solved_bar *solved);
struct caption caption_outcome(const struct solved_bar *solved);

enum key_kind { KEY_BITE, KEY_PASS, KEY_EATEN, KEY_POISON, KEY_GAP };

struct bar_key {
    enum key_kind kind;
    struct square bite;
    struct caption caption;
};

/* The entries of the legend, from 0: each winning bite, and then what else the picture has. False
 * past the last. */
bool caption_key(const struct solved_bar *solved, bool has_gap, size_t index, struct bar_key *key);

#endif
