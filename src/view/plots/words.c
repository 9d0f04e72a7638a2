#include "view/plots/words.h"

#include <string.h>

#include "gfx/cell_easel.h"

#define TITLE_SIZE 1.2 /* ems */

enum { LINE_BYTES = 512 };

double words_pitch(const struct drawing *drawing, double ems)
{
    return easel_has_cells(drawing->easel) ? CELL_HEIGHT : LINE_HEIGHT * ems * drawing->em;
}

static void copy_line(char line[LINE_BYTES], const char *text, size_t length)
{
    memcpy(line, text, length);
    line[length] = '\0';
}

/* Copies what fits, or else one word, and returns the rest. */
static const char *take_line(const struct drawing *drawing, const char *text, double ems,
                             double width, char line[LINE_BYTES])
{
    size_t to_space = 0, to_comma = 0, end = 1;
    for (; end < LINE_BYTES - 1 && text[end - 1]; end++) {
        const bool ends_word = text[end] == ' ' || text[end] == '\0';
        if (!ends_word && text[end - 1] != ',')
            continue;
        copy_line(line, text, end);
        if ((to_space || to_comma) && drawing_text_width(drawing, line, ems) > width)
            break;
        *(ends_word ? &to_space : &to_comma) = end;
    }
    const size_t length = to_space ? to_space : to_comma ? to_comma : end - 1;
    copy_line(line, text, length);
    return text + length + (text[length] == ' ');
}

struct point words_size(const struct drawing *drawing, const char *text, double ems, double width)
{
    struct point size = {0, 0};
    while (*text) {
        char line[LINE_BYTES];
        text = take_line(drawing, text, ems, width, line);
        size.x = fmax(size.x, drawing_text_width(drawing, line, ems));
        size.y += words_pitch(drawing, ems);
    }
    return size;
}

void words_draw(const struct drawing *drawing, const char *text, double ems, enum role role,
                struct box *room)
{
    const double pitch = words_pitch(drawing, ems);
    while (*text) {
        char line[LINE_BYTES];
        text = take_line(drawing, text, ems, box_width(*room), line);
        easel_text(drawing->easel, line, drawing_lettering(drawing, ems, role),
                   (struct point){room->left, room->top + pitch / 2});
        room->top += pitch;
    }
}

struct point words_title_size(const struct drawing *drawing, const char *title,
                              const char *subtitle, double width)
{
    const struct point upper = words_size(drawing, title, TITLE_SIZE, width);
    const struct point lower = words_size(drawing, subtitle, SMALL_TEXT, width);
    return (struct point){fmax(upper.x, lower.x), upper.y + lower.y};
}

void words_draw_title(const struct drawing *drawing, const char *title, const char *subtitle,
                      struct box *room)
{
    words_draw(drawing, title, TITLE_SIZE, ROLE_VALUE, room);
    words_draw(drawing, subtitle, SMALL_TEXT, ROLE_LABEL, room);
}
