#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

bool *test_skip_flag(void)
{
    static bool *flag;
    if (!flag)
        flag = mmap(NULL, sizeof *flag, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return flag;
}

bool test_can_run(bool found, const char *what)
{
    const char *ci = getenv("CI");
    require(found || !ci || strcmp(ci, "true") != 0, "CI needs %s", what);
    if (!found) {
        fprintf(stderr, "skipped, for want of %s\n", what);
        *test_skip_flag() = true;
    }
    return found;
}

static const char *required_variable(const char *name)
{
    const char *value = getenv(name);
    require(value, "%s is not set: run the tests through `make check`", name);
    return value;
}

const char *test_program(void)
{
    return required_variable("CHOMP3");
}

const char *test_source_path(const char *relative)
{
    static char path[4096];
    snprintf(path, sizeof path, "%s/%s", required_variable("CHOMP3_SOURCE"), relative);
    return path;
}
