/* A bar with bites marked on it, and which of its columns and rows a picture has room for. */
#ifndef CHOMP3_VIEW_MODEL_BITTEN_BAR_H
#define CHOMP3_VIEW_MODEL_BITTEN_BAR_H

#include "game/verdict.h"

#define EVERY_BITE SIZE_MAX

struct bitten_bar {
    struct bar bar;
    const struct square *bites; /* at most VERDICT_MAX_BITES; a pass among them is not drawn */
    size_t bite_count;
    size_t selected; /* the bite that is shown eating: EVERY_BITE, or `bite_count` for none */
};

bool bitten_bar_selects(const struct bitten_bar *bitten, size_t bite);

/* Whether a selected bite eats the square. */
bool bitten_bar_eats(const struct bitten_bar *bitten, struct square square);

/* The index of the bite on this square, or `bite_count`. */
size_t bitten_bar_bite_at(const struct bitten_bar *bitten, struct square square);

enum { BAR_MAX_PARTS = 3, ABRIDGED_MAX_RUNS = 1 + BAR_MAX_ROWS + VERDICT_MAX_BITES };

/* Columns that are labelled together: the k, j and i of three rows, or all those of more. */
struct bar_part {
    const char *name; /* empty for all the columns */
    int64_t first, length;
    int wish; /* the places that its label would like; the caller sets it */
};

struct bar_parts {
    int count;
    struct bar_part list[BAR_MAX_PARTS];
};

/* From left to right, leaving out those with no column. */
struct bar_parts bar_parts_of(const struct bar *bar);

/* Columns, or rows, between two corners or bites. If they have fewer places than there are of them,
 * the middle place is a gap, which stands for two or more. */
struct abridged_run {
    int64_t first, length;
    int places;
};

struct abridged {
    struct abridged_run runs[ABRIDGED_MAX_RUNS];
    int run_count, places;
};

/* These take at most `room` places, or two if that is more. Where not all can be kept, corners give
 * way first, and the selected bite last. */
struct abridged abridged_columns(const struct bitten_bar *bitten, const struct bar_parts *parts,
                                 int room);
struct abridged abridged_rows(const struct bitten_bar *bitten, int room);

struct abridged_place {
    int64_t index; /* the column or row, from 1; of a gap, the first that it stands for */
    bool is_gap;
};

/* Places count from 0. */
struct abridged_place abridged_at(const struct abridged *abridged, int place);

/* The number of places for the columns or rows up to `last`. */
int abridged_places_to(const struct abridged *abridged, int64_t last);

#endif
