#include "cli/output/answer.h"

enum { MOVE_COLUMNS = 4, BITE_COLUMNS = 3 };

static void begin_row(struct printer *printer, struct position at, const struct verdict *verdict)
{
    printer_position(printer, at);
    tabular_integer(&printer->table, position_level(at));
    tabular_word(&printer->table, verdict->is_p ? "P" : "N");
}

void answer_by_moves(struct printer *printer, struct position at, const struct verdict *verdict)
{
    const struct winning_moves moves = verdict_moves(verdict, at);
    for (size_t index = 0; index < moves.count; index++) {
        begin_row(printer, at, verdict);
        tabular_integer(&printer->table, moves.list[index].type);
        printer_position(printer, moves.list[index].to);
        printer_extras(printer, (struct topic){at, .to = &moves.list[index].to});
    }
    if (moves.count == 0) {
        begin_row(printer, at, verdict);
        for (int column = 0; column < MOVE_COLUMNS; column++)
            tabular_none(&printer->table);
        printer_extras(printer, (struct topic){.at = at});
    }
}

void answer_by_bites(struct printer *printer, const struct bar *bar, const struct verdict *verdict)
{
    for (size_t index = 0; index == 0 || index < verdict->bite_count; index++) {
        tabular_rows(&printer->table, bar);
        tabular_word(&printer->table, verdict->is_p ? "P" : "N");
        if (verdict->bite_count > 0) {
            const struct bar left = bar_after_bite(bar, verdict->bites[index]);
            printer_square(printer, verdict->bites[index]);
            tabular_rows(&printer->table, &left);
        } else {
            for (int column = 0; column < BITE_COLUMNS; column++)
                tabular_none(&printer->table);
        }
        printer_extras(printer, (struct topic){.at = position_of_bar(bar)});
    }
}
