#include "term/link/gauge.h"

#include "sim/num.h"

#define TRIP_WINDOW 1.0
#define LONGEST_TRIP_WINDOW 8.0
#define TRIP_MARGIN 0.012
#define HICCUP_ALLOWED 0.05
#define MEMORY 0.97 /* what remains of the earlier samples after each new one */
#define DELAY_MEMORY 0.75
#define SHORT_MEMORY 0.3
#define LATE_ECHOES_FOR_CHANGE 3
#define GUESS_WEIGHT (100.0 * 100) /* that of a sample of 100 bytes */
#define ROUGH_WEIGHT (1000.0 * 1000)
#define MOST_LATENESS 0.012             /* OpenSSH holds an echo for 0 to 20 ms */
#define MOST_ACKNOWLEDGEMENT_DELAY 0.04 /* some systems hold that of a lone packet so long */

Gauge gauge_start(bool by_acknowledgements, double now, double round_trip)
{
    /* The first echo may have queued behind the first frame. */
    return (Gauge){.by_acknowledgements = by_acknowledgements,
                   .trust = by_acknowledgements ? TRIP_TRUSTED : TRIP_DOUBTED,
                   .round_trip = round_trip,
                   .best_trip = round_trip,
                   .doubted_trip = round_trip,
                   .trip_start = now,
                   .trip_window = TRIP_WINDOW};
}

double gauge_byte_time(const Gauge *gauge)
{
    return gauge_knows_rate(gauge) ? gauge->sum_time / gauge->sum_weight : 0;
}

bool gauge_is_rough(const Gauge *gauge)
{
    return gauge->sum_weight <= ROUGH_WEIGHT;
}

/* How long the far end usually sits on its answer. Taken for time on the wire, it would idle it. */
static double lateness(const Gauge *gauge)
{
    return num_max(gauge->acknowledgement_delay, num_min(2 * gauge->jitter, MOST_LATENESS));
}

double gauge_echo_delay(const Gauge *gauge)
{
    /* The kernel's least round trip may date from when the link was faster. */
    const double query_time =
        !gauge->by_acknowledgements ? SSH_HEADERS * gauge_byte_time(gauge) : 0;
    return num_max(0, gauge->round_trip - query_time) + lateness(gauge);
}

/* So much that the ping itself would now take longer. */
static bool has_slowed(const Gauge *gauge)
{
    return !gauge->by_acknowledgements &&
           SSH_HEADERS * (gauge_byte_time(gauge) - gauge->pinged_byte_time) > TRIP_MARGIN / 2;
}

static double most_acknowledgement_delay(const Gauge *gauge)
{
    return gauge->by_acknowledgements ? MOST_ACKNOWLEDGEMENT_DELAY : 0;
}

/* An acknowledgement may or may not have been held, so it only puts bounds on the trip. */
static void take_ping(Gauge *gauge, double trip, bool moved)
{
    const double doubt = most_acknowledgement_delay(gauge);
    if (gauge->round_trip < trip - doubt)
        gauge->round_trip = trip - doubt / 2;
    if (moved)
        gauge->trip_window = TRIP_WINDOW;
    gauge->pinged_byte_time = gauge_byte_time(gauge);
}

/*
 * A trip may be long because of a queue or of the route, and to mistake the one for the other
 * would keep the queue for ever. So while frames are being held, the pacer now and then glances at
 * the bare round trip, which costs one frame. Only if that has changed does it let the link drain.
 */
void gauge_take_trip(Gauge *gauge, double now, double trip, FlightKind kind, bool crowded)
{
    const double longest = gauge->round_trip +
                           num_max(lateness(gauge), most_acknowledgement_delay(gauge)) +
                           2 * TRIP_MARGIN;
    /* One late echo is not a longer route: those before it must have been as late. */
    const double bare = num_min(trip, gauge->doubted_trip);
    const bool shorter = trip < gauge->round_trip - TRIP_MARGIN;
    if (kind == FLIGHT_PING)
        take_ping(gauge, bare, bare > longest);
    else if ((shorter && gauge->held) || (kind == FLIGHT_GLANCE && bare > longest))
        gauge->trust = TRIP_DOUBTED;
    else if (kind == FLIGHT_GLANCE)
        gauge->trip_window = num_min(2 * gauge->trip_window, LONGEST_TRIP_WINDOW);
    gauge->round_trip = num_min(gauge->round_trip, trip);
    /* A lone packet is not held every time. */
    if (kind != FLIGHT_FRAME)
        gauge->acknowledgement_delay =
            num_clamp(trip - gauge->round_trip, gauge->acknowledgement_delay * DELAY_MEMORY,
                      most_acknowledgement_delay(gauge));
    gauge->best_trip = num_min(gauge->best_trip, trip);
    if (now < gauge->trip_start + gauge->trip_window)
        return;
    const bool matters = crowded || gauge->best_trip > longest;
    if (gauge->held && matters && gauge->trust == TRIP_TRUSTED)
        gauge->trust = has_slowed(gauge) ? TRIP_DOUBTED : TRIP_STALE;
    gauge->held = false;
    gauge->doubted_trip = gauge->best_trip;
    gauge->best_trip = INFINITY;
    gauge->trip_start = now;
}

/*
 * A least-squares fit, in which large frames say most, as jitter drowns the time of small ones. One
 * late echo is a hiccup, and can claim only so much; several in a row are a link that has changed.
 */
void gauge_take_sample(Gauge *gauge, double bytes, double seconds)
{
    const double expected = bytes * gauge_byte_time(gauge), error = seconds - expected;
    const bool late = error > expected / 3 + 2 * gauge->jitter + TRIP_MARGIN;
    gauge->late_echoes = late ? gauge->late_echoes + 1 : 0;
    const bool changed = gauge->late_echoes >= LATE_ECHOES_FOR_CHANGE;
    if (changed) {
        gauge->trip_window = TRIP_WINDOW;
    } else if (gauge->sum_weight > 0) {
        seconds = num_min(seconds, 2 * expected + HICCUP_ALLOWED);
        /* Jitter makes echoes early as often as late; a rate that is too hopeful does not. */
        gauge->jitter += (2 * num_clamp(-error, 0, HICCUP_ALLOWED) - gauge->jitter) * (1 - MEMORY);
    }
    const double memory = changed ? SHORT_MEMORY : MEMORY;
    gauge->sum_time = gauge->sum_time * memory + bytes * seconds;
    gauge->sum_weight = gauge->sum_weight * memory + bytes * bytes;
}

void gauge_review_rate(Gauge *gauge, double round_trip_before)
{
    if (fabs(gauge->round_trip - round_trip_before) <= HICCUP_ALLOWED)
        return;
    gauge->sum_time = gauge_byte_time(gauge) * GUESS_WEIGHT;
    gauge->sum_weight = GUESS_WEIGHT;
}
