#include "term/common/term_options.h"

#include "base/integer.h"
#include "base/number.h"

static const char *const names[] = {[GRAPHICS_AUTO] = "auto",
                                    [GRAPHICS_NONE] = "none",
                                    [GRAPHICS_KITTY] = "kitty",
                                    [GRAPHICS_SIXEL] = "sixel"};

const char *graphics_name(enum graphics graphics)
{
    return names[graphics];
}

static enum status read_graphics(const char *name, enum graphics *graphics, struct cause *cause)
{
    for (*graphics = GRAPHICS_AUTO; *graphics < COUNT_OF(names); ++*graphics)
        if (strcmp(name, names[*graphics]) == 0)
            return STATUS_OK;
    return failure(cause, STATUS_INVALID, "--graphics: '%s' is not auto, kitty, sixel or none",
                   span_excerpt(span_of(name)).text);
}

static bool read_side(struct span text, int least, int *side)
{
    int64_t pixels;
    if (number_parse_span(text, &pixels, NULL) != STATUS_OK || pixels < least ||
        pixels > MAX_CELL_PIXELS)
        return false;
    *side = (int)pixels;
    return true;
}

static enum status read_cell_size(const char *text, struct term_options *options,
                                  struct cause *cause)
{
    struct span rest = span_of(text);
    const struct span width = span_take_until(&rest, span_has(rest, 'X') ? 'X' : 'x');
    if (read_side(width, MIN_CELL_WIDTH, &options->cell_width) &&
        read_side(rest, MIN_CELL_HEIGHT, &options->cell_height))
        return STATUS_OK;
    return failure(cause, STATUS_INVALID,
                   "--cell-size: '%s' is not a size from %dx%d to %dx%d, such as 9x18",
                   span_excerpt(span_of(text)).text, MIN_CELL_WIDTH, MIN_CELL_HEIGHT,
                   MAX_CELL_PIXELS, MAX_CELL_PIXELS);
}

enum status term_options_read(const char *graphics, const char *cell_size,
                              struct term_options *options, struct cause *cause)
{
    const enum status status =
        graphics ? read_graphics(graphics, &options->graphics, cause) : STATUS_OK;
    return status == STATUS_OK && cell_size ? read_cell_size(cell_size, options, cause) : status;
}
