/* The heading and the legend of a figure. */
#include "io/figure/page.h"

#include <inttypes.h>
#include <math.h>

#include "base/integer.h"
#include "view/model/ticks.h"

/* In ems. */
#define TITLE_SIZE 1.3
#define LINE_HEIGHT 1.35
#define SYMBOL_PITCH 0.85
#define TEXT_INDENT 1.3
#define ITEM_GAP 1.6
#define BAR_WIDTH 9.0
#define BAR_HEIGHT 0.7
#define BAR_TEXT 0.78

enum { BAR_SLICES = 96 };

struct text_line {
    char text[PAPER_MAX_TEXT];
};

/* The title, what the sheet is, what its shades mean, and how they are mixed. */
struct heading {
    struct text_line lines[4];
    size_t count;
};

static void add_line(struct heading *heading, const char *text, const char *ending)
{
    snprintf(heading->lines[heading->count++].text, PAPER_MAX_TEXT, "%s%s", text, ending);
}

static void explain_shades(const struct view_spec *view, struct heading *heading)
{
    const struct mode_info *mode = mode_info(view->mode);
    if (mode->formula)
        add_line(heading, mode->formula, "");
    if (mode->trail)
        add_line(heading, "Age a: ",
                 view->slice.kind == SLICE_LEVEL ? "(i − a, j, k) is P" : "(i, j, k − a) is P");
}

static struct heading heading_of(const struct page *page)
{
    const struct slice slice = page->figure->view.slice;
    const struct short_text index = format_count(slice.index);
    struct heading heading = {0};
    if (slice.kind == SLICE_LEVEL) {
        add_line(&heading, "Three-row Chomp, level ", index.text);
        add_line(&heading, "The positions with i + j + k = ", index.text);
    } else {
        add_line(&heading, "Three-row Chomp, k = ", index.text);
        add_line(&heading, "The positions with k columns of height 3", "");
    }
    explain_shades(&page->figure->view, &heading);
    if (page_averages(page))
        add_line(&heading, "Colours are averaged over nearby dots", "");
    return heading;
}

static double heading_ems(size_t line)
{
    return line == 0 ? TITLE_SIZE : PAGE_SMALL_TEXT;
}

struct box page_heading_size(const struct page *page)
{
    const struct heading heading = heading_of(page);
    struct box size = {0, 0, 0, (double)heading.count * LINE_HEIGHT * page->em};
    for (size_t at = 0; at < heading.count; at++)
        size.right = fmax(size.right, paper_text_width(page->paper, heading.lines[at].text,
                                                       heading_ems(at) * page->em));
    return size;
}

static void draw_heading(const struct page *page)
{
    const struct heading heading = heading_of(page);
    for (size_t at = 0; at < heading.count; at++) {
        const double down = (at == 0 ? 0.35 : 0.65 + 0.9 * (double)at) * LINE_HEIGHT * page->em;
        paper_text(page->paper, heading.lines[at].text,
                   page_lettering(page, heading_ems(at), at == 0 ? ROLE_VALUE : ROLE_LABEL),
                   (struct point){page->heading.left, page->heading.top + down});
    }
}

/* The legend */

enum item_kind { ITEM_MARK, ITEM_POINTER, ITEM_BAR };

struct item {
    enum item_kind kind;
    struct mark mark;
    struct text_line line;
    struct box box; /* from the legend's top left corner */
};

struct legend {
    struct item items[LEGEND_MAX_ENTRIES + 1];
    size_t count;
    struct box size;
};

static bool cycles(const struct page *page, struct mark mark)
{
    return page->theme.palette == PALETTE_CYCLE && mark.shape == MARK_DOT;
}

static void add_entry(const struct page *page, struct legend_entry entry, struct legend *legend)
{
    struct item *item = &legend->items[legend->count++];
    item->kind = entry.mark.role == ROLE_SHADE ? ITEM_BAR : ITEM_MARK;
    item->mark = entry.mark;
    /* The explorer speaks to a player, and a figure to the reader of a paper. */
    const char *text = entry.mark.shape == MARK_P ? "P-position" : entry.text;
    const char *unmarked = mode_info(page->figure->view.mode)->unmarked_in_print;
    if (entry.mark.shape == MARK_NONE && unmarked)
        text = unmarked;
    snprintf(item->line.text, PAPER_MAX_TEXT, "%s%s", text,
             item->kind == ITEM_BAR && cycles(page, entry.mark) ? ", repeating" : "");
}

/* The colour bar, which is taller than the rest, comes last. */
static void list_items(const struct page *page, struct legend *legend)
{
    const struct view_spec *view = &page->figure->view;
    struct legend_entry entries[LEGEND_MAX_ENTRIES];
    const size_t count = mode_legend(view->mode, page->plot.sheet, entries);
    for (size_t at = 0; at < count; at++)
        if (entries[at].mark.role != ROLE_SHADE)
            add_entry(page, entries[at], legend);
    if (page->ringed) {
        struct item *item = &legend->items[legend->count++];
        item->kind = ITEM_POINTER;
        snprintf(item->line.text, PAPER_MAX_TEXT, "(%" PRId64 ", %" PRId64 ", %" PRId64 ")",
                 view->at.i, view->at.j, view->at.k);
    }
    /* Below level 2 no dot is shaded. */
    const bool shaded = view->slice.kind == SLICE_K || view->slice.index >= 2;
    for (size_t at = 0; at < count; at++)
        if (entries[at].mark.role == ROLE_SHADE && shaded)
            add_entry(page, entries[at], legend);
}

static double text_width(const struct page *page, const struct item *item)
{
    return paper_text_width(page->paper, item->line.text, page->em);
}

static double bar_indent(const struct page *page, const struct item *item)
{
    return fmax(TEXT_INDENT * page->em, text_width(page, item) + page->em / 2);
}

static struct legend flow_legend(const struct page *page, double width)
{
    const double em = page->em;
    struct legend legend = {0};
    list_items(page, &legend);
    struct point next = {0, 0};
    for (struct item *item = legend.items; item < legend.items + legend.count; item++) {
        const bool bar = item->kind == ITEM_BAR;
        const double length = bar ? bar_indent(page, item) + (BAR_WIDTH + 1) * em
                                  : TEXT_INDENT * em + text_width(page, item);
        if (next.x > 0 && next.x + length > width)
            next = (struct point){0, legend.size.bottom};
        item->box =
            (struct box){next.x, next.y, next.x + length, next.y + (LINE_HEIGHT + bar) * em};
        legend.size.right = fmax(legend.size.right, item->box.right);
        legend.size.bottom = fmax(legend.size.bottom, item->box.bottom);
        next.x += length + ITEM_GAP * em;
    }
    return legend;
}

struct box page_legend_size(const struct page *page, double width)
{
    return flow_legend(page, width).size;
}

static struct rgb colour_at(const struct page *page, struct mark mark, int64_t value)
{
    mark.shade.value = value;
    return symbol_colour(&page->plot.pen, mark);
}

/* The least value above 0 at which the cycle starts again. */
static int64_t cycle_length(const struct page *page, struct mark mark)
{
    const uint32_t first = rgb_packed(colour_at(page, mark, 0));
    int64_t value = 1;
    while (rgb_packed(colour_at(page, mark, value)) == first)
        value++;
    while (rgb_packed(colour_at(page, mark, value)) != first)
        value++;
    return value;
}

/* Each value has an equal share of the bar, and its tick in the middle of that. */
struct scale {
    struct box bar;
    int64_t low, high;
    bool open; /* higher values have the last colour too */
};

static double place_on(struct scale scale, int64_t value)
{
    const double share = ((double)(value - scale.low) + 0.5) / (double)(scale.high - scale.low + 1);
    return scale.bar.left + share * box_width(scale.bar);
}

static void draw_bar_tick(const struct page *page, struct scale scale, int64_t value)
{
    const struct point top = {place_on(scale, value), scale.bar.bottom};
    paper_line(page->paper, top, (struct point){top.x, top.y + 0.2 * page->em},
               page_stroke(page, ROLE_LABEL));
    struct text_line label;
    snprintf(label.text, sizeof label.text, "%s%s", tick_label(value).text,
             scale.open && value == scale.high ? "+" : "");
    paper_text_centred(page->paper, label.text, page_lettering(page, BAR_TEXT, ROLE_TEXT),
                       (struct point){top.x, top.y + 0.7 * page->em});
}

/* Both ends, and the round values that have room between them. */
static void draw_bar_ticks(const struct page *page, struct scale scale)
{
    const double room = 0.4 * page->em + paper_text_width(page->paper, tick_label(scale.high).text,
                                                          BAR_TEXT * page->em);
    const double least = room / box_width(scale.bar) * (double)(scale.high - scale.low + 1);
    const int64_t step = tick_step(least);
    draw_bar_tick(page, scale, scale.low);
    for (int64_t value = tick_first(scale.low, step); value < scale.high; value += step)
        if ((double)min_i64(value - scale.low, scale.high - value) >= least)
            draw_bar_tick(page, scale, value);
    if (scale.high > scale.low)
        draw_bar_tick(page, scale, scale.high);
}

static void draw_bar(const struct page *page, struct mark mark, struct box bar)
{
    const struct shade shade = mark.shade;
    struct scale scale = {bar, min_i64(shade.low, shade.high), max_i64(shade.low, shade.high),
                          .open =
                              mark.shape == MARK_DOT && sheet_scale(page->plot.sheet).open_ended};
    if (cycles(page, mark))
        scale = (struct scale){bar, 0, cycle_length(page, mark) - 1, .open = false};
    const int64_t values = scale.high - scale.low + 1, slices = min_i64(values, BAR_SLICES);
    /* Slices overlap, so that no seam shows between them. */
    for (int64_t slice = 0; slice < slices; slice++) {
        struct box rest = bar;
        rest.left += box_width(bar) * (double)slice / (double)slices;
        paper_fill_box(page->paper, rest,
                       colour_at(page, mark, scale.low + values * (2 * slice + 1) / (2 * slices)));
    }
    paper_outline_box(page->paper, bar, page_stroke(page, ROLE_LABEL));
    draw_bar_ticks(page, scale);
}

/* In a dense picture a thin set is a line, and any other mark an area. */
static void draw_dense_sample(const struct page *page, struct mark mark, struct point centre)
{
    const struct pen *pen = &page->plot.pen;
    const double side = SYMBOL_PITCH * page->em;
    const struct box box = box_around(centre, side, side);
    if (mark.shape <= MARK_DOT) {
        paper_fill_box(page->paper, box, symbol_colour(pen, mark));
        paper_outline_box(page->paper, box, page_stroke(page, ROLE_FRAME));
    } else {
        paper_line(page->paper, (struct point){box.left, centre.y},
                   (struct point){box.right, centre.y},
                   (struct stroke){2 * symbol_radius(pen, mark), symbol_colour(pen, mark)});
    }
}

static void draw_item(const struct page *page, const struct item *item)
{
    const double em = page->em;
    struct point start = {page->legend.left + item->box.left,
                          page->legend.top + item->box.top + LINE_HEIGHT * em / 2};
    const struct point centre = {start.x + SYMBOL_PITCH * em / 2, start.y};
    const struct pen pen = {page->theme, SYMBOL_PITCH * em, PAGE_UNIT * em, 1,
                            .colourless = page->plot.pen.colourless};
    const struct easel easel = paper_easel(page->paper);
    if (item->kind == ITEM_BAR) {
        const struct point middle = {start.x + bar_indent(page, item) + BAR_WIDTH * em / 2,
                                     start.y};
        draw_bar(page, item->mark, box_around(middle, BAR_WIDTH * em, BAR_HEIGHT * em));
    } else if (item->kind == ITEM_POINTER) {
        easel_draw(easel, symbol_ring(&pen, ROLE_ACCENT, centre));
    } else if (page->plot.pen.dense) {
        draw_dense_sample(page, item->mark, centre);
    } else {
        symbol_draw(&pen, item->mark, centre, easel);
    }
    start.x += item->kind == ITEM_BAR ? 0.1 * em : TEXT_INDENT * em;
    paper_text(page->paper, item->line.text, page_lettering(page, 1, ROLE_TEXT), start);
}

void page_draw_words(const struct page *page)
{
    draw_heading(page);
    const struct legend legend = flow_legend(page, page->legend_wrap);
    for (size_t at = 0; at < legend.count; at++)
        draw_item(page, &legend.items[at]);
}
