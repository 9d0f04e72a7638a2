/* Check tests that enrol themselves, so that none can be written and then never run. Each file is a
 * suite and each test a case: choose with CK_RUN_SUITE=test_text or CK_RUN_CASE=its_name. */
#ifndef CHOMP3_TESTS_SUPPORT_TEST_H
#define CHOMP3_TESTS_SUPPORT_TEST_H

#include <check.h>
#include <stdbool.h>

#include "base/integer.h"
#include "base/status.h"

void test_enrol(const char *file, const TTest *test, int rounds);

/* Runs the body `rounds` times, each in a process of its own, with `turn` counting from 0. */
#define TEST_EACH(name, rounds)                                 \
    static void name##_body(int turn);                          \
    START_TEST(name)                                            \
    {                                                           \
        name##_body(_i);                                        \
    }                                                           \
    END_TEST                                                    \
    __attribute__((constructor)) static void name##_enrol(void) \
    {                                                           \
        test_enrol(__FILE__, name, (int)(rounds));              \
    }                                                           \
    static void name##_body(__attribute__((unused)) int turn)

#define TEST(name) TEST_EACH(name, 1)

/* ck_assert_msg() tells the parent process of every pass, which is too slow for inner loops. */
#define require(condition, ...) ((condition) ? (void)0 : (void)ck_abort_msg(__VA_ARGS__))

#define require_ok(call) ck_assert_int_eq((call), STATUS_OK)

/* Returns `found`. A test that lacks `what` is skipped, with a note; but CI must run them all. */
bool test_can_run(bool found, const char *what);

/* Whether any test was skipped. Processes forked after the first call share it. */
bool *test_skip_flag(void);

/* The binary under test, and a file of the source tree. `make check` sets the variables behind
 * them, CHOMP3 and CHOMP3_SOURCE. The path is good until the next call. */
const char *test_program(void);
const char *test_source_path(const char *relative);

#endif
