#include "cli/output/printer.h"

#include <unistd.h>

enum { SPILL_BYTES = 64 * 1024 };

enum status printer_open(struct printer *printer, const struct destination *destination,
                         const char *columns, struct cause *cause)
{
    *printer = (struct printer){.extras = destination->extras};
    enum status status = output_open(destination->path, &printer->output, cause);
    if (status != STATUS_OK)
        return status;
    printer->to_terminal = isatty(output_descriptor(printer->output));
    lookout_start(&printer->lookout, output_descriptor(printer->output), &printer->meter);
    if (destination->form != FORM_TABLE)
        return STATUS_OK;
    status = extras_join(&printer->extras, columns, &printer->columns, cause);
    if (status != STATUS_OK)
        return printer_close(printer, status, cause);
    printer->table = tabular_begin(&printer->text, destination->tabular, printer->columns.bytes);
    return STATUS_OK;
}

enum status printer_open_made(struct printer *printer, const struct destination *destination,
                              struct buffer *columns, struct cause *cause)
{
    enum status status;
    if (columns->failed)
        status = failure_no_memory(cause);
    else
        status = printer_open(printer, destination, buffer_text(columns), cause);
    buffer_free(columns);
    return status;
}

enum status printer_open_table(struct printer *printer, const struct request *request,
                               const char *columns, struct cause *cause)
{
    struct destination destination;
    const enum status status = destination_read(request, &destination, cause);
    return status == STATUS_OK ? printer_open(printer, &destination, columns, cause) : status;
}

bool printer_spill(struct printer *printer)
{
    if (printer->text.length >= SPILL_BYTES || printer->text.failed)
        printer_flush(printer, NULL);
    return printer->status == STATUS_OK;
}

enum status printer_flush(struct printer *printer, struct cause *cause)
{
    struct buffer *text = &printer->text;
    if (printer->status == STATUS_OK && text->failed)
        printer->status = failure_no_memory(&printer->cause);
    if (printer->status == STATUS_OK && text->length > 0) {
        if (printer->to_terminal)
            meter_erase(&printer->meter);
        printer->status = output_write(printer->output, text->bytes, text->length, &printer->cause);
    }
    buffer_clear(text);
    if (printer->status != STATUS_OK && cause)
        *cause = printer->cause;
    return printer->status;
}

enum status printer_close(struct printer *printer, enum status status, struct cause *cause)
{
    lookout_stop(&printer->lookout);
    meter_erase(&printer->meter);
    if (status == STATUS_OK)
        status = printer_flush(printer, cause);
    buffer_free(&printer->text);
    buffer_free(&printer->columns);
    return output_close(printer->output, status, cause);
}
