#include <sys/resource.h>
#include <sys/stat.h>

#include "base/machine.h"
#include "support/command.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(a_v2_cgroup_is_bound_by_its_parents)
{
    scratch_enter();
    mkdir("user", 0777);
    mkdir("user/login", 0777);
    scratch_write("membership", "0::/user/login\n");
    scratch_write("user/login/memory.max", "max\n");
    ck_assert_uint_eq(machine_cgroup_memory("membership", "."), UINT64_MAX);
    scratch_write("user/memory.max", "8000\n");
    ck_assert_uint_eq(machine_cgroup_memory("membership", "."), 8000);
    scratch_write("user/login/memory.max", "4000\n");
    ck_assert_uint_eq(machine_cgroup_memory("membership", "."), 4000);
    scratch_write("user/memory.high", "3000\n");
    ck_assert_uint_eq(machine_cgroup_memory("membership", "."), 3000);
}

TEST(a_v1_cgroup_is_found_at_the_root_of_a_container)
{
    scratch_enter();
    mkdir("memory", 0777);
    scratch_write("membership", "5:cpu,cpuacct:/box/1\n4:memory:/box/1\nnonsense\n");
    scratch_write("memory/memory.limit_in_bytes", "6000\n");
    ck_assert_uint_eq(machine_cgroup_memory("membership", "."), 6000);
    ck_assert_uint_eq(machine_cgroup_memory("absent", "."), UINT64_MAX);
}

#ifndef COMMAND_IS_SANITIZED
TEST(ulimit_binds)
{
    const rlim_t bytes = machine_memory() / 2;
    ck_assert_int_eq(setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes}), 0);
    ck_assert_uint_eq(machine_memory(), bytes);
}
#endif
