#include "tui/widgets/markup.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { MAX_MARKUP_BYTES = 512 };

const struct button *buttons_find(const struct buttons *buttons, int x, int y)
{
    for (size_t at = buttons->count; at-- > 0;)
        if (rect_contains(buttons->list[at].area, x, y))
            return &buttons->list[at];
    return NULL;
}

struct canvas canvas_within(struct canvas canvas, struct rect area)
{
    canvas.pane = pane_within(canvas.pane, area);
    return canvas;
}

/* Steps through text a character at a time. */
struct scanner {
    const char *next;
    enum text_kind kind;
    char span; /* the letter of the span that it is in, or 0 */
    char character[UTF8_MAX_BYTES + 1];
};

static bool scan(struct scanner *scanner)
{
    for (const char *next = scanner->next; scanner->kind == TEXT_MARKUP; scanner->next = next) {
        if (next[0] == '{' && next[1] && next[2] == ':') {
            scanner->span = next[1];
            next += 3;
        } else if (next[0] == '}' && scanner->span) {
            scanner->span = 0;
            next++;
        } else {
            break;
        }
    }
    if (!*scanner->next)
        return false;
    uint32_t code;
    const size_t size = utf8_decode(scanner->next, strnlen(scanner->next, UTF8_MAX_BYTES), &code);
    memcpy(scanner->character, scanner->next, size);
    scanner->character[size] = '\0';
    scanner->next += size;
    return true;
}

static struct style style_of_span(const struct theme *theme, char span, enum role outside)
{
    static const struct {
        char letter, patch_letter;
        enum role role;
        bool bold;
    } spans[] = {
        {'a', 'A', ROLE_ACCENT, true}, {'v', 'V', ROLE_VALUE, true},
        {'t', 'T', ROLE_TEXT, false},  {'l', 'L', ROLE_LABEL, false},
        {'f', 'F', ROLE_FRAME, false}, {'c', 'C', ROLE_CHOCOLATE, true},
        {'x', 'X', ROLE_POISON, true}, {'h', 'H', ROLE_HEXAGON, true},
        {'d', 'D', ROLE_DONUT, true},  {'b', 'B', ROLE_BLUE, true},
    };
    for (size_t at = 0; at < COUNT_OF(spans); at++) {
        if (span == spans[at].patch_letter)
            return theme_embolden(theme, theme_patch(theme, spans[at].role));
        if (span == spans[at].letter)
            return (spans[at].bold ? theme_strong : theme_style)(theme, spans[at].role);
    }
    return theme_style(theme, outside);
}

/* Writes from the scanner's place up to `end`, or to the end of the text if that is NULL. */
static int write_scanned(struct canvas canvas, int x, int y, enum role role, struct scanner scanner,
                         const char *end)
{
    while (scanner.next != end && scan(&scanner))
        x = pane_text(canvas.pane, x, y, style_of_span(canvas.theme, scanner.span, role),
                      scanner.character);
    return x;
}

PRINTF_LIKE(4, 0)
static int write_formatted(struct canvas canvas, int x, int y, const char *format,
                           va_list arguments)
{
    char markup[MAX_MARKUP_BYTES];
    vsnprintf(markup, sizeof markup, format, arguments);
    return write_scanned(canvas, x, y, ROLE_TEXT,
                         (struct scanner){.next = markup, .kind = TEXT_MARKUP}, NULL);
}

int canvas_write(struct canvas canvas, int x, int y, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    x = write_formatted(canvas, x, y, format, arguments);
    va_end(arguments);
    return x;
}

int canvas_button(struct canvas canvas, int x, int y, enum action action, int argument,
                  const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int end = write_formatted(canvas, x, y, format, arguments);
    va_end(arguments);

    struct buttons *buttons = canvas.buttons;
    const struct rect area = pane_within(canvas.pane, (struct rect){x, y, end - x, 1}).clip;
    if (buttons->count < MAX_BUTTONS)
        buttons->list[buttons->count++] = (struct button){area, action, argument};
    return end;
}

int markup_columns(const char *markup)
{
    struct scanner scanner = {.next = markup, .kind = TEXT_MARKUP};
    int columns = 0;
    while (scan(&scanner))
        columns += text_columns(scanner.character);
    return columns;
}

void canvas_center(struct canvas canvas, int y, const char *markup)
{
    canvas_write(canvas, max_int(0, (canvas.pane.area.width - markup_columns(markup)) / 2), y, "%s",
                 markup);
}

void phrase_add(struct phrase *phrase, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->wordings[phrase->count++], WORDING_BYTES, format, arguments);
    va_end(arguments);
}

void canvas_write_fitting(struct canvas canvas, int x, int y, const struct phrase *phrase)
{
    size_t at = 0;
    while (at + 1 < phrase->count &&
           x + markup_columns(phrase->wordings[at]) > canvas.pane.area.width)
        at++;
    if (canvas_write(canvas, x, y, "%s", phrase->wordings[at]) > canvas.pane.area.width)
        canvas_write(canvas, canvas.pane.area.width - 1, y, "{l:…}");
}

/* Moves the scanner to the start of the next line, and returns where this one ends. */
static const char *break_line(struct scanner *scanner, int width)
{
    struct scanner after_space = {0};
    const char *space = NULL;
    for (int columns = 0;;) {
        const struct scanner before = *scanner;
        if (!scan(scanner) || scanner->character[0] == '\n')
            return before.next;
        if (scanner->character[0] == ' ') {
            space = before.next;
            after_space = *scanner;
        }
        const bool first = columns == 0;
        columns += text_columns(scanner->character);
        if (columns > width && !first) {
            *scanner = space ? after_space : before;
            return space ? space : before.next;
        }
    }
}

int canvas_wrap(struct canvas canvas, int y, enum text_kind kind, enum role role, const char *text)
{
    for (struct scanner scanner = {.next = text, .kind = kind}; *scanner.next; y++) {
        const struct scanner line = scanner;
        write_scanned(canvas, 0, y, role, line, break_line(&scanner, canvas.pane.area.width));
    }
    return y;
}

int wrapped_rows(int width, enum text_kind kind, const char *text)
{
    int rows = 0;
    for (struct scanner scanner = {.next = text, .kind = kind}; *scanner.next; rows++)
        break_line(&scanner, width);
    return rows;
}

struct canvas canvas_box(struct canvas canvas, struct rect area, const char *title)
{
    pane_fill(canvas.pane, area, ' ', theme_style(canvas.theme, ROLE_TEXT));
    pane_frame(canvas.pane, area, theme_style(canvas.theme, ROLE_LABEL));
    if (title)
        canvas_write(canvas_within(canvas, (struct rect){area.x + 2, area.y, area.width - 3, 1}), 0,
                     0, " {v:%s} ", title);
    return canvas_within(
        canvas, (struct rect){area.x + 2, area.y + 1, area.width - BOX_MARGINS, area.height - 2});
}

int canvas_box_button(struct canvas box, int x, enum action action, const char *label)
{
    const struct rect inside = box.pane.area;
    box.pane = pane_within(pane_of(box.pane.grid),
                           (struct rect){inside.x, inside.y + inside.height, inside.width, 1});
    const struct binding *binding = binding_of(action);
    x = canvas_button(box, canvas_write(box, x, 0, " "), 0, action, binding->argument, "{a:%s} %s",
                      span_excerpt(binding_key(binding, 0)).text, label);
    return canvas_write(box, x, 0, " ");
}
