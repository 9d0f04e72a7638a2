#include "tui/panel/readout.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

struct triple readout_triple(struct position at)
{
    struct triple triple;
    snprintf(triple.text, sizeof triple.text, "(%s,%s,%s)", format_brief(at.i).text,
             format_brief(at.j).text, format_brief(at.k).text);
    return triple;
}

struct phrase readout_coordinates(struct position at)
{
    const struct short_text i = format_brief(at.i), j = format_brief(at.j), k = format_brief(at.k);
    struct phrase phrase = {0};
    phrase_add(&phrase, "{l:i} {v:%s}  {l:j} {v:%s}  {l:k} {v:%s}", i.text, j.text, k.text);
    phrase_add(&phrase, "{l:i} {v:%s} {l:j} {v:%s} {l:k} {v:%s}", i.text, j.text, k.text);
    phrase_add(&phrase, "{v:%s}", readout_triple(at).text);
    return phrase;
}

struct spaced_rows readout_rows(const struct bar *bar)
{
    static const char cut[] = " …";
    struct spaced_rows list = {""};
    size_t length = 0;
    for (int row = 0; row < bar->rows; row++) {
        const struct short_text number = format_brief(bar->length[row]);
        if (length + 1 + strlen(number.text) + sizeof cut > sizeof list.text) {
            memcpy(list.text + length, cut, sizeof cut);
            break;
        }
        length += (size_t)snprintf(list.text + length, sizeof list.text - length, "%s%s",
                                   row > 0 ? " " : "", number.text);
    }
    return list;
}

struct phrase readout_row_lengths(const struct bar *bar)
{
    struct phrase phrase = {0};
    phrase_add(&phrase, "{l:rows} %s", readout_rows(bar).text);
    return phrase;
}

const char *readout_badge(const struct answer *answer)
{
    return answer->is_unknown ? "{F: ? }" : answer->verdict.is_p ? "{V: P }" : "{F: N }";
}

struct phrase readout_outcome(const struct answer *answer)
{
    struct phrase phrase = {0};
    phrase_add(&phrase, "%s %s", readout_badge(answer),
               answer->is_unknown              ? "not solved this far out"
               : bar_height(&answer->bar) == 0 ? "the game is over"
               : answer->verdict.is_p          ? "player to move loses"
                                               : "player to move wins");
    return phrase;
}

const char *readout_why_no_move(const struct answer *answer, const struct game *game)
{
    if (answer->is_unknown)
        return "v solves its level";
    if (answer->is_declared)
        return answer->verdict.is_p ? "declared P, play ends" : "declared N, play ends";
    if (!answer->verdict.is_p)
        return "the bar is empty";
    return game_allows_pass(game, answer->at) ? "bites and pass lose" : "every bite loses";
}

static const char *selection_mark(bool selected)
{
    return selected ? "{a:▸ " : "{t:  ";
}

struct phrase readout_move(struct move move, bool selected)
{
    const char *mark = selection_mark(selected);
    const struct triple to = readout_triple(move.to);
    struct phrase phrase = {0};
    if (move.type == MOVE_PASS) {
        phrase_add(&phrase, "%spass}", mark);
        return phrase;
    }
    phrase_add(&phrase, "%smove %d} {l:→} %s", mark, move.type, to.text);
    phrase_add(&phrase, "%s%d} {l:→} %s", mark, move.type, to.text);
    phrase_add(&phrase, "%s%d} %s", mark, move.type, to.text);
    return phrase;
}

struct phrase readout_square(struct square square)
{
    const struct short_text column = format_brief(square.column);
    struct phrase phrase = {0};
    if (square_is_pass(square)) {
        phrase_add(&phrase, "{l:eat nothing}");
        return phrase;
    }
    phrase_add(&phrase, "{l:eat row %d, square %s}", square.row, column.text);
    phrase_add(&phrase, "{l:row %d, square %s}", square.row, column.text);
    return phrase;
}

struct phrase readout_bite(const struct answer *answer, size_t move)
{
    const struct square bite = answer->verdict.bites[move];
    const bool selected = move == answer->selected_move;
    if (bar_height(&answer->bar) <= 3)
        return readout_move(move_of_square(answer->at, bite), selected);
    const struct short_text column = format_brief(bite.column);
    struct phrase phrase = {0};
    phrase_add(&phrase, "%seat row %d, square %s ◆}", selection_mark(selected), bite.row,
               column.text);
    phrase_add(&phrase, "%srow %d, square %s ◆}", selection_mark(selected), bite.row, column.text);
    return phrase;
}

struct phrase readout_ending(int64_t moves)
{
    struct phrase phrase = {0};
    phrase_add(&phrase, "{l:ends in} %" PRId64 " {l:move%s}", moves, moves == 1 ? "" : "s");
    return phrase;
}

struct phrase readout_numbers(struct viewer *viewer)
{
    const struct knowledge *knowledge = viewer->context->knowledge;
    const struct game *game = &viewer->camera.view.game;
    const struct bar *bar = &viewer_answer(viewer)->bar;
    int64_t grundy = answer_number(knowledge, game, QUANTITY_GRUNDY, bar);
    const int64_t length = answer_number(knowledge, game, QUANTITY_LENGTH, bar);
    /* A sheet that is still being solved has its low values already. */
    if (grundy == VALUE_NONE && mode_info(viewer->camera.view.mode)->quantity == QUANTITY_GRUNDY)
        grundy = sheet_facts_at(viewer_sheet(viewer), camera_pointer(&viewer->camera)).value;

    struct phrase phrase = {0};
    if (grundy == VALUE_NONE)
        return length == VALUE_NONE ? phrase : readout_ending(length);
    if (length == VALUE_NONE) {
        phrase_add(&phrase, "{l:Grundy value} %" PRId64, grundy);
        return phrase;
    }
    const struct phrase ending = readout_ending(length);
    phrase_add(&phrase, "%s{l:, Grundy value} %" PRId64, ending.wordings[0], grundy);
    phrase_add(&phrase, "%s{l:, Grundy} %" PRId64, ending.wordings[0], grundy);
    phrase_add(&phrase, "{l:ends in} %" PRId64 "{l:, Grundy} %" PRId64, length, grundy);
    return phrase;
}
