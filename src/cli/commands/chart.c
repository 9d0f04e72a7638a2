/* chomp3 chart */
#include "cli/commands/commands.h"

enum status chart_run(struct request *request, struct cause *cause)
{
    (void)request;
    return failure(cause, STATUS_INVALID, "UNWRITTEN");
}
