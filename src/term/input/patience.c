#include "term/input/patience.h"

#include <stdlib.h>

#include "base/number.h"

/* A packet that is lost is sent again after at least 0.2 s. */
static const double local_escape = 0.15, remote_escape = 0.4;

struct patience patience_from_environment(void)
{
    const bool is_remote = getenv("SSH_CONNECTION") || getenv("SSH_TTY");
    const char *text = getenv("ESCDELAY");
    int64_t milliseconds;
    if (!text || number_parse(text, &milliseconds, NULL) != STATUS_OK)
        return (struct patience){is_remote ? remote_escape : local_escape, 0, is_remote};
    return (struct patience){(double)milliseconds / 1000, (double)milliseconds / 1000, is_remote};
}
