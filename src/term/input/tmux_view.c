#include "term/input/tmux_view.h"

#include "base/integer.h"
#include "base/number.h"
#include "base/text.h"

static struct span take_field(struct span *line)
{
    return span_take_until(line, ' ');
}

/* 0 if it is none. */
static uint64_t take_number(struct span *line, char separator)
{
    int64_t number;
    const enum status status = number_parse_span(span_take_until(line, separator), &number, NULL);
    return status == STATUS_OK ? (uint64_t)number : 0;
}

static bool same(struct span a, struct span b)
{
    return span_length(a) == span_length(b) && memcmp(a.start, b.start, span_length(a)) == 0;
}

/* No query tells of placeholders, and the answer to any would be typed into whichever pane is
 * active. So the proof is the name that the terminal gave to tmux. */
static bool has_placeholders(struct span name)
{
    enum { FIRST_KITTY_MINOR = 28 };
    if (!span_skip(&name, "kitty("))
        return span_skip(&name, "ghostty ");
    const uint64_t major = take_number(&name, '.'), minor = take_number(&name, '.');
    return major > 0 || minor >= FIRST_KITTY_MINOR;
}

static void add_viewer(struct tmux_view *view, struct span line)
{
    const uint64_t process = take_number(&line, ' '), written = take_number(&line, ' ');
    const bool gets_them_whole = take_number(&line, ' ');
    int numbers[4];
    for (size_t at = 0; at < COUNT_OF(numbers); at++)
        numbers[at] = (int)min_i64((int64_t)take_number(&line, ' '), INT16_MAX);
    const struct tty_size size = {numbers[0], numbers[1], numbers[0] * numbers[2],
                                  numbers[1] * numbers[3]};
    if (view->state != TMUX_SHOWN)
        *view = (struct tmux_view){TMUX_SHOWN, .all_have_placeholders = true, .size = size};
    else if (view->size.width != view->size.columns * numbers[2] ||
             view->size.height != view->size.rows * numbers[3])
        view->size.width = view->size.height = 0;
    view->viewers = view->viewers << 32 ^ view->viewers >> 29 ^ process;
    view->viewer_count++;
    view->written += written;
    if (view->all_have_placeholders)
        text_escape(view->name, sizeof view->name, line.start, span_length(line));
    view->all_have_placeholders &= gets_them_whole && has_placeholders(line);
}

struct tmux_view tmux_view_read(const char *output, const char *device)
{
    struct span lines = span_of(output), pane = span_take_until(&lines, '\n');
    if (!same(take_field(&pane), span_of(device)))
        return (struct tmux_view){.state = TMUX_OUT_OF_REACH};
    const struct span session = take_field(&pane), window = take_field(&pane);
    /* Before 3.3 tmux has no such option, and lets all through. */
    const struct span passthrough = take_field(&pane);
    if (span_is(passthrough, "0") || span_is(passthrough, "off"))
        return (struct tmux_view){.state = TMUX_NO_PASSTHROUGH};
    const bool is_covered = take_number(&pane, ' ') || !take_number(&pane, ' ');

    struct tmux_view view = {.state = TMUX_DETACHED};
    while (!span_is_empty(lines)) {
        struct span line = span_take_until(&lines, '\n');
        const bool in_session = same(take_field(&line), session);
        if (same(take_field(&line), window) && !is_covered)
            add_viewer(&view, line);
        else if (in_session && view.state == TMUX_DETACHED)
            view.state = TMUX_HIDDEN;
    }
    return view;
}
