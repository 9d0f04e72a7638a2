#include "io/read/heading.h"

#include "game/prose.h"
#include "io/read/column_comment.h"
#include "io/read/furniture.h"

static void set_headers(struct heading *heading, struct header plain, struct header printed)
{
    heading->dialect.headers[STYLE_PLAIN] = plain;
    heading->dialect.headers[STYLE_PRINTED] = printed;
    heading->candidate.kind = HEADER_NONE;
    heading->has_rows = false;
}

static struct line as_printed(struct heading *heading, struct line line)
{
    line.text = furniture_strip(furniture_unmark(line.text, &heading->unmarked));
    return line;
}

/* Plain lines */

static void use_plain_header(struct heading *heading, struct line line, struct header plain)
{
    const struct header printed =
        header_read(as_printed(heading, line), heading->dialect.delimiter, STYLE_PRINTED);
    set_headers(heading, plain, printed.kind == plain.kind ? printed : plain);
    if (plain.kind == HEADER_SOUND) {
        outbox_drop_titles(heading->outbox, line.number);
        heading->outbox->has_header = true;
    }
}

/* People head a column of numbers "#". */
static bool heads_column(struct span text, const struct header *header)
{
    text = span_trim(text);
    return header->kind != HEADER_NONE && header->delimiter != ' ' && span_skip(&text, "#") &&
           !span_is_empty(text) && *text.start == header->delimiter;
}

/* A clear column comment may come anywhere, like a header, and ends a table of just three columns.
 * An unclear one counts only at the top: further down, it is a remark on some position. */
void heading_take_comment(struct heading *heading, struct line line)
{
    struct dialect *dialect = &heading->dialect;
    const struct header *plain = &dialect->headers[STYLE_PLAIN];
    const bool at_top = !heading->outbox->is_past_top;
    const struct header header = header_read(line, dialect->delimiter, STYLE_PLAIN);
    if (at_top && plain->kind == HEADER_NONE && heads_column(line.text, &header)) {
        use_plain_header(heading, line, header);
        return;
    }
    const struct sense sense = column_comment_read(line.text);
    if (sense.kind == SENSE_NAMED || (at_top && dialect->comment.kind == SENSE_UNSAID)) {
        dialect->comment = sense;
        dialect->comment_line = line.number;
    }
    if (sense.kind != SENSE_NAMED)
        return;
    if (plain->kind == HEADER_NONE)
        outbox_drop_titles(heading->outbox, line.number);
    if (plain->kind == HEADER_NONE || (!at_top && plain->width == COORDINATE_COUNT))
        set_headers(heading, (struct header){0}, (struct header){0});
}

static bool take_separator(struct heading *heading, struct span text)
{
    span_skip(&text, "\"");
    if (heading->outbox->is_past_top || !span_skip(&text, "sep=") || span_is_empty(text))
        return false;
    const char delimiter = *text.start++;
    span_skip(&text, "\"");
    if (!record_is_blank(text))
        return false;
    heading->dialect.delimiter = delimiter;
    return true;
}

/* GAP's "rec( p := 4, q := 2, r := 2 )" has the names between blanks, but is no header. */
static bool gives_values(struct span text)
{
    struct coordinate coordinate;
    for (text = span_trim(text); !span_is_empty(text);) {
        const bool is_name = coordinates_find(span_take_word(&text), &coordinate);
        struct span rest = text;
        if (is_name && span_is_any(span_take_word(&rest), "= := -> :") &&
            span_starts_with_any(rest, DIGITS))
            return true;
    }
    return false;
}

/* So it is with a whole LaTeX table on one line. */
static bool holds_positions(struct heading *heading, struct span text)
{
    struct numbers numbers;
    struct span rows = furniture_unmark(text, &heading->unmarked);
    span_take_until(&rows, PROSE_ROW_END);
    return (span_has(rows, '&') && span_has_any(rows, DIGITS)) ||
           (gives_values(text) &&
            (list_starts(text) ||
             notation_read_numbers(text, BARE_IJK, &numbers, NULL) == STATUS_OK));
}

bool heading_ends_list(const struct heading *heading, struct line line)
{
    if (span_skip(&line.text, "sep="))
        return true;
    const bool lists_names = span_has(line.text, '"') && span_has_any(line.text, "[]");
    return !lists_names &&
           header_read(line, heading->dialect.delimiter, STYLE_PLAIN).kind == HEADER_SOUND &&
           !gives_values(line.text);
}

/* A sound header may come anywhere, as where tables are joined end to end. */
bool heading_take_plain(struct heading *heading, struct line line)
{
    if (take_separator(heading, line.text))
        return true;
    const struct header header = header_read(line, heading->dialect.delimiter, STYLE_PLAIN);
    if (header.kind == HEADER_SOUND && !holds_positions(heading, line.text))
        use_plain_header(heading, line, header);
    else if (span_starts_with_any(span_trim(line.text), "%"))
        heading_take_comment(heading, line);
    else
        return false;
    return true;
}

/* Printed lines */

static void use_printed_header(struct heading *heading, struct header header)
{
    const struct dialect *dialect = &heading->dialect;
    struct outbox *outbox = heading->outbox;
    const enum header_kind last = dialect->headers[STYLE_PRINTED].kind;
    const bool is_first = (last == HEADER_NONE || last == HEADER_FAULTY) && !outbox->is_past_top;
    /* A comment above it can say what its numbers are. */
    if (is_first && dialect->comment.kind != SENSE_UNSAID &&
        (header.sense.kind == SENSE_UNSAID || header.sense.kind == SENSE_UNKNOWN))
        header.sense = dialect->comment;
    outbox_drop(outbox, header.line);
    if (is_first && header.kind != HEADER_FAULTY && !outbox_held_position(outbox))
        outbox_drop_titles(outbox, header.line);
    set_headers(heading, (struct header){0}, header);
}

static void nominate(struct heading *heading, struct header header)
{
    /* Below the top, words with only blanks between them are a remark. */
    const bool is_weak = header.delimiter == ' ' || header.kind == HEADER_NUMBERED;
    if (header.kind != HEADER_NONE && (!is_weak || outbox_awaits_header(heading->outbox))) {
        heading->candidate = header;
        heading->outbox->is_holding = true;
    }
}

bool heading_take_printed(struct heading *heading, struct line line, struct span printed)
{
    const struct dialect *dialect = &heading->dialect;
    const struct header *current = &dialect->headers[STYLE_PRINTED];
    const struct line names = {.number = line.number, .text = printed};
    struct header header = header_read(names, dialect->delimiter, STYLE_PRINTED);
    const bool is_first = !heading->outbox->is_past_top && current->kind != HEADER_SOUND;
    if (header.kind != HEADER_SOUND && !(header.kind == HEADER_FAULTY && is_first)) {
        const struct header guess = header_guess(names, dialect->delimiter);
        header = header.kind == HEADER_FAULTY && guess.kind == HEADER_UNKNOWN ? header : guess;
        if (!guess.is_sure) {
            nominate(heading, header);
            /* pandas puts the name of an index on a line of its own. */
            span_take_name(&printed);
            return current->is_indented && !heading->has_rows && record_is_blank(printed) &&
                   ascii_is_letter(*names.text.start);
        }
    }
    use_printed_header(heading, header);
    struct record record = {.stopped_by = line.number};
    record.status = header_check(current, dialect->bare, &record.fault);
    if (record.status != STATUS_OK)
        outbox_put(heading->outbox, line.number, line.text, &record);
    return true;
}

/* Rows */

/* pandas and R print an index with no name. Returns whether the header has been given one. */
static bool find_index(struct heading *heading, struct header *header, struct line line,
                       struct span row, bool is_plain_row)
{
    struct header indexed = *header;
    indexed.has_index = true;
    const bool is_sure = header->is_indented || span_starts_with_any(line.text, "\"");
    const bool may_be = (header->kind == HEADER_SOUND || header->kind == HEADER_NUMBERED) &&
                        ascii_is_any(header->delimiter, " \t");
    if (header->has_index || !(is_sure || may_be) || !header_fits(&indexed, row))
        return false;
    if (is_plain_row ? header->delimiter == ' ' : !is_sure)
        outbox_note(heading->outbox, is_plain_row ? DOUBT_INDEX_READ : DOUBT_INDEX_PASSED,
                    line.number);
    header->has_index = !is_plain_row;
    return header->has_index;
}

bool heading_study_row(struct heading *heading, struct line line, bool is_plain_row)
{
    struct header *headers = heading->dialect.headers;
    const bool is_first = headers[STYLE_PRINTED].kind != HEADER_NONE && !heading->has_rows;
    if (!is_first && heading->candidate.kind == HEADER_NONE)
        return false;
    const struct span row = as_printed(heading, line).text;
    if (!span_has_any(row, DIGITS))
        return false;
    struct header candidate = heading->candidate;
    heading->candidate.kind = HEADER_NONE;
    /* Only an index tells the header 0 1 2 from the position. */
    const bool is_numbered = candidate.kind == HEADER_NUMBERED;
    if (candidate.kind != HEADER_NONE && !(is_numbered && is_plain_row) &&
        ((!(is_numbered && candidate.own[0] == 0) && header_fits(&candidate, row)) ||
         find_index(heading, &candidate, line, row, false))) {
        use_printed_header(heading, candidate);
        return true;
    }
    if (!is_first || !find_index(heading, &headers[STYLE_PRINTED], line, row, is_plain_row))
        return false;
    headers[STYLE_PLAIN].kind = HEADER_NONE;
    return true;
}

void heading_see_position(struct heading *heading, struct line line)
{
    heading->has_rows = true;
    if (heading->outbox->is_past_top || heading->dialect.headers[STYLE_PRINTED].kind != HEADER_NONE)
        return;
    const struct header header = header_guess(line, heading->dialect.delimiter);
    if (header.kind == HEADER_NUMBERED) {
        nominate(heading, header);
        heading->outbox->is_past_top = true;
    }
}
