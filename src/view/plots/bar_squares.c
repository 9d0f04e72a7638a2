#include "view/plots/bar_squares.h"

#include "gfx/colour.h"

/* As shares of a square's pitch. */
#define GROOVE 0.04
#define BEVEL 0.13
#define CROSS 0.2
#define MARK 0.24
#define GAP_DOT 0.06
#define GAP_DOT_PITCH 0.25

#define PALE 0.72 /* the share of the page in the colour of what is eaten */

static struct stroke fill_of(const struct drawing *drawing, enum role role, double paleness)
{
    /* The nearest that a terminal has to this is olive, where it covers an area. */
    static const struct rgb dark_chocolate = {112, 66, 38};
    const struct theme *theme = &drawing->theme;
    const struct rgb colour =
        role == ROLE_CHOCOLATE && theme->light ? dark_chocolate : theme_rgb(theme, role);
    return (struct stroke){.ink.rgb = colour_mix(colour, theme_rgb(theme, ROLE_PAGE), paleness)};
}

static void draw_tile(const struct drawing *drawing, struct box box, enum role role,
                      double paleness)
{
    easel_box(drawing->easel, box_grown(box, -GROOVE * box_width(box)),
              fill_of(drawing, role, paleness));
}

static void draw_chocolate(const struct drawing *drawing, struct box box, bool is_eaten)
{
    const enum role role = is_eaten ? ROLE_ACCENT : ROLE_CHOCOLATE;
    const double paleness = is_eaten ? PALE : 0;
    draw_tile(drawing, box, role, paleness);
    draw_tile(drawing, box_grown(box, -BEVEL * box_width(box)), role,
              paleness + 0.14 * (1 - paleness));
}

static void draw_poison(const struct drawing *drawing, struct box box)
{
    const struct box cross = box_grown(box, (CROSS - 0.5) * box_width(box));
    const struct stroke stroke = {theme_ink(&drawing->theme, ROLE_PAGE),
                                  .width = 0.11 * box_width(box)};
    draw_tile(drawing, box, ROLE_POISON, 0);
    easel_line(drawing->easel, (struct point){cross.left, cross.top},
               (struct point){cross.right, cross.bottom}, stroke);
    easel_line(drawing->easel, (struct point){cross.left, cross.bottom},
               (struct point){cross.right, cross.top}, stroke);
}

/* With its move's number, or on more than three rows a diamond. */
static void draw_bite(const struct drawing *drawing, const struct bar *bar, struct square bite,
                      struct box box)
{
    const struct point centre = box_centre(box);
    const struct ink ink = theme_ink(&drawing->theme, ROLE_PAGE);
    const double reach = MARK * box_width(box);
    draw_tile(drawing, box, ROLE_ACCENT, 0);
    if (bar->length[3] > 0) {
        const struct point corners[] = {{centre.x - reach, centre.y},
                                        {centre.x, centre.y - reach},
                                        {centre.x + reach, centre.y},
                                        {centre.x, centre.y + reach}};
        easel_polygon(drawing->easel, corners, 4, (struct stroke){.ink = ink});
        return;
    }
    const char number[] = {
        (char)('0' + (square_is_pass(bite) ? MOVE_PASS : bar_move_type(bar, bite))), '\0'};
    const double size = fmax(SMALL_TEXT * drawing->em, 0.7 * box_width(box));
    easel_text_centred(drawing->easel, number, (struct lettering){ink, size}, centre);
}

static void draw_gap(const struct drawing *drawing, struct box box, struct point along,
                     bool is_eaten)
{
    const double side = box_width(box);
    for (int dot = -1; dot <= 1; dot++)
        easel_dot(drawing->easel,
                  (struct shape){
                      SHAPE_DISC, point_along(box_centre(box), along, dot * GAP_DOT_PITCH * side),
                      GAP_DOT * side,
                      .ink = fill_of(drawing, is_eaten ? ROLE_ACCENT : ROLE_CHOCOLATE, 0).ink});
}

static struct point lattice_point(const struct bar_lattice *lattice, int x, int y)
{
    return (struct point){lattice->corner.x + x * lattice->pitch,
                          lattice->corner.y - y * lattice->pitch};
}

/* The line along which the bar breaks. */
static void draw_break(const struct drawing *drawing, const struct bar *bar, struct square bite,
                       const struct bar_lattice *lattice)
{
    int height = bite.row;
    while (height < BAR_MAX_ROWS && bar->length[height] >= bite.column)
        height++;
    const int x = abridged_places_to(&lattice->columns, bite.column - 1);
    const int y = abridged_places_to(&lattice->rows, bite.row - 1);
    const struct point corner = lattice_point(lattice, x, y);
    const struct stroke stroke = {theme_ink(&drawing->theme, ROLE_VALUE),
                                  .width = 2 * GROOVE * lattice->pitch};
    if (x > 0)
        easel_line(drawing->easel, corner,
                   lattice_point(lattice, x, abridged_places_to(&lattice->rows, height)), stroke);
    if (y > 0)
        easel_line(drawing->easel, corner,
                   lattice_point(lattice,
                                 abridged_places_to(&lattice->columns, bar->length[bite.row - 1]),
                                 y),
                   stroke);
}

void bar_squares_draw(const struct drawing *drawing, const struct bitten_bar *bitten,
                      const struct bar_lattice *lattice)
{
    const struct bar *bar = &bitten->bar;
    for (int y = 0; y < lattice->rows.places; y++) {
        const struct abridged_place row = abridged_at(&lattice->rows, y);
        for (int x = 0; x < abridged_places_to(&lattice->columns, bar->length[row.index - 1]);
             x++) {
            const struct abridged_place column = abridged_at(&lattice->columns, x);
            const struct square square = {(int)row.index, column.index};
            const struct point low = lattice_point(lattice, x, y);
            const struct box box = {low.x, low.y - lattice->pitch, low.x + lattice->pitch, low.y};
            const bool is_eaten = bitten_bar_eats(bitten, square);
            if (row.is_gap || column.is_gap)
                draw_gap(drawing, box, (struct point){column.is_gap, -row.is_gap}, is_eaten);
            else if (bitten_bar_bite_at(bitten, square) < bitten->bite_count)
                draw_bite(drawing, bar, square, box);
            else if (x == 0 && y == 0)
                draw_poison(drawing, box);
            else
                draw_chocolate(drawing, box, is_eaten);
        }
    }
    for (size_t at = 0; at < bitten->bite_count; at++)
        if (bitten_bar_selects(bitten, at))
            draw_break(drawing, bar, bitten->bites[at], lattice);
}

void bar_squares_draw_key(const struct drawing *drawing, const struct bar *bar,
                          const struct bar_key *key, struct box box)
{
    if (key->kind == KEY_EATEN)
        draw_chocolate(drawing, box, true);
    else if (key->kind == KEY_POISON)
        draw_poison(drawing, box);
    else if (key->kind == KEY_GAP)
        draw_gap(drawing, box, (struct point){1, 0}, false);
    else
        draw_bite(drawing, bar, key->bite, box);
}
