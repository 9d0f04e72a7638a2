#include "base/status.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

void cause_set(struct cause *cause, const char *format, ...)
{
    if (!cause)
        return;
    /* Longer than the result, so that text_escape() sees the overflow and marks the cut. */
    char raw[2 * sizeof cause->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_escape(cause->text, sizeof cause->text, raw, strlen(raw));
}
