/*
 * Decides when the link has room for a frame. SSH and TCP buffer megabytes, so a write says
 * nothing; but a frame can end with a query, and the terminal's echo says that it has been shown.
 * From the echoes the pacer learns the round trip and the time that a byte takes, and lets a frame
 * go only when the wire should be free. It does no I/O; times are in seconds.
 */
#ifndef TERM_LINK_PACER_H
#define TERM_LINK_PACER_H

#include "base/util.h"

typedef struct {
    double sent;
    uint32_t bytes;
    uint32_t tick; /* of the game, as this frame shows it */
    bool asks;     /* it ends with a query */
    bool is_ping;  /* it is nothing but the query */
} Flight;

/* How much decoration the link has room for. */
typedef enum { DETAIL_FULL, DETAIL_LEAN, DETAIL_BARE } Detail;

enum { PACER_FLIGHTS = 256 };

/* A zeroed Pacer hears no echoes and lets every frame go. */
typedef struct {
    bool hearing;
    Flight flights[PACER_FLIGHTS]; /* a ring of the frames not yet confirmed */
    int first, count;
    double last_ask, last_echo;
    uint32_t last_tick, confirmed_tick;

    double round_trip;                         /* with nothing queued */
    double best_trip, trip_start, trip_window; /* the shortest of a stretch of time */
    double doubted_trip;                       /* and of the stretch before */
    bool held;                                 /* a frame has been held back in that time */
    bool doubting;                             /* the round trip must be timed anew */
    double sum_time, sum_weight;               /* their ratio is the time per byte */

    double budget; /* bytes a second, from the settings; 0 for no limit */
    double budget_free;
    double period; /* between frames, at the most that are wanted */

    Detail detail;
    double window_start, window_bytes;
    int window_sent, window_held;
    double roomy_since, restored_at, patience;
} Pacer;

/* The terminal echoes, and took this long to. */
void pacer_hear(Pacer *pacer, double now, double round_trip);

/* Stops waiting for echoes, and counts everything as shown. */
void pacer_deafen(Pacer *pacer);

/* Whether a frame may go now. Refusals count toward shedding detail. */
bool pacer_admit(Pacer *pacer, double now);

/* Whether to send a query on its own in place of this frame, to time the bare round trip. */
bool pacer_ping(Pacer *pacer, double now);

/* Records a frame, which may be empty. True if a query must follow it. */
bool pacer_send(Pacer *pacer, double now, size_t bytes, uint32_t tick);

/* Makes the next frame end with a query, as the last before a pause should. */
void pacer_insist(Pacer *pacer);

void pacer_echo(Pacer *pacer, double now);

/* When the link counts as stalled, unless an echo comes first; infinite if none is awaited. */
double pacer_stall_time(const Pacer *pacer);

/* The game has jumped to this tick: frames still on their way confirm no other. */
void pacer_rebase(Pacer *pacer, uint32_t tick);

/* The bytes that a frame should keep to, so as not to hold up the next; 0 for any number. */
size_t pacer_allowance(const Pacer *pacer);

#endif
