#include "io/write/extras.h"

#include <inttypes.h>

#include "game/bar.h"

enum { POSITION_ROWS = 3 };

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

static void put_rows(const struct topic *topic, struct tabular *table)
{
    put_lengths(&topic->at, table);
}

static void put_target_rows(const struct topic *topic, struct tabular *table)
{
    put_lengths(topic->to, table);
}

static void say_rows(const struct topic *topic, struct buffer *out)
{
    const struct bar bar = bar_of_position(topic->at);
    buffer_printf(out, "Its row lengths are p = %" PRId64 ", q = %" PRId64 " and r = %" PRId64 ".",
                  bar.length[0], bar.length[1], bar.length[2]);
}

/* Which tables get a set of columns. */
enum column_place { IN_EVERY_TABLE, BESIDE_POSITION, BESIDE_TARGET };

struct column_set {
    const char *names;
    void (*put)(const struct topic *topic, struct tabular *table);
    enum column_place place;
};

enum { MAX_SETS = 2 };

static const struct {
    const char *name;
    void (*say)(const struct topic *topic, struct buffer *out);
    struct column_set sets[MAX_SETS];
} kinds[EXTRA_COUNT] = {
    [EXTRA_ROWS] = {"rows",
                    say_rows,
                    {{"p q r", put_rows, BESIDE_POSITION},
                     {"to_p to_q to_r", put_target_rows, BESIDE_TARGET}}},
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
        for (int at = 0; at < extras->count; at++)
            if (extras->list[at] == extra)
                return failure(cause, STATUS_INVALID, "%s is given twice", extra_name(extra));
        extras->list[extras->count++] = extra;
    }
    return STATUS_OK;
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

void extras_join(struct extras *extras, const char *columns, struct buffer *all)
{
    extras->has_position = strstr(columns, "i j k") != NULL;
    extras->has_target = strstr(columns, "to_i to_j to_k") != NULL;
    buffer_printf(all, "%s", columns);
    int next = 0;
    for (const struct column_set *set; (set = next_set(extras, &next));)
        buffer_printf(all, " %s", set->names);
}

void extras_put_cells(const struct extras *extras, const struct topic *topic, struct tabular *table)
{
    int next = 0;
    for (const struct column_set *set; (set = next_set(extras, &next));)
        set->put(topic, table);
}

void extras_put_sentences(const struct extras *extras, const struct topic *topic,
                          struct buffer *out)
{
    for (int at = 0; at < extras->count; at++) {
        buffer_printf(out, "  ");
        kinds[extras->list[at]].say(topic, out);
        buffer_printf(out, "\n");
    }
}
