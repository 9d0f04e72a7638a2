/* chomp3 query: who wins each bar, and how. A bad one is reported and the rest are answered. */
#include "cli/commands/commands.h"
#include "cli/commands/query_source.h"
#include "cli/output/answer.h"
#include "cli/output/answer_text.h"
#include "cli/output/message.h"
#include "cli/output/solving.h"

enum answer_form { IN_WORDS, BY_MOVES, BY_BITES };

struct query {
    struct query_source source;
    struct printer printer;
    enum answer_form form;
    struct game game;
    struct knowledge *knowledge;
    struct agenda agenda; /* of the bar in hand; it is too large to make anew for every line */

    bool has_answered;
    enum status last_refusal;
    /* A failure that ends the whole run. */
    enum status status;
    struct cause *cause;
};

/* A header waits for the first answer: there may be none. */
static bool send_answers(void *context)
{
    struct query *query = context;
    if (query->status == STATUS_OK && query->has_answered)
        query->status = printer_flush(&query->printer, query->cause);
    return query->status == STATUS_OK;
}

static void refuse(struct query *query, const struct entry *entry, enum status status,
                   const char *why)
{
    if (!send_answers(query))
        return;
    const struct source_place place = query_source_place(&query->source, entry->line);
    if (span_is_empty(entry->text))
        message_say("%s%s", place.text, why);
    else
        message_say("%s'%s': %s", place.text, span_excerpt(entry->text).text, why);
    query->last_refusal = status;
}

/* Whether to note that bare numbers could be row lengths. An answer in words tells that to whoever
 * typed them, and an operand such as 5,3,2 is in our own notation. */
static bool doubts_rows(const struct query *query)
{
    if (query->source.path)
        return query->form != IN_WORDS || !query->source.is_typed;
    return query->form != IN_WORDS && query->source.has_brackets;
}

static void note(void *context, enum doubt doubt, int64_t line)
{
    struct query *query = context;
    if (send_answers(query) && (doubt != DOUBT_ROWS || doubts_rows(query)))
        message_say("note: %s%s", query_source_place(&query->source, line).text,
                    doubt_words(doubt));
}

static enum status check_more_rows(const struct query *query, struct cause *cause)
{
    const enum status status = extras_check_fit(&query->printer.extras, &query->game, true, cause);
    if (status == STATUS_OK && query->form == BY_MOVES)
        return failure(
            cause, STATUS_INVALID,
            "this table holds three rows at most; give --bites for one that holds any bar");
    return status;
}

/* It is written into the agenda itself: copies of it would take a tenth of the time for a file. */
static const struct question *pose(struct query *query, const struct bar *bar)
{
    struct question *question = &query->agenda.questions[0];
    question->game = query->game;
    question->quantity = QUANTITY_OUTCOME;
    question->scope = SCOPE_POSITION;
    question->bar = *bar;
    query->agenda.count = query->agenda.needed = 1;
    return question;
}

static bool solve_for(struct query *query, const struct entry *entry,
                      const struct question *question)
{
    struct agenda *agenda = &query->agenda;
    extras_need(&query->printer.extras, question, agenda);
    if (knowledge_meets_needs(query->knowledge, agenda))
        return true;
    if (!send_answers(query))
        return false;
    struct cause why;
    enum status status = knowledge_admit(query->knowledge, agenda, 0, NULL, &why);
    if (status == STATUS_OK)
        status = solve_agenda(query->knowledge, agenda, &query->printer.meter, &why);
    if (status == STATUS_LIMIT)
        refuse(query, entry, status, why.text);
    else if (status != STATUS_OK)
        query->status = failure(query->cause, status, "%s", why.text);
    return status == STATUS_OK;
}

static void print_answer(struct query *query, const struct reading *reading,
                         const struct verdict *verdict)
{
    if (query->form == IN_WORDS)
        answer_text(&query->printer, &query->game, reading, verdict);
    else if (query->form == BY_MOVES)
        answer_by_moves(&query->printer, reading->at, verdict);
    else
        answer_by_bites(&query->printer, &reading->bar, verdict);
    query->has_answered = true;
    if (!printer_spill(&query->printer))
        send_answers(query);
}

static void answer(void *context, const struct entry *entry)
{
    struct query *query = context;
    if (entry->fault)
        refuse(query, entry, STATUS_INVALID,
               query->source.names_file ? "that is a file, not a position; put --file before it"
                                        : entry->fault);
    if (entry->fault || query->status != STATUS_OK)
        return;
    const struct question *question = pose(query, &entry->reading->bar);
    struct cause why;
    if (!question_has_three_rows(question) && check_more_rows(query, &why) != STATUS_OK) {
        refuse(query, entry, STATUS_INVALID, why.text);
    } else if (solve_for(query, entry, question)) {
        const struct verdict verdict = knowledge_judge(query->knowledge, question);
        print_answer(query, entry->reading, &verdict);
    }
}

/* --bites asks for a table. */
static enum status choose_form(const struct request *request, struct query *query,
                               struct destination *destination, struct cause *cause)
{
    const bool by_bites = request_has(request, OPTION_BITES);
    if (by_bites && destination->form == FORM_TEXT) {
        if (request_has(request, OPTION_FORMAT))
            return failure(cause, STATUS_INVALID,
                           "--bites does not apply to --format text, which tells every bite "
                           "anyway; it is for tsv, csv and jsonl");
        destination->form = FORM_TABLE;
        destination->tabular = TABULAR_TSV;
    }
    if (destination->form == FORM_TEXT)
        query->form = IN_WORDS;
    else
        query->form = by_bites || query_source_has_more_rows(&query->source) ? BY_BITES : BY_MOVES;
    return STATUS_OK;
}

static enum status open_query(const struct request *request, struct query *query,
                              struct cause *cause)
{
    struct destination destination;
    enum status status = query_source_choose(request, &query->source, cause);
    if (status == STATUS_OK)
        status = destination_read(request, &destination, cause);
    if (status == STATUS_OK)
        status = request_game(request, &query->game, cause);
    if (status == STATUS_OK)
        status = extras_check_fit(&destination.extras, &query->game, false, cause);
    if (status == STATUS_OK)
        status = choose_form(request, query, &destination, cause);
    if (status == STATUS_OK)
        status = query_source_check_apart(&query->source, &destination, cause);
    if (status != STATUS_OK)
        return status;
    return printer_open(&query->printer, &destination,
                        query->form == BY_BITES ? ANSWER_BITE_COLUMNS : ANSWER_MOVE_COLUMNS, cause);
}

enum status query_run(struct request *request, struct cause *cause)
{
    struct query query = {.cause = cause};
    enum status status = open_query(request, &query, cause);
    if (status != STATUS_OK)
        return status;
    if (query.form == IN_WORDS)
        answer_text_name_game(&query.printer, &query.game);

    const struct source_listener listener = {&query, answer, note, send_answers};
    query.printer.extras.knowledge = query.knowledge =
        knowledge_new(&request->budget, request->threads);
    if (query.knowledge)
        status = query_source_read(&query.source, &listener, cause);
    else
        status = failure_no_memory(cause);
    knowledge_free(query.knowledge);

    if (status == STATUS_OK)
        status = query.status;
    /* Refusals do not cost the user the other answers, but alone they replace no file. */
    if (status == STATUS_OK && !query.has_answered)
        status = query.last_refusal;
    status = printer_close(&query.printer, status, cause);
    return status == STATUS_OK ? query.last_refusal : status;
}
