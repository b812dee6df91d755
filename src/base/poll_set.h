/*
 * What one sleep waits for. Whoever has a descriptor or a deadline adds it before the sleep, and
 * asks afterwards what became of it.
 */
#ifndef BASE_POLL_SET_H
#define BASE_POLL_SET_H

#include "base/util.h"

#include <poll.h>

/* Zero it, and clear it before each use. Times are by clock_seconds(). */
typedef struct {
    struct pollfd *watched;
    int count, capacity;
    double deadline;
    double began, ended; /* the last sleep */
} PollSet;

void poll_set_clear(PollSet *set);
void poll_set_free(PollSet *set);

/* `events` are POLLIN and POLLOUT. A negative descriptor is left out. */
void poll_set_add(PollSet *set, int descriptor, short events);

/* The sleep ends at that time at the latest. It may be infinite. */
void poll_set_until(PollSet *set, double deadline);

void poll_set_sleep(PollSet *set);

/* What poll() said of a descriptor; 0 for one that was not added. */
short poll_set_result(const PollSet *set, int descriptor);

#endif
