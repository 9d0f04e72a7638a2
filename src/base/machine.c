#include "base/machine.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/integer.h"
#include "base/span.h"

enum { PATH_SIZE = 4096 };

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t physical_memory(void)
{
#ifdef _SC_PHYS_PAGES
    const long pages = sysconf(_SC_PHYS_PAGES);
    const long page_size = sysconf(_SC_PAGESIZE);
    if (pages > 0 && page_size > 0)
        return (uint64_t)pages * (uint64_t)page_size;
#endif
    return UINT64_MAX;
}

static uint64_t resource_limits(void)
{
    uint64_t bytes = UINT64_MAX;
    struct rlimit limit;
#ifdef RLIMIT_AS
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        bytes = (uint64_t)limit.rlim_cur;
#endif
    if (getrlimit(RLIMIT_DATA, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        bytes = least(bytes, (uint64_t)limit.rlim_cur);
    return bytes;
}

/* A missing file, or the word "max", sets no limit. */
static uint64_t limit_in_file(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return UINT64_MAX;
    char text[32] = "";
    const char *line = fgets(text, sizeof text, file);
    fclose(file);
    const uint64_t limit = line ? strtoull(line, NULL, 10) : 0;
    return limit > 0 ? limit : UINT64_MAX;
}

/* A parent's limit binds too, and in a container only the root of the mount may exist. */
static uint64_t limit_of_group(const char *mount, const char *hierarchy, const char *group,
                               const char *file)
{
    uint64_t limit = UINT64_MAX;
    for (int length = (int)strlen(group); length >= 0; length--) {
        if (group[length] != '/' && group[length] != '\0')
            continue;
        char path[2 * PATH_SIZE];
        snprintf(path, sizeof path, "%s%s%.*s/%s", mount, hierarchy, length, group, file);
        limit = least(limit, limit_in_file(path));
    }
    return limit;
}

uint64_t machine_cgroup_memory(const char *membership, const char *mount)
{
    FILE *file = fopen(membership, "r");
    if (!file)
        return UINT64_MAX;
    uint64_t limit = UINT64_MAX;
    char line[PATH_SIZE]; /* number:controllers:group, with no controllers in v2 */
    while (fgets(line, sizeof line, file)) {
        line[strcspn(line, "\n")] = '\0';
        char *controllers = strchr(line, ':');
        char *group = controllers ? strchr(++controllers, ':') : NULL;
        if (!group)
            continue;
        *group++ = '\0';
        /* Past memory.high nothing is killed, but all is slowed to a crawl. */
        if (*controllers == '\0')
            limit = least(limit, least(limit_of_group(mount, "", group, "memory.max"),
                                       limit_of_group(mount, "", group, "memory.high")));
        else if (strstr(controllers, "memory"))
            limit = least(limit, limit_of_group(mount, "/memory", group, "memory.limit_in_bytes"));
    }
    fclose(file);
    return limit;
}

uint64_t machine_memory(void)
{
    const uint64_t cgroup = machine_cgroup_memory("/proc/self/cgroup", "/sys/fs/cgroup");
    return least(least(SIZE_MAX, physical_memory()), least(cgroup, resource_limits()));
}

void machine_return_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 2 << 20);
#endif
}

static bool has_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* A locale is named as in en_GB.UTF-8 or de_DE.utf8@euro; macOS also sends a bare UTF-8. */
static bool wants_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t at = 0; at < COUNT_OF(variables); at++) {
        const char *name = getenv(variables[at]);
        if (!name || *name == '\0')
            continue;
        struct span encoding = span_of(strchr(name, '.') ? strchr(name, '.') + 1 : name);
        return span_skip(&encoding, "utf-8") || span_skip(&encoding, "utf8");
    }
    return false;
}

bool machine_adopt_utf8(void)
{
    static const char *const stand_ins[] = {"C.UTF-8", "en_US.UTF-8"};
    for (size_t at = 0; at < COUNT_OF(stand_ins) && !has_utf8() && wants_utf8(); at++)
        setlocale(LC_CTYPE, stand_ins[at]);
    return has_utf8();
}
