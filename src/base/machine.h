/* How much memory the system lets this process have. */
#ifndef CHOMP3_BASE_MACHINE_H
#define CHOMP3_BASE_MACHINE_H

#include <stdint.h>

/* The least of the machine's memory, the limit of our cgroup, and ulimit -v and -d, in bytes. */
uint64_t machine_memory(void);

/* The least limit of the cgroups, v1 or v2, named in the file `membership` and of their parents, or
 * UINT64_MAX. On Linux the arguments are /proc/self/cgroup and /sys/fs/cgroup. */
uint64_t machine_cgroup_memory(const char *membership, const char *mount);

/* Makes the allocator hand large blocks back to the system as soon as they are freed. Otherwise
 * memory that the budget counts as free could stay with the process. */
void machine_return_freed_memory(void);

#endif
