/* How a call ended, and in words why it failed. */
#ifndef CHOMP3_BASE_STATUS_H
#define CHOMP3_BASE_STATUS_H

#define PRINTF_LIKE(format_index, first) __attribute__((format(printf, format_index, first)))

enum status {
    STATUS_OK,
    STATUS_INVALID,     /* bad usage or input */
    STATUS_LIMIT,       /* well formed, but past a stated limit or the memory budget */
    STATUS_NO_MEMORY,   /* the system refused an allocation */
    STATUS_IO,          /* a file or the terminal failed */
    STATUS_CLOSED,      /* whoever was reading or waiting has gone */
    STATUS_UNSUPPORTED, /* this build or this terminal cannot do it */
};

/* One line for the user, in lower case with no full stop. It is safe to print. */
struct cause {
    char text[400];
};

/* Fills `cause`, which may be NULL. Control characters in the result are escaped, so the
 * arguments may quote anything that a user typed. */
void cause_set(struct cause *cause, const char *format, ...) PRINTF_LIKE(2, 3);

/* `return failure(cause, STATUS_INVALID, "...", ...);`
 * A macro, so that the compiler and the analyser see which status comes back. */
#define failure(cause, status, ...) (cause_set((cause), __VA_ARGS__), (status))
#define failure_no_memory(cause) failure((cause), STATUS_NO_MEMORY, "out of memory")

#endif
