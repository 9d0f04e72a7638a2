/* A scene in glyphs, with its axes and annotations. It remembers which dot each cell shows, so
 * that the pointer lands on what the user sees. */
#ifndef CHOMP3_VIEW_CELLS_LAYER_H
#define CHOMP3_VIEW_CELLS_LAYER_H

#include "gfx/pane.h"
#include "view/model/scene.h"

struct layer;

/* NULL if out of memory. */
struct layer *layer_new(void);
void layer_free(struct layer *layer);

/* Replaces what the layer held. The calls below use the scene, so its sheet must still be open. */
enum status layer_render(struct layer *layer, const struct scene *scene);

/* Into a pane of the viewport's size. `highlights` may be NULL. */
void layer_draw(const struct layer *layer, const struct highlights *highlights, struct pane pane);

/* Only the text (axes and annotations), for laying over a picture in pixels. */
void layer_draw_labels(const struct layer *layer, struct pane pane);

/* The real dot that a cell shows: a P dot if it shows one. False off the sheet. */
bool layer_dot_at(const struct layer *layer, int column, int row, struct dot *dot);

/* Where an arrow key leads: one dot, or one cell if dots are smaller than that. Up and down zigzag,
 * so that they keep to a vertical line. The result may be outside the window. */
struct dot layer_step(const struct layer *layer, struct dot from, int right, int up);

#endif
