#include "tui/popups/help.h"

#include <stdio.h>

#include "base/span.h"
#include "tui/popups/glossary.h"

enum {
    COLUMN_LEAST = 37,
    COLUMN_GAP = 2,
    MAX_COLUMNS = 4,
    KEY_COLUMNS = 14,
    TERM_COLUMNS = 15,
    WHEEL_ROWS = 3,
};

/* Each has a page, if the screen under the help has anything on it. */
enum help_topic {
    TOPIC_KEYS,
    TOPIC_LOOKING,
    TOPIC_MODES,
    TOPIC_PROGRAM,
    TOPIC_WORDS,
    TOPIC_MOVES,
    TOPIC_COUNT
};

static const char *const topic_names[TOPIC_COUNT] = {"keys",    "more keys", "modes",
                                                     "program", "words",     "moves"};

struct help {
    struct screen screen;
    bool is_ascii; /* arrows are then spelt out */
    enum help_topic topics[TOPIC_COUNT];
    int page, page_count;
    int top; /* the first row shown, where the page does not fit */
    int rows, rows_shown;
};

struct definition {
    const char *term, *meaning;
};

static const struct definition mouse_entries[] = {
    {"hover", "point at a dot, or explain a word"},
    {"click", "pin it, or let go"},
    {"drag", "pan"},
    {"wheel", "zoom"},
    {"Shift+drag", "select text"},
    {NULL, NULL},
};

/* Blocks go to whichever column is shortest, so that the first ones are seen first. */
struct help_columns {
    struct canvas canvas;
    int column_count, column_width;
    int heights[MAX_COLUMNS];
    int column; /* the one being filled */
    int term_columns;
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
    const struct canvas meaning =
        page_cell(page, page->term_columns, page->column_width - page->term_columns);
    *y = max_int(
        canvas_wrap(page_cell(page, 0, page->term_columns - 1), *y, TEXT_PLAIN, role, entry.term),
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
        add_entry(page, ROLE_ACCENT, (struct definition){buffer_text(&term), binding->help});
    }
    buffer_free(&term);
}

static void add_modes(struct help_columns *page)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const struct mode_info *info = mode_info((enum mode)mode);
        if (mode == 0 || info->group != mode_info((enum mode)(mode - 1))->group)
            start_block(page, mode_group_title(info->group));
        char term[32];
        snprintf(term, sizeof term, "%s %s", info->key, info->name);
        add_entry(page, ROLE_ACCENT, (struct definition){term, info->summary});
    }
}

static void add_terms(struct help_columns *page, const char *title, enum term_topic topic)
{
    start_block(page, title);
    for (const struct glossary_entry *entry = glossary_entries(); entry->term; entry++)
        if (entry->topic == topic)
            add_entry(page, ROLE_CHOCOLATE, (struct definition){entry->term, entry->meaning});
}

static bool has_group(const struct screen_kind *subject, enum group wanted)
{
    const enum group *group = subject->groups;
    while (*group != GROUP_NONE && *group != wanted)
        group++;
    return *group == wanted;
}

/* A screen's own keys come first. Those of the sheet make way, where it has others. */
static enum help_topic topic_of(const struct screen_kind *subject, enum group group)
{
    const bool is_sheet = has_group(subject, GROUP_SHEET);
    if (group == GROUP_MODES)
        return TOPIC_MODES;
    if (group == GROUP_PROGRAM || group == GROUP_ALWAYS)
        return is_sheet ? TOPIC_LOOKING : TOPIC_PROGRAM;
    if (group == GROUP_LEVELS || group == GROUP_POINTER)
        return is_sheet ? TOPIC_KEYS : TOPIC_PROGRAM;
    return group == GROUP_WHY || group == GROUP_DISPLAY || group == GROUP_GAMES ? TOPIC_LOOKING
                                                                                : TOPIC_KEYS;
}

/* Returns the rows that it takes. */
static int draw_topic(const struct screen_kind *subject, enum help_topic topic,
                      struct canvas canvas)
{
    const int width = canvas.pane.area.width + COLUMN_GAP;
    const bool is_prose = topic == TOPIC_MODES || topic >= TOPIC_WORDS;
    struct help_columns page = {
        .canvas = canvas,
        .column_count =
            is_prose ? 1 : clamp_int(width / (COLUMN_LEAST + COLUMN_GAP), 1, MAX_COLUMNS),
        .term_columns = is_prose ? TERM_COLUMNS : KEY_COLUMNS};
    page.column_width = width / page.column_count - COLUMN_GAP;
    for (const enum group *group = subject->groups; *group != GROUP_NONE; group++) {
        if (topic_of(subject, *group) == topic && *group == GROUP_MODES)
            add_modes(&page);
        else if (topic_of(subject, *group) == topic)
            add_group(&page, *group);
    }
    if (topic == TOPIC_KEYS && has_group(subject, GROUP_POINTER))
        add_entries(&page, "Mouse", ROLE_ACCENT, mouse_entries);
    if (topic == topic_of(subject, GROUP_ALWAYS))
        add_group(&page, GROUP_ALWAYS);
    if (topic == TOPIC_WORDS)
        add_terms(&page, "Words", TERMS_OF_SHEETS);
    if (topic == TOPIC_MOVES) {
        add_terms(&page, "Moves", TERMS_OF_MOVES);
        add_terms(&page, "Other games", TERMS_OF_OTHER_GAMES);
    }

    int rows = 0;
    for (int column = 0; column < page.column_count; column++)
        rows = max_int(rows, page.heights[column]);
    return rows;
}

/* Drawing on no cells measures. */
static int rows_of(const struct help *help, enum help_topic topic, int width)
{
    struct grid nothing = {0};
    const struct theme theme = {.ascii = help->is_ascii};
    const struct canvas all = {pane_of(&nothing), &theme, NULL};
    return draw_topic(context_base(help->screen.context)->kind, topic,
                      canvas_within(all, (struct rect){0, 0, width, 0}));
}

/* A page is made for a screen of this size. On a larger one, what it is about stays in view. */
static struct rect help_area(const struct layout *layout)
{
    enum { PAGE_COLUMNS = 80, PAGE_ROWS = 24, ROOMY_COLUMNS = 100 };
    const int width =
        layout->screen.width < ROOMY_COLUMNS ? layout->screen.width : ROOMY_COLUMNS - 8;
    return layout_box(layout, width,
                      layout->screen.width < PAGE_COLUMNS ? layout->screen.height : PAGE_ROWS);
}

static void lay_out(struct screen *screen, const struct layout *layout)
{
    struct help *help = (struct help *)screen;
    const struct rect area = help_area(layout);
    help->rows = rows_of(help, help->topics[help->page], area.width - BOX_MARGINS);
    help->rows_shown = area.height - 2;
    help->top = clamp_int(help->top, 0, max_int(0, help->rows - help->rows_shown));
}

/* In the top line. Where they do not all fit, the one that is open has it. */
static void draw_tabs(const struct help *help, struct canvas line)
{
    int columns = 0;
    for (int page = 0; page < help->page_count; page++)
        columns += text_columns(topic_names[help->topics[page]]) + (int)sizeof " 1 ";
    for (int page = 0, x = 0; page < help->page_count; page++)
        if (page == help->page || columns <= line.pane.area.width)
            x = canvas_button(line, x, 0, ACTION_HELP_PAGE, page,
                              page == help->page ? "{A: %d %s }" : " {a:%d} %s ", page + 1,
                              topic_names[help->topics[page]]);
}

static void draw(const struct screen *screen, struct canvas canvas, const struct layout *layout)
{
    enum { TABS_X = 9 };
    const struct help *help = (const struct help *)screen;
    const struct rect area = help_area(layout);
    const struct canvas box = canvas_box(canvas, area, "help");
    draw_tabs(help, canvas_within(canvas, (struct rect){area.x + TABS_X, area.y,
                                                        area.width - TABS_X - 1, 1}));
    draw_topic(context_base(screen->context)->kind, help->topics[help->page],
               canvas_within(box, (struct rect){0, -help->top, box.pane.area.width, help->rows}));
    int x = canvas_box_button(box, 0, ACTION_ESCAPE, "close");
    if (help->top + help->rows_shown < help->rows)
        x = canvas_box_button(box, x, ACTION_SCROLL_ON, "scroll");
    else if (help->page + 1 < help->page_count)
        x = canvas_box_button(box, x, ACTION_SCROLL_ON, "more");
    if (help->top > 0 || help->page > 0)
        x = canvas_box_button(box, x, ACTION_SCROLL_BACK, "back");
    canvas_box_button(box, x, ACTION_QUIT, "quit chomp3");
}

static void turn_to(struct help *help, int page)
{
    if (page >= 0 && page < help->page_count) {
        help->page = page;
        help->top = 0;
    }
}

static void act(struct screen *screen, enum action action, int argument)
{
    struct help *help = (struct help *)screen;
    const bool can_scroll =
        argument > 0 ? help->top + help->rows_shown < help->rows : help->top > 0;
    if (action == ACTION_HELP_PAGE)
        turn_to(help, argument);
    else if (action == ACTION_SCROLL)
        help->top += argument;
    else if (can_scroll)
        help->top += argument * (help->rows_shown - 1);
    else
        turn_to(help, help->page + argument);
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

static void open_at(struct context *context, bool is_ascii, enum help_topic first)
{
    struct help *help = screen_open(context, &help_kind);
    if (!help)
        return;
    help->is_ascii = is_ascii;
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        if (topic == (int)first)
            help->page = help->page_count;
        if (rows_of(help, (enum help_topic)topic, COLUMN_LEAST) > 0)
            help->topics[help->page_count++] = (enum help_topic)topic;
    }
}

void help_toggle(struct context *context, bool is_ascii)
{
    if (context_top(context)->kind == &help_kind)
        screen_close(context_top(context));
    else
        open_at(context, is_ascii, TOPIC_KEYS);
}

void help_open_words(struct context *context, bool is_ascii)
{
    open_at(context, is_ascii, TOPIC_WORDS);
}
