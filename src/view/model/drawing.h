/* What a figure or chart is drawn with: an easel, colours and a size of text. */
#ifndef CHOMP3_VIEW_MODEL_DRAWING_H
#define CHOMP3_VIEW_MODEL_DRAWING_H

#include "view/model/theme.h"

/* In ems. */
#define THIN_LINE 0.045
#define SMALL_TEXT 0.88
#define LINE_HEIGHT 1.35

/* More than the longest axes have ticks. */
enum { DRAWING_MOST_TAKEN = 512 };

struct drawing {
    struct easel easel;
    struct theme theme;
    double em; /* the size of ordinary text, by which all else is measured */
    /* Where there are words, which annotations keep clear of. */
    struct box taken[DRAWING_MOST_TAKEN];
    size_t taken_count;
};

static inline struct lettering drawing_lettering(const struct drawing *drawing, double ems,
                                                 enum role role)
{
    return (struct lettering){theme_ink(&drawing->theme, role), ems * drawing->em};
}

static inline struct stroke drawing_stroke(const struct drawing *drawing, enum role role)
{
    return (struct stroke){theme_ink(&drawing->theme, role), .width = THIN_LINE * drawing->em};
}

static inline double drawing_text_width(const struct drawing *drawing, const char *text, double ems)
{
    return easel_text_size(drawing->easel, text, ems * drawing->em).x;
}

static inline void drawing_take(struct drawing *drawing, struct box box)
{
    if (drawing->taken_count < DRAWING_MOST_TAKEN)
        drawing->taken[drawing->taken_count++] = box;
}

#endif
