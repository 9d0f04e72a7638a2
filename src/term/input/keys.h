/* From the bytes of one key or mouse report to its event, through libtermkey. */
#ifndef CHOMP3_TERM_INPUT_KEYS_H
#define CHOMP3_TERM_INPUT_KEYS_H

#include "term/common/event.h"

struct keys;

/* For a terminal of this type, which need not be known. NULL without memory. */
struct keys *keys_new(const char *type);
void keys_free(struct keys *keys);

/* False if the bytes mean nothing that an event can say. */
bool keys_decode(struct keys *keys, const char *bytes, size_t length, struct event *event);

#endif
