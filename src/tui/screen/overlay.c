#include "tui/screen/overlay.h"

#include <stdio.h>

#include "base/format.h"

enum { PROGRESS_COLUMNS = 40, PROGRESS_ROWS = 4, NOTICE_COLUMNS = 64 };

/* There it hides the least of the sheet, which stays live. */
static struct rect box_at_bottom(const struct layout *layout, int width, int height)
{
    struct rect area = layout_box(layout, width, height);
    area.y = max_int(0, layout->window.y + layout->window.height - area.height);
    return area;
}

void overlay_progress(const char *title, struct progress progress, struct canvas screen,
                      const struct layout *layout)
{
    const struct rect area = box_at_bottom(layout, PROGRESS_COLUMNS, PROGRESS_ROWS);
    const struct canvas box = canvas_box(screen, area, title);
    const int width = box.pane.area.width;
    for (int x = 0; x < width; x++)
        canvas_write(box, x, 0, "%s", x < (int)(progress.share_done * width) ? "{c:━}" : "{f:─}");
    const int x = canvas_write(box, 0, 1, "{v:%d%%}", (int)(progress.share_done * 100));
    if (progress.seconds_left >= 0)
        canvas_write(box, x, 1, "{l:, about %s left}", format_duration(progress.seconds_left).text);
    canvas_box_button(box, 0, ACTION_ESCAPE, "cancel");
}

void overlay_notice(const struct notice *notice, struct canvas screen, const struct layout *layout)
{
    if (!notice->title)
        return;
    /* One line if the screen allows, so that a command can be selected whole. */
    const int line =
        max_int(text_columns(notice->text), text_columns(notice->title) + 2) + BOX_MARGINS;
    const int width =
        line <= layout->screen.width ? line : min_int(NOTICE_COLUMNS, layout->window.width);
    const int height = wrapped_rows(width - BOX_MARGINS, TEXT_PLAIN, notice->text) + 2;
    const struct rect area = box_at_bottom(layout, width, height);
    canvas_wrap(canvas_box(screen, area, notice->title), 0, TEXT_PLAIN, ROLE_TEXT, notice->text);
}

void overlay_meaning(const char *term, const char *meaning, struct canvas screen,
                     const struct layout *layout)
{
    const int width = min_int(text_columns(meaning) + BOX_MARGINS, layout->window.width);
    const int height = wrapped_rows(width - BOX_MARGINS, TEXT_PLAIN, meaning) + 2;
    canvas_wrap(canvas_box(screen, box_at_bottom(layout, width, height), term), 0, TEXT_PLAIN,
                ROLE_TEXT, meaning);
}

void overlay_too_small(struct canvas screen)
{
    char text[80];
    snprintf(text, sizeof text, "{v:Too small:} chomp3 needs %dx%d. {a:q} quits.", LEAST_COLUMNS,
             LEAST_ROWS);
    canvas_wrap(screen, 0, TEXT_MARKUP, ROLE_TEXT, text);
}
