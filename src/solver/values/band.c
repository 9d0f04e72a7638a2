#include "solver/values/band.h"

const struct band_kernel *const band_kernels[] = {
    &band_kernel_baseline,
#ifdef __x86_64__
    &band_kernel_avx2,
    &band_kernel_avx512,
#endif
    NULL,
};

const struct band_kernel *band_kernel_fastest(void)
{
    const struct band_kernel *fastest = NULL;
    for (const struct band_kernel *const *kernel = band_kernels; *kernel; kernel++)
        if ((*kernel)->runs_here())
            fastest = *kernel;
    return fastest;
}
