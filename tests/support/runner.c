/* The main() of every test program. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/command.h"
#include "support/test.h"

/* Only there to end a hang: a busy machine under the sanitizers is very slow. */
enum { TIMEOUT_SECONDS = 180 };

enum { MAX_SUITES = 64 };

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

/* For the tests and every program that they run. LeakSanitizer reads its options before main(), so
 * this program starts again. */
static void excuse_known_leaks(char **words)
{
#ifdef COMMAND_IS_SANITIZED
    const char *source = getenv("CHOMP3_SOURCE");
    if (!source || getenv("LSAN_OPTIONS"))
        return;
    char options[4200];
    snprintf(options, sizeof options,
             "print_suppressions=0:suppressions='%s/tests/data/leaks.supp'", source);
    if (setenv("LSAN_OPTIONS", options, true) == 0)
        execvp(words[0], words);
#else
    (void)words;
#endif
}

int main(int argc, char **argv)
{
    if (argc > 0)
        excuse_known_leaks(argv);
    SRunner *runner = srunner_create(NULL);
    for (size_t at = 0; at < MAX_SUITES && suites[at].suite; at++)
        srunner_add_suite(runner, suites[at].suite);
    srunner_run_all(runner, CK_ENV);
    const int passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
