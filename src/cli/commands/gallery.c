/* chomp3 gallery: several sheets as panels, or as an animation. */
#include "io/gallery/gallery.h"

#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/commands/gallery_list.h"
#include "cli/output/solving.h"

static void show_headway(void *meter, struct headway headway)
{
    meter_show(meter, headway);
}

static enum status solve_and_draw(const struct request *request, struct gallery_plan *plan,
                                  struct knowledge *knowledge, struct printer *printer,
                                  struct cause *cause)
{
    const struct agenda agenda = gallery_agenda(plan->gallery);
    const struct agenda groundwork = gallery_groundwork(plan->gallery);
    struct budget drawing = {.whole = knowledge_budget(knowledge)};
    struct buffer command = {0};
    destination_command(request, &command);
    enum status status = knowledge_admit(knowledge, &agenda, plan->bytes, "this gallery", cause);
    if (status == STATUS_OK && command.failed)
        status = failure_no_memory(cause);
    if (status == STATUS_OK)
        status = budget_reserve(&drawing, (uint64_t)plan->bytes, cause);
    if (status == STATUS_OK)
        status = solve_agenda(knowledge, &groundwork, &printer->meter, cause);
    meter_start(&printer->meter);
    if (status == STATUS_OK)
        status =
            gallery_write(plan, knowledge, buffer_text(&command), output_stream(printer->output),
                          show_headway, &printer->meter, cause);
    budget_reserve(&drawing, 0, NULL);
    buffer_free(&command);
    return status;
}

static enum status write_gallery(struct request *request, const struct gallery *gallery,
                                 const struct destination *destination, struct cause *cause)
{
    struct gallery_plan plan;
    struct printer printer;
    enum status status = gallery_plan(gallery, &plan, cause);
    if (status == STATUS_OK)
        status = printer_open(&printer, destination, "", cause);
    if (status != STATUS_OK)
        return status;
    struct knowledge *knowledge = knowledge_new(&request->budget, request->threads);
    status = destination_check_terminal(destination, printer.to_terminal, cause);
    if (status == STATUS_OK && !knowledge)
        status = failure_no_memory(cause);
    if (status == STATUS_OK)
        status = solve_and_draw(request, &plan, knowledge, &printer, cause);
    knowledge_free(knowledge);
    return printer_close(&printer, status, cause);
}

enum status gallery_run(struct request *request, struct cause *cause)
{
    struct destination destination;
    enum status status = destination_read(request, &destination, cause);
    if (status != STATUS_OK)
        return status;
    struct gallery gallery = {.page = destination.page};
    status = gallery_list_read(request, &gallery, cause);
    if (status == STATUS_OK)
        status = write_gallery(request, &gallery, &destination, cause);
    free(gallery.views);
    return status;
}
