#include "support/suite.h"

#include <stdlib.h>

int run_tests(const char *name, const TTest *const *tests, int count, int variants) {
    /* Only a hang should reach this, even under sanitizers on a busy machine. */
    enum { TIMEOUT_SECONDS = 120 };
    TCase *group = tcase_create(name);
    tcase_set_timeout(group, TIMEOUT_SECONDS);
    for (int i = 0; i < count; i++) {
        tcase_add_loop_test(group, tests[i], 0, variants);
    }
    Suite *suite = suite_create(name);
    suite_add_tcase(suite, group);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
