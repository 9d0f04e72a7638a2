#include "game/slice.h"

enum { K_SHEET_MARGIN = 20 };

int64_t slice_extent(struct slice slice)
{
    return slice.kind == SLICE_LEVEL ? slice.index : slice.index + K_SHEET_MARGIN;
}

const char *slice_name(enum slice_kind kind)
{
    return kind == SLICE_LEVEL ? "level" : "k";
}

const struct slice_words *slice_words(struct slice slice)
{
    static const struct slice_words words[] = {
        [SLICE_LEVEL] = {{"i", "k", "j"}, "level ", "i + j + k = ", "(i − a, j, k)"},
        [SLICE_K] = {{"j", "i"}, "k = ", "k columns of height 3", "(i, j, k − a)"},
    };
    return &words[slice.kind];
}
