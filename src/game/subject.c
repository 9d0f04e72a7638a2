#include "game/subject.h"

#include "base/integer.h"

struct bar subject_bar(const struct subject *subject, struct dot dot)
{
    struct position at = slice_position(subject->slice, dot);
    at.k += subject_fourth_row(subject);
    struct bar bar = bar_of_position(at);
    for (int row = 0; row < bar_height(&subject->below); row++)
        bar.length[bar.rows++] = subject->below.length[row];
    return bar;
}

/* What the slice sees of a bar. */
static struct position position_over_fourth_row(const struct bar *bar)
{
    struct position at = position_of_bar(bar);
    at.k -= bar->length[3];
    return at;
}

bool subject_dot(const struct subject *subject, const struct bar *bar, struct dot *dot)
{
    const struct subject through = subject_through(subject, bar);
    if (!subject_equal(subject, &through))
        return false;
    *dot = slice_dot(subject->slice, position_over_fourth_row(bar));
    return true;
}

struct subject subject_through(const struct subject *like, const struct bar *bar)
{
    struct subject subject = {.game = like->game, .quantity = like->quantity};
    for (int row = 3; row < bar_height(bar); row++)
        subject.below.length[subject.below.rows++] = bar->length[row];
    subject.slice = slice_through(subject.below.rows > 0 ? SLICE_LEVEL : like->slice.kind,
                                  position_over_fourth_row(bar));
    return subject;
}

bool subject_common_bite(const struct subject *subject, const struct verdict *top,
                         struct square *bite)
{
    if (top->bite_count == 0 || top->bites[0].row > 2)
        return false;
    /* Later bites are further left, and so win more. */
    *bite = top->bites[top->bite_count > 1 && top->bites[1].row == 2];
    const double side = (double)subject->slice.index + 1;
    const double won = side - (double)max_i64(bite->column - subject_fourth_row(subject), 0);
    return 2 * won * (won + 1) > side * (side + 1);
}
