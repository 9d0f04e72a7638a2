#include "term/text_screen.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "term/common/built_in_type.h"
#include "term/common/memory_stream.h"
#include "term/common/sgr.h"
#include "term/pixels/inset.h"

/* term.h makes a macro of every capability's name. */
#undef columns

enum { MAX_COLUMNS = 2048, MAX_ROWS = 1024, COLOUR_SLOTS = 256 + 1 };

/* A blank that is unlike any other, so that curses never clears or overwrites it to save bytes. */
enum { GLYPH_OPENING = 1 };
static const attr_t opening_attribute = A_PROTECT;

struct text_screen {
    SCREEN *curses;
    struct memory_stream *output; /* which curses writes to */
    enum colour_depth depth;
    struct buffer farewell;
    struct grid shown;                       /* empty when the next frame must set every cell */
    short pairs[COLOUR_SLOTS][COLOUR_SLOTS]; /* by foreground and background; 0 if there is none */
    int pairs_used;
    bool out_of_pairs;
};

enum fitness { TYPE_UNKNOWN, TYPE_UNFIT, TYPE_FIT };

static enum fitness fitness_of(const char *type)
{
    int found;
    if (setupterm(type, STDOUT_FILENO, &found) != OK)
        return found == 1 ? TYPE_UNFIT : TYPE_UNKNOWN;
    /* Types of direct colour take our numbers for RGB, though their terminals know the 256. */
    const enum fitness fitness = !cursor_address || !clear_screen ? TYPE_UNFIT
                                 : tigetnum("colors") > 256       ? TYPE_UNKNOWN
                                                                  : TYPE_FIT;
    del_curterm(cur_term);
    return fitness;
}

/* NULL if neither this type nor a stand-in will do. */
static const char *usable_type(const char *type)
{
    const char *const candidates[] = {type, "xterm-256color"};
    if (type[0] == '\0' || strcmp(type, "dumb") == 0)
        return NULL;
    for (size_t at = 0; at < COUNT_OF(candidates); at++) {
        const enum fitness fitness = fitness_of(candidates[at]);
        if (fitness != TYPE_UNKNOWN)
            return fitness == TYPE_FIT ? candidates[at] : NULL;
    }
    built_in_type_offer((struct capability_names){boolnames, numnames, strnames});
    return fitness_of(BUILT_IN_TYPE) == TYPE_FIT ? BUILT_IN_TYPE : NULL;
}

static enum colour_depth start_colours(void)
{
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && no_colour[0] != '\0') || !has_colors() || start_color() != OK || COLORS < 8)
        return COLOURS_NONE;
    use_default_colors();
    return COLORS >= 256 ? COLOURS_256 : COLOURS_8;
}

/* It clears the screen even if the type has a second one, since GNU screen by default has not. */
static void compose_farewell(struct buffer *farewell)
{
    const char *const parts[] = {exit_attribute_mode, orig_pair, clear_screen, cursor_normal,
                                 exit_ca_mode};
    for (size_t at = 0; at < COUNT_OF(parts); at++) {
        const char *delay = parts[at] ? strstr(parts[at], "$<") : NULL;
        if (parts[at])
            buffer_append(farewell, parts[at],
                          delay ? (size_t)(delay - parts[at]) : strlen(parts[at]));
    }
}

enum status text_screen_open(const char *type, struct text_screen **opened, struct cause *cause)
{
    const char *usable = usable_type(type);
    if (!usable)
        return failure(cause, STATUS_UNSUPPORTED, "this terminal (TERM=%s) cannot show a screen",
                       type);
    struct text_screen *screen = calloc(1, sizeof *screen);
    if (screen)
        screen->output = memory_stream_new();
    if (screen && screen->output)
        screen->curses = newterm(usable, memory_stream_stream(screen->output), stdin);
    if (!screen || !screen->curses) {
        text_screen_free(screen);
        return failure_no_memory(cause);
    }
    idcok(stdscr, FALSE); /* shifting cells would carry a picture along */
    typeahead(-1);
    leaveok(stdscr, TRUE);
    screen->depth = start_colours();
    compose_farewell(&screen->farewell);
    *opened = screen;
    return STATUS_OK;
}

void text_screen_free(struct text_screen *screen)
{
    if (!screen)
        return;
    if (screen->curses)
        delscreen(screen->curses);
    memory_stream_free(screen->output);
    buffer_free(&screen->farewell);
    grid_free(&screen->shown);
    free(screen);
}

/* Curses sets the margins of scrolling for the size that it takes the screen to have, which is a
 * guess at first, and may be out of date after a resize. */
static void remove_margins(struct text_screen *screen)
{
    if (change_scroll_region)
        fputs("\033[r", memory_stream_stream(screen->output));
    fflush(memory_stream_stream(screen->output));
}

const char *text_screen_leave(struct text_screen *screen)
{
    endwin();
    memory_stream_take(screen->output);
    return text_screen_farewell(screen);
}

const struct buffer *text_screen_enter(struct text_screen *screen)
{
    erase();
    refresh();
    curs_set(0);
    remove_margins(screen);
    text_screen_forget(screen);
    return memory_stream_take(screen->output);
}

const char *text_screen_farewell(const struct text_screen *screen)
{
    return buffer_text(&screen->farewell);
}

const char *text_screen_type(const struct text_screen *screen)
{
    (void)screen;
    return termname();
}

enum colour_depth text_screen_depth(const struct text_screen *screen)
{
    return screen->depth;
}

struct rect text_screen_resize(struct text_screen *screen, int columns, int rows)
{
    resize_term(min_int(rows ? rows : LINES, MAX_ROWS),
                min_int(columns ? columns : COLS, MAX_COLUMNS));
    text_screen_forget(screen);
    return (struct rect){0, 0, COLS, LINES};
}

void text_screen_forget(struct text_screen *screen)
{
    grid_free(&screen->shown);
}

void text_screen_forget_last_rows(struct text_screen *screen, int count)
{
    (void)screen;
    wredrawln(stdscr, LINES - count, count);
}

static short pair_of(struct text_screen *screen, struct style style)
{
    if (screen->depth == COLOURS_NONE ||
        (style.foreground == COLOUR_DEFAULT && style.background == COLOUR_DEFAULT))
        return 0;
    short *pair = &screen->pairs[style.foreground + 1][style.background + 1];
    if (*pair == 0 && screen->pairs_used + 1 >= min_int(COLOR_PAIRS, SHRT_MAX)) {
        screen->out_of_pairs = true;
    } else if (*pair == 0) {
        *pair = (short)++screen->pairs_used;
        init_pair(*pair, style.foreground, style.background);
    }
    return *pair;
}

static void put_cell(struct text_screen *screen, int x, int y, struct cell cell)
{
    const bool is_opening = cell.glyph == GLYPH_OPENING;
    const wchar_t text[] = {is_opening ? L' ' : (wchar_t)glyph_to_write(cell.glyph), L'\0'};
    const attr_t attributes = (cell.style.bold ? A_BOLD : 0) |
                              (cell.style.reverse ? A_REVERSE : 0) |
                              (is_opening ? opening_attribute : 0);
    cchar_t character;
    setcchar(&character, text, attributes, pair_of(screen, cell.style), NULL);
    mvadd_wch(y, x, &character);
}

static struct cell cell_to_show(const struct grid *grid, struct opening opening, int x, int y)
{
    const struct cell cell = x < grid->width && y < grid->height ? *grid_cell(grid, x, y)
                                                                 : (struct cell){' ', plain_style};
    if (rect_contains(opening.area, x, y) && (cell.glyph == ' ' || !opening.keep_glyphs))
        return (struct cell){GLYPH_OPENING, plain_style};
    return cell;
}

static void put_cells(struct text_screen *screen, const struct grid *grid, struct opening opening,
                      bool all)
{
    for (int y = 0; y < screen->shown.height; y++) {
        for (int x = 0; x < screen->shown.width; x++) {
            const struct cell cell = cell_to_show(grid, opening, x, y);
            struct cell *shown = grid_cell(&screen->shown, x, y);
            if ((all || !cell_equal(cell, *shown)) && cell.glyph != GLYPH_COVERED)
                put_cell(screen, x, y, cell);
            *shown = cell;
        }
    }
}

/* Curses scrolls where it sees that a row has moved, which would tear a picture, and among the like
 * rows of a k sheet costs more bytes than it saves. It cannot see that if given one row at a time.
 */
static void refresh_row_by_row(void)
{
    bool changed[MAX_ROWS];
    const int rows = min_int(LINES, MAX_ROWS);
    for (int y = 0; y < rows; y++)
        changed[y] = is_linetouched(stdscr, y);
    untouchwin(stdscr);
    for (int y = 0; y < rows; y++) {
        if (changed[y]) {
            touchline(stdscr, y, 1);
            refresh();
        }
    }
}

enum status text_screen_draw(struct text_screen *screen, const struct grid *grid,
                             struct opening opening, struct buffer *out)
{
    const bool afresh = !screen->shown.cells;
    if (afresh && grid_reset(&screen->shown, COLS, LINES, plain_style) != STATUS_OK)
        return STATUS_NO_MEMORY;
    if (afresh)
        remove_margins(screen);
    clearok(curscr, afresh);
    put_cells(screen, grid, opening, afresh);
    if (screen->out_of_pairs) {
        /* Earlier frames hold them. Curses redraws the cells of a pair that gets new colours. */
        memset(screen->pairs, 0, sizeof screen->pairs);
        screen->pairs_used = 0;
        put_cells(screen, grid, opening, true);
        screen->out_of_pairs = false;
    }
    if (afresh)
        refresh();
    else
        refresh_row_by_row();

    const struct buffer *written = memory_stream_take(screen->output);
    /* Every terminal of 256 colours speaks SGR. */
    if (screen->depth == COLOURS_256)
        sgr_shorten(written, out);
    else
        buffer_append(out, written->bytes, written->length);
    return written->failed || out->failed ? STATUS_NO_MEMORY : STATUS_OK;
}
