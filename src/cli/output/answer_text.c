#include "cli/output/answer_text.h"

#include <inttypes.h>

void answer_text_name_game(struct printer *printer, const struct game *game)
{
    if (game_is_plain(game))
        return;
    buffer_printf(&printer->text, "The game is ");
    game_in_words(game, &printer->text);
    buffer_printf(&printer->text, ".\n");
}

static void put_outcome(struct buffer *out, const struct bar *bar, const struct verdict *verdict)
{
    static const char *const ways[] = {"", "just one way", "two ways", "three ways", "four ways"};
    if (verdict->is_p && bar->length[0] == 1 && bar->length[1] == 0)
        buffer_printf(out, "P: the player to move must eat the poison, and loses");
    else if (verdict->is_p)
        buffer_printf(out, "P: the player to move loses against best play");
    else if (verdict->bite_count == 0)
        buffer_printf(out, "N, but no square is left: the game is over");
    else if (verdict->bite_count < COUNT_OF(ways))
        buffer_printf(out, "N: the player to move wins, in %s", ways[verdict->bite_count]);
    else
        buffer_printf(out, "N: the player to move wins, in %zu ways", verdict->bite_count);
}

/* Three rows */

/* "(9,0,11), rows 20,11,11" */
static void put_both_notations(struct buffer *out, struct position at)
{
    buffer_printf(out, "%s, rows %" PRId64 ",%" PRId64 ",%" PRId64, notation_position(at).text,
                  position_level(at), at.j + at.k, at.k);
}

static void put_move(struct buffer *out, const struct game *game, struct move move)
{
    if (move.type == MOVE_PASS) {
        buffer_printf(out, "  Pass (move 0) to leave the same bar, with the pass used.\n");
        return;
    }
    const struct square square = move_square(move);
    buffer_printf(out, "  Eat square %" PRId64 " of row %d (move %d) to leave ", square.column,
                  square.row, move.type);
    put_both_notations(out, move.to);
    buffer_printf(out, "%s.\n", game_declaration_at(game, move.to) ? ", which is declared P" : "");
}

static void put_position(struct buffer *out, const struct game *game, const struct reading *reading,
                         const struct verdict *verdict)
{
    put_both_notations(out, reading->at);
    buffer_printf(out, ", is ");
    if (game_declaration_at(game, reading->at))
        buffer_printf(out, "declared %s there and then",
                      verdict->is_p ? "P: the player to move loses" : "N: the player to move wins");
    else
        put_outcome(out, &reading->bar, verdict);
    buffer_printf(out, ".\n");
    const struct winning_moves moves = verdict_moves(verdict, reading->at);
    for (size_t index = 0; index < moves.count; index++)
        put_move(out, game, moves.list[index]);
}

/* More rows */

static void put_bar(struct buffer *out, const struct bar *bar, const struct verdict *verdict)
{
    const int height = bar_height(bar);
    if (bar->length[height - 1] == bar->length[0])
        buffer_printf(out, "%dx%" PRId64 ", rows %s, is ", height, bar->length[0],
                      notation_rows(bar).text);
    else
        buffer_printf(out, "The bar with rows %s is ", notation_rows(bar).text);
    put_outcome(out, bar, verdict);
    buffer_printf(out, ".\n");
    for (size_t index = 0; index < verdict->bite_count; index++) {
        const struct square bite = verdict->bites[index];
        const struct bar left = bar_after_bite(bar, bite);
        buffer_printf(out, "  Eat square %" PRId64 " of row %d to leave rows %s.\n", bite.column,
                      bite.row, notation_rows(&left).text);
    }
}

void answer_text(struct printer *printer, const struct game *game, const struct reading *reading,
                 const struct verdict *verdict)
{
    struct buffer *out = &printer->text;
    struct position at;
    if (bar_to_position(&reading->bar, &at))
        put_position(out, game, reading, verdict);
    else
        put_bar(out, &reading->bar, verdict);
    extras_put_sentences(&printer->extras, &reading->bar, out);
    if (reading->could_be_rows)
        buffer_printf(out,
                      "  This took the numbers for i,j,k; for row lengths, write "
                      "rows:%" PRId64 ",%" PRId64 ",%" PRId64 ".\n",
                      reading->at.i, reading->at.j, reading->at.k);
}
