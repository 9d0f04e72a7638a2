#include "cli/charts/census.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/output/levels.h"
#include "cli/output/solving.h"
#include "solver/variants/variant_sweep.h"

size_t chart_column_count(const struct chart *chart)
{
    size_t count = 1;
    for (const char *at = chart->columns; *at; at++)
        count += *at == ' ';
    return count;
}

static size_t line_bytes(const struct census *census)
{
    return chart_column_count(census->chart) * sizeof *census->numbers;
}

/* One for each level or k. Only a variant's openings can be more. */
static int64_t expected_lines(const struct census *census)
{
    return census->is_table ? 0 : census->range.to - census->range.from + 1;
}

static double own_bytes(const struct census *census)
{
    return census->page_bytes + (double)expected_lines(census) * (double)line_bytes(census) +
           (double)(census->range.to + 1) * (double)census->chart->tally_bytes;
}

static enum status make_room(struct census *census, size_t lines, struct cause *cause)
{
    const enum status status =
        budget_take(&census->share, (lines - census->line_room) * line_bytes(census), cause);
    if (status != STATUS_OK)
        return status;
    double *numbers = realloc(census->numbers, lines * line_bytes(census));
    if (!numbers)
        return failure_no_memory(cause);
    census->numbers = numbers;
    census->line_room = lines;
    return STATUS_OK;
}

enum status census_begin(struct census *census, double solver_bytes, struct cause *cause)
{
    if (census->share.whole)
        return STATUS_OK;
    struct work_name name;
    snprintf(name.text, sizeof name.text, "a chart to %s %s",
             census->chart->is_by_k ? "k =" : "level", format_count(census->range.to).text);
    struct budget *budget = &census->request->budget;
    enum status status = budget_admit(budget, solver_bytes + own_bytes(census), name.text, cause);
    if (status != STATUS_OK)
        return status;
    census->share.whole = budget;
    const size_t tally_bytes = (size_t)(census->range.to + 1) * census->chart->tally_bytes;
    status = budget_take(&census->share, tally_bytes + (uint64_t)census->page_bytes, cause);
    if (status == STATUS_OK && tally_bytes > 0) {
        census->tallies = calloc(1, tally_bytes);
        if (!census->tallies)
            return failure_no_memory(cause);
    }
    if (status == STATUS_OK && !census->is_table)
        status = make_room(census, (size_t)expected_lines(census), cause);
    return status;
}

enum status census_sweep(struct census *census, struct demand demand,
                         struct sweep_recorder recorder, struct cause *cause)
{
    recorder.context = census;
    const struct variant_sweep_options variant = {census->game, demand, .recorder = recorder};
    const double bytes = game_is_plain(&census->game) ? sweep_bytes(demand_levels(demand))
                                                      : variant_sweep_bytes(&variant);
    const enum status status = census_begin(census, bytes, cause);
    if (status != STATUS_OK)
        return status;
    return levels_sweep(census->request, &census->game, demand, recorder, census->printer, cause);
}

static struct question question_of_full_bar(const struct census *census, enum quantity quantity,
                                            int64_t level)
{
    struct question question = question_of_position(&census->game, (struct position){0, 0, level});
    question.quantity = quantity;
    return question;
}

enum status census_solve(struct census *census, enum quantity quantity, struct cause *cause)
{
    enum status status = game_check_fit(&census->game, quantity, false, cause);
    if (status != STATUS_OK)
        return status;
    census->knowledge = knowledge_new(&census->request->budget, census->request->threads);
    if (!census->knowledge)
        return failure_no_memory(cause);
    /* The longest bar is solved by way of all the others. */
    struct agenda agenda = {0};
    agenda_need(&agenda, question_of_full_bar(census, quantity, census->range.to));
    status = knowledge_admit(census->knowledge, &agenda,
                             own_bytes(census) + sweep_bytes(census->range.to), "the chart", cause);
    if (status == STATUS_OK)
        status = census_begin(census, 0, cause);
    if (status == STATUS_OK)
        status = solve_agenda(census->knowledge, &agenda, &census->printer->meter, cause);
    return status;
}

double census_value(const struct census *census, enum quantity quantity, int64_t level)
{
    const struct question question = question_of_full_bar(census, quantity, level);
    const int64_t value = knowledge_value(census->knowledge, &question);
    return value == VALUE_NONE ? NAN : (double)value;
}

static void print_line(struct census *census, const double *line)
{
    struct tabular *table = &census->printer->table;
    for (size_t at = 0; at < chart_column_count(census->chart); at++) {
        if (isnan(line[at]))
            tabular_none(table);
        else if (at < (size_t)census->chart->whole_columns)
            tabular_integer(table, (int64_t)line[at]);
        else
            tabular_real(table, line[at]);
    }
    printer_spill(census->printer);
}

void census_add(struct census *census, const double *line)
{
    if (line[0] < (double)census->range.from || line[0] > (double)census->range.to)
        return;
    if (census->is_table) {
        print_line(census, line);
        return;
    }
    if (census->status == STATUS_OK && census->line_count == census->line_room)
        census->status = make_room(census, census->line_room * 5 / 4 + 1, &census->cause);
    if (census->status == STATUS_OK)
        memcpy(census->numbers + census->line_count++ * chart_column_count(census->chart), line,
               line_bytes(census));
}

void census_free(struct census *census)
{
    knowledge_free(census->knowledge);
    free(census->tallies);
    free(census->numbers);
    if (census->share.whole)
        budget_give_back(&census->share, census->share.used);
}
