/* What is known, at one moment, of the bytes that a connection carries toward the player. */
#ifndef TERM_LINK_TRAFFIC_H
#define TERM_LINK_TRAFFIC_H

#include "base/util.h"

typedef struct {
    uint64_t written, acknowledged; /* since it opened */
    double least_trip;
    double since_acknowledgement;
    double since_input;
} Traffic;

#endif
