#include "term/diagnosis.h"

void diagnosis_write(const struct probe *probe, struct tty_size size, const struct traits *traits,
                     struct buffer *out)
{
    buffer_printf(out, "%s\n", PACKAGE_STRING);
    buffer_printf(out, "device          %dx%d cells, %dx%d pixels\n", size.columns, size.rows,
                  size.width, size.height);
    buffer_printf(out, "kitty graphics  %s\n", probe->kitty ? "yes" : "no");
    buffer_printf(out, "sixel           %s\n", probe->sixel ? "yes" : "no");
    buffer_printf(out, "cell size       %dx%d\n", traits->cell_width, traits->cell_height);
    buffer_printf(out, "graphics        %s\n", graphics_name(traits->graphics));
    if (traits->why_no_graphics)
        buffer_printf(out, "because         %s\n", traits->why_no_graphics);
}
