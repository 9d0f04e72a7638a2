/* The annotations of a figure: a letter in a circle for each corner, at the end of a short line
 * from its dot, and a label in each region. */
#include "io/page.h"

#include <math.h>

#include "base/integer.h"

/* In ems. */
#define CORNER_DIAMETER 1.4
#define LEADER_LENGTH 1.5 /* to the middle of the circle */
#define REGION_HEIGHT 1.25
#define LEAST_NOTABLE_PITCH 0.7 /* smaller dots are not missed under a label */

/* A label goes where it costs least, and hiding a marked dot costs 1. */
#define NOTE_WEIGHT 100
#define THIN_SET_WEIGHT 8
#define DETOUR_WEIGHT 0.3

/* A region's label may move so many steps, each a dot or this part of the way across the view. */
enum { REGION_REACH = 4, STEPS_ACROSS = 50 };

static double clearance(const struct page *page)
{
    return symbol_radius(&page->plot.pen, (struct mark){.shape = MARK_P});
}

/* The nearest place at which a box of this size lies within `limit`. */
static struct box kept_within(struct box limit, struct point centre, double width, double height)
{
    centre.x = fmax(limit.left + width / 2, fmin(centre.x, limit.right - width / 2));
    centre.y = fmax(limit.top + height / 2, fmin(centre.y, limit.bottom - height / 2));
    return box_around(centre, width, height);
}

bool page_is_clear(const struct page *page, struct box box)
{
    for (size_t at = 0; at < page->note_count; at++)
        if (boxes_meet(box_grown(box, 0.1 * page->em), page->notes[at].box))
            return false;
    return true;
}

static void add_weight(void *total, struct point centre, struct mark mark)
{
    (void)centre;
    *(double *)total += mark.shape == MARK_NONE    ? 0
                        : mark.shape <= MARK_TRAIL ? 1
                                                   : THIN_SET_WEIGHT;
}

/* What a label in this box would hide, in marked dots. */
static double harm_of(const struct page *page, struct box box)
{
    double harm = page_is_clear(page, box) ? 0 : NOTE_WEIGHT;
    struct plot under = page->plot;
    under.projection.window = box_grown(box, -0.1 * fmin(under.pen.pitch, page->em));
    if (under.pen.pitch >= LEAST_NOTABLE_PITCH * page->em && !under.pen.dense)
        plot_visit(&under, add_weight, &harm);
    return harm;
}

struct choice {
    struct box box;
    double cost;
};

static void consider(const struct page *page, struct box box, double detour, struct choice *best)
{
    const double cost = harm_of(page, box) + detour;
    if (cost < best->cost)
        *best = (struct choice){box, cost};
}

static struct box corner_box(const struct page *page, const struct annotation *corner)
{
    static const double degrees[] = {10, 40, 70, 100, 130};
    const struct point dot = projection_locate(&page->plot.projection, corner->dot);
    const double diameter = CORNER_DIAMETER * page->em;
    const struct box all = {0, 0, page->figure->width, page->figure->height};
    struct choice best = {.cost = INFINITY};
    for (size_t at = 0; at < COUNT_OF(degrees); at++) {
        const double angle = degrees[at] * M_PI / 180;
        const struct point centre =
            point_along(dot, (struct point){corner->side * cos(angle), -sin(angle)},
                        clearance(page) + LEADER_LENGTH * page->em);
        consider(page, kept_within(box_grown(all, -0.1 * page->em), centre, diameter, diameter),
                 DETOUR_WEIGHT * (double)at, &best);
    }
    return best.box;
}

/* The label may go to a dot close by that the same move wins. */
static struct box region_box(const struct page *page, const struct annotation *region)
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
            if (sheet_facts_at(page->plot.sheet, dot).wins & MOVE_BIT(region->move))
                consider(page,
                         kept_within(projection->window, projection_locate(projection, dot), width,
                                     REGION_HEIGHT * page->em),
                         DETOUR_WEIGHT * hypot(right, up), &best);
        }
    }
    return best.box;
}

void page_place_notes(struct page *page)
{
    const struct plot *plot = &page->plot;
    struct annotation found[ANNOTATION_MAX];
    const size_t count =
        annotations_find(plot->sheet, plot->mode, projection_range(&plot->projection), found);
    for (const struct annotation *note = found; note < found + count; note++) {
        const struct point dot = projection_locate(&plot->projection, note->dot);
        if (!box_contains(plot->projection.window, dot))
            continue;
        const struct box box =
            note->kind == ANNOTATION_CORNER ? corner_box(page, note) : region_box(page, note);
        page->notes[page->note_count++] = (struct note){*note, box};
    }
}

static void draw_leader(const struct page *page, const struct note *note)
{
    const struct point dot = projection_locate(&page->plot.projection, note->annotation.dot);
    const struct point centre = box_centre(note->box);
    const struct point way = {centre.x - dot.x, centre.y - dot.y};
    const double share = clearance(page) / fmax(hypot(way.x, way.y), clearance(page));
    paper_line(page->paper, point_along(dot, way, share), centre, page_stroke(page, ROLE_TEXT));
}

void page_draw_notes(const struct page *page)
{
    for (const struct note *note = page->notes; note < page->notes + page->note_count; note++) {
        const bool corner = note->annotation.kind == ANNOTATION_CORNER;
        if (corner)
            draw_leader(page, note);
        paper_pill(page->paper, note->box, theme_rgb(&page->theme, ROLE_PAGE),
                   page_stroke(page, corner ? ROLE_TEXT : ROLE_LABEL));
        paper_text_centred(page->paper, note->annotation.label,
                           page_lettering(page, corner ? 1 : PAGE_SMALL_TEXT, ROLE_VALUE),
                           box_centre(note->box));
    }
}
