#include "cli/output/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "io/write/descriptor.h"

/* Not through stderr, which drops what a full pipe that does not block will not take. */
void message_say(const char *format, ...)
{
    char line[1024] = "chomp3: ";
    size_t length = strlen(line);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + length, sizeof line - length, format, arguments);
    va_end(arguments);
    length = strlen(line);
    line[length] = '\n';
    descriptor_write(STDERR_FILENO, line, length + 1);
}
