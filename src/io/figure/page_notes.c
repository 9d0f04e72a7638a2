/* The annotations of a figure: a letter in a circle for each corner, at the end of a line from its
 * dot, and a label in each region. Each goes to the place near by where it does least harm. */
#include "io/figure/page.h"

#include <math.h>

#include "base/format.h"
#include "base/integer.h"
#include "view/model/annotations.h"

/* In ems. */
#define CORNER_DIAMETER 1.4
#define REGION_HEIGHT 1.25
#define LEAST_NOTABLE_PITCH 0.7 /* smaller dots are not missed under a label */
#define LEAST_TAGGED_PITCH 1.5  /* a dot as large has room for a region's label inside it */

/* Hiding a marked dot costs 1. */
#define WORDS_COST 100
#define EDGE_COST 20
#define THIN_SET_COST 8
#define DETOUR_COST 0.3

/* A region's label may move so many steps, each a dot or this part of the way across the view. */
enum { REGION_REACH = 4, STEPS_ACROSS = 50 };

struct choice {
    double cost;
    struct box box;
    struct dot dot;
};

static void keep_better(struct choice *best, struct choice other)
{
    if (other.cost < best->cost)
        *best = other;
}

/* The nearest place at which a box of this size lies within `limit`. */
static struct box kept_within(struct box limit, struct point centre, double width, double height)
{
    centre.x = fmax(limit.left + width / 2, fmin(centre.x, limit.right - width / 2));
    centre.y = fmax(limit.top + height / 2, fmin(centre.y, limit.bottom - height / 2));
    return box_around(centre, width, height);
}

static double cost_of_words(const struct page *page, struct box box)
{
    for (size_t at = 0; at < page->taken_count; at++)
        if (boxes_meet(box_grown(box, 0.1 * page->em), page->taken[at]))
            return WORDS_COST;
    return 0;
}

static double cost_of_mark(struct mark mark)
{
    return mark.shape == MARK_NONE ? 0 : mark.shape <= MARK_TRAIL ? 1 : THIN_SET_COST;
}

static void add_cost(void *total, struct point centre, struct mark mark)
{
    (void)centre;
    *(double *)total += cost_of_mark(mark);
}

static double cost_of_box(const struct page *page, struct box box)
{
    double cost = cost_of_words(page, box);
    struct plot under = page->plot;
    under.projection.window = box_grown(box, -0.1 * fmin(under.pen.pitch, page->em));
    if (under.pen.pitch >= LEAST_NOTABLE_PITCH * page->em && !under.pen.dense)
        plot_visit(&under, add_cost, &cost);
    return cost;
}

static void draw_pill(struct page *page, const char *label, double ems, struct box box)
{
    paper_pill(page->paper, box, theme_rgb(&page->theme, ROLE_PAGE), page_stroke(page, ROLE_LABEL));
    paper_text_centred(page->paper, label, page_lettering(page, ems, ROLE_VALUE), box_centre(box));
    page_take(page, box);
}

/* Corners */

/* The place `share` of the way from one point to another. */
static struct point between(struct point from, struct point to, double share)
{
    return point_along(from, (struct point){to.x - from.x, to.y - from.y}, share);
}

static double cost_of_leader(const struct page *page, struct point from, struct point to)
{
    enum { PROBES = 12 };
    double cost = 0;
    for (int probe = 1; probe < PROBES; probe++)
        cost = fmax(cost,
                    cost_of_words(page, box_around(between(from, to, 1.0 * probe / PROBES), 0, 0)));
    return cost;
}

static void draw_corner(struct page *page, const struct annotation *corner, struct point dot)
{
    static const double degrees[] = {10, 35, -15, 60, -40, 85, 110, 135};
    static const double ems[] = {1.5, 2.3, 3.2};
    const double clearance = symbol_radius(&page->plot.pen, (struct mark){.shape = MARK_P});
    const double diameter = CORNER_DIAMETER * page->em;
    const struct box all =
        box_grown((struct box){0, 0, page->figure->width, page->figure->height}, -0.1 * page->em);
    struct choice best = {.cost = INFINITY};
    for (size_t turn = 0; turn < COUNT_OF(degrees); turn++) {
        const double angle = degrees[turn] * M_PI / 180;
        const struct point away = {corner->side * cos(angle), -sin(angle)};
        for (size_t length = 0; length < COUNT_OF(ems); length++) {
            const struct box box =
                kept_within(all, point_along(dot, away, clearance + ems[length] * page->em),
                            diameter, diameter);
            const double cost = cost_of_box(page, box) +
                                cost_of_leader(page, dot, box_centre(box)) +
                                (box_contains(box_grown(box, clearance), dot) ? WORDS_COST : 0) +
                                DETOUR_COST * (double)(turn + 2 * length);
            keep_better(&best, (struct choice){cost, .box = box});
        }
    }
    const struct point end = box_centre(best.box);
    const double share = clearance / fmax(hypot(end.x - dot.x, end.y - dot.y), clearance);
    paper_line(page->paper, between(dot, end, share), end, page_stroke(page, ROLE_TEXT));
    draw_pill(page, corner->label, 1, best.box);
}

/* Regions */

static bool is_tagged(const struct page *page)
{
    return !page->plot.pen.dense && page->plot.pen.pitch >= LEAST_TAGGED_PITCH * page->em;
}

static struct choice tag_on(const struct page *page, struct dot dot)
{
    const struct projection *projection = &page->plot.projection;
    const double diameter = 2 * symbol_radius(&page->plot.pen, (struct mark){.shape = MARK_DOT});
    const struct point centre = projection_locate(projection, dot);
    const struct box box = box_around(centre, diameter, diameter);
    const bool whole = box_contains(box_grown(projection->window, -diameter / 2), centre);
    const double cost = cost_of_words(page, box_grown(box, -0.2 * diameter)) +
                        cost_of_mark(plot_mark_at(&page->plot, dot)) + (whole ? 0 : WORDS_COST);
    return (struct choice){cost, box, dot};
}

static struct choice pill_on(const struct page *page, struct dot dot, double width)
{
    const struct projection *projection = &page->plot.projection;
    const struct box box = kept_within(projection->window, projection_locate(projection, dot),
                                       width, REGION_HEIGHT * page->em);
    const struct stretch sheet = projection_stretch(projection, box.top);
    const bool crosses = box.left < sheet.left || box.right > sheet.right;
    return (struct choice){cost_of_box(page, box) + crosses * EDGE_COST, box, dot};
}

/* The word over the number, in a dot that keeps its colour. */
static void draw_tag(struct page *page, enum move_type move, struct choice place)
{
    const struct mark mark = plot_mark_at(&page->plot, place.dot);
    const struct rgb fill = mark.shape == MARK_NONE ? theme_rgb(&page->theme, ROLE_PAGE)
                                                    : symbol_colour(&page->plot.pen, mark);
    const struct point centre = box_centre(place.box);
    const double side = box_width(place.box);
    const struct rgb ink = page_ink_on(fill);
    paper_pill(page->paper, place.box, fill, page_stroke(page, ROLE_VALUE));
    paper_text_centred(page->paper, "move", (struct lettering){0.35 * side, ink},
                       (struct point){centre.x, centre.y - 0.2 * side});
    paper_text_centred(page->paper, format_count(move).text, (struct lettering){0.48 * side, ink},
                       (struct point){centre.x, centre.y + 0.18 * side});
    page_take(page, place.box);
}

static void draw_region(struct page *page, const struct annotation *region)
{
    const struct projection *projection = &page->plot.projection;
    const double width =
        paper_text_width(page->paper, region->label, PAGE_SMALL_TEXT * page->em) + page->em;
    const struct dot_range range = projection_range(projection);
    const int64_t step = max_i64(1, (range.high.x - range.low.x) / STEPS_ACROSS);
    struct choice best = {.cost = INFINITY};
    for (int up = -REGION_REACH; up <= REGION_REACH; up++) {
        for (int right = -REGION_REACH; right <= REGION_REACH; right++) {
            const struct dot dot =
                slice_clamp(projection->slice,
                            (struct dot){region->dot.x + right * step, region->dot.y + up * step});
            if (!(sheet_facts_at(page->plot.sheet, dot).wins & MOVE_BIT(region->move)))
                continue;
            struct choice choice = is_tagged(page) ? tag_on(page, dot) : pill_on(page, dot, width);
            choice.cost += DETOUR_COST * hypot(right, up);
            keep_better(&best, choice);
        }
    }
    if (is_tagged(page))
        draw_tag(page, region->move, best);
    else
        draw_pill(page, region->label, PAGE_SMALL_TEXT, best.box);
}

void page_draw_notes(struct page *page)
{
    const struct plot *plot = &page->plot;
    struct annotation found[ANNOTATION_MAX];
    const size_t count =
        annotations_find(plot->sheet, plot->mode, projection_range(&plot->projection), found);
    for (const struct annotation *note = found; note < found + count; note++) {
        const struct point dot = projection_locate(&plot->projection, note->dot);
        if (!box_contains(plot->projection.window, dot))
            continue;
        if (note->kind == ANNOTATION_CORNER)
            draw_corner(page, note, dot);
        else
            draw_region(page, note);
    }
}
