#include "io/read/preamble.h"

#include "game/prose.h"
#include "io/read/column_comment.h"
#include "io/read/furniture.h"

static void set_headers(struct preamble *preamble, struct header plain, struct header printed)
{
    preamble->dialect.headers[STYLE_PLAIN] = plain;
    preamble->dialect.headers[STYLE_PRINTED] = printed;
    preamble->candidate.kind = HEADER_NONE;
    preamble->has_rows = false;
    const struct header *header = dialect_header(&preamble->dialect);
    if (header->kind == HEADER_SOUND)
        outbox_note(preamble->outbox, fields_doubt(&header->fields), header->line);
}

static struct line as_printed(struct preamble *preamble, struct line line)
{
    line.text = furniture_strip(furniture_unmark(line.text, &preamble->unmarked));
    return line;
}

/* Plain lines */

static void use_plain_header(struct preamble *preamble, struct line line, struct header plain)
{
    const struct header printed =
        header_read(as_printed(preamble, line), preamble->dialect.delimiter, STYLE_PRINTED);
    set_headers(preamble, plain, printed.kind == plain.kind ? printed : plain);
    if (plain.kind == HEADER_SOUND) {
        outbox_drop_titles(preamble->outbox, line.number);
        preamble->outbox->has_header = true;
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
void preamble_take_comment(struct preamble *preamble, struct line line)
{
    struct dialect *dialect = &preamble->dialect;
    const struct header *plain = &dialect->headers[STYLE_PLAIN];
    const bool at_top = !preamble->outbox->is_past_top;
    const struct header header = header_read(line, dialect->delimiter, STYLE_PLAIN);
    if (at_top && plain->kind == HEADER_NONE && heads_column(line.text, &header)) {
        use_plain_header(preamble, line, header);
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
        outbox_drop_titles(preamble->outbox, line.number);
    if (plain->kind == HEADER_NONE || (!at_top && plain->width == COORDINATE_COUNT))
        set_headers(preamble, (struct header){0}, (struct header){0});
}

static bool take_separator(struct preamble *preamble, struct span text)
{
    span_skip(&text, "\"");
    if (preamble->outbox->is_past_top || !span_skip(&text, "sep=") || span_is_empty(text))
        return false;
    const char delimiter = *text.start++;
    span_skip(&text, "\"");
    if (!record_is_blank(text))
        return false;
    preamble->dialect.delimiter = delimiter;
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
static bool holds_positions(struct preamble *preamble, struct span text)
{
    struct numbers numbers;
    struct span rows = furniture_unmark(text, &preamble->unmarked);
    span_take_until(&rows, PROSE_ROW_END);
    return (span_has(rows, '&') && span_has_any(rows, DIGITS)) ||
           (gives_values(text) &&
            (list_starts(text) ||
             notation_read_numbers(text, BARE_IJK, &numbers, NULL) == STATUS_OK));
}

bool preamble_ends_list(const struct preamble *preamble, struct line line)
{
    if (span_skip(&line.text, "sep="))
        return true;
    const bool lists_names = span_has(line.text, '"') && span_has_any(line.text, "[]");
    return !lists_names &&
           header_read(line, preamble->dialect.delimiter, STYLE_PLAIN).kind == HEADER_SOUND &&
           !gives_values(line.text);
}

/* A sound header may come anywhere, as where tables are joined end to end. */
bool preamble_take_plain(struct preamble *preamble, struct line line)
{
    if (take_separator(preamble, line.text))
        return true;
    const struct header header = header_read(line, preamble->dialect.delimiter, STYLE_PLAIN);
    if (header.kind == HEADER_SOUND && !holds_positions(preamble, line.text))
        use_plain_header(preamble, line, header);
    else if (span_starts_with_any(span_trim(line.text), "%"))
        preamble_take_comment(preamble, line);
    else
        return false;
    return true;
}

/* Printed lines */

static void use_printed_header(struct preamble *preamble, struct header header)
{
    const struct dialect *dialect = &preamble->dialect;
    struct outbox *outbox = preamble->outbox;
    const enum header_kind last = dialect->headers[STYLE_PRINTED].kind;
    const bool is_first = (last == HEADER_NONE || last == HEADER_FAULTY) && !outbox->is_past_top;
    /* A comment above it can say what its numbers are. */
    if (is_first && dialect->comment.kind != SENSE_UNSAID &&
        (header.sense.kind == SENSE_UNSAID || header.sense.kind == SENSE_UNKNOWN))
        header.sense = dialect->comment;
    outbox_drop(outbox, header.line);
    if (is_first && header.kind != HEADER_FAULTY && !outbox_held_position(outbox))
        outbox_drop_titles(outbox, header.line);
    /* Our own tables of rows are long, and need nothing taken off. */
    struct header plain = {0};
    if (header.kind == HEADER_LENGTHS && !header.has_index &&
        ascii_is_any(header.delimiter, "\t,")) {
        plain = header;
        plain.style = STYLE_PLAIN;
    }
    set_headers(preamble, plain, header);
}

static void nominate(struct preamble *preamble, struct header header)
{
    /* Below the top, words with only blanks between them are a remark. */
    const bool is_weak = header.delimiter == ' ' || header.kind == HEADER_NUMBERED;
    if (header.kind != HEADER_NONE && (!is_weak || outbox_awaits_header(preamble->outbox))) {
        preamble->candidate = header;
        preamble->outbox->is_holding = true;
    }
}

bool preamble_take_printed(struct preamble *preamble, struct line line, struct span printed)
{
    const struct dialect *dialect = &preamble->dialect;
    const struct header *current = &dialect->headers[STYLE_PRINTED];
    const struct line names = {.number = line.number, .text = printed};
    struct header header = header_read(names, dialect->delimiter, STYLE_PRINTED);
    const bool is_first = !preamble->outbox->is_past_top && current->kind != HEADER_SOUND;
    if (header.kind != HEADER_SOUND && !(header.kind == HEADER_FAULTY && is_first)) {
        const struct header guess = header_guess(names, dialect->delimiter);
        header = header.kind == HEADER_FAULTY && guess.kind == HEADER_UNKNOWN ? header : guess;
        if (!guess.is_sure) {
            nominate(preamble, header);
            /* pandas puts the name of an index on a line of its own. */
            span_take_name(&printed);
            return current->is_indented && !preamble->has_rows && record_is_blank(printed) &&
                   ascii_is_letter(*names.text.start);
        }
    }
    use_printed_header(preamble, header);
    struct record record = {.stopped_by = line.number};
    record.status = header_check(current, dialect->bare, &record.fault);
    if (record.status != STATUS_OK)
        outbox_put(preamble->outbox, line.number, line.text, &record);
    return true;
}

/* Rows */

/* pandas and R print an index with no name. Returns whether the header has been given one. */
static bool find_index(struct preamble *preamble, struct header *header, struct line line,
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
        outbox_note(preamble->outbox, is_plain_row ? DOUBT_INDEX_READ : DOUBT_INDEX_PASSED,
                    line.number);
    header->has_index = !is_plain_row;
    return header->has_index;
}

bool preamble_study_row(struct preamble *preamble, struct line line, bool is_plain_row)
{
    struct header *headers = preamble->dialect.headers;
    const bool is_first = headers[STYLE_PRINTED].kind != HEADER_NONE && !preamble->has_rows;
    if (!is_first && preamble->candidate.kind == HEADER_NONE)
        return false;
    const struct span row = as_printed(preamble, line).text;
    if (!span_has_any(row, DIGITS))
        return false;
    struct header candidate = preamble->candidate;
    preamble->candidate.kind = HEADER_NONE;
    /* Only an index tells the header 0 1 2 from the position. */
    const bool is_numbered = candidate.kind == HEADER_NUMBERED;
    if (candidate.kind != HEADER_NONE && !(is_numbered && is_plain_row) &&
        ((!(is_numbered && candidate.own[0] == 0) && header_fits(&candidate, row)) ||
         find_index(preamble, &candidate, line, row, false))) {
        use_printed_header(preamble, candidate);
        return true;
    }
    if (!is_first || !find_index(preamble, &headers[STYLE_PRINTED], line, row, is_plain_row))
        return false;
    headers[STYLE_PLAIN].kind = HEADER_NONE;
    return true;
}

void preamble_see_position(struct preamble *preamble, struct line line)
{
    preamble->has_rows = true;
    if (preamble->outbox->is_past_top ||
        preamble->dialect.headers[STYLE_PRINTED].kind != HEADER_NONE)
        return;
    const struct header header = header_guess(line, preamble->dialect.delimiter);
    if (header.kind == HEADER_NUMBERED) {
        nominate(preamble, header);
        preamble->outbox->is_past_top = true;
    }
}
