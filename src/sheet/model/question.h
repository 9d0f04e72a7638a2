/* What an engine is asked to know. */
#ifndef CHOMP3_SHEET_MODEL_QUESTION_H
#define CHOMP3_SHEET_MODEL_QUESTION_H

#include <stddef.h>

#include "game/bar.h"
#include "game/subject.h"
#include "solver/common/demand.h"

enum scope {
    SCOPE_POSITION, /* the bar alone */
    SCOPE_PLAY,     /* the bar, and all that can be left of it */
    SCOPE_SHEET,    /* the same, and as sheets */
};

struct question {
    struct game game;
    enum quantity quantity;
    enum scope scope;
    struct bar bar; /* for a k sheet, its first two rows are EVERY_LEVEL long */
};

struct question question_of_bar(const struct game *game, enum scope scope, const struct bar *bar);
struct question question_of_position(const struct game *game, struct position at);
struct question question_of_subject(const struct subject *subject);

/* What to wish for while a sheet is shown, so that the next steps find their sheets solved. With
 * rows below, it looks only as far ahead as is cheap, and at least one level. */
struct question question_ahead_of_subject(const struct subject *subject);

/* What becomes of the rows up to k in the plain game. */
struct question question_of_fate(int64_t k);

bool question_equal(const struct question *a, const struct question *b);

static inline bool question_has_three_rows(const struct question *question)
{
    return question->bar.length[3] == 0;
}

/* What its first three rows ask of a sweep. */
static inline struct demand question_demand(const struct question *question)
{
    return (struct demand){question->bar.length[0], question->bar.length[2]};
}

/* The subject of a refusal: "k = 120", "level 9,000 with a pass", "4x3000". */
struct work_name question_name(const struct question *question);

enum { AGENDA_MAX_QUESTIONS = 8 };

/* Questions in order of urgency. The first `needed` come before any other use of memory; the rest
 * are answered only if there is memory to spare. {0} is empty. */
struct agenda {
    size_t count, needed;
    struct question questions[AGENDA_MAX_QUESTIONS];
};

/* Needs come before wishes. */
void agenda_need(struct agenda *agenda, struct question question);
void agenda_wish(struct agenda *agenda, struct question question);

/* All that a sheet needs: the outcomes, and then its own quantity if that is another. */
void agenda_need_sheet(struct agenda *agenda, const struct subject *subject);

bool agenda_equal(const struct agenda *a, const struct agenda *b);

#endif
