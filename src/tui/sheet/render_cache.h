/* The open sheet and its pictures. Each is made when first needed and kept until the scene changes,
 * so a hover redraws nothing, and a burst of keys renders only its last view. */
#ifndef CHOMP3_TUI_SHEET_RENDER_CACHE_H
#define CHOMP3_TUI_SHEET_RENDER_CACHE_H

#include "view/cells/layer.h"
#include "view/shapes/pixels.h"

/* Start one as {.table = table}. */
struct stage {
    const struct table *table;
    struct sheet *sheet;
    struct layer *layer;
    struct picture picture;
    struct scene layer_scene, picture_scene; /* with no sheet while there is nothing to keep */
    struct pixel_format picture_format;
};

void stage_free(struct stage *stage);

/* Each returns NULL if memory is short. The table must meet the slice's demand. */

struct sheet *stage_sheet(struct stage *stage, struct slice slice);

/* These two supply the scene's sheet themselves. */
const struct layer *stage_layer(struct stage *stage, struct scene scene);
const struct picture *stage_picture(struct stage *stage, struct scene scene,
                                    struct pixel_format format,
                                    const struct highlights *highlights);

#endif
