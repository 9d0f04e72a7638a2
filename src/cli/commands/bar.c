/* chomp3 bar */
#include "cli/commands/commands.h"

enum status bar_run(struct request *request, struct cause *cause)
{
    (void)request;
    return failure(cause, STATUS_INVALID, "UNWRITTEN");
}
