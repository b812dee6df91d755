#include "base/error.h"

#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_set(Error *error, const char *format, ...)
{
    char raw[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_clean(error->text, sizeof error->text, raw);
    return false;
}

bool error_errno(Error *error, const char *path)
{
    const int cause = errno;
    error_set(error, "%s: %s", path, strerror(cause));
    errno = cause;
    return false;
}
