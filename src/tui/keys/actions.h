/* The table of keys in actions.def. */
#ifndef CHOMP3_TUI_KEYS_ACTIONS_H
#define CHOMP3_TUI_KEYS_ACTIONS_H

#include "base/span.h"

/* A screen lists the groups whose keys it takes. */
enum group {
    GROUP_NONE,
    GROUP_MODES, /* the keys in view/model/modes.def */
#define GROUP(id, title) id,
#define ACTION(id, keys, argument, help)
#define AND(id, keys, argument)
#include "tui/keys/actions.def"
#undef GROUP
#undef ACTION
    GROUP_END
};

/* What a key or a button asks of the top screen. */
enum action {
    ACTION_NONE,
    ACTION_SET_MODE,
#define GROUP(id, title)
#define ACTION(id, keys, argument, help) id,
#include "tui/keys/actions.def"
#undef GROUP
#undef ACTION
#undef AND
};

enum line_edit {
    EDIT_LEFT,
    EDIT_RIGHT,
    EDIT_START,
    EDIT_END,
    EDIT_ERASE_BEFORE,
    EDIT_ERASE_AFTER,
    EDIT_ERASE_WORD,
    EDIT_ERASE_TO_START,
    EDIT_ERASE_TO_END,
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

struct binding {
    enum action action;
    const char *keys; /* names as in struct key, with spaces between */
    int argument;
    const char *help; /* NULL where it shares that of the binding before */
};

struct binding_group {
    const char *title;
    const struct binding *bindings;
    size_t count;
};

struct binding_group binding_group(enum group group);

/* NULL if the group does not bind the key. */
const struct binding *binding_find(enum group group, const char *key);

/* The first binding of an action. */
const struct binding *binding_of(enum action action);

/* Empty past the last. */
struct span binding_key(const struct binding *binding, size_t index);

#endif
