/* The few helpers that C lacks. */
#ifndef BASE_UTIL_H
#define BASE_UTIL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

static inline int imin(int a, int b)
{
    return a < b ? a : b;
}

static inline int imax(int a, int b)
{
    return a > b ? a : b;
}

static inline int iclamp(int value, int low, int high)
{
    return imax(low, imin(value, high));
}

/* The remainder that is never negative: for lists that wrap round. */
static inline int iwrap(int value, int count)
{
    return (value % count + count) % count;
}

/* calloc and realloc that abort when memory runs out. */
void *xcalloc(size_t count, size_t size);
void *xrealloc(void *block, size_t count, size_t size);

/* Makes room for one more in an array of `count` that has only ever grown by this call. */
void *xgrow(void *block, size_t count, size_t size);

/* The monotonic clock. Rules never read it. */
double clock_seconds(void);

#endif
