/* A scene drawn in cells, and a chart on any easel, for tests to read. */
#ifndef CHOMP3_TESTS_SUPPORT_DRAWN_H
#define CHOMP3_TESTS_SUPPORT_DRAWN_H

#include "base/random.h"
#include "view/cells/cell_picture.h"
#include "view/model/drawing.h"

/* Every depth of colour on either background, and ASCII. The first is the default. */
enum { THEME_KINDS = 8 };
extern const struct theme theme_kinds[THEME_KINDS];

/* {0} is empty. */
struct drawn {
    struct scene scene;
    struct cell_picture *picture;
    struct grid grid;
};

/* The whole slice in the default mode and theme. The caller frees the sheet, or hands it on. */
struct scene fitted_scene(struct slice slice, int columns, int rows);

/* A sheet for the mode to mark: with its numbers, or for `changed` of the game with a pass. */
struct sheet *sheet_for_mode(struct slice slice, enum mode mode);

/* Replaces the scene's sheet with that one. */
void scene_set_mode(struct scene *scene, enum mode mode);

/* Any small slice, mode, theme and window, zoomed and panned at random. */
struct scene random_scene(struct random *random);

/* Takes over the scene's sheet. */
struct drawn draw_scene(struct scene scene, const struct highlights *highlights);

/* Draws the same picture again. */
void drawn_highlight(struct drawn *drawn, const struct highlights *highlights);

/* 0 outside the window. */
uint32_t drawn_glyph(const struct drawn *drawn, int column, int row);

void drawn_free(struct drawn *drawn);

/* Each line ends in a newline, with no space before it. Good until the next call. */
const char *text_of_grid(const struct grid *grid);

/* Blue dots at (-1500, -0.5), (0, 0) and (1000, 0.25), between two axes. Tells where they went. */
enum { CHART_POINTS = 3 };
void draw_chart(struct drawing *drawing, struct box box, struct point places[CHART_POINTS]);

#endif
