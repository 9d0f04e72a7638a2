/* Property tests draw on the program's own seeded random numbers. */
#ifndef CHOMP3_TESTS_SUPPORT_RANDOM_H
#define CHOMP3_TESTS_SUPPORT_RANDOM_H

#include "base/random.h"

#endif
