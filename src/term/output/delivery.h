/* What the link asks of one frame. Any of it may change from one frame to the next. */
#ifndef TERM_OUTPUT_DELIVERY_H
#define TERM_OUTPUT_DELIVERY_H

#include "base/util.h"

typedef enum { WRITER_CURSES, WRITER_COMPACT } Writer;

/* Only the compact writer heeds the last three. */
typedef struct {
    Writer writer;
    bool crowded;     /* bytes count for more than the seams between solid cells */
    size_t allowance; /* above so many bytes, rows may wait for a later frame; 0 for no limit */
    double now;       /* in seconds, by which no row waits long */
} Delivery;

#endif
