/* The published tables in tests/data. */
#ifndef CHOMP3_TESTS_SUPPORT_PUBLISHED_H
#define CHOMP3_TESTS_SUPPORT_PUBLISHED_H

#include <stddef.h>
#include <stdint.h>

enum { PUBLISHED_MAX_LINES = 512, PUBLISHED_MAX_COLUMNS = 4 };

struct published {
    size_t count;
    int64_t lines[PUBLISHED_MAX_LINES][PUBLISHED_MAX_COLUMNS];
};

/* `name` is such as "A029899.tsv"; the file's comments say what its columns are. Fails the test
 * unless there are lines, and each has `columns` numbers. The result is good until the next call.
 */
const struct published *published_read(const char *name, int columns);

#endif
