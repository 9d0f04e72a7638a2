/* chomp3 positions: which positions are asked for, and in which table. */
#include "cli/commands/commands.h"
#include "cli/commands/position_tables.h"

static const struct clash clashes[] = {
    {OPTION_COUNTS, OPTION_GRID, "each is a table of its own"},
    {OPTION_COUNTS, OPTION_WITH, "its lines are levels, not positions"},
    {OPTION_GRID, OPTION_WITH, "it has a column for each r, and no others"},
    {OPTION_GRID, OPTION_HEIGHT, "f(q, r) is of three rows"},
    {OPTION_GRID, OPTION_VALUE, "f(q, r) is of the P-positions"},
    {OPTION_K, OPTION_HEIGHT, "k is of three rows, whose lengths --with rows tells"},
    {OPTION_VALUE, OPTION_HEIGHT,
     "Grundy values are of three rows, whose lengths --with rows tells"},
};

static enum status read_selection(const struct request *request, struct selection *selection,
                                  struct cause *cause)
{
    *selection = (struct selection){.k = EVERY_K};
    enum status status = request_check_clashes(request, clashes, COUNT_OF(clashes), cause);
    if (status == STATUS_OK)
        status = request_levels(request, &selection->levels, cause);
    if (status == STATUS_OK)
        status = request_number(request, OPTION_K, &selection->k, cause);
    if (status == STATUS_OK)
        status = request_height(request, &selection->height, cause);
    if (status == STATUS_OK)
        status = request_range(request, OPTION_VALUE, &selection->values, cause);
    if (status == STATUS_OK)
        status = request_listed_game(request, &selection->game, cause);
    if (status == STATUS_OK && request_has(request, OPTION_VALUE))
        status = game_check_fit(&selection->game, QUANTITY_GRUNDY, false, cause);
    return status;
}

enum status positions_run(struct request *request, struct cause *cause)
{
    struct selection selection;
    struct destination destination;
    enum status status = read_selection(request, &selection, cause);
    if (status == STATUS_OK)
        status = destination_read(request, &destination, cause);
    if (status == STATUS_OK)
        status = extras_check_fit(&destination.extras, &selection.game,
                                  selection.height > WALK_MAX_HEIGHT, cause);
    if (status != STATUS_OK)
        return status;
    if (request_has(request, OPTION_GRID))
        return position_grid_write(request, &selection, &destination, cause);
    if (request_has(request, OPTION_COUNTS))
        return position_counts_write(request, &selection, &destination, cause);
    if (request_has(request, OPTION_VALUE))
        extras_imply(&destination.extras, QUANTITY_GRUNDY);
    return position_list_write(request, &selection, &destination, cause);
}
