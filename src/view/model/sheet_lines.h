/* The straight lines that are drawn over a sheet, and mark no dots: the three lines of a k sheet in
 * a mode with guides, and with annotations the path A-B-C-D and the boundaries of the regions. */
#ifndef CHOMP3_VIEW_MODEL_SHEET_LINES_H
#define CHOMP3_VIEW_MODEL_SHEET_LINES_H

#include "view/model/focus.h"
#include "view/model/projection.h"

enum line_kind { LINE_GUIDE, LINE_PATH, LINE_BOUNDARY };

struct sheet_line {
    enum line_kind kind;
    struct point from, to;
};

enum { SHEET_MAX_LINES = 6 };

/* Gives what lies within the projection's window and the crop, and returns the number of lines. */
size_t sheet_lines_find(struct sheet *sheet, enum mode mode, bool annotate,
                        const struct focus *focus, const struct projection *projection,
                        struct sheet_line lines[SHEET_MAX_LINES]);

#endif
