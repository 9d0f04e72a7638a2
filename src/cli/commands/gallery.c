/* chomp3 gallery */
#include "cli/commands/commands.h"

enum status gallery_run(struct request *request, struct cause *cause)
{
    (void)request;
    return failure(cause, STATUS_INVALID, "UNWRITTEN");
}
