/* The table of keys in actions.def. */
#ifndef CHOMP3_TUI_KEYS_ACTIONS_H
#define CHOMP3_TUI_KEYS_ACTIONS_H

#include "base/span.h"

struct explorer;

/* A screen lists the groups whose keys it takes. */
enum group {
    GROUP_NONE,
    GROUP_MODES, /* the keys in view/model/modes.def */
#define GROUP(id, title) id,
#define ACTION(keys, handler, argument, help)
#define AND(keys, handler, argument)
#include "tui/keys/actions.def"
#undef GROUP
#undef ACTION
#undef AND
    GROUP_END
};

enum direction { LEFTWARD, RIGHTWARD, UPWARD, DOWNWARD };

/* Each is +1, -1 or 0. */
static inline int direction_right(int direction)
{
    return (direction == RIGHTWARD) - (direction == LEFTWARD);
}

static inline int direction_up(int direction)
{
    return (direction == UPWARD) - (direction == DOWNWARD);
}

struct action {
    const char *keys; /* names as in struct key, with spaces between */
    void (*handler)(struct explorer *explorer, int argument);
    int argument;
    const char *help; /* NULL where it shares that of the action before */
};

struct action_group {
    const char *title;
    const struct action *actions;
    size_t count;
};

struct action_group action_group(enum group group);

/* NULL if the group does not bind the key. */
const struct action *action_find(enum group group, const char *key);

/* Empty past the last. */
struct span action_key(const struct action *action, size_t index);

#endif
