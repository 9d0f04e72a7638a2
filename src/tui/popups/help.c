#include "tui/popups/help.h"

#include "base/span.h"
#include "tui/sheet/pointer.h"

enum { COLUMN_LEAST = 37, COLUMN_GAP = 2, MAX_COLUMNS = 4, TERM_COLUMNS = 14, WHEEL_ROWS = 3 };

struct entry {
    const char *term, *meaning;
};

static const struct entry mouse_entries[] = {
    {"hover", "point at a dot"},
    {"click", "pin it, or let go"},
    {"drag", "pan"},
    {"wheel", "zoom"},
    {NULL, NULL},
};

static const struct entry word_entries[] = {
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
struct page {
    struct canvas canvas;
    int column_count, column_width;
    int heights[MAX_COLUMNS];
    int column; /* the one being filled */
};

static struct canvas page_cell(const struct page *page, int x, int width)
{
    return canvas_within(page->canvas,
                         (struct rect){page->column * (page->column_width + COLUMN_GAP) + x, 0,
                                       width, page->canvas.pane.area.height});
}

static void start_block(struct page *page, const char *title)
{
    page->column = 0;
    for (int column = 1; column < page->column_count; column++)
        if (page->heights[column] < page->heights[page->column])
            page->column = column;
    int *y = &page->heights[page->column];
    *y += *y > 0;
    canvas_write(page_cell(page, 0, page->column_width), 0, (*y)++, "{v:%s}", title);
}

static void add_entry(struct page *page, enum role role, struct entry entry)
{
    int *y = &page->heights[page->column];
    const struct canvas meaning = page_cell(page, TERM_COLUMNS, page->column_width - TERM_COLUMNS);
    *y =
        max_int(canvas_wrap(page_cell(page, 0, TERM_COLUMNS - 1), *y, TEXT_PLAIN, role, entry.term),
                canvas_wrap(meaning, *y, TEXT_PLAIN, ROLE_TEXT, entry.meaning));
}

static void add_entries(struct page *page, const char *title, enum role role,
                        const struct entry *entries)
{
    start_block(page, title);
    for (; entries->term; entries++)
        add_entry(page, role, *entries);
}

/* Arrows run together, under one "Shift+". */
static void append_key(struct buffer *out, struct span key, bool ascii, bool *after_arrow)
{
    static const struct entry arrows[] = {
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

/* The first key of each action, then the second of each, and so on. */
static void list_keys(struct buffer *out, const struct action *actions, size_t count, bool ascii)
{
    bool after_arrow = false;
    for (size_t index = 0, before = SIZE_MAX; out->length != before; index++) {
        before = out->length;
        for (size_t at = 0; at < count; at++) {
            const struct span key = action_key(&actions[at], index);
            if (!span_is_empty(key))
                append_key(out, key, ascii, &after_arrow);
        }
    }
}

static void add_group(struct page *page, enum group id)
{
    const struct action_group group = action_group(id);
    struct buffer term = {0};
    start_block(page, group.title);
    for (size_t at = 0, count; at < group.count; at += count) {
        const struct action *action = &group.actions[at];
        for (count = 1; at + count < group.count && !action[count].help;)
            count++;
        buffer_clear(&term);
        list_keys(&term, action, count, page->canvas.theme->ascii);
        const char *meaning = action->help;
        if (id == GROUP_MODES) {
            buffer_printf(&term, " %s", action->help);
            meaning = mode_info((enum mode)action->argument)->summary;
        }
        add_entry(page, ROLE_ACCENT, (struct entry){buffer_text(&term), meaning});
    }
    buffer_free(&term);
}

/* Returns the rows that it takes. */
static int draw_blocks(const struct screen *subject, struct canvas canvas)
{
    const int width = canvas.pane.area.width + COLUMN_GAP;
    struct page page = {
        canvas, clamp_int(width / (COLUMN_LEAST + COLUMN_GAP), 1, MAX_COLUMNS), 0, {0}, 0};
    page.column_width = width / page.column_count - COLUMN_GAP;
    for (const enum group *group = subject->groups; *group != GROUP_NONE; group++)
        add_group(&page, *group);
    add_group(&page, GROUP_ALWAYS);
    if (subject->mouse == pointer_mouse)
        add_entries(&page, "Mouse", ROLE_ACCENT, mouse_entries);
    add_entries(&page, "Words", ROLE_CHOCOLATE, word_entries);

    int rows = 0;
    for (int column = 0; column < page.column_count; column++)
        rows = max_int(rows, page.heights[column]);
    return rows;
}

static void draw(struct explorer *explorer, struct canvas screen, const struct layout *layout)
{
    struct help *help = &explorer->help;
    const struct screen *subject = explorer->screens[explorer_base(explorer)];
    const struct canvas box = canvas_box(screen, layout->screen, "help");
    const int width = box.pane.area.width;

    /* Drawing on no rows measures. */
    help->rows = draw_blocks(subject, canvas_within(box, (struct rect){0, 0, width, 0}));
    help->rows_shown = box.pane.area.height;
    help_scroll(explorer, 0);
    draw_blocks(subject, canvas_within(box, (struct rect){0, -help->top, width, help->rows}));

    int x = canvas_box_button(box, 0, "Esc", "close");
    if (help->top + help->rows_shown < help->rows)
        x = canvas_box_button(box, x, "Space", "more");
    if (help->top > 0)
        x = canvas_box_button(box, x, "PgUp", "back");
    canvas_box_button(box, x, "q", "quit chomp3");
}

static void mouse_event(struct explorer *explorer, struct mouse mouse)
{
    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN)
        help_scroll(explorer, mouse.action == MOUSE_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
}

static const struct screen help_screen = {
    .groups = {GROUP_HELP, GROUP_PROGRAM},
    .draw = draw,
    .mouse = mouse_event,
};

void help_toggle(struct explorer *explorer, int unused)
{
    (void)unused;
    if (explorer->screens[explorer->depth - 1] == &help_screen) {
        explorer_pop(explorer);
    } else {
        explorer->help.top = 0;
        explorer_push(explorer, &help_screen);
    }
}

void help_scroll(struct explorer *explorer, int rows)
{
    struct help *help = &explorer->help;
    help->top = clamp_int(help->top + rows, 0, help->rows - help->rows_shown);
}

void help_turn_page(struct explorer *explorer, int step)
{
    help_scroll(explorer, step * (explorer->help.rows_shown - 1));
}
