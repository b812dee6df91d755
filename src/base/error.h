/* A failure, as the one line that the player will read. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/util.h"

typedef struct {
    char text[768];
} Error;

/* Formats the line and makes it safe to print. Returns false, for `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* "PATH: the text of errno". Leaves errno as it is. */
bool error_errno(Error *error, const char *path);

#endif
