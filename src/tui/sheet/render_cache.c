#include "tui/sheet/render_cache.h"

/* Measured: all that a frame takes, here and in the terminal's code, for each cell and pixel. */
enum { CELL_BYTES = 400, PIXEL_BYTES = 4 };

/* Frames of a usual size count as part of the program, so that any --memory can show a sheet. */
enum { FREE_BYTES = 5 << 20 };

struct render_cache render_cache_of(struct knowledge *knowledge)
{
    return (struct render_cache){knowledge, .frames.whole = knowledge_budget(knowledge)};
}

static void drop_picture(struct render_cache *cache)
{

    picture_free(&cache->picture);

    cache->picture_scene.sheet = NULL;
}

static void close_sheet(struct render_cache *cache)
{
    sheet_free(cache->sheet);
    cache->sheet = cache->layer_scene.sheet = cache->picture_scene.sheet = NULL;
}

void render_cache_clear(struct render_cache *cache)
{
    cell_picture_free(cache->layer);
    cache->layer = NULL;
    drop_picture(cache);
    close_sheet(cache);
    budget_reserve(&cache->frames, 0, NULL);
}

uint64_t render_cache_bytes(const struct viewport *viewport, const struct pixel_format *format)
{
    const int64_t pixels = format ? (int64_t)format->cell_width * format->cell_height : 0;
    const int64_t cells = (int64_t)viewport->columns * viewport->rows;
    return (uint64_t)max_i64(0, cells * (CELL_BYTES + pixels * PIXEL_BYTES) - FREE_BYTES);
}

bool render_cache_make_room(struct render_cache *cache, const struct viewport *viewport,
                            const struct pixel_format *format)
{
    if (!format)
        drop_picture(cache);
    return knowledge_reserve(cache->knowledge, &cache->frames, render_cache_bytes(viewport, format),
                             NULL) == STATUS_OK;
}

struct sheet *render_cache_sheet(struct render_cache *cache, const struct subject *subject)
{
    if (!cache->sheet || !subject_equal(sheet_subject(cache->sheet), subject)) {
        close_sheet(cache);
        sheet_open(cache->knowledge, subject, &cache->sheet, NULL);
    }
    return cache->sheet;
}

static bool scene_equal(const struct scene *a, const struct scene *b)
{
    return a->sheet == b->sheet && viewport_equal(&a->viewport, &b->viewport) &&
           a->edition == b->edition && focus_equal(&a->focus, &b->focus) && a->mode == b->mode &&
           a->annotate == b->annotate && a->theme.depth == b->theme.depth &&
           a->theme.light == b->theme.light && a->theme.ascii == b->theme.ascii &&
           a->theme.palette == b->theme.palette;
}

const struct cell_picture *render_cache_layer(struct render_cache *cache, const struct scene *scene)
{
    if (!cache->layer)
        cache->layer = cell_picture_new();

    if (!cache->layer || !scene->sheet)
        return NULL;
    if (!scene_equal(scene, &cache->layer_scene)) {
        cache->layer_scene.sheet = NULL;
        if (cell_picture_render(cache->layer, scene) != STATUS_OK)
            return NULL;
        cache->layer_scene = *scene;
    }
    return cache->layer;
}

static bool format_equal(struct pixel_format a, struct pixel_format b)
{
    return a.cell_width == b.cell_width && a.cell_height == b.cell_height &&
           a.colours == b.colours && a.coarse == b.coarse;
}

const struct picture *render_cache_picture(struct render_cache *cache, const struct scene *scene,
                                           struct pixel_format format,
                                           const struct highlights *highlights)
{

    if (!scene->sheet)
        return NULL;
    if (!scene_equal(scene, &cache->picture_scene) ||
        !format_equal(format, cache->picture_format)) {
        cache->picture_scene.sheet = NULL;
        if (pixel_picture_render(scene, format, &cache->picture) != STATUS_OK)
            return NULL;
        cache->picture_scene = *scene;
        cache->picture_format = format;
    }
    if (pixel_picture_highlight(scene, format, highlights, &cache->picture) != STATUS_OK)
        return NULL;
    return &cache->picture;
}
