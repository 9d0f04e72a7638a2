/* Cuts lists, nested in any brackets, into the items that could be positions. It knows no language,
 * only brackets, quotes, commas, and the signs that join a name to a value. An item is
 *
 * - a group with no group in it: (4, 2, 2)
 * - an object, which is a group with named members, if they speak of a position; if they do not,
 *   the lists among them are searched
 * - anything else that stands among groups, such as "3x20".
 */
#ifndef CHOMP3_IO_READ_LIST_H
#define CHOMP3_IO_READ_LIST_H

#include "game/coordinates.h"
#include "io/read/lines.h"

#define LIST_MAX_DEPTH 32

struct list_item {
    int64_t line;
    struct span text;  /* less its brackets */
    const char *fault; /* or NULL */
    bool is_object;
    struct sense sense; /* from the list's own names, as in rows:[...] or [["p","q","r"], ...] */
    int64_t sense_line;
};

struct nest {
    char closer;
    int64_t line;
    struct sense sense;
    bool has_groups;
    bool is_column; /* as in p = [4, 6, 7] */
    bool is_searched;
    int64_t items_before;
    bool has_given; /* a member of this searched object gave a bare list */
};

/* Start one as {visit, context}. */
struct list {
    void (*visit)(void *context, const struct list_item *item);
    void *context;
    bool has_rival_members; /* several members of one object gave bare lists */

    int depth, excused_depth;
    struct nest nests[LIST_MAX_DEPTH + 1]; /* the first is the line */
    int64_t line, first_line, item_line, item_count;

    /* All of the innermost group; or of one that has groups, its last member. */
    struct buffer text;
    size_t member; /* where the last member starts in it */
    bool has_name, has_inner, gave_bare_list;
    int inner; /* how many brackets are open that are kept as text */

    char quote, last; /* `last` is no blank */
    bool is_escaped, skips_line;
    struct buffer again; /* an object that is to be searched, last byte first */
};

/* Whether a line starts with a bracket, perhaps after such words as "P = array". */
bool list_starts(struct span line);

/* Whether this line could be more of the list that is open. */
bool list_goes_on(const struct list *list, struct span line);

/* Takes a line, or a piece of one. */
void list_feed(struct list *list, struct line line);

/* Says that the brackets that are open belong to a title, and need not close. */
void list_excuse(struct list *list);

/* Reports a list that is still open, and forgets it. */
void list_end(struct list *list);

void list_free(struct list *list);

#endif
