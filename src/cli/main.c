/* From the command line to a command, and from its status to a message and an exit status. */
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/machine.h"
#include "cli/commands/commands.h"
#include "cli/options/help.h"
#include "cli/options/request.h"
#include "cli/output/message.h"

enum { EXIT_USAGE = 2 };

static enum status run(char **words, int count, struct request *request, struct cause *cause)
{
    static enum status (*const commands[])(struct request *, struct cause *) = {
#define COMMAND(id, name, function, operands, formats, summary) function,
#include "cli/options/commands.def"
#undef COMMAND
    };
    enum status status = arguments_read(words, count, &request->arguments, cause);
    if (request_has(request, OPTION_HELP))
        return help_show(request->arguments.command, cause);
    if (request_has(request, OPTION_VERSION))
        return help_show_version(cause);
    if (status == STATUS_OK)
        status = request_read_resources(request, cause);
    return status == STATUS_OK ? commands[request->arguments.command](request, cause) : status;
}

/* If one is closed, a file would be given its number, and messages would end up in that file. The
 * stand-ins are opened the wrong way round, so that using them still fails. */
static void reserve_standard_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv)
{
    reserve_standard_streams();
    machine_return_freed_memory();
    setlocale(LC_CTYPE, "");
    /* A closed pipe and a file past ulimit -f become errors of writing, like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    struct request request = {0};
    struct cause cause = {""};
    const enum status status = run(argv + 1, argc - 1, &request, &cause);
    if (status == STATUS_OK || status == STATUS_CLOSED)
        return EXIT_SUCCESS;
    if (cause.text[0] != '\0')
        message_say("%s", cause.text);
    return status == STATUS_INVALID || status == STATUS_LIMIT ? EXIT_USAGE : EXIT_FAILURE;
}
