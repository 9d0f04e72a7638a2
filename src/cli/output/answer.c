#include "cli/output/answer.h"

#include <inttypes.h>

enum { MOVE_COLUMNS = 4 };

/* "(9,0,11), rows 20,11,11" */
static void put_both_notations(struct buffer *out, struct position at)
{
    const struct bar bar = bar_of_position(at);
    buffer_printf(out, "%s, rows %" PRId64 ",%" PRId64 ",%" PRId64, notation_position(at).text,
                  bar.length[0], bar.length[1], bar.length[2]);
}

static const char *outcome_in_words(struct position at, const struct verdict *verdict)
{
    static const char *const wins[] = {
        "N, but no square is left: the game is over",
        "N: the player to move wins, in just one way",
        "N: the player to move wins, in two ways",
        "N: the player to move wins, in three ways",
    };
    if (!verdict->is_p)
        return wins[verdict->bite_count];
    return position_level(at) == 1 ? "P: the player to move must eat the poison, and loses"
                                   : "P: the player to move loses against best play";
}

void answer_in_words(struct printer *printer, const struct reading *reading,
                     const struct verdict *verdict)
{
    struct buffer *out = &printer->text;
    const struct position at = reading->at;
    put_both_notations(out, at);
    buffer_printf(out, ", is %s.\n", outcome_in_words(at, verdict));
    const struct winning_moves moves = verdict_moves(verdict, at);
    for (size_t index = 0; index < moves.count; index++) {
        const struct move move = moves.list[index];
        const struct square square = move_square(move);
        buffer_printf(out, "  Eat square %" PRId64 " of row %d (move %d) to leave ", square.column,
                      square.row, move.type);
        put_both_notations(out, move.to);
        buffer_printf(out, ".\n");
    }
    extras_put_sentences(&printer->extras, &(struct topic){.at = at}, out);
    if (reading->could_be_rows)
        buffer_printf(out,
                      "  This took the numbers for i,j,k; for row lengths, write "
                      "rows:%" PRId64 ",%" PRId64 ",%" PRId64 ".\n",
                      at.i, at.j, at.k);
}

static void begin_row(struct printer *printer, struct position at, const struct verdict *verdict)
{
    printer_position(printer, at);
    tabular_integer(&printer->table, position_level(at));
    tabular_word(&printer->table, verdict->is_p ? "P" : "N");
}

void answer_in_rows(struct printer *printer, struct position at, const struct verdict *verdict)
{
    const struct winning_moves moves = verdict_moves(verdict, at);
    for (size_t index = 0; index < moves.count; index++) {
        begin_row(printer, at, verdict);
        tabular_integer(&printer->table, moves.list[index].type);
        printer_position(printer, moves.list[index].to);
        printer_extras(printer, (struct topic){at, &moves.list[index].to});
    }
    if (moves.count == 0) {
        begin_row(printer, at, verdict);
        for (int column = 0; column < MOVE_COLUMNS; column++)
            tabular_none(&printer->table);
        printer_extras(printer, (struct topic){.at = at});
    }
}
