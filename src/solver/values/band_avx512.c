/* The bands' kernel for x86-64 with AVX-512. */
#include "solver/values/band.h"

#ifdef __x86_64__
#define KERNEL band_kernel_avx512
#define KERNEL_NAME "AVX-512"
#define KERNEL_LANES 16
#define KERNEL_FEATURE "avx512f"
#include "solver/values/band_strip.h"
#endif
