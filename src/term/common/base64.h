/* Base64, in which escape sequences carry bytes. */
#ifndef CHOMP3_TERM_COMMON_BASE64_H
#define CHOMP3_TERM_COMMON_BASE64_H

#include "base/buffer.h"

void base64_append(struct buffer *out, const char *bytes, size_t length);

#endif
