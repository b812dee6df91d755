#include "base/util.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void *checked(void *block)
{
    if (!block) {
        perror(PACKAGE);
        abort();
    }
    return block;
}

void *xcalloc(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *xrealloc(void *block, size_t count, size_t size)
{
    return checked(count > SIZE_MAX / size ? NULL : realloc(block, (count ? count : 1) * size));
}

void *xgrow(void *block, size_t count, size_t size)
{
    const bool full = (count & (count - 1)) == 0;
    return full ? xrealloc(block, 2 * count, size) : block;
}

double clock_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}
