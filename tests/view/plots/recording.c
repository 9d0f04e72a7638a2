#include "view/plots/recording.h"

#include <stdio.h>

#include "gfx/pane.h"
#include "support/test.h"

static struct recording recorded;

static void add_mark(struct box box, struct ink ink)
{
    require(recorded.mark_count < RECORDING_MOST_MARKS, "too many marks");
    recorded.marks[recorded.mark_count++] = (struct recorded_mark){box, ink.rgb};
}

static void record_dot(void *surface, const struct shape *shape)
{
    (void)surface;
    add_mark(box_around(shape->centre, 0, 0), shape->ink);
}

static void record_line(void *surface, const struct point *points, size_t count,
                        struct stroke stroke)
{
    (void)surface;
    struct box box = box_around(points[0], 0, 0);
    for (const struct point *at = points; at < points + count; at++)
        box = (struct box){fmin(box.left, at->x), fmin(box.top, at->y), fmax(box.right, at->x),
                           fmax(box.bottom, at->y)};
    add_mark(box, stroke.ink);
}

static void record_box(void *surface, struct box box, struct stroke stroke)
{
    (void)surface;
    add_mark(box, stroke.ink);
}

static struct point record_text(void *surface, const char *text, struct lettering lettering,
                                const struct point *start)
{
    (void)surface;
    const struct point size = {text_columns(text) * lettering.size / 2, 0.7 * lettering.size};
    if (!start || !*text)
        return size;
    require(recorded.word_count < RECORDING_MOST_WORDS, "too many words");
    struct recorded_words *words = &recorded.words[recorded.word_count++];
    snprintf(words->text, sizeof words->text, "%s", text);
    words->box = box_around((struct point){start->x + size.x / 2, start->y}, size.x, size.y);
    words->size = lettering.size;
    return size;
}

struct drawing recording_begin(double em)
{
    static const struct easel_kind kind = {record_dot, record_line, record_box,
                                           .text = record_text};
    recorded.word_count = recorded.mark_count = 0;
    return (struct drawing){{&kind, NULL}, {COLOURS_256, .light = true}, .em = em};
}

const struct recording *recording(void)
{
    return &recorded;
}

static bool holds(struct box outer, struct box inner)
{
    return box_contains(outer, (struct point){inner.left, inner.top}) &&
           box_contains(outer, (struct point){inner.right, inner.bottom});
}

void recording_require_legible(struct box box, double em, int round)
{
    box = box_grown(box, 1e-3);
    for (size_t at = 0; at < recorded.mark_count; at++)
        require(holds(box, recorded.marks[at].box), "round %d: mark %zu is outside", round, at);
    for (const struct recorded_words *one = recorded.words;
         one < recorded.words + recorded.word_count; one++) {
        require(holds(box, one->box), "round %d: '%s' is outside", round, one->text);
        require(one->size >= SMALL_TEXT * em, "round %d: '%s' is too small", round, one->text);
        for (const struct recorded_words *other = recorded.words; other < one; other++)
            require(!boxes_meet(one->box, other->box), "round %d: '%s' meets '%s'", round,
                    one->text, other->text);
    }
}
