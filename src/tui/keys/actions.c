#include "tui/keys/actions.h"

#include <string.h>

#include "tui/explorer.h"
#include "tui/popups/ask.h"
#include "tui/sheet/look.h"
#include "tui/sheet/pointer.h"

/* A group starts with an entry that has no keys: its argument is the group, its help the title. */
static const struct action table[] = {
#define GROUP(id, title) {NULL, NULL, id, title},
#define ACTION(keys, handler, argument, help) {keys, handler, argument, help},
#define AND(keys, handler, argument) {keys, handler, argument, NULL},
#define MODE(id, name, key, summary) {key, look_set_mode, id, name},
    {NULL, NULL, GROUP_MODES, "Modes"},
#include "view/model/modes.def"

#include "tui/keys/actions.def"
    {NULL, NULL, GROUP_END, NULL},
};

struct action_group action_group(enum group group)
{
    const struct action *heading = table;
    while (heading->keys || heading->argument != (int)group)
        heading++;
    struct action_group found = {heading->help, heading + 1, 0};
    while (found.actions[found.count].keys)
        found.count++;
    return found;
}

struct span action_key(const struct action *action, size_t index)
{
    struct span rest = span_of(action->keys);
    for (; index > 0; index--)
        span_take_word(&rest);
    return span_take_word(&rest);
}

const struct action *action_find(enum group group, const char *key)
{
    for (const struct action *action = action_group(group).actions; action->keys; action++) {
        for (struct span rest = span_of(action->keys); !span_is_empty(rest);) {
            const struct span name = span_take_word(&rest);
            if (span_length(name) == strlen(key) && memcmp(name.start, key, strlen(key)) == 0)
                return action;
        }
    }
    return NULL;
}
