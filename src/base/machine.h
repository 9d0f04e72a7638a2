/* What the system lets this process have: how much memory, and which locale. */
#ifndef CHOMP3_BASE_MACHINE_H
#define CHOMP3_BASE_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

/* The least of the machine's memory, the limit of our cgroup, and ulimit -v and -d, in bytes. */
uint64_t machine_memory(void);

/* The least limit of the cgroups, v1 or v2, named in the file `membership` and of their parents, or
 * UINT64_MAX. On Linux the arguments are /proc/self/cgroup and /sys/fs/cgroup. */
uint64_t machine_cgroup_memory(const char *membership, const char *mount);

/* Makes the allocator hand large blocks back to the system as soon as they are freed. Otherwise
 * memory that the budget counts as free could stay with the process. */
void machine_return_freed_memory(void);

/* Is the locale UTF-8? ssh brings the name of the user's own, which a server often lacks; any other
 * of UTF-8 then takes its place. Call it after setlocale(), while there is one thread. */
bool machine_adopt_utf8(void);

#endif
