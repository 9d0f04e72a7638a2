#include "solver/rows/box.h"

#include "base/integer.h"
#include "solver/rows/four/four_rows.h"
#include "solver/rows/many/many_rows.h"

/* Each square of the other rows is a winning bite for one length of the first row at most. So if
 * any length is P, one of the shortest few is, and all that are longer are won alike. */
static void cut_first_row(struct bar *bar)
{
    int64_t enough = bar->length[1] + 2;
    for (int row = 1; row < bar->rows && enough < bar->length[0]; row++)
        enough += bar->length[row];
    bar->length[0] = min_i64(bar->length[0], enough);
}

bool box_core(const struct bar *bar, bool is_turned, struct bar *core)
{
    *core = *bar;
    core->rows = bar_height(bar);
    cut_first_row(core);
    if (!is_turned)
        return true;
    if (core->length[0] > BAR_MAX_ROWS)
        return false;
    *core = bar_turned(core);
    cut_first_row(core);
    return true;
}

const struct box_table_kind *box_kind_for(const struct bar *core)
{
    return four_rows_take(core) ? &four_row_table : &many_row_table;
}

/* The square of the one winning bite that a row may have, or 0. */
static int64_t winning_column(const struct box_table *box, const struct bar *core, int row)
{
    struct bar left = *core;
    for (int64_t column = core->length[row - 1]; column > 0; column--) {
        for (int cut = row - 1; cut < left.rows && left.length[cut] == column; cut++)
            left.length[cut]--;
        if (box->kind->is_p(box->table, &left))
            return column;
    }
    return 0;
}

struct verdict box_judge(const struct box_table *box, const struct bar *bar)
{
    struct bar core;
    box_core(bar, box->is_turned, &core);
    struct verdict verdict = {.is_p = box->kind->is_p(box->table, &core)};
    /* Of two winning bites, that in the later row is further left. So turning reverses them. */
    for (int at = 1; at <= core.rows && !verdict.is_p; at++) {
        const int row = box->is_turned ? core.rows + 1 - at : at;
        const int64_t column = winning_column(box, &core, row);
        if (column > 0)
            verdict.bites[verdict.bite_count++] =
                box->is_turned ? (struct square){(int)column, row} : (struct square){row, column};
    }
    if (verdict.is_p)
        verdict.l = bar->length[0];
    else if (verdict.bites[0].row == 1 && verdict.bites[0].column > bar->length[1])
        verdict.l = verdict.bites[0].column - 1;
    return verdict;
}
