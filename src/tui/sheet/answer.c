#include "tui/sheet/answer.h"

static void sort_by_type(struct verdict *verdict, const struct bar *bar)
{
    for (size_t next = 1; next < verdict->bite_count; next++) {
        const struct square bite = verdict->bites[next];
        size_t place = next;
        for (;
             place > 0 && bar_move_type(bar, verdict->bites[place - 1]) > bar_move_type(bar, bite);
             place--)
            verdict->bites[place] = verdict->bites[place - 1];
        verdict->bites[place] = bite;
    }
}

void answer_read(struct answer *answer, struct sheet *sheet, struct dot dot)
{
    const struct subject *subject = sheet_subject(sheet);
    const struct facts facts = sheet_facts_at(sheet, dot);
    const struct position at = slice_position(subject->slice, dot);
    *answer = (struct answer){
        .at = at,
        .bar = subject_bar(subject, dot),
        .is_declared = game_declaration_at(&subject->game, at) != NULL,
        .is_changed = facts.is_changed,
        .is_unknown = facts.is_unknown,
    };
    if (!facts.is_unknown)
        answer->verdict = sheet_verdict(sheet, dot);
    sort_by_type(&answer->verdict, &answer->bar);
}

struct bar answer_bar_after(const struct answer *answer, size_t move)
{
    const struct square bite = answer->verdict.bites[move];
    return square_is_pass(bite) ? answer->bar : bar_after_bite(&answer->bar, bite);
}

int64_t answer_number(const struct knowledge *knowledge, const struct game *game,
                      enum quantity quantity, const struct bar *bar)
{
    struct question question = question_of_bar(game, SCOPE_POSITION, bar);
    question.quantity = quantity;
    return knowledge_value(knowledge, &question);
}
