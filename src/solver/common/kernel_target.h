/* For a kernel that is compiled once for each instruction set. Its source first defines
 * KERNEL_FEATURE as the name of that set, or leaves it undefined for the baseline. */
#ifndef CHOMP3_SOLVER_COMMON_KERNEL_TARGET_H
#define CHOMP3_SOLVER_COMMON_KERNEL_TARGET_H

#include <stdbool.h>

#ifdef KERNEL_FEATURE
#define TARGET __attribute__((target(KERNEL_FEATURE)))
#else
#define TARGET
#endif
#define INLINE TARGET __attribute__((always_inline)) static inline

static inline bool runs_here(void)
{
#ifdef KERNEL_FEATURE
    return __builtin_cpu_supports(KERNEL_FEATURE);
#else
    return true;
#endif
}

#endif
