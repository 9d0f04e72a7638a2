/* chomp3 positions --grid: f(q, r), the p for which (p, q, r) is P. A variant may have several, and
 * then this is the least. */
#include <inttypes.h>

#include "base/format.h"
#include "cli/commands/position_tables.h"
#include "cli/output/solving.h"

struct position_grid {
    const struct game *game;
    int64_t first_q, last_q, first_r, last_r;
    int64_t level; /* no p is greater, so f is the L of the bar with this first row */
};

/* With D declarations, a P-position has i <= k + 2 + D unless it is declared: see doc/variants.md.
 */
static int64_t greatest_level(const struct position_grid *grid)
{
    const struct declarations declared = game_declarations(grid->game);
    int64_t level = grid->last_q + grid->last_r + 2 + (int64_t)declared.count;
    for (const struct declaration *one = declared.list; one < declared.list + declared.count; one++)
        if (one->is_p && one->at.j + one->at.k <= grid->last_q && one->at.k <= grid->last_r)
            level = max_i64(level, position_level(one->at));
    return level;
}

static struct question question_at(const struct position_grid *grid, int64_t q, int64_t r)
{
    return question_of_position(grid->game, position_of_rows(grid->level, q, r));
}

static int64_t least_p(const struct position_grid *grid, const struct knowledge *knowledge,
                       int64_t q, int64_t r)
{
    const struct question question = question_at(grid, q, r);
    return knowledge_judge(knowledge, &question).l;
}

static void print_lines(const struct position_grid *grid, const struct knowledge *knowledge,
                        struct printer *printer)
{
    meter_start(&printer->meter);
    for (int64_t q = grid->first_q; q <= grid->last_q && printer_spill(printer); q++) {
        tabular_integer(&printer->table, q);
        for (int64_t r = grid->first_r; r <= grid->last_r; r++) {
            const int64_t p = r <= q ? least_p(grid, knowledge, q, r) : 0;
            if (p > 0)
                tabular_integer(&printer->table, p);
            else
                tabular_none(&printer->table);
        }
        meter_show(&printer->meter,
                   headway_steady("line", q - grid->first_q, grid->last_q - grid->first_q + 1));
    }
}

static enum status open_table(const struct position_grid *grid,
                              const struct destination *destination, struct printer *printer,
                              struct cause *cause)
{
    struct buffer columns = {0};
    buffer_printf(&columns, "q");
    for (int64_t r = grid->first_r; r <= grid->last_r; r++)
        buffer_printf(&columns, " r%" PRId64, r);
    return printer_open_made(printer, destination, &columns, cause);
}

static enum status write_with(const struct position_grid *grid,
                              const struct destination *destination, struct knowledge *knowledge,
                              struct cause *cause)
{
    struct question whole = question_at(grid, grid->last_q, min_i64(grid->last_r, grid->last_q));
    whole.scope = SCOPE_PLAY;
    struct agenda agenda = {0};
    agenda_need(&agenda, whole);
    struct printer printer;
    /* Before the header, which may itself be too long for any memory. */
    struct cause why;
    enum status status = knowledge_admit(knowledge, &agenda, 0, NULL, &why);
    if (status != STATUS_OK)
        return failure(cause, status, "for q up to %s, p may be greater still: %s",
                       format_count(grid->last_q).text, why.text);
    status = open_table(grid, destination, &printer, cause);
    if (status != STATUS_OK)
        return status;
    status = solve_for_table(knowledge, &agenda, 0, &printer, cause);
    if (status == STATUS_OK)
        print_lines(grid, knowledge, &printer);
    return printer_close(&printer, status, cause);
}

enum status position_grid_write(struct request *request, const struct selection *selection,
                                const struct destination *destination, struct cause *cause)
{
    const bool is_whole = selection->k == EVERY_K;
    struct position_grid grid = {
        .game = &selection->game,
        .first_q = request_has(request, OPTION_FROM) ? selection->levels.from : 0,
        .last_q = selection->levels.to,
        .first_r = is_whole ? 0 : selection->k,
        .last_r = is_whole ? selection->levels.to : selection->k,
    };
    grid.level = greatest_level(&grid);
    struct knowledge *knowledge = knowledge_new(&request->budget, request->threads);
    if (!knowledge)
        return failure_no_memory(cause);
    const enum status status = write_with(&grid, destination, knowledge, cause);
    knowledge_free(knowledge);
    return status;
}
