#include "cli/charts/survey.h"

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

static size_t line_bytes(const struct survey *survey)
{
    return chart_column_count(survey->chart) * sizeof *survey->numbers;
}

/* One for each level or k. Only a variant's openings can be more. */
static int64_t expected_lines(const struct survey *survey)
{
    return survey->is_table ? 0 : survey->range.to - survey->range.from + 1;
}

static double own_bytes(const struct survey *survey)
{
    return survey->page_bytes + (double)expected_lines(survey) * (double)line_bytes(survey) +
           (double)(survey->range.to + 1) * (double)survey->chart->tally_bytes;
}

static enum status make_room(struct survey *survey, size_t lines, struct cause *cause)
{
    const enum status status =
        budget_take(&survey->share, (lines - survey->line_room) * line_bytes(survey), cause);
    if (status != STATUS_OK)
        return status;
    double *numbers = realloc(survey->numbers, lines * line_bytes(survey));
    if (!numbers)
        return failure_no_memory(cause);
    survey->numbers = numbers;
    survey->line_room = lines;
    return STATUS_OK;
}

enum status survey_begin(struct survey *survey, double solver_bytes, struct cause *cause)
{
    if (survey->share.whole)
        return STATUS_OK;
    struct work_name name;
    snprintf(name.text, sizeof name.text, "a chart to %s %s",
             survey->chart->is_by_k ? "k =" : "level", format_count(survey->range.to).text);
    struct budget *budget = &survey->request->budget;
    enum status status = budget_admit(budget, solver_bytes + own_bytes(survey), name.text, cause);
    if (status != STATUS_OK)
        return status;
    survey->share.whole = budget;
    const size_t tally_bytes = (size_t)(survey->range.to + 1) * survey->chart->tally_bytes;
    status = budget_take(&survey->share, tally_bytes + (uint64_t)survey->page_bytes, cause);
    if (status == STATUS_OK && tally_bytes > 0) {
        survey->tallies = calloc(1, tally_bytes);
        if (!survey->tallies)
            return failure_no_memory(cause);
    }
    if (status == STATUS_OK && !survey->is_table)
        status = make_room(survey, (size_t)expected_lines(survey), cause);
    return status;
}

enum status survey_sweep(struct survey *survey, struct demand demand,
                         struct sweep_recorder recorder, struct cause *cause)
{
    recorder.context = survey;
    const struct variant_sweep_options variant = {survey->game, demand, .recorder = recorder};
    const double bytes = game_is_plain(&survey->game) ? sweep_bytes(demand_levels(demand))
                                                      : variant_sweep_bytes(&variant);
    const enum status status = survey_begin(survey, bytes, cause);
    if (status != STATUS_OK)
        return status;
    return levels_sweep(survey->request, &survey->game, demand, recorder, survey->printer, cause);
}

static struct question question_of_full_bar(const struct survey *survey, enum quantity quantity,
                                            int64_t level)
{
    struct question question = question_of_position(&survey->game, (struct position){0, 0, level});
    question.quantity = quantity;
    return question;
}

enum status survey_solve(struct survey *survey, enum quantity quantity, struct cause *cause)
{
    enum status status = game_check_fit(&survey->game, quantity, false, cause);
    if (status != STATUS_OK)
        return status;
    survey->knowledge = knowledge_new(&survey->request->budget, survey->request->threads);
    if (!survey->knowledge)
        return failure_no_memory(cause);
    /* The longest bar is solved by way of all the others. */
    struct agenda agenda = {0};
    agenda_need(&agenda, question_of_full_bar(survey, quantity, survey->range.to));
    status = knowledge_admit(survey->knowledge, &agenda,
                             own_bytes(survey) + sweep_bytes(survey->range.to), "the chart", cause);
    if (status == STATUS_OK)
        status = survey_begin(survey, 0, cause);
    if (status == STATUS_OK)
        status = solve_agenda(survey->knowledge, &agenda, &survey->printer->meter, cause);
    return status;
}

double survey_value(const struct survey *survey, enum quantity quantity, int64_t level)
{
    const struct question question = question_of_full_bar(survey, quantity, level);
    const int64_t value = knowledge_value(survey->knowledge, &question);
    return value == VALUE_NONE ? NAN : (double)value;
}

static void print_line(struct survey *survey, const double *line)
{
    struct tabular *table = &survey->printer->table;
    for (size_t at = 0; at < chart_column_count(survey->chart); at++) {
        if (isnan(line[at]))
            tabular_none(table);
        else if (at < (size_t)survey->chart->whole_columns)
            tabular_integer(table, (int64_t)line[at]);
        else
            tabular_real(table, line[at]);
    }
    printer_spill(survey->printer);
}

void survey_add(struct survey *survey, const double *line)
{
    if (line[0] < (double)survey->range.from || line[0] > (double)survey->range.to)
        return;
    if (survey->is_table) {
        print_line(survey, line);
        return;
    }
    if (survey->status == STATUS_OK && survey->line_count == survey->line_room)
        survey->status = make_room(survey, survey->line_room * 5 / 4 + 1, &survey->cause);
    if (survey->status == STATUS_OK)
        memcpy(survey->numbers + survey->line_count++ * chart_column_count(survey->chart), line,
               line_bytes(survey));
}

void survey_free(struct survey *survey)
{
    knowledge_free(survey->knowledge);
    free(survey->tallies);
    free(survey->numbers);
    if (survey->share.whole)
        budget_give_back(&survey->share, survey->share.used);
}
