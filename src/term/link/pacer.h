/*
 * Decides when the link has room for a frame. SSH and TCP buffer megabytes, so a write says
 * nothing; but a frame can end with a query, and the terminal's echo says that it has been shown.
 * Behind tmux or screen, which echo at once, TCP's acknowledgements serve instead. From either, its
 * gauge learns the round trip and the time that a byte takes, and it lets a frame go only when the
 * wire should be free. It does no I/O; times are in seconds.
 */
#ifndef TERM_LINK_PACER_H
#define TERM_LINK_PACER_H

#include "term/link/detail.h"
#include "term/link/gauge.h"
#include "term/link/traffic.h"

typedef struct {
    double sent;
    uint32_t bytes; /* on the wire, with its packets' headers */
    uint32_t tick;  /* of the game, as this frame shows it */
    bool asks;      /* its arrival will be told */
    FlightKind kind;
    uint64_t end; /* its place in a connection's traffic; 0 until it has been seen there */
} Flight;

typedef enum { FEEDBACK_NONE, FEEDBACK_ECHOES, FEEDBACK_TRAFFIC } Feedback;

enum { PACER_FLIGHTS = 256 };

/* A zeroed Pacer has no feedback and lets every frame go. */
typedef struct {
    Feedback feedback;
    double expected_until;         /* while feedback may yet begin */
    Flight flights[PACER_FLIGHTS]; /* a ring of the frames not yet delivered */
    int first, count;
    double last_ask, last_echo;
    Traffic traffic; /* at the last look */
    double last_progress;

    uint32_t last_tick, delivered_tick;
    bool needs_witness; /* a frame may be delivered to a pane that is not on show */
    uint32_t marked_tick, witnessed_tick;
    uint32_t confirmed_tick; /* the last that the player is known to have seen */

    Gauge gauge;
    double budget; /* bytes a second, from the settings; 0 for no limit */
    double budget_free;
    double period; /* between frames, at the most that are wanted */

    Detail detail;
    Load load;
} Pacer;

/* Stops waiting for feedback, and counts everything as delivered, though not as witnessed. */
void pacer_deafen(Pacer *pacer);

/* The same, but a query has gone: until its answer, or for a while, the link counts as slow. */
void pacer_expect(Pacer *pacer, double now);

/* The terminal echoes, and took this long to. */
void pacer_hear(Pacer *pacer, double now, double round_trip);
void pacer_echo(Pacer *pacer, double now);

/* Goes by a connection from now on. Call it before each frame, and while any is in flight. */
void pacer_follow(Pacer *pacer, double now, const Traffic *traffic);

/* Of a bare query, with nothing queued; 0 until it is known. */
double pacer_round_trip(const Pacer *pacer);

/* Whether a frame may go now. Refusals count toward shedding detail. */
bool pacer_admit(Pacer *pacer, double now);

/* Whether to send a query on its own in place of this frame, to time the bare round trip. */
bool pacer_ping(Pacer *pacer, double now);

/* Records a frame, which may be empty. True if a query must follow it. */
bool pacer_send(Pacer *pacer, double now, size_t bytes, uint32_t tick);

/* Makes the next frame end with a query, as the last before a pause should. */
void pacer_insist(Pacer *pacer);

/* When the link counts as stalled, unless feedback comes first; infinite if none is awaited. */
double pacer_stall_time(const Pacer *pacer);

/* The game has jumped to this tick: frames still on their way confirm no other. */
void pacer_rebase(Pacer *pacer, uint32_t tick);

/* With a witness needed, only the frames before a mark that has been witnessed are confirmed. */
void pacer_need_witness(Pacer *pacer, bool needed);
void pacer_mark(Pacer *pacer);
void pacer_witness(Pacer *pacer);

/* The bytes that a frame should keep to, so as not to hold up the next; 0 for any number. */
size_t pacer_allowance(const Pacer *pacer);

#endif
