/* Each test file is a program of its own: it lists its tests with TEST_MAIN. */
#ifndef TESTS_SUPPORT_SUITE_H
#define TESTS_SUPPORT_SUITE_H

#include <check.h>

#include "wend/base/common.h"

int run_tests(const char *name, const TTest *const *tests, int count, int variants);

#define TEST_MAIN(name, ...) TEST_MAIN_FOR_EACH(name, 1, __VA_ARGS__)

/* Runs each test so many times, with `_i` counting from 0. */
#define TEST_MAIN_FOR_EACH(name, variants, ...)                                                    \
    int main(void) {                                                                               \
        const TTest *const tests[] = {__VA_ARGS__};                                                \
        return run_tests(name, tests, COUNT_OF(tests), variants);                                  \
    }

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "no \"%s\" in:\n%.3000s", part, text)

#endif
