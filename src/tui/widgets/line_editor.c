#include "tui/widgets/line_editor.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static size_t before(const struct edited_line *line, size_t at)
{
    while (at > 0 && utf8_is_continuation(line->text[--at]))
        continue;
    return at;
}

static size_t after(const struct edited_line *line, size_t at)
{
    while (line->text[at] && utf8_is_continuation(line->text[++at]))
        continue;
    return at;
}

static size_t word_start(const struct edited_line *line)
{
    size_t at = line->cursor;
    while (at > 0 && line->text[at - 1] == ' ')
        at--;
    while (at > 0 && line->text[at - 1] != ' ')
        at--;
    return at;
}

static void erase(struct edited_line *line, size_t from, size_t to)
{
    memmove(line->text + from, line->text + to, strlen(line->text + to) + 1);
    line->cursor = from;
}

void line_edit(struct edited_line *line, enum line_edit edit)
{
    const size_t cursor = line->cursor;
    switch (edit) {
    case EDIT_LEFT:
        line->cursor = before(line, cursor);
        break;
    case EDIT_RIGHT:
        line->cursor = after(line, cursor);
        break;
    case EDIT_START:
        line->cursor = 0;
        break;
    case EDIT_END:
        line->cursor = strlen(line->text);
        break;
    case EDIT_ERASE_BEFORE:
        erase(line, before(line, cursor), cursor);
        break;
    case EDIT_ERASE_AFTER:
        erase(line, cursor, after(line, cursor));
        break;
    case EDIT_ERASE_WORD:
        erase(line, word_start(line), cursor);
        break;
    case EDIT_ERASE_TO_START:
        erase(line, 0, cursor);
        break;
    case EDIT_ERASE_TO_END:
        erase(line, cursor, strlen(line->text));
        break;
    }
}

enum status line_insert(struct edited_line *line, const char *text, struct cause *cause)
{
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == '\n' || text[length - 1] == '\r'))
        length--;
    for (size_t at = 0; at < length;) {
        uint32_t character;
        at += utf8_decode(text + at, length - at, &character);
        if (character != '\t' && !text_is_printable(character))
            return failure(cause, STATUS_INVALID, "only one line of plain text fits here");
    }
    if (strlen(line->text) + length >= LINE_CAPACITY)
        return failure(cause, STATUS_LIMIT, "only %d bytes fit here", LINE_CAPACITY - 1);

    char *gap = line->text + line->cursor;
    memmove(gap + length, gap, strlen(gap) + 1);
    for (size_t at = 0; at < length; at++)
        gap[at] = (char)(text[at] == '\t' ? ' ' : text[at]);
    line->cursor += length;
    return STATUS_OK;
}

void line_draw(const struct edited_line *line, struct pane pane, struct style style)
{
    char head[LINE_CAPACITY];
    snprintf(head, sizeof head, "%.*s", (int)line->cursor, line->text);
    const int cursor_column = text_columns(head);
    const int scroll = max_int(0, cursor_column - (pane.area.width - 2));
    pane_text(pane, -scroll, 0, style, line->text);
    struct cell *cursor = pane_cell(pane, cursor_column - scroll, 0);
    if (cursor)
        cursor->style.reverse = !cursor->style.reverse;
}
