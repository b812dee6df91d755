/*
 * Check tests that register themselves. Each runs in a process of its own, inside an empty scratch
 * folder that is also its HOME. CK_RUN_CASE=name runs one.
 */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include "base/util.h"

#include <check.h>

void test_register(const TTest *test, int count);

/* Runs once for each _i in 0 .. count - 1. */
#define TEST_EACH(name, count)                                                                     \
    static const TTest *name;                                                                      \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        test_register(name, count);                                                                \
    }                                                                                              \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

/* Says why this machine cannot run the test, which should then return. It counts as skipped. */
void test_skip(const char *why);

/* Writes a file, making the folders on its way. */
void test_write(const char *path, const char *text);

/* The whole of a file, which must exist. The text lasts until the test ends. */
const char *test_read(const char *path);

#endif
