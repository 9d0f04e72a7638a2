#include "view/cells/mosaic_features.h"

#include "view/model/thinning.h"

/* However many lanes are in sight, only so many bunches of them are searched. Few lanes hold a P
 * dot or a guide, but nearly all hold some of the trail, at twenty times the cost. */
enum { LINE_BUNCHES = 1024, LINE_BUNCH_LANES = 4, TRAIL_BUNCHES = 384 };

/* The columns by which a sample, or a hexagon that gives way, may lie from its true place. */
enum { LEEWAY = 2 };

struct tracer {
    struct mosaic *mosaic;
    struct mark mark; /* of the feature */
    bool thinly;      /* no piece is added next to another, as that would thicken the line */
};

struct mosaic_place {
    int column, line;
};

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

static bool has_neighbour(const struct tracer *tracer, struct mosaic_place at)
{
    static const struct mosaic_place sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        const enum mark_shape shape =
            shape_at(tracer->mosaic, at.column + sides[side].column, at.line + sides[side].line);
        if (shape == tracer->mark.shape || (tracer->mark.shape == MARK_TRAIL && shape == MARK_P))
            return true;
    }
    return false;
}

/* Hexagons run along the P dots, which would hide them: they step left, or on a k sheet down. */
static struct mosaic_place give_way(const struct mosaic *mosaic, struct mosaic_place at)
{
    if (!slice_is_triangle(mosaic->scene->viewport.slice)) {
        at.line += shape_at(mosaic, at.column, at.line) == MARK_P;
        return at;
    }
    for (int column = at.column - 1; column <= at.column; column++)
        if (shape_at(mosaic, column, at.line) == MARK_P)
            return (struct mosaic_place){column - 1, at.line};
    return at;
}

static void add_dot(void *context, struct dot dot)
{
    const struct tracer *tracer = context;
    const struct mosaic *mosaic = tracer->mosaic;
    if (!focus_keeps(&mosaic->scene->focus, mosaic->scene->viewport.slice, dot))
        return;
    const struct mosaic_place home = piece_of(mosaic, dot);
    const struct mosaic_place at =
        tracer->mark.shape == MARK_HEXAGON ? give_way(mosaic, home) : home;
    struct sample *sample = mosaic_at(mosaic, at.column, at.line);
    if (!sample || !sample->on_sheet || sample->mark.shape >= tracer->mark.shape)
        return;
    if ((tracer->thinly && has_neighbour(tracer, at)) || is_shown(mosaic, home, dot))
        return;
    /* A P dot needs no facts, which are slow in a new column of a k sheet. A dot that has two
     * features is added with the one that it is drawn as. */
    const struct sample added =
        tracer->mark.shape == MARK_P && !mode_sorts_p_dots(mosaic->scene->mode)
            ? (struct sample){true, dot, tracer->mark}
            : sample_of(mosaic->scene, dot);
    if (added.mark.shape == tracer->mark.shape)
        *sample = added;
}

/* First on the lines that the mosaic shows, and then in the gaps between them. */
static void add_feature(struct mosaic *mosaic, enum feature feature)
{
    struct sheet *sheet = mosaic->scene->sheet;
    const struct slice slice = sheet_slice(sheet);
    const struct dot_range range = viewport_range(&mosaic->scene->viewport);
    struct tracer tracer = {mosaic, feature_mark(feature), false};
    const bool rows = feature_crosses_rows(slice, feature);
    /* With so long a step, there is only one bunch. */
    const int64_t once = NUMBER_MAX + 1, *kept = rows ? mosaic->kept_y : mosaic->kept_x;
    for (int at = 0; at < (rows ? mosaic->lines : mosaic->columns); at++)
        if (kept[at] != BAND_EMPTY)
            feature_trace(sheet, feature, range, (struct bunches){kept[at], once, 1}, add_dot,
                          &tracer);
    /* A feature that runs along a lane is straight, and leaves no gaps. */
    if (rows && !slice_is_triangle(slice))
        return;

    tracer.thinly = true;
    struct dot corner;
    for (enum landmark at = LANDMARK_A; at < LANDMARK_COUNT && feature == FEATURE_P; at++)
        if (sheet_landmark(sheet, at, &corner))
            add_dot(&tracer, corner);
    const bool trail = feature == FEATURE_TRAIL;
    const int64_t first = slice_by_lane(slice, range.low).x,
                  last = slice_by_lane(slice, range.high).x;
    const int64_t width = trail ? 1 : LINE_BUNCH_LANES;
    const int64_t step =
        max_i64((last - first) / (trail ? TRAIL_BUNCHES : LINE_BUNCHES) + 1, width);
    /* Starting at a multiple of the step keeps the same lanes as the view pans. */
    feature_trace(sheet, feature, range, (struct bunches){first - first % step, step, width},
                  add_dot, &tracer);
}

static void add_declared(void *mosaic, struct dot dot, struct mark mark)
{
    const struct mosaic_place at = piece_of(mosaic, dot);
    struct sample *sample = mosaic_at(mosaic, at.column, at.line);
    if (sample)
        *sample = (struct sample){true, dot, mark};
}

void mosaic_add_features(struct mosaic *mosaic)
{
    for (enum feature feature = 0; feature < FEATURE_COUNT; feature++)
        if (mode_shows(mosaic->scene->mode, feature))
            add_feature(mosaic, feature);
    const struct scene *scene = mosaic->scene;
    focus_visit_declared(&scene->focus, scene->sheet, viewport_range(&scene->viewport),
                         add_declared, mosaic);
}
