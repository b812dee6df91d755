/* A pacer on a simulated link, by a simulated clock: minutes pass at once, and alike every time. */
#ifndef TERM_LINK_LINE_H
#define TERM_LINK_LINE_H

#include "sim/rng.h"
#include "term/link/pacer.h"

/* It carries SSH over TCP, headers and all. */
typedef struct {
    double rate; /* bytes a second */
    double trip, jitter;
    double grid;     /* echoes leave only at multiples of this, as from OpenSSH 9.5 */
    double burst;    /* bytes that pass at once after a rest, as through a traffic shaper */
    bool relayed;    /* behind tmux, so that there are acknowledgements in place of echoes */
    bool prompt;     /* and none of them is held back */
    bool headerless; /* packets cost only their load, which no real link grants */
    bool dead;
} Link;

typedef struct {
    double due;
    uint64_t covers; /* of the traffic */
} Answer;

typedef struct {
    Link link;
    Pacer pacer;
    Rng rng;
    double now, wire_free;
    double first_trip, first_echo;
    Answer answers[PACER_FLIGHTS];
    unsigned asked, answered;
    Traffic traffic;
    double last_answer;
    bool holds_acknowledgement;
} Line;

/*
 * A line on which a first frame of that size has just gone. By the seed, the first query shared a
 * packet with none of that frame, with half or with all.
 */
Line line_open(Link link, uint64_t seed, size_t first_frame);

/* Lets time pass. True if a frame may go then. */
bool line_wait(Line *line, double seconds);

/* Returns the frame's lag: the time that it waits for the wire and spends on it. */
double line_send(Line *line, size_t bytes, uint32_t tick);

#endif
