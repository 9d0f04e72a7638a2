#include "view/plots/bar_caption.h"

#include <stdio.h>

#include "base/format.h"
#include "view/model/subject_title.h"

struct bitten_bar solved_bar_bitten(const struct solved_bar *solved)
{
    return (struct bitten_bar){solved->bar, solved->verdict.bites, solved->verdict.bite_count,
                               EVERY_BITE};
}

/* "1e18+195,1e18+120,120" */
static struct rows_text brief_list(const int64_t *numbers, int count)
{
    struct rows_text list = {"0"};
    for (int at = 0, used = 0; at < count && (size_t)used < sizeof list.text; at++)
        used += snprintf(list.text + used, sizeof list.text - (size_t)used, "%s%s", at ? "," : "",
                         format_brief(numbers[at]).text);
    return list;
}

static struct rows_text brief_rows(const struct bar *bar)
{
    return brief_list(bar->length, bar_height(bar));
}

static struct rows_text brief_position(struct position at)
{
    return brief_list((int64_t[]){at.i, at.j, at.k}, COORDINATE_COUNT);
}

struct caption caption_title(const struct solved_bar *solved)
{
    const struct bar *bar = &solved->bar;
    const int height = bar_height(bar);
    struct caption title;
    struct position at;
    if (height > 1 && bar->length[0] == bar->length[height - 1])
        snprintf(title.text, sizeof title.text, "The bar %d × %s", height,
                 format_brief(bar->length[0]).text);
    else if (bar_to_position(bar, &at))
        snprintf(title.text, sizeof title.text, "The bar (%.64s), rows %s", brief_position(at).text,
                 brief_rows(bar).text);
    else
        snprintf(title.text, sizeof title.text, "The bar with rows %s", brief_rows(bar).text);
    return title;
}

struct caption caption_outcome(const struct solved_bar *solved)
{
    struct position at;
    const bool is_declared =
        bar_to_position(&solved->bar, &at) && game_declaration_at(&solved->game, at);
    struct caption outcome;
    snprintf(outcome.text, sizeof outcome.text, "%s for the player to move%s%s%s",
             solved->verdict.is_p ? "Lost" : "Won", is_declared ? ", by declaration" : "",
             game_is_plain(&solved->game) ? "" : "; ",
             subject_title(&(struct subject){.game = solved->game}).game);
    return outcome;
}

static struct bar_key key_of_bite(const struct bar *bar, struct square bite)
{
    if (square_is_pass(bite))
        return (struct bar_key){KEY_PASS, bite, {"pass, and leave the bar as it is"}};
    struct bar_key key = {KEY_BITE, .bite = bite};
    const struct bar left = bar_after_bite(bar, bite);
    const struct short_text column = format_brief(bite.column);
    struct position at;
    if (bar_to_position(bar, &at))
        snprintf(key.caption.text, sizeof key.caption.text,
                 "move %d: eat square %s of row %d, to leave (%s)", bar_move_type(bar, bite),
                 column.text, bite.row, brief_position(position_of_bar(&left)).text);
    else
        snprintf(key.caption.text, sizeof key.caption.text,
                 "eat square %s of row %d, to leave rows %s", column.text, bite.row,
                 brief_rows(&left).text);
    return key;
}

bool caption_key(const struct solved_bar *solved, bool has_gap, size_t index, struct bar_key *key)
{
    const struct verdict *verdict = &solved->verdict;
    if (solved->trimmings.no_legend)
        return false;
    if (index < verdict->bite_count) {
        *key = key_of_bite(&solved->bar, verdict->bites[index]);
        return true;
    }
    bool eats_more = false;
    for (const struct square *bite = verdict->bites; bite < verdict->bites + verdict->bite_count;
         bite++)
        eats_more |= !square_is_pass(*bite) &&
                     (solved->bar.length[bite->row - 1] > bite->column ||
                      (bite->row < BAR_MAX_ROWS && solved->bar.length[bite->row] >= bite->column));
    const size_t kind = KEY_EATEN + index - verdict->bite_count + !eats_more;
    static const char *const words[] = {[KEY_EATEN] = "also eaten",
                                        [KEY_POISON] = "the poison",
                                        [KEY_GAP] = "squares that are not drawn"};
    if (kind > (has_gap ? KEY_GAP : KEY_POISON))
        return false;
    *key = (struct bar_key){.kind = (enum key_kind)kind};
    snprintf(key->caption.text, sizeof key->caption.text, "%s", words[kind]);
    return true;
}
