#include "view/plots/bar_figure.h"

#include <stdio.h>

#include "base/format.h"
#include "base/integer.h"
#include "view/plots/bar_squares.h"

/* In ems. A bar is abridged only if its squares would be under the least pitch. */
#define LEAST_PITCH 1.05
#define ABRIDGED_PITCH 1.4
#define USUAL_PITCH 2.4
#define LABEL_GAP 0.5
#define SECTION_GAP 0.7
#define BRACE_HEIGHT 1.9
#define KEY_SIDE 1.1
#define KEY_INDENT 1.6
#define KEY_GAP 0.12
#define LEAST_WIDTH 15.0

/* Lets a size that was worked out from a pitch give the same pitch again. */
#define SLACK 1e-6

static struct short_text row_name(int64_t row)
{
    struct short_text name;
    snprintf(name.text, sizeof name.text, "row %d", (int)row);
    return name;
}

static struct short_text part_label(const struct bar_part *part)
{
    struct short_text label;
    snprintf(label.text, sizeof label.text, "%.1s%s%.24s", part->name, *part->name ? " = " : "",
             format_brief(part->length).text);
    return label;
}

/* What the labels take on each side of the squares. */
static struct box label_margins(const struct drawing *drawing, const struct solved_bar *solved)
{
    if (solved->trimmings.no_axes)
        return (struct box){0};
    const struct bar *bar = &solved->bar;
    double lengths = 0;
    for (int row = 0; row < bar_height(bar); row++)
        lengths = fmax(
            lengths, drawing_text_width(drawing, format_brief(bar->length[row]).text, SMALL_TEXT));
    const double gap = LABEL_GAP * drawing->em;
    return (struct box){gap +
                            drawing_text_width(drawing, row_name(bar_height(bar)).text, SMALL_TEXT),
                        0, gap + lengths, bar->length[3] > 0 ? 0 : BRACE_HEIGHT * drawing->em};
}

static struct point title_size(const struct drawing *drawing, const struct solved_bar *solved,
                               double width)
{
    if (solved->trimmings.no_title)
        return (struct point){0, 0};
    const struct point size =
        words_title_size(drawing, caption_title(solved).text, caption_outcome(solved).text, width);
    return (struct point){size.x, size.y + SECTION_GAP * drawing->em};
}

static struct point legend_size(const struct drawing *drawing, const struct solved_bar *solved,
                                bool has_gap, double width)
{
    const double em = drawing->em;
    struct point size = {0, solved->trimmings.no_legend ? 0 : SECTION_GAP * em};
    struct bar_key key;
    for (size_t at = 0; caption_key(solved, has_gap, at, &key); at++) {
        const struct point words =
            words_size(drawing, key.caption.text, SMALL_TEXT, width - KEY_INDENT * em);
        size = (struct point){fmax(size.x, words.x + KEY_INDENT * em),
                              size.y + words.y + KEY_GAP * em};
    }
    return size;
}

/* Of the columns or rows: two for each bite, and two for the start. Three rows keep their corners.
 */
static double least_places(const struct solved_bar *solved, int64_t length)
{
    const int64_t runs = (int64_t)solved->verdict.bite_count + BAR_MAX_PARTS;
    return (double)min_i64(length, 2 * runs);
}

struct point bar_figure_least_size(const struct drawing *drawing, const struct solved_bar *solved,
                                   double width)
{
    const struct box margins = label_margins(drawing, solved);
    const double pitch = LEAST_PITCH * drawing->em;
    const bool has_words = !solved->trimmings.no_title || !solved->trimmings.no_legend;
    const double least =
        fmax(has_words ? LEAST_WIDTH * drawing->em : 0,
             margins.left + least_places(solved, solved->bar.length[0]) * pitch + margins.right);
    width = fmax(width, least);
    const double rows = least_places(solved, bar_height(&solved->bar));
    const bool may_have_gap =
        rows < bar_height(&solved->bar) ||
        (double)solved->bar.length[0] * pitch > width - margins.left - margins.right + SLACK;
    const struct point title = title_size(drawing, solved, width);
    const struct point legend = legend_size(drawing, solved, may_have_gap, width);
    return (struct point){fmax(least, fmax(title.x, legend.x)),
                          title.y + rows * pitch + margins.bottom + legend.y};
}

/* The greatest with which `count` squares, or else the fewest that will do, fit a length. */
static double pitch_within(const struct drawing *drawing, const struct solved_bar *solved,
                           int64_t count, double length)
{
    const double whole = length / (double)count;
    return whole + SLACK >= LEAST_PITCH * drawing->em
               ? whole
               : fmin(ABRIDGED_PITCH * drawing->em, length / least_places(solved, count));
}

struct point bar_figure_usual_size(const struct drawing *drawing, const struct solved_bar *solved,
                                   double width)
{
    const struct box margins = label_margins(drawing, solved);
    const int height = bar_height(&solved->bar);
    const double across = width - margins.left - margins.right;
    const double length = (double)solved->bar.length[0];
    const double most =
        fmax(LEAST_PITCH * drawing->em, fmin(USUAL_PITCH * drawing->em, width / height));
    const double pitch = fmin(most, pitch_within(drawing, solved, solved->bar.length[0], across));
    const struct point title = title_size(drawing, solved, width);
    const struct point legend =
        legend_size(drawing, solved, length * pitch > across + SLACK, width);
    const double squares = margins.left + fmin(length * pitch, across) + margins.right;
    return (struct point){fmax(fmax(squares, bar_figure_least_size(drawing, solved, width).x),
                               fmax(title.x, legend.x)),
                          title.y + height * pitch + margins.bottom + legend.y};
}

/* Fills all but the corner. False if the bar is abridged. */
static bool fit_lattice(const struct drawing *drawing, const struct solved_bar *solved,
                        struct point room, struct bar_lattice *lattice)
{
    const struct bitten_bar bitten = solved_bar_bitten(solved);
    const int height = bar_height(&solved->bar);
    const double pitch = fmin(pitch_within(drawing, solved, solved->bar.length[0], room.x),
                              pitch_within(drawing, solved, height, room.y));
    struct bar_parts parts = bar_parts_of(&solved->bar);
    for (struct bar_part *part = parts.list; part < parts.list + parts.count; part++)
        part->wish =
            (int)ceil(drawing_text_width(drawing, part_label(part).text, SMALL_TEXT) / pitch + 0.5);
    lattice->pitch = pitch;
    lattice->columns = abridged_columns(&bitten, &parts, (int)(room.x / pitch + SLACK));
    lattice->rows = abridged_rows(&bitten, (int)(room.y / pitch + SLACK));
    return lattice->columns.places == solved->bar.length[0] && lattice->rows.places == height;
}

static void draw_row_labels(const struct drawing *drawing, const struct bar *bar,
                            const struct bar_lattice *lattice)
{
    const struct lettering lettering = drawing_lettering(drawing, SMALL_TEXT, ROLE_TEXT);
    const double gap = LABEL_GAP * drawing->em;
    for (int place = 0; place < lattice->rows.places; place++) {
        const struct abridged_place row = abridged_at(&lattice->rows, place);
        if (row.is_gap)
            continue;
        const double y = lattice->corner.y - (place + 0.5) * lattice->pitch;
        const struct short_text name = row_name(row.index);
        const int64_t length = bar->length[row.index - 1];
        const double start = lattice->corner.x - drawing_text_width(drawing, name.text, SMALL_TEXT);
        const double end =
            lattice->corner.x + abridged_places_to(&lattice->columns, length) * lattice->pitch;
        easel_text(drawing->easel, name.text, lettering, (struct point){start - gap, y});
        easel_text(drawing->easel, format_brief(length).text, lettering,
                   (struct point){end + gap, y});
    }
}

/* A part that is too narrow for its length gets its name alone. */
static void draw_braces(const struct drawing *drawing, const struct bar *bar,
                        const struct bar_lattice *lattice)
{
    const struct bar_parts parts = bar_parts_of(bar);
    const struct stroke stroke = drawing_stroke(drawing, ROLE_TEXT);
    const double em = drawing->em, y = lattice->corner.y + 0.6 * em, inset = 0.12 * em;
    double start = lattice->corner.x;
    for (const struct bar_part *part = parts.list; part < parts.list + parts.count; part++) {
        const int places = abridged_places_to(&lattice->columns, part->first - 1 + part->length);
        const double end = lattice->corner.x + places * lattice->pitch;
        const struct point ends[] = {{start + inset, y}, {end - inset, y}};
        easel_line(drawing->easel, ends[0], ends[1], stroke);
        for (size_t at = 0; at < COUNT_OF(ends); at++)
            easel_line(drawing->easel, ends[at], (struct point){ends[at].x, y - 0.3 * em}, stroke);
        const struct short_text label = part_label(part);
        const bool fits =
            drawing_text_width(drawing, label.text, SMALL_TEXT) <= ends[1].x - ends[0].x;
        easel_text_centred(drawing->easel, fits ? label.text : part->name,
                           drawing_lettering(drawing, SMALL_TEXT, ROLE_VALUE),
                           (struct point){(start + end) / 2, y + 0.75 * em});
        start = end;
    }
}

static void draw_legend(const struct drawing *drawing, const struct solved_bar *solved,
                        bool has_gap, struct box room)
{
    const double em = drawing->em, key_x = room.left + KEY_SIDE * em / 2;
    room.left += KEY_INDENT * em;
    room.top += SECTION_GAP * em;
    struct bar_key key;
    for (size_t at = 0; caption_key(solved, has_gap, at, &key); at++) {
        const struct point centre = {key_x, room.top + words_pitch(drawing, SMALL_TEXT) / 2};
        bar_squares_draw_key(drawing, &solved->bar, &key,
                             box_around(centre, KEY_SIDE * em, KEY_SIDE * em));
        words_draw(drawing, key.caption.text, SMALL_TEXT, ROLE_TEXT, &room);
        room.top += KEY_GAP * em;
    }
}

void bar_figure_draw(const struct drawing *drawing, const struct solved_bar *solved,
                     struct box room)
{
    const double width = box_width(room);
    const struct box margins = label_margins(drawing, solved);
    const double title = title_size(drawing, solved, width).y;
    struct point space = {width - margins.left - margins.right, 0};
    struct bar_lattice lattice;
    /* A gap adds a line to the legend, which takes room from the squares. */
    bool has_gap = false;
    for (int round = 0; round == 0 || (round == 1 && has_gap); round++) {
        space.y = box_height(room) - title - margins.bottom -
                  legend_size(drawing, solved, has_gap, width).y;
        has_gap = !fit_lattice(drawing, solved, space, &lattice);
    }
    const double height = lattice.rows.places * lattice.pitch;
    room.top += (space.y - height) / 2;
    lattice.corner = (struct point){room.left + margins.left, room.top + title + height};
    if (solved->trimmings.no_title && solved->trimmings.no_legend)
        lattice.corner.x += (space.x - lattice.columns.places * lattice.pitch) / 2;

    if (!solved->trimmings.no_title)
        words_draw_title(drawing, caption_title(solved).text, caption_outcome(solved).text, &room);
    const struct bitten_bar bitten = solved_bar_bitten(solved);
    bar_squares_draw(drawing, &bitten, &lattice);
    if (!solved->trimmings.no_axes)
        draw_row_labels(drawing, &solved->bar, &lattice);
    if (margins.bottom > 0)
        draw_braces(drawing, &solved->bar, &lattice);
    room.top = lattice.corner.y + margins.bottom;
    draw_legend(drawing, solved, has_gap, room);
}
