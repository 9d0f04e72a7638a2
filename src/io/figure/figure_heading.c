#include "io/figure/figure_heading.h"

#include <stdio.h>

#include "base/format.h"

#define TITLE_SIZE 1.3 /* ems */

static void add_line(struct heading *heading, const char *start, const char *middle,
                     const char *end)
{
    snprintf(heading->lines[heading->count++], sizeof *heading->lines, "%s%s%s", start, middle,
             end);
}

struct heading heading_of_sheet(const struct view_spec *view, bool averaged)
{
    const struct slice_words *words = slice_words(view->slice);
    const struct mode_info *mode = mode_info(view->mode);
    const struct short_text index = format_count(view->slice.index);
    struct heading heading = {0};
    add_line(&heading, "Three-row Chomp, ", words->title, index.text);
    add_line(&heading, "The positions with ", words->members,
             slice_is_triangle(view->slice) ? index.text : "");
    if (mode->formula)
        add_line(&heading, mode->formula, "", "");
    else if (mode->trail)
        add_line(&heading, "Age a: ", words->earlier, " is P");
    if (averaged)
        add_line(&heading, "Colours are averaged over nearby dots", "", "");
    return heading;
}

struct point heading_size(const struct drawing *drawing, const struct heading *heading)
{
    struct point size = {0, (double)heading->count * LINE_HEIGHT * drawing->em};
    for (size_t at = 0; at < heading->count; at++)
        size.x = fmax(
            size.x, drawing_text_width(drawing, heading->lines[at], at ? SMALL_TEXT : TITLE_SIZE));
    return size;
}

void heading_draw(const struct drawing *drawing, const struct heading *heading,
                  struct point top_left)
{
    for (size_t at = 0; at < heading->count; at++) {
        const double down = (at ? 0.65 + 0.9 * (double)at : 0.35) * LINE_HEIGHT * drawing->em;
        easel_text(
            drawing->easel, heading->lines[at],
            drawing_lettering(drawing, at ? SMALL_TEXT : TITLE_SIZE, at ? ROLE_LABEL : ROLE_VALUE),
            (struct point){top_left.x, top_left.y + down});
    }
}
