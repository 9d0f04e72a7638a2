#include "tui/keys/typeahead.h"

#include <stdlib.h>
#include <string.h>

bool typeahead_add(struct typeahead *typeahead, const struct event *event)
{
    if (typeahead->count == TYPEAHEAD_CAPACITY)
        return false;
    struct event *kept =
        &typeahead->events[(typeahead->first + typeahead->count) % TYPEAHEAD_CAPACITY];
    *kept = *event;
    if (event->kind == EVENT_PASTE)
        kept->pasted = strdup(event->pasted);
    const bool is_whole = event->kind != EVENT_PASTE || kept->pasted;
    typeahead->count += is_whole;
    return is_whole;
}

struct event typeahead_take(struct typeahead *typeahead)
{
    const struct event event = typeahead->events[typeahead->first];
    typeahead->first = (typeahead->first + 1) % TYPEAHEAD_CAPACITY;
    typeahead->count--;
    free(typeahead->pasted);
    typeahead->pasted = event.kind == EVENT_PASTE ? (char *)event.pasted : NULL;
    return event;
}

void typeahead_free(struct typeahead *typeahead)
{
    while (typeahead->count > 0)
        typeahead_take(typeahead);
    free(typeahead->pasted);
}
