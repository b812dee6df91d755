#include "base/poll_set.h"

#include <math.h>
#include <stdlib.h>

#define LONGEST_SLEEP 3600.0

void poll_set_clear(PollSet *set)
{
    set->count = 0;
    set->deadline = INFINITY;
}

void poll_set_free(PollSet *set)
{
    free(set->watched);
    *set = (PollSet){0};
}

void poll_set_add(PollSet *set, int descriptor, short events)
{
    if (descriptor < 0)
        return;
    if (set->count == set->capacity) {
        set->capacity = 2 * set->capacity + 8;
        set->watched = xrealloc(set->watched, (size_t)set->capacity, sizeof *set->watched);
    }
    set->watched[set->count++] = (struct pollfd){descriptor, events, 0};
}

void poll_set_until(PollSet *set, double deadline)
{
    set->deadline = fmin(set->deadline, deadline);
}

void poll_set_sleep(PollSet *set)
{
    set->began = clock_seconds();
    const double left = fmin(fmax(set->deadline - set->began, 0), LONGEST_SLEEP);
    poll(set->watched, (nfds_t)set->count, set->deadline == INFINITY ? -1 : (int)ceil(left * 1000));
    set->ended = clock_seconds();
}

short poll_set_result(const PollSet *set, int descriptor)
{
    for (int i = 0; i < set->count; i++)
        if (set->watched[i].fd == descriptor)
            return set->watched[i].revents;
    return 0;
}
