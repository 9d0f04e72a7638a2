/* The main() of every test program. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"

/* Only there to end a hang: a busy machine under the sanitizers is very slow. */
enum { TIMEOUT_SECONDS = 180 };

enum { MAX_SUITES = 64 };

/* `make check` then shows SKIP for the program, and its log says why. */
enum { EXIT_SKIPPED = 77 };

static struct {
    char name[64];
    Suite *suite;
} suites[MAX_SUITES];

static Suite *suite_of_file(const char *file)
{
    const char *slash = strrchr(file, '/');
    const char *base = slash ? slash + 1 : file;
    char name[sizeof suites[0].name];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(base, "."), base);

    for (size_t at = 0; at < MAX_SUITES; at++) {
        if (!suites[at].suite) {
            memcpy(suites[at].name, name, sizeof name);
            suites[at].suite = suite_create(suites[at].name);
        }
        if (strcmp(suites[at].name, name) == 0)
            return suites[at].suite;
    }
    abort();
}

void test_enrol(const char *file, const TTest *test, int rounds)
{
    TCase *test_case = tcase_create(test->name);
    tcase_set_timeout(test_case, TIMEOUT_SECONDS);
    tcase_add_loop_test(test_case, test, 0, rounds);
    suite_add_tcase(suite_of_file(file), test_case);
}

int main(void)
{
    const bool *has_skipped = test_skip_flag();
    SRunner *runner = srunner_create(NULL);
    for (size_t at = 0; at < MAX_SUITES && suites[at].suite; at++)
        srunner_add_suite(runner, suites[at].suite);
    srunner_run_all(runner, CK_ENV);
    const int passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return !passed ? EXIT_FAILURE : *has_skipped ? EXIT_SKIPPED : EXIT_SUCCESS;
}
