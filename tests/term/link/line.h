/* A pacer on a simulated link, by a simulated clock: minutes pass at once, and alike every time. */
#ifndef TERM_LINK_LINE_H
#define TERM_LINK_LINE_H

#include "sim/rng.h"
#include "term/link/pacer.h"

typedef struct {
    double rate; /* bytes a second */
    double trip, jitter;
    bool dead;
} Link;

typedef struct {
    Link link;
    Pacer pacer;
    Rng rng;
    double now, wire_free;
    double echoes[PACER_FLIGHTS];
    unsigned asked, answered;
} Line;

/*
 * A line on which a first frame of that size has gone, and the first echo has come. By the seed,
 * its query shared a packet with none of that frame, with half or with all.
 */
Line line_open(Link link, uint64_t seed, size_t first_frame);

/* Lets time pass. True if a frame may go then. */
bool line_wait(Line *line, double seconds);

/* Returns the frame's lag: the time that it waits for the wire and spends on it. */
double line_send(Line *line, size_t bytes, uint32_t tick);

#endif
