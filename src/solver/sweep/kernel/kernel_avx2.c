/* The kernel for x86-64 with AVX2. */
#include "solver/sweep/kernel/kernel.h"

#ifdef __x86_64__
#define KERNEL kernel_avx2
#define KERNEL_NAME "AVX2"
#define KERNEL_LANES 4
#define KERNEL_FEATURE "avx2"
#include "solver/sweep/kernel/kernel_body.h"
#endif
