#include "view/cells/stamps.h"

#include "game/guides.h"
#include "view/model/bands.h"

/* However many lanes are in sight, only so many bunches of neighbouring ones are searched. */
struct bunches {
    int count, lanes;
};

/* Few of the lanes in a bunch hold a P dot or a hexagon, but nearly all hold some of the trail, at
 * twenty times the cost. */
static const struct bunches line_bunches = {1024, 4}, trail_bunches = {384, 1};

/* The columns by which a sample, or a hexagon that gives way, may lie from its true place. */
enum { LEEWAY = 2 };

struct stamper {
    struct mosaic *mosaic;
    struct dot_range range;
    enum feature feature;
    enum mark_shape shape;
    bool thinly; /* not next to one that is there already: that would make a fat staircase */
};

struct mosaic_place {
    int column, line;
};

static bool is_triangle(const struct stamper *stamper)
{
    return stamper->mosaic->scene->viewport.slice.kind == SLICE_LEVEL;
}

static enum mark_shape shape_at(const struct mosaic *mosaic, int column, int line)
{
    const struct sample *sample = mosaic_at(mosaic, column, line);
    return sample ? sample->mark.shape : MARK_NONE;
}

static struct mosaic_place piece_of(const struct mosaic *mosaic, struct dot dot)
{
    const struct viewport *viewport = &mosaic->scene->viewport;
    const struct rect cell = viewport_tile(viewport, dot);
    const double within = viewport_locate(viewport, dot).y + SPOT_NUDGE - cell.y;
    const bool lower = mosaic->lines_per_row == 2 && within >= 0.5;
    return (struct mosaic_place){cell.x, cell.y * mosaic->lines_per_row + lower};
}

static bool is_shown(const struct mosaic *mosaic, struct mosaic_place at, struct dot dot)
{
    for (int column = at.column - LEEWAY; column <= at.column + LEEWAY; column++) {
        const struct sample *sample = mosaic_at(mosaic, column, at.line);
        if (sample && sample->on_sheet && dot_equal(sample->dot, dot))
            return true;
    }
    return false;
}

static bool has_neighbour(const struct stamper *stamper, struct mosaic_place at)
{
    static const struct mosaic_place sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        const enum mark_shape shape =
            shape_at(stamper->mosaic, at.column + sides[side].column, at.line + sides[side].line);
        if (shape == stamper->shape || (stamper->shape == MARK_TRAIL && shape == MARK_P))
            return true;
    }
    return false;
}

/* Hexagons run along the P dots, which would hide them: they step left, or on a k sheet down. */
static struct mosaic_place give_way(const struct stamper *stamper, struct mosaic_place at)
{
    if (!is_triangle(stamper)) {
        at.line += shape_at(stamper->mosaic, at.column, at.line) == MARK_P;
        return at;
    }
    for (int column = at.column - 1; column <= at.column; column++)
        if (shape_at(stamper->mosaic, column, at.line) == MARK_P)
            return (struct mosaic_place){column - 1, at.line};
    return at;
}

static void stamp(void *context, struct dot dot)
{
    const struct stamper *stamper = context;
    const struct mosaic *mosaic = stamper->mosaic;
    const struct mosaic_place home = piece_of(mosaic, dot);
    const struct mosaic_place at = stamper->shape == MARK_HEXAGON ? give_way(stamper, home) : home;
    struct sample *sample = mosaic_at(mosaic, at.column, at.line);
    if (!sample || !sample->on_sheet || sample->mark.shape >= stamper->shape)
        return;
    if ((stamper->thinly && has_neighbour(stamper, at)) || is_shown(mosaic, home, dot))
        return;
    /* Facts are dear in a new column of a k sheet, and a P dot needs none. */
    if (stamper->shape == MARK_P) {
        *sample = (struct sample){true, dot, {.shape = MARK_P, .role = ROLE_VALUE}};
        return;
    }
    /* A dot of two kinds is left to the one that it is drawn as. */
    const struct sample stamped = sample_of(mosaic->scene, dot);
    if (stamped.mark.shape == stamper->shape)
        *sample = stamped;
}

static void stamp_lanes(struct stamper *stamper, int64_t first, int64_t last)
{
    struct dot_range range = stamper->range;
    if (is_triangle(stamper)) {
        range.low.y = first;
        range.high.y = last;
    } else {
        range.low.x = first;
        range.high.x = last;
    }
    sheet_visit(stamper->mosaic->scene->sheet, stamper->feature, range, stamp, stamper);
}

static void stamp_kept_lanes(struct stamper *stamper)
{
    const struct mosaic *mosaic = stamper->mosaic;
    const int64_t *kept = is_triangle(stamper) ? mosaic->kept_y : mosaic->kept_x;
    const int count = is_triangle(stamper) ? mosaic->lines : mosaic->columns;
    for (int at = 0; at < count; at++)
        if (kept[at] != BAND_EMPTY)
            stamp_lanes(stamper, kept[at], kept[at]);
}

static void stamp_other_lanes(struct stamper *stamper)
{
    const struct dot_range range = stamper->range;
    const int64_t first = is_triangle(stamper) ? range.low.y : range.low.x;
    const int64_t last = is_triangle(stamper) ? range.high.y : range.high.x;
    const struct bunches bunches = stamper->feature == FEATURE_TRAIL ? trail_bunches : line_bunches;
    const int64_t gap = max_i64((last - first) / bunches.count + 1, bunches.lanes);
    /* Bunches keep their lanes as the view pans. */
    for (int64_t lane = first - first % gap; lane <= last; lane += gap)
        stamp_lanes(stamper, lane, lane + bunches.lanes - 1);
}

/* On a k sheet the donuts fill one lane, which is too long to visit. */
static void stamp_donut_column(struct stamper *stamper)
{
    const struct mosaic *mosaic = stamper->mosaic;
    const int64_t j = guide_donut_j(mosaic->scene->viewport.slice.index);
    for (int line = 0; line < mosaic->lines && j != GUIDE_NONE; line++)
        if (mosaic->kept_y[line] != BAND_EMPTY)
            stamp(stamper, (struct dot){j, mosaic->kept_y[line]});
}

static void stamp_feature(struct mosaic *mosaic, enum feature feature, enum mark_shape shape)
{
    const struct scene *scene = mosaic->scene;
    if (!mode_shows(scene->mode, feature))
        return;
    struct stamper stamper = {mosaic, viewport_range(&scene->viewport), feature, shape, false};
    if (feature == FEATURE_DONUT && !is_triangle(&stamper)) {
        stamp_donut_column(&stamper);
        return;
    }
    stamp_kept_lanes(&stamper);
    stamper.thinly = true;
    struct dot corner;
    for (enum landmark at = LANDMARK_A; at < LANDMARK_COUNT && feature == FEATURE_P; at++)
        if (sheet_landmark(scene->sheet, at, &corner))
            stamp(&stamper, corner);
    stamp_other_lanes(&stamper);
}

void stamps_apply(struct mosaic *mosaic)
{
    stamp_feature(mosaic, FEATURE_P, MARK_P);
    stamp_feature(mosaic, FEATURE_HEXAGON, MARK_HEXAGON);
    stamp_feature(mosaic, FEATURE_DONUT, MARK_DONUT);
    stamp_feature(mosaic, FEATURE_TRAIL, MARK_TRAIL);
}
