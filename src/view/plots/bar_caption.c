#include "view/plots/bar_caption.h"

#include <inttypes.h>
#include <stdio.h>

#include "view/model/subject_title.h"

struct bitten_bar solved_bar_bitten(const struct solved_bar *solved)
{
    return (struct bitten_bar){solved->bar, solved->verdict.bites, solved->verdict.bite_count,
                               EVERY_BITE};
}

struct caption caption_title(const struct solved_bar *solved)
{
    const struct bar *bar = &solved->bar;
    const int height = bar_height(bar);
    struct caption title;
    struct position at;
    if (height > 1 && bar->length[0] == bar->length[height - 1])
        snprintf(title.text, sizeof title.text, "The bar %d × %" PRId64, height, bar->length[0]);
    else if (bar_to_position(bar, &at))
        snprintf(title.text, sizeof title.text, "The bar %s, rows %s", notation_position(at).text,
                 notation_rows(bar).text);
    else
        snprintf(title.text, sizeof title.text, "The bar with rows %s", notation_rows(bar).text);
    return title;
}

struct caption caption_outcome(const struct solved_bar *solved)
{
    struct position at;
    const bool is_declared =
        bar_to_position(&solved->bar, &at) && game_declaration_at(&solved->game, at);
    const bool is_plain = game_is_plain(&solved->game);
    struct caption outcome;
    snprintf(outcome.text, sizeof outcome.text, "%s for the player to move%s%s%s%s",
             solved->verdict.is_p ? "Lost" : "Won", is_declared ? ", by declaration," : "",
             is_plain ? "" : " in Chomp", is_plain ? "" : ", ",
             subject_title(&(struct subject){.game = solved->game}).game);
    return outcome;
}

static struct bar_key key_of_bite(const struct bar *bar, struct square bite)
{
    if (square_is_pass(bite))
        return (struct bar_key){KEY_PASS, bite, {"pass, and leave the bar as it is"}};
    struct bar_key key = {KEY_BITE, .bite = bite};
    const struct bar left = bar_after_bite(bar, bite);
    struct position at;
    if (bar_to_position(bar, &at))
        snprintf(key.caption.text, sizeof key.caption.text,
                 "move %d: eat square %" PRId64 " of row %d, to leave %s", bar_move_type(bar, bite),
                 bite.column, bite.row, notation_position(position_of_bar(&left)).text);
    else
        snprintf(key.caption.text, sizeof key.caption.text,
                 "eat square %" PRId64 " of row %d, to leave rows %s", bite.column, bite.row,
                 notation_rows(&left).text);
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
    static const char *const words[] = {[KEY_EATEN] = "eaten with a winning bite",
                                        [KEY_POISON] = "the poison",
                                        [KEY_GAP] = "squares that are not drawn"};
    if (kind > (has_gap ? KEY_GAP : KEY_POISON))
        return false;
    *key = (struct bar_key){.kind = (enum key_kind)kind};
    snprintf(key->caption.text, sizeof key->caption.text, "%s", words[kind]);
    return true;
}
