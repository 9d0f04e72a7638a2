/* A scene in cells, with its axes and annotations. It remembers which dot each cell shows, so
 * that the pointer lands on what the user sees. */
#ifndef CHOMP3_VIEW_CELLS_CELL_PICTURE_H
#define CHOMP3_VIEW_CELLS_CELL_PICTURE_H

#include "gfx/pane.h"
#include "view/model/scene.h"

struct cell_picture;

/* NULL if out of memory. */
struct cell_picture *cell_picture_new(void);
void cell_picture_free(struct cell_picture *picture);

/* Replaces what it held. The calls below use the scene, so its sheet must still be open. */
enum status cell_picture_render(struct cell_picture *picture, const struct scene *scene);

/* Into a pane of the viewport's size. `highlights` may be NULL. */
void cell_picture_draw(const struct cell_picture *picture, const struct highlights *highlights,
                       struct pane pane);

/* Only the text (axes and annotations), for laying over a picture in pixels. */
void cell_picture_draw_labels(const struct cell_picture *picture, struct pane pane);

/* The real dot that a cell shows: a P dot if it shows one. False off the sheet. */
bool cell_picture_dot_at(const struct cell_picture *picture, int column, int row, struct dot *dot);

/* Where an arrow key leads: one dot, or one cell if dots are smaller than that. Up and down zigzag,
 * so that they keep to a vertical line. The result may be outside the window. */
struct dot cell_picture_step(const struct cell_picture *picture, struct dot from, int right,
                             int up);

#endif
