#include "support/test.h"

#include <stdio.h>

/* Check knows no skipping, so .ci/run takes these lines off its count of passes. */
void test_skip(const char *why)
{
    static bool said;
    if (!said)
        fprintf(stderr, "SKIPPED: %s, since %s\n", tcase_name(), why);
    said = true;
}
