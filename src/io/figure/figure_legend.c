#include "io/figure/figure_legend.h"

#include <inttypes.h>
#include <stdio.h>

#include "view/model/axis.h"

/* In ems. */
#define SYMBOL_PITCH 0.85
#define TEXT_INDENT 1.3
#define ITEM_GAP 1.6
#define BAR_WIDTH 9.0
#define TERSE_BAR_WIDTH 7.5
#define BAR_HEIGHT 0.7
#define BAR_TEXT SMALL_TEXT
#define LONGEST_BESIDE_BAR 3.5 /* in a column, a longer name goes above its bar */
#define NUMBER_DIAMETER 1.15

enum { BAR_SLICES = 192 };

static void add_entry(struct figure_legend *legend, struct legend_entry entry, const char *ending)
{
    struct legend_item *item = &legend->items[legend->count++];
    const bool is_chosen = entry.mark.role == ROLE_CHOSEN;
    *item = (struct legend_item){entry.mark, .open_ended = entry.open_ended};
    snprintf(item->text, sizeof item->text, "%s%s%s", entry.in_print ? entry.in_print : entry.text,
             is_chosen ? " " : ending, is_chosen ? range_text(entry.mark.shade.chosen).text : "");
}

struct figure_legend figure_legend_of_plot(const struct dot_plot *plot,
                                           const struct view_spec *view, bool ringed, bool terse)
{
    struct figure_legend legend = {.is_terse = terse};
    struct legend_entry entries[LEGEND_MAX_ENTRIES];
    const size_t count = dot_plot_legend(plot, entries);
    for (size_t at = 0; at < count; at++)
        if (entries[at].mark.role != ROLE_SHADE)
            add_entry(&legend, entries[at], "");
    if (terse && view->annotate)
        legend.items[legend.count++] =
            (struct legend_item){{.role = ROLE_LABEL}, .text = "where move n wins"};
    if (ringed) {
        struct legend_item *item = &legend.items[legend.count++];
        item->mark.role = ROLE_ACCENT;
        snprintf(item->text, sizeof item->text, "(%" PRId64 ", %" PRId64 ", %" PRId64 ")",
                 view->at.i, view->at.j, view->at.k);
    }
    /* The bar, which is taller than the rest, comes last. Below level 2 no dot is shaded. */
    const struct theme theme = {.palette = view->palette};
    for (size_t at = 0; at < count; at++)
        if (entries[at].mark.role == ROLE_SHADE && slice_extent(view->slice) >= 2)
            add_entry(&legend, entries[at],
                      mark_cycles(entries[at].mark, &theme) ? ", repeating" : "");
    return legend;
}

static double bar_width(const struct figure_legend *legend)
{
    return legend->is_terse ? TERSE_BAR_WIDTH : BAR_WIDTH;
}

/* From the item's own top left corner. */
static struct point bar_corner(const struct drawing *drawing, const struct figure_legend *legend,
                               const struct legend_item *item)
{
    const double em = drawing->em, name = drawing_text_width(drawing, item->text, 1);
    if (name > LONGEST_BESIDE_BAR * em && name + (bar_width(legend) + 1.5) * em > legend->wrap)
        return (struct point){0.1 * em, 0.9 * LINE_HEIGHT * em};
    return (struct point){fmax(TEXT_INDENT * em, name + em / 2), 0};
}

/* Finds each item's top left corner, from the legend's own, and returns the size of the whole. */
static struct point flow(const struct drawing *drawing, const struct figure_legend *legend,
                         struct point *corners)
{
    const double em = drawing->em;
    struct point size = {0, 0}, next = {0, 0};
    for (const struct legend_item *item = legend->items; item < legend->items + legend->count;
         item++) {
        const bool bar = item->mark.role == ROLE_SHADE;
        const struct point corner = bar ? bar_corner(drawing, legend, item) : (struct point){0, 0};
        const double text = drawing_text_width(drawing, item->text, 1);
        const double length =
            bar ? fmax(corner.x + (bar_width(legend) + 1) * em, text) : TEXT_INDENT * em + text;
        if (next.x > 0 && next.x + length > legend->wrap)
            next = (struct point){0, size.y};
        *corners++ = next;
        size = (struct point){fmax(size.x, next.x + length),
                              fmax(size.y, next.y + corner.y + (LINE_HEIGHT + bar) * em)};
        next.x += length + ITEM_GAP * em;
    }
    return size;
}

struct point figure_legend_size(const struct drawing *drawing, const struct figure_legend *legend)
{
    struct point corners[COUNT_OF(legend->items)] = {{0, 0}};
    return flow(drawing, legend, corners);
}

static struct rgb colour_at(const struct symbol_style *symbols, struct mark mark, int64_t value)
{
    mark.shade.value = value;
    return symbol_colour(symbols, mark);
}

/* The least value above 0 at which the cycle starts again. */
static int64_t cycle_length(const struct symbol_style *symbols, struct mark mark)
{
    const uint32_t first = rgb_packed(colour_at(symbols, mark, 0));
    int64_t value = 1;
    while (rgb_packed(colour_at(symbols, mark, value)) == first)
        value++;
    while (rgb_packed(colour_at(symbols, mark, value)) != first)
        value++;
    return value;
}

static void draw_bar_tick(const struct drawing *drawing, const struct axis *axis, int64_t value,
                          bool or_more)
{
    const struct point top = axis_locate(axis, (double)(value - axis->base));
    easel_line(drawing->easel, top, point_along(top, axis->outward, 0.2 * drawing->em),
               drawing_stroke(drawing, ROLE_LABEL));
    char label[sizeof(struct short_text) + 1];
    snprintf(label, sizeof label, "%s%s", tick_label(value).text, or_more ? "+" : "");
    easel_text_centred(drawing->easel, label, drawing_lettering(drawing, BAR_TEXT, ROLE_TEXT),
                       point_along(top, axis->outward, 0.7 * drawing->em));
}

static void draw_bar(const struct drawing *drawing, const struct symbol_style *symbols,
                     const struct legend_item *item, struct box bar)
{
    const struct shade shade = item->mark.shade;
    const bool cycles = mark_cycles(item->mark, &symbols->theme);
    const int64_t low = cycles ? 0 : min_i64(shade.low, shade.high);
    const int64_t high =
        cycles ? cycle_length(symbols, item->mark) - 1 : max_i64(shade.low, shade.high);
    const int64_t values = high - low + 1, slices = min_i64(values, BAR_SLICES);
    /* Slices overlap, so that no seam shows between them. */
    for (int64_t slice = 0; slice < slices; slice++) {
        struct box rest = bar;
        rest.left += box_width(bar) * (double)slice / (double)slices;
        const int64_t value = low + values * (2 * slice + 1) / (2 * slices);
        easel_box(drawing->easel, rest,
                  (struct stroke){.ink.rgb = colour_at(symbols, item->mark, value)});
    }
    easel_box(drawing->easel, bar, drawing_stroke(drawing, ROLE_LABEL));

    /* Each value has an equal share of the bar. Both ends get a tick, and so does each round value
     * that has room between them. */
    const struct axis axis = {.from = {bar.left, bar.bottom},
                              {bar.right, bar.bottom},
                              {0, 1},
                              -0.5,
                              (double)values - 0.5,
                              .base = low};
    const double room = (item->open_ended ? 0.9 : 0.5) * drawing->em +
                        drawing_text_width(drawing, tick_label(high).text, BAR_TEXT);
    const double least = room / box_width(bar) * (double)values;
    const struct ticks ticks = ticks_within(low, high, least);
    draw_bar_tick(drawing, &axis, low, item->open_ended && !cycles && low == high);
    for (int64_t value = ticks.first; value < high; value += ticks.step)
        if ((double)min_i64(value - low, high - value) >= least)
            draw_bar_tick(drawing, &axis, value, false);
    if (high > low)
        draw_bar_tick(drawing, &axis, high, item->open_ended && !cycles);
}

/* In a dense picture a feature is a line, and any other mark an area. */
static void draw_dense_sample(const struct drawing *drawing, const struct symbol_style *symbols,
                              struct mark mark, struct point centre)
{
    const struct box box =
        box_around(centre, SYMBOL_PITCH * drawing->em, SYMBOL_PITCH * drawing->em);
    struct stroke stroke = {.ink.rgb = symbol_colour(symbols, mark)};
    if (mark.shape <= MARK_DOT) {
        easel_box(drawing->easel, box, stroke);
        easel_box(drawing->easel, box, drawing_stroke(drawing, ROLE_FRAME));
    } else {
        stroke.width = 2 * symbol_radius(symbols, mark);
        easel_line(drawing->easel, (struct point){box.left, centre.y},
                   (struct point){box.right, centre.y}, stroke);
    }
}

static void draw_number_sample(const struct drawing *drawing, struct point centre)
{
    const double diameter = NUMBER_DIAMETER * drawing->em;
    struct stroke stroke = drawing_stroke(drawing, ROLE_LABEL);
    stroke.rounded = true;
    easel_box(drawing->easel, box_around(centre, diameter, diameter), stroke);
    centre.y -= 0.08 * drawing->em;
    easel_text_centred(drawing->easel, "n", drawing_lettering(drawing, SMALL_TEXT, ROLE_VALUE),
                       centre);
}

void figure_legend_draw(struct drawing *drawing, const struct figure_legend *legend,
                        const struct symbol_style *symbols, struct point top_left)
{
    const double em = drawing->em;
    const struct symbol_style large = {drawing->theme, SYMBOL_PITCH * em, THIN_LINE * em, 1,
                                       .colourless = symbols->colourless};
    struct point corners[COUNT_OF(legend->items)] = {{0, 0}};
    const struct point size = flow(drawing, legend, corners);
    drawing_take(drawing,
                 (struct box){top_left.x, top_left.y, top_left.x + size.x, top_left.y + size.y});
    for (size_t at = 0; at < legend->count; at++) {
        const struct legend_item *item = &legend->items[at];
        struct point start = {top_left.x + corners[at].x,
                              top_left.y + corners[at].y + LINE_HEIGHT * em / 2};
        const struct point centre = {start.x + SYMBOL_PITCH * em / 2, start.y};
        if (item->mark.role == ROLE_SHADE) {
            const struct point corner = bar_corner(drawing, legend, item);
            const struct point middle = {start.x + corner.x + bar_width(legend) * em / 2,
                                         start.y + corner.y};
            draw_bar(drawing, symbols, item,
                     box_around(middle, bar_width(legend) * em, BAR_HEIGHT * em));
        } else if (item->mark.role == ROLE_ACCENT) {
            easel_dot(drawing->easel, symbol_ring(&large, centre));
        } else if (item->mark.role == ROLE_LABEL) {
            draw_number_sample(drawing, centre);
        } else if (item->mark.role == ROLE_BLANK) {
            easel_box(drawing->easel, box_around(centre, SYMBOL_PITCH * em, SYMBOL_PITCH * em),
                      drawing_stroke(drawing, ROLE_FRAME));
        } else if (symbols->dense && !mark_is_declared(item->mark) &&
                   item->mark.shape != MARK_LINE) {
            draw_dense_sample(drawing, symbols, item->mark, centre);
        } else {
            symbol_draw(&large, item->mark, centre, drawing->easel);
        }
        start.x += (item->mark.role == ROLE_SHADE ? 0.1 : TEXT_INDENT) * em;
        easel_text(drawing->easel, item->text, drawing_lettering(drawing, 1, ROLE_TEXT), start);
    }
}
