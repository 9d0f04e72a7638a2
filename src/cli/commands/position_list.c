/* chomp3 positions, as a list. */
#include "cli/commands/position_tables.h"
#include "cli/output/levels.h"

struct position_list {
    struct printer printer;
    const struct selection *selection;
};

static void print_position(void *context, struct position at, int64_t grundy)
{
    struct position_list *list = context;
    tabular_integer(&list->printer.table, position_level(at));
    printer_position(&list->printer, at);
    printer_extras(&list->printer, (struct topic){at, .grundy = &grundy});
}

static void print_lengths(struct position_list *list, const struct bar *bar)
{
    for (int row = 0; row < list->selection->height; row++)
        tabular_integer(&list->printer.table, bar->length[row]);
}

static void print_position_by_rows(void *context, struct position at, int64_t grundy)
{
    struct position_list *list = context;
    const struct bar bar = bar_of_position(at);
    print_lengths(list, &bar);
    printer_extras(&list->printer, (struct topic){at, .grundy = &grundy});
}

static void print_bar(void *context, const struct bar *bar)
{
    struct position_list *list = context;
    if (bar->length[0] >= list->selection->levels.from && printer_spill(&list->printer))
        print_lengths(list, bar);
}

static void pass_over_level(void *context, const struct level_report *report)
{
    (void)context, (void)report;
}

static enum status print_all(struct request *request, struct position_list *list, bool is_by_rows,
                             struct cause *cause)
{
    const struct selection *selection = list->selection;
    if (selection->height > WALK_MAX_HEIGHT) {
        const struct level_request levels = {
            selection->height, selection->levels.to, {list, pass_over_level, print_bar}};
        return levels_stream(request, &levels, &list->printer, cause);
    }
    const struct position_walk walk = {*selection, is_by_rows,
                                       is_by_rows ? print_position_by_rows : print_position, list,
                                       .printer = &list->printer};
    return walk_run(request, &walk, cause);
}

enum status position_list_write(struct request *request, const struct selection *selection,
                                const struct destination *destination, struct cause *cause)
{
    const bool is_by_rows = request_has(request, OPTION_HEIGHT);
    struct position_list list = {.selection = selection};
    struct buffer columns = {0};
    buffer_printf(&columns, is_by_rows ? "row1" : "level i j k");
    for (int row = 2; is_by_rows && row <= selection->height; row++)
        buffer_printf(&columns, " row%d", row);
    const enum status status = printer_open_made(&list.printer, destination, &columns, cause);
    if (status != STATUS_OK)
        return status;
    return printer_close(&list.printer, print_all(request, &list, is_by_rows, cause), cause);
}
