/* All that a picture of a sheet depends on, whether in cells or in pixels. */
#ifndef CHOMP3_VIEW_MODEL_SCENE_H
#define CHOMP3_VIEW_MODEL_SCENE_H

#include "view/model/focus.h"
#include "view/model/viewport.h"

struct scene {
    struct sheet *sheet;
    struct viewport viewport;
    enum mode mode;
    struct theme theme;
    bool annotate;
    struct focus focus;
    int64_t edition; /* of the sheet, whose values may still be arriving */
};

static inline struct scene scene_of(struct sheet *sheet, struct viewport viewport,
                                    const struct view_spec *view, struct theme theme)
{
    return (struct scene){.sheet = sheet,
                          .viewport = viewport,
                          .mode = view->mode,
                          .theme = theme,
                          .annotate = view->annotate,
                          .focus = focus_of(view),
                          .edition = sheet ? sheet_edition(sheet) : 0};
}

enum { HIGHLIGHT_MAX_PHASES = 11, HIGHLIGHT_MAX_TARGETS = 19 };

/* Only the first few targets have a path drawn to them. */
enum { HIGHLIGHT_MAX_PATHS = 6 };

/* How long after a hover the mouse counts as moving. */
#define HOVER_REST_SECONDS 0.25

/* What is drawn over a scene, and changes far more often. Any of it may be outside the window. */
struct highlights {
    struct dot pointer;
    bool pinned;
    bool is_moving; /* the mouse has not yet come to rest, so pixels forgo the paths, which are dear
                     */
    /* The P dots that the pointed dot can move to. */
    struct dot targets[HIGHLIGHT_MAX_TARGETS];
    size_t target_count;
    /* The P dot of a periodic row, and where it stands in the row's other phases. */
    bool has_circle;
    struct dot circle;
    struct dot phases[HIGHLIGHT_MAX_PHASES];
    size_t phase_count;
};

#endif
