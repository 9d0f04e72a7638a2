/* The open sheet and its pictures. Each is made when first needed and kept until the scene changes,
 * so a hover redraws nothing, and a burst of keys renders only its last view. */
#ifndef CHOMP3_TUI_SHEET_RENDER_CACHE_H
#define CHOMP3_TUI_SHEET_RENDER_CACHE_H

#include "view/cells/cell_picture.h"
#include "view/shapes/pixel_highlights.h"

struct render_cache {
    struct knowledge *knowledge;
    struct budget frames; /* for these pictures, and for the copies on their way to the terminal */
    struct sheet *sheet;
    struct cell_picture *layer;
    struct picture picture;
    struct scene layer_scene, picture_scene; /* with no sheet while there is nothing to keep */
    struct pixel_format picture_format;
};

struct render_cache render_cache_of(struct knowledge *knowledge);

/* Gives back all its memory. It can be used again. */
void render_cache_clear(struct render_cache *cache);

/* What frames of this size take from the budget. `format` is NULL for glyphs. */
uint64_t render_cache_bytes(const struct viewport *viewport, const struct pixel_format *format);

/* Reserves that much. Nothing may be rendered without it. */
bool render_cache_make_room(struct render_cache *cache, const struct viewport *viewport,
                            const struct pixel_format *format);

/* Each returns NULL if memory is short. The knowledge must meet the subject. */
struct sheet *render_cache_sheet(struct render_cache *cache, const struct subject *subject);

/* For a scene of that sheet. */
const struct cell_picture *render_cache_layer(struct render_cache *cache,
                                              const struct scene *scene);
const struct picture *render_cache_picture(struct render_cache *cache, const struct scene *scene,
                                           struct pixel_format format,
                                           const struct highlights *highlights);

#endif
