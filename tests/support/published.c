#include "support/published.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"

static void read_numbers(const char *line, int columns, int64_t *numbers)
{
    for (int at = 0; at < columns; at++) {
        char *end;
        numbers[at] = strtoll(line, &end, 10);
        require(end != line, "expected a number at \"%s\"", line);
        line = end;
    }
    require(*line == '\n', "unexpected \"%s\"", line);
}

const struct published *published_read(const char *name, int columns)
{
    static struct published table;
    char line[1024];
    snprintf(line, sizeof line, "tests/data/%s", name);
    FILE *file = fopen(test_source_path(line), "r");
    require(file, "cannot open %s", line);
    table.count = 0;
    while (fgets(line, sizeof line, file)) {
        if (line[0] == '#')
            continue;
        require(table.count < PUBLISHED_MAX_LINES, "%s is too long", name);
        read_numbers(line, columns, table.lines[table.count++]);
    }
    fclose(file);
    require(table.count > 0, "%s is empty", name);
    return &table;
}
