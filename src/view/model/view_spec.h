/* What is shown, apart from any screen. It reads and prints its own options, which round-trip. */
#ifndef CHOMP3_VIEW_MODEL_VIEW_SPEC_H
#define CHOMP3_VIEW_MODEL_VIEW_SPEC_H

#include "base/buffer.h"
#include "game/subject_options.h"
#include "view/model/mode.h"

enum background { BACKGROUND_AUTO, BACKGROUND_DARK, BACKGROUND_LIGHT };

struct view_spec {
    struct game game;
    struct slice slice; /* as in struct subject: to the right of the rows below */
    struct bar below;
    struct position at; /* the pointer; always on the slice */
    enum mode mode;
    int64_t span;                       /* dots across the view, or 0 for auto scale */
    struct position center;             /* on the slice; it matters only with a span */
    struct number_range values;         /* the dots with these are highlighted */
    struct number_range crop_i, crop_j; /* an empty one does not crop */
    enum palette palette;
    bool annotate;
    enum background background;
    bool ascii;
};

/* The options as typed; NULL or false where one is absent. */
struct view_options {
    const char *level, *k, *at, *mode, *span, *center, *palette, *background;
    const char *below, *value, *i, *j;
    struct game_options game;
    bool annotate, ascii;
    enum bare_numbers bare; /* for all the positions */
};

/* The whole slice in the default mode, with the pointer on the full bar. */
struct view_spec view_spec_of(struct slice slice);

/* What the explorer opens with: level 10. */
struct view_spec view_spec_first(void);

/* Its mode decides the quantity. */
struct subject view_spec_subject(const struct view_spec *spec);

/* The same view of another game, slice and rows below. The pointer and the centre are left to the
 * caller. */
void view_spec_set_subject(struct view_spec *spec, const struct subject *subject);

/* With no options, that is view_spec_first(). Options that contradict each other are refused. */
enum status view_spec_read(const struct view_options *options, struct view_spec *spec,
                           struct cause *cause);

/* Appends the slice and each option that differs from its default, as a shell would take them:
 * "--level 142 --mode redblue". */
void view_spec_print(const struct view_spec *spec, struct buffer *out);

#endif
