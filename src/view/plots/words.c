#include "view/plots/words.h"

#include <string.h>

#include "gfx/cell_easel.h"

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

double words_height(const struct drawing *drawing, const char *text, double ems, double width)
{
    char line[LINE_BYTES];
    int lines = 0;
    for (; *text; lines++)
        text = take_line(drawing, text, ems, width, line);
    return lines * words_pitch(drawing, ems);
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
