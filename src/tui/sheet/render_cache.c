#include "tui/sheet/render_cache.h"

void stage_free(struct stage *stage)
{
    layer_free(stage->layer);
    picture_free(&stage->picture);
    sheet_free(stage->sheet);
}

struct sheet *stage_sheet(struct stage *stage, struct slice slice)
{
    if (stage->sheet && slice_equal(sheet_slice(stage->sheet), slice))
        return stage->sheet;
    sheet_free(stage->sheet);
    stage->layer_scene.sheet = NULL;
    stage->picture_scene.sheet = NULL;
    if (sheet_open(stage->table, slice, &stage->sheet, NULL) != STATUS_OK)
        stage->sheet = NULL;
    return stage->sheet;
}

static bool scene_equal(const struct scene *a, const struct scene *b)
{
    return a->sheet == b->sheet && viewport_equal(&a->viewport, &b->viewport) &&
           a->mode == b->mode && a->annotate == b->annotate && a->theme.depth == b->theme.depth &&
           a->theme.light == b->theme.light && a->theme.ascii == b->theme.ascii &&
           a->theme.palette == b->theme.palette;
}

const struct layer *stage_layer(struct stage *stage, struct scene scene)
{
    if (!stage->layer)
        stage->layer = layer_new();
    scene.sheet = stage_sheet(stage, scene.viewport.slice);
    if (!stage->layer || !scene.sheet)
        return NULL;
    if (!scene_equal(&scene, &stage->layer_scene)) {
        stage->layer_scene.sheet = NULL;
        if (layer_render(stage->layer, &scene) != STATUS_OK)
            return NULL;
        stage->layer_scene = scene;
    }
    return stage->layer;
}

static bool format_equal(struct pixel_format a, struct pixel_format b)
{
    return a.cell_width == b.cell_width && a.cell_height == b.cell_height &&
           a.colours == b.colours && a.coarse == b.coarse;
}

const struct picture *stage_picture(struct stage *stage, struct scene scene,
                                    struct pixel_format format, const struct highlights *highlights)
{
    scene.sheet = stage_sheet(stage, scene.viewport.slice);
    if (!scene.sheet)
        return NULL;
    if (!scene_equal(&scene, &stage->picture_scene) ||
        !format_equal(format, stage->picture_format)) {
        stage->picture_scene.sheet = NULL;
        if (pixels_render(&scene, format, &stage->picture) != STATUS_OK)
            return NULL;
        stage->picture_scene = scene;
        stage->picture_format = format;
    }
    if (pixels_highlight(&scene, format, highlights, &stage->picture) != STATUS_OK)
        return NULL;
    return &stage->picture;
}
