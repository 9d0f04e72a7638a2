#include "io/write/extras.h"

#include <inttypes.h>

#include "game/subject_options.h"

enum { POSITION_ROWS = 3 };

static const struct game plain;

static int64_t value_at(const struct extras *extras, enum quantity quantity, struct position at)
{
    struct question question = question_of_position(&plain, at);
    question.quantity = quantity;
    return knowledge_value(extras->knowledge, &question);
}

/* Cells */

static void put_lengths(const struct position *at, struct tabular *table)
{
    const struct bar bar = at ? bar_of_position(*at) : (struct bar){0};
    for (int row = 0; row < POSITION_ROWS; row++) {
        if (at)
            tabular_integer(table, bar.length[row]);
        else
            tabular_none(table);
    }
}

static void put_rows(const struct extras *extras, const struct topic *topic, struct tabular *table)
{
    (void)extras;
    put_lengths(&topic->at, table);
}

static void put_target_rows(const struct extras *extras, const struct topic *topic,
                            struct tabular *table)
{
    (void)extras;
    put_lengths(topic->to, table);
}

static void put_value(int64_t value, struct tabular *table)
{
    if (value == VALUE_NONE)
        tabular_none(table);
    else
        tabular_integer(table, value);
}

static void put_grundy(const struct extras *extras, const struct topic *topic,
                       struct tabular *table)
{
    put_value(topic->grundy ? *topic->grundy : value_at(extras, QUANTITY_GRUNDY, topic->at), table);
}

static void put_length(const struct extras *extras, const struct topic *topic,
                       struct tabular *table)
{
    put_value(value_at(extras, QUANTITY_LENGTH, topic->at), table);
}

/* Sentences */

static void say_rows(const struct extras *extras, const struct bar *bar, struct buffer *out)
{
    (void)extras;
    if (bar_height(bar) > POSITION_ROWS)
        buffer_printf(out, "Its %d row lengths are %s.", bar_height(bar), notation_rows(bar).text);
    else
        buffer_printf(out,
                      "Its row lengths are p = %" PRId64 ", q = %" PRId64 " and r = %" PRId64 ".",
                      bar->length[0], bar->length[1], bar->length[2]);
}

static void say_grundy(const struct extras *extras, const struct bar *bar, struct buffer *out)
{
    const int64_t value = value_at(extras, QUANTITY_GRUNDY, position_of_bar(bar));
    if (value == VALUE_NONE)
        buffer_printf(out, "It has no Grundy value.");
    else
        buffer_printf(out, "Its Grundy value is %" PRId64 ".", value);
}

static void say_length(const struct extras *extras, const struct bar *bar, struct buffer *out)
{
    const int64_t length = value_at(extras, QUANTITY_LENGTH, position_of_bar(bar));
    if (length == VALUE_NONE)
        buffer_printf(out, "It has no length.");
    else if (length == 0)
        buffer_printf(out, "Its length is 0 moves: only the poison is left.");
    else
        buffer_printf(
            out, "Its length is %" PRId64 " move%s, if the winner hurries and the loser delays.",
            length, length == 1 ? "" : "s");
}

/* Which tables get a set of columns. */
enum column_place { IN_EVERY_TABLE, BESIDE_POSITION, BESIDE_TARGET };

struct column_set {
    const char *names;
    void (*put)(const struct extras *extras, const struct topic *topic, struct tabular *table);
    enum column_place place;
};

enum { MAX_SETS = 2 };

static const struct {
    const char *name;
    enum quantity quantity;
    void (*say)(const struct extras *extras, const struct bar *bar, struct buffer *out);
    struct column_set sets[MAX_SETS];
} kinds[EXTRA_COUNT] = {
    [EXTRA_ROWS] = {"rows",
                    QUANTITY_OUTCOME,
                    say_rows,
                    {{"p q r", put_rows, BESIDE_POSITION},
                     {"to_p to_q to_r", put_target_rows, BESIDE_TARGET}}},
    [EXTRA_GRUNDY] = {"grundy",
                      QUANTITY_GRUNDY,
                      say_grundy,
                      {{"grundy", put_grundy, IN_EVERY_TABLE}}},
    [EXTRA_LENGTH] = {"length",
                      QUANTITY_LENGTH,
                      say_length,
                      {{"length", put_length, IN_EVERY_TABLE}}},
};

const char *extra_name(enum extra extra)
{
    return kinds[extra].name;
}

static enum status refuse_name(struct span name, struct cause *cause)
{
    struct buffer choices = {0};
    for (enum extra extra = 0; extra < EXTRA_COUNT; extra++)
        buffer_printf(&choices, "%s%s", extra ? ", " : "", extra_name(extra));
    if (span_is_empty(name))
        cause_set(cause, "a name is missing; choose from: %s", buffer_text(&choices));
    else
        cause_set(cause, "'%s' is unknown; choose from: %s", span_excerpt(name).text,
                  buffer_text(&choices));
    buffer_free(&choices);
    return STATUS_INVALID;
}

enum status extras_read(const char *text, struct extras *extras, struct cause *cause)
{
    *extras = (struct extras){0};
    struct span rest = span_of(text);
    for (bool more = true; more;) {
        more = span_has(rest, ',');
        const struct span name = span_trim(span_take_until(&rest, ','));
        enum extra extra = 0;
        while (extra < EXTRA_COUNT && !span_is(name, extra_name(extra)))
            extra++;
        if (extra == EXTRA_COUNT)
            return refuse_name(name, cause);
        if (extras_has(extras, extra))
            return failure(cause, STATUS_INVALID, "%s is given twice", extra_name(extra));
        extras->list[extras->count++] = extra;
    }
    return STATUS_OK;
}

bool extras_has(const struct extras *extras, enum extra extra)
{
    for (int at = 0; at < extras->count; at++)
        if (extras->list[at] == extra)
            return true;
    return false;
}

void extras_imply(struct extras *extras, enum quantity quantity)
{
    for (enum extra extra = 0; quantity != QUANTITY_OUTCOME && extra < EXTRA_COUNT; extra++) {
        if (kinds[extra].quantity != quantity || extras_has(extras, extra))
            continue;
        memmove(extras->list + 1, extras->list, (size_t)extras->count++ * sizeof *extras->list);
        extras->list[0] = extra;
    }
}

enum status extras_check_fit(const struct extras *extras, const struct game *game,
                             bool has_more_rows, struct cause *cause)
{
    enum status status = game_check_fit(game, QUANTITY_OUTCOME, has_more_rows, cause);
    for (int at = 0; status == STATUS_OK && at < extras->count; at++)
        status = game_check_fit(game, kinds[extras->list[at]].quantity, has_more_rows, cause);
    return status;
}

void extras_need(const struct extras *extras, const struct question *question,
                 struct agenda *agenda)
{
    for (int at = 0; at < extras->count; at++) {
        struct question same = *question;
        same.quantity = kinds[extras->list[at]].quantity;
        if (same.quantity != QUANTITY_OUTCOME)
            agenda_need(agenda, same);
    }
}

/* The columns that the table gets, a set for each `*next` from 0 on; NULL after the last. */
static const struct column_set *next_set(const struct extras *extras, int *next)
{
    while (*next < extras->count * MAX_SETS) {
        const int at = (*next)++;
        const struct column_set *set = &kinds[extras->list[at / MAX_SETS]].sets[at % MAX_SETS];
        if (set->names && (set->place != BESIDE_POSITION || extras->has_position) &&
            (set->place != BESIDE_TARGET || extras->has_target))
            return set;
    }
    return NULL;
}

enum status extras_join(struct extras *extras, const char *columns, struct buffer *all,
                        struct cause *cause)
{
    extras->has_position = strstr(columns, "i j k") != NULL;
    extras->has_target = strstr(columns, "to_i to_j to_k") != NULL;
    if (extras_has(extras, EXTRA_ROWS) && !extras->has_position && !extras->has_target)
        return failure(
            cause, STATUS_INVALID,
            "--with rows puts row lengths beside i j k, but this table goes by rows already");
    buffer_printf(all, "%s", columns);
    int next = 0;
    for (const struct column_set *set; (set = next_set(extras, &next));)
        buffer_printf(all, " %s", set->names);
    return all->failed ? failure_no_memory(cause) : STATUS_OK;
}

void extras_put_cells(const struct extras *extras, const struct topic *topic, struct tabular *table)
{
    int next = 0;
    for (const struct column_set *set; (set = next_set(extras, &next));)
        set->put(extras, topic, table);
}

void extras_put_sentences(const struct extras *extras, const struct bar *bar, struct buffer *out)
{
    for (int at = 0; at < extras->count; at++) {
        buffer_printf(out, "  ");
        kinds[extras->list[at]].say(extras, bar, out);
        buffer_printf(out, "\n");
    }
}
