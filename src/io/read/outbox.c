#include "io/read/outbox.h"

enum { MAX_HELD = 200 };

struct held {
    int64_t line;
    struct excerpt text;
    struct record record;
};

/* NULL past the last. */
static const struct held *held_at(const struct outbox *outbox, size_t at)
{
    const struct held *all = (const void *)outbox->held.bytes;
    return at < outbox->held.length / sizeof *all ? &all[at] : NULL;
}

bool outbox_awaits_header(const struct outbox *outbox)
{
    return !outbox->is_past_top && !outbox->has_header && !outbox->options.interactive;
}

/* Numbers and signs, such as "5,,2", "3x0" or "rows:3,5,1", were meant for a position. */
static bool could_be_title(struct span text)
{
    text = span_trim(text);
    if (span_skip(&text, "rows:") || span_skip(&text, "{"))
        return false;
    bool has_digit = false;
    int letters_in_a_row = 0;
    while (!span_is_empty(text) && letters_in_a_row < 2) {
        const int byte = span_skip(&text, "×") ? '*' : (unsigned char)*text.start++;
        letters_in_a_row = ascii_is_letter((char)byte) || byte >= 0x80 ? letters_in_a_row + 1 : 0;
        has_digit |= ascii_is_digit((char)byte);
    }
    return letters_in_a_row == 2 || !has_digit;
}

void outbox_start_line(struct outbox *outbox, struct span text)
{
    outbox->is_holding = outbox_awaits_header(outbox) && could_be_title(text);
}

/* As where NumPy, pandas or an author shortens a long list. */
static bool is_ellipsis(struct span text)
{
    span_take_any(&text, " \t|&");
    const bool has_dots = span_length(span_take_any(&text, ".")) > 1 || span_skip(&text, "…");
    return has_dots && !span_has_any(text, DIGITS);
}

static void visit(struct outbox *outbox, int64_t line, struct span text,
                  const struct record *record)
{
    if (record->stopped_by && record->stopped_by == outbox->stopped_by)
        return;
    outbox->stopped_by = record->stopped_by ? record->stopped_by : outbox->stopped_by;
    outbox->entry_count++;
    outbox->is_past_top |= record->status == STATUS_OK;
    if (record->numbers.count > 0 && !record->stopped_by)
        evidence_add(&outbox->evidence, line, &record->numbers);
    if (record->doubt != DOUBT_NONE)
        outbox_note(outbox, record->doubt, line);
    struct entry entry = {.line = line, .text = text};
    if (record->status == STATUS_OK)
        entry.reading = &record->reading;
    else
        entry.fault = is_ellipsis(text) ? "positions are left out here; list or print them all"
                                        : record->fault.text;
    outbox->options.visit(outbox->options.context, &entry);
}

void outbox_release(struct outbox *outbox)
{
    const struct held *held;
    for (size_t at = 0; (held = held_at(outbox, at)); at++)
        visit(outbox, held->line, span_of(held->text.text), &held->record);
    outbox->held.length = 0;
}

void outbox_put(struct outbox *outbox, int64_t line, struct span text, const struct record *record)
{
    if (outbox->is_holding && !held_at(outbox, MAX_HELD - 1)) {
        const struct held held = {line, span_excerpt(text), *record};
        buffer_append(&outbox->held, &held, sizeof held);
        return;
    }
    outbox->is_holding = false;
    outbox_release(outbox);
    visit(outbox, line, text, record);
}

void outbox_note(struct outbox *outbox, enum doubt doubt, int64_t line)
{
    if (doubt != DOUBT_NONE && !(outbox->noted >> doubt & 1))
        outbox->options.note(outbox->options.context, doubt, line);
    outbox->noted |= 1U << doubt;
}

int64_t outbox_held_position(const struct outbox *outbox)
{
    const struct held *held;
    for (size_t at = 0; (held = held_at(outbox, at)); at++)
        if (held->record.status == STATUS_OK)
            return held->line;
    return 0;
}

void outbox_drop(struct outbox *outbox, int64_t line)
{
    size_t kept = 0;
    for (const struct held *held; (held = held_at(outbox, kept)) && held->line < line;)
        kept++;
    outbox->held.length = kept * sizeof(struct held);
}

void outbox_drop_titles(struct outbox *outbox, int64_t line)
{
    if (!outbox_awaits_header(outbox))
        return;
    if (outbox_held_position(outbox))
        outbox_note(outbox, DOUBT_TITLE, outbox_held_position(outbox));
    outbox_drop(outbox, 0);
    outbox->titles_end = line;
}

void outbox_close(struct outbox *outbox)
{
    outbox_release(outbox);
    const enum doubt doubt = outbox->entry_count ? evidence_doubt(&outbox->evidence) : DOUBT_EMPTY;
    outbox_note(outbox, doubt, doubt == DOUBT_COUNT ? outbox->evidence.first_line : 0);
}
