/* Input that was typed ahead of a sheet or a file, and waits for it in order. */
#ifndef CHOMP3_TUI_KEYS_TYPEAHEAD_H
#define CHOMP3_TUI_KEYS_TYPEAHEAD_H

#include "term/common/event.h"

enum { TYPEAHEAD_CAPACITY = 256 };

/* {0} is empty. */
struct typeahead {
    struct event events[TYPEAHEAD_CAPACITY];
    size_t first, count;
    char *pasted; /* the text of the paste that was taken last */
};

/* False if it is full, or out of memory. */
bool typeahead_add(struct typeahead *typeahead, const struct event *event);

/* The oldest, which is good until the next call. There must be one. */
struct event typeahead_take(struct typeahead *typeahead);

void typeahead_free(struct typeahead *typeahead);

#endif
