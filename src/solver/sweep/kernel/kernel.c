#include "solver/sweep/kernel/kernel.h"

#include <stddef.h>

const struct kernel *const kernels[] = {
    &kernel_baseline,
#ifdef __x86_64__
    &kernel_avx2,
    &kernel_avx512,
#endif
    NULL,
};

const struct kernel *kernel_fastest(void)
{
    const struct kernel *fastest = NULL;
    for (const struct kernel *const *kernel = kernels; *kernel; kernel++)
        if ((*kernel)->runs_here())
            fastest = *kernel;
    return fastest;
}
