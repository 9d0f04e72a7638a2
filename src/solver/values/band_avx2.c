/* The bands' kernel for x86-64 with AVX2. */
#include "solver/values/band.h"

#ifdef __x86_64__
#define KERNEL band_kernel_avx2
#define KERNEL_NAME "AVX2"
#define KERNEL_LANES 8
#define KERNEL_FEATURE "avx2"
#include "solver/values/band_strip.h"
#endif
