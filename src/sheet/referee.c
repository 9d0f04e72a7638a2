#include "sheet/referee.h"

#include <math.h>

#include "base/integer.h"
#include "solver/rows/box_size.h"

/* Lengths to this level take a fifth of a second. */
enum { CHEAP_LENGTH_LEVEL = 2000 };

/* A box of this many positions takes a tenth of a second. */
static const double CHEAP_BOX = 4e8;

static struct question question_of_lengths(enum scope scope, const struct bar *bar)
{
    return (struct question){.quantity = QUANTITY_LENGTH, .scope = scope, .bar = *bar};
}

struct referee referee_of(const struct knowledge *knowledge, const struct situation *start,
                          const struct agenda *others)
{
    const int64_t side = max_i64(start->bar.length[0], bar_height(&start->bar));
    struct referee referee = {knowledge, question_of_bar(&start->game, SCOPE_PLAY, &start->bar),
                              start->game.declared ? 0 : min_i64(side, CHEAP_LENGTH_LEVEL)};
    const double spare = (double)knowledge_budget(knowledge)->limit / 2;
    for (; referee.length_level > 0; referee.length_level /= 2) {
        struct agenda agenda = *others;
        referee_need(&referee, &agenda);
        if (knowledge_admit(knowledge, &agenda, spare, "the rest", NULL) == STATUS_OK)
            break;
    }
    return referee;
}

void referee_need(const struct referee *referee, struct agenda *agenda)
{
    agenda_need(agenda, referee->outcomes);
    const struct bar whole = bar_full(3, referee->length_level);
    if (referee->length_level > 0)
        agenda_need(agenda, question_of_lengths(SCOPE_PLAY, &whole));
}

struct verdict referee_judge(const struct referee *referee, const struct situation *situation)
{
    const struct question question =
        question_of_bar(&situation->game, SCOPE_POSITION, &situation->bar);
    return knowledge_judge(referee->knowledge, &question);
}

int64_t referee_length(const struct referee *referee, const struct situation *situation)
{
    const struct bar *own = &situation->bar;
    const struct bar bar = own->length[3] > 0 && own->length[0] <= 3 ? bar_turned(own) : *own;
    if (!game_is_plain(&situation->game) || bar.length[3] > 0 || bar.length[0] == 0 ||
        bar.length[0] > referee->length_level)
        return VALUE_NONE;
    const struct question question = question_of_lengths(SCOPE_POSITION, &bar);
    return knowledge_value(referee->knowledge, &question);
}

bool referee_is_worth_a_sheet(const struct referee *referee, const struct subject *subject)
{
    const struct question sheet = question_of_subject(subject);
    return question_has_three_rows(&sheet) ||
           box_positions(&sheet.bar) <= fmax(CHEAP_BOX, 2 * box_positions(&referee->outcomes.bar));
}
