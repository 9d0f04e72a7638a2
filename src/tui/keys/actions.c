#include "tui/keys/actions.h"

#include <string.h>

#include "view/model/mode.h"

/* A group starts with an entry that has no keys: its argument is the group, its help the title. */
static const struct binding table[] = {
#define GROUP(id, title) {ACTION_NONE, NULL, id, title},
#define ACTION(id, keys, argument, help) {id, keys, argument, help},
#define AND(id, keys, argument) {id, keys, argument, NULL},
#define MODE(id, name, key, summary, ...) {ACTION_SET_MODE, key, id, name},
    {ACTION_NONE, NULL, GROUP_MODES, "Modes"},
#include "view/model/modes.def"

#include "tui/keys/actions.def"
    {ACTION_NONE, NULL, GROUP_END, NULL},
};

struct binding_group binding_group(enum group group)
{
    const struct binding *heading = table;
    while (heading->keys || heading->argument != (int)group)
        heading++;
    struct binding_group found = {heading->help, heading + 1, 0};
    while (found.bindings[found.count].keys)
        found.count++;
    return found;
}

const struct binding *binding_find(enum group group, const char *key)
{
    for (const struct binding *binding = binding_group(group).bindings; binding->keys; binding++) {
        for (struct span rest = span_of(binding->keys); !span_is_empty(rest);) {
            const struct span name = span_take_word(&rest);
            if (span_length(name) == strlen(key) && memcmp(name.start, key, strlen(key)) == 0)
                return binding;
        }
    }
    return NULL;
}

const struct binding *binding_of(enum action action)
{
    const struct binding *binding = table;
    while (binding->action != action)
        binding++;
    return binding;
}

struct span binding_key(const struct binding *binding, size_t index)
{
    struct span rest = span_of(binding->keys);
    for (; index > 0; index--)
        span_take_word(&rest);
    return span_take_word(&rest);
}
