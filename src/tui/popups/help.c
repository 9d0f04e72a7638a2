#include "tui/popups/help.h"

#include "base/span.h"

enum { COLUMN_LEAST = 37, COLUMN_GAP = 2, MAX_COLUMNS = 4, TERM_COLUMNS = 14, WHEEL_ROWS = 3 };

struct help {
    struct screen screen;
    bool is_ascii; /* arrows are then spelt out */
    int top;       /* the first row shown */
    int rows, rows_shown;
};

struct definition {
    const char *term, *meaning;
};

static const struct definition mouse_entries[] = {
    {"hover", "point at a dot"}, {"click", "pin it, or let go"}, {"drag", "pan"},
    {"wheel", "zoom"},           {"Shift+drag", "select text"},  {NULL, NULL},
};

static const struct definition word_entries[] = {
    {"i, j, k", "the numbers of columns of height 1, 2 and 3"},
    {"level", "i + j + k, the length of the longest row"},
    {"P, N", "the player to move loses, wins"},
    {"L", "the level of the P-position with this j and k, if it is no higher"},
    {"finished k", "one with only so many P-positions"},
    {"endless k", "one whose P-positions go on, their i repeating with a period"},
    {"hexagon", "guide to the endless k"},
    {"donut", "guide to the P-positions with i = 0"},
    {NULL, NULL},
};

/* Blocks go to whichever column is shortest, so that the first ones are seen first. */
struct help_columns {
    struct canvas canvas;
    int column_count, column_width;
    int heights[MAX_COLUMNS];
    int column; /* the one being filled */
};

static struct canvas page_cell(const struct help_columns *page, int x, int width)
{
    return canvas_within(page->canvas,
                         (struct rect){page->column * (page->column_width + COLUMN_GAP) + x, 0,
                                       width, page->canvas.pane.area.height});
}

static void start_block(struct help_columns *page, const char *title)
{
    page->column = 0;
    for (int column = 1; column < page->column_count; column++)
        if (page->heights[column] < page->heights[page->column])
            page->column = column;
    int *y = &page->heights[page->column];
    *y += *y > 0;
    canvas_write(page_cell(page, 0, page->column_width), 0, (*y)++, "{v:%s}", title);
}

static void add_entry(struct help_columns *page, enum role role, struct definition entry)
{
    int *y = &page->heights[page->column];
    const struct canvas meaning = page_cell(page, TERM_COLUMNS, page->column_width - TERM_COLUMNS);
    *y =
        max_int(canvas_wrap(page_cell(page, 0, TERM_COLUMNS - 1), *y, TEXT_PLAIN, role, entry.term),
                canvas_wrap(meaning, *y, TEXT_PLAIN, ROLE_TEXT, entry.meaning));
}

static void add_entries(struct help_columns *page, const char *title, enum role role,
                        const struct definition *entries)
{
    start_block(page, title);
    for (; entries->term; entries++)
        add_entry(page, role, *entries);
}

/* Arrows run together, under one "Shift+". */
static void append_key(struct buffer *out, struct span key, bool ascii, bool *after_arrow)
{
    static const struct definition arrows[] = {
        {"left", "←"}, {"down", "↓"}, {"up", "↑"}, {"right", "→"}};
    struct span bare = key;
    const bool shifted = span_skip(&bare, "shift+");
    const char *space = out->length > 0 ? " " : "";
    for (size_t at = 0; at < COUNT_OF(arrows) && !ascii; at++) {
        if (span_is(bare, arrows[at].term)) {
            if (!*after_arrow)
                buffer_printf(out, "%s%s", space, shifted ? "Shift+" : "");
            buffer_printf(out, "%s", arrows[at].meaning);
            *after_arrow = true;
            return;
        }
    }
    buffer_printf(out, "%s%.*s", space, (int)span_length(key), key.start);
    *after_arrow = false;
}

/* The first key of each binding, then the second of each, and so on. */
static void list_keys(struct buffer *out, const struct binding *bindings, size_t count, bool ascii)
{
    bool after_arrow = false;
    for (size_t index = 0, before = SIZE_MAX; out->length != before; index++) {
        before = out->length;
        for (size_t at = 0; at < count; at++) {
            const struct span key = binding_key(&bindings[at], index);
            if (!span_is_empty(key))
                append_key(out, key, ascii, &after_arrow);
        }
    }
}

static void add_group(struct help_columns *page, enum group id)
{
    const struct binding_group group = binding_group(id);
    struct buffer term = {0};
    start_block(page, group.title);
    for (size_t at = 0, count; at < group.count; at += count) {
        const struct binding *binding = &group.bindings[at];
        for (count = 1; at + count < group.count && !binding[count].help;)
            count++;
        buffer_clear(&term);
        list_keys(&term, binding, count, page->canvas.theme->ascii);
        const char *meaning = binding->help;
        if (id == GROUP_MODES) {
            buffer_printf(&term, " %s", binding->help);
            meaning = mode_info((enum mode)binding->argument)->summary;
        }
        add_entry(page, ROLE_ACCENT, (struct definition){buffer_text(&term), meaning});
    }
    buffer_free(&term);
}

/* Returns the rows that it takes. */
static int draw_blocks(const struct screen_kind *subject, struct canvas canvas)
{
    const int width = canvas.pane.area.width + COLUMN_GAP;
    struct help_columns page = {
        canvas, clamp_int(width / (COLUMN_LEAST + COLUMN_GAP), 1, MAX_COLUMNS), 0, {0}, 0};
    page.column_width = width / page.column_count - COLUMN_GAP;
    bool has_pointer = false;
    for (const enum group *group = subject->groups; *group != GROUP_NONE; group++) {
        add_group(&page, *group);
        has_pointer |= *group == GROUP_POINTER;
    }
    add_group(&page, GROUP_ALWAYS);
    if (has_pointer)
        add_entries(&page, "Mouse", ROLE_ACCENT, mouse_entries);
    add_entries(&page, "Words", ROLE_CHOCOLATE, word_entries);

    int rows = 0;
    for (int column = 0; column < page.column_count; column++)
        rows = max_int(rows, page.heights[column]);
    return rows;
}

static void lay_out(struct screen *screen, const struct layout *layout)
{
    struct help *help = (struct help *)screen;
    /* Drawing on no cells measures. */
    struct grid nothing = {0};
    const struct theme theme = {.ascii = help->is_ascii};
    const struct canvas all = {pane_of(&nothing), &theme, NULL};
    help->rows =
        draw_blocks(context_base(screen->context)->kind,
                    canvas_within(all, (struct rect){0, 0, layout->screen.width - BOX_MARGINS, 0}));
    help->rows_shown = layout->screen.height - 2;
    help->top = clamp_int(help->top, 0, help->rows - help->rows_shown);
}

static void draw(const struct screen *screen, struct canvas canvas, const struct layout *layout)
{
    const struct help *help = (const struct help *)screen;
    const struct canvas box = canvas_box(canvas, layout->screen, "help");
    draw_blocks(context_base(screen->context)->kind,
                canvas_within(box, (struct rect){0, -help->top, box.pane.area.width, help->rows}));
    int x = canvas_box_button(box, 0, ACTION_ESCAPE, "close");
    if (help->top + help->rows_shown < help->rows)
        x = canvas_box_button(box, x, ACTION_SCROLL_ON, "more");
    if (help->top > 0)
        x = canvas_box_button(box, x, ACTION_SCROLL_BACK, "back");
    canvas_box_button(box, x, ACTION_QUIT, "quit chomp3");
}

static void act(struct screen *screen, enum action action, int argument)
{
    struct help *help = (struct help *)screen;
    help->top += argument * (action == ACTION_SCROLL ? 1 : help->rows_shown - 1);
}

static void take_mouse(struct screen *screen, struct mouse mouse)
{
    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN)
        act(screen, ACTION_SCROLL, mouse.action == MOUSE_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
}

static const struct screen_kind help_kind = {
    .size = sizeof(struct help),
    .groups = {GROUP_HELP, GROUP_PROGRAM},
    .draw = draw,
    .act = act,
    .mouse = take_mouse,
    .lay_out = lay_out,
};

void help_toggle(struct context *context, bool is_ascii)
{
    if (context_top(context)->kind == &help_kind) {
        screen_close(context_top(context));
        return;
    }
    struct help *help = screen_open(context, &help_kind);
    if (help)
        help->is_ascii = is_ascii;
}
