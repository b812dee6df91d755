/* Estimates a link's round trip and speed from how long frames take to be answered for. */
#ifndef TERM_LINK_GAUGE_H
#define TERM_LINK_GAUGE_H

#include "base/util.h"

/* What a packet costs besides its load: TCP, IP and Ethernet; and with SSH's own framing. */
enum { PACKET_LOAD = 1400, TCP_HEADERS = 66, SSH_HEADERS = TCP_HEADERS + 36 };

typedef enum {
    FLIGHT_FRAME,
    FLIGHT_GLANCE, /* a bare query, sent as soon as the wire should be free */
    FLIGHT_PING,   /* one sent when it is known to be */
} FlightKind;

typedef enum {
    TRIP_TRUSTED,
    TRIP_STALE,   /* a glance is due */
    TRIP_DOUBTED, /* the link must drain for a ping */
} TripTrust;

/* Times are in seconds. A zeroed Gauge knows nothing, and asks for nothing. */
typedef struct {
    bool by_acknowledgements;                  /* TCP's, and not the terminal's echoes */
    double round_trip;                         /* of a bare query, with nothing queued */
    double best_trip, trip_start, trip_window; /* the shortest of a stretch of time */
    double doubted_trip;                       /* and of the stretch before */
    bool held;                                 /* a frame has been held back in that time */
    TripTrust trust;
    double pinged_byte_time;
    double acknowledgement_delay; /* beyond the round trip, as last timed */
    double sum_time, sum_weight;  /* their ratio is the time per byte */
    int late_echoes;              /* in a row */
    double jitter;                /* by how much echoes miss their time, on average */
} Gauge;

Gauge gauge_start(bool by_acknowledgements, double now, double round_trip);

static inline bool gauge_knows_rate(const Gauge *gauge)
{
    return gauge->sum_weight > 0;
}

/* 0 until the rate is known. It is rough while it rests on few bytes. */
double gauge_byte_time(const Gauge *gauge);
bool gauge_is_rough(const Gauge *gauge);

/* From when the wire has carried a frame to when that is known here. */
double gauge_echo_delay(const Gauge *gauge);

void gauge_take_trip(Gauge *gauge, double now, double trip, FlightKind kind, bool crowded);

/* So many bytes have kept the wire busy for so long. */
void gauge_take_sample(Gauge *gauge, double bytes, double seconds);

/* A rate that was reckoned from a wrong round trip becomes a guess, which any frame outweighs. */
void gauge_review_rate(Gauge *gauge, double round_trip_before);

#endif
