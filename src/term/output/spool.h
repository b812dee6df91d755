/*
 * A pipe for curses to write to in place of the terminal. A file would do, but for a limit on the
 * size of files, which must not blank the screen. Nobody reads while curses writes, so it must
 * never be given more to do at once than the pipe holds.
 */
#ifndef TERM_OUTPUT_SPOOL_H
#define TERM_OUTPUT_SPOOL_H

#include "term/bytes.h"

#include <stdio.h>

typedef struct {
    FILE *inlet;
    int outlet;
    size_t capacity;
} Spool;

/* False, with errno set, on failure. */
bool spool_open(Spool *spool);
void spool_close(Spool *spool);

/* What has been written is added to `out`, or thrown away. */
void spool_take(const Spool *spool, Bytes *out);
void spool_empty(const Spool *spool);

#endif
