#include "term/link/pacer.h"

#include "sim/num.h"

#define QUEUE_ALLOWED 0.008  /* half a frame: the nearest frame to a free wire goes */
#define OVERDUE_ALLOWED 0.12 /* an echo later than this stops frames until it comes */
#define STALL_SECONDS 0.9
#define ASK_GAP 0.1        /* between queries on a link with room to spare: echoes cost wake-ups */
#define TIGHT_TIME 0.002   /* a frame that takes this long on the wire is worth timing */
#define FRAME_ALLOWED 0.03 /* of the wire's time, for one frame on a crowded link */
#define SMALL_FRAME 360 /* in bytes: a fleet's step and some shots, which are not worth parting */
#define LARGE_FRAME 4000
#define HUGE_FRAME 1e6
#define TRIP_WINDOW 1.0
#define LONGEST_TRIP_WINDOW 16.0
#define TRIP_MARGIN 0.008
#define HICCUP_ALLOWED 0.05
#define MEMORY 0.97                /* what remains of the earlier samples after each new one */
#define GUESS_WEIGHT (100.0 * 100) /* that of a sample of 100 bytes */

#define DETAIL_WINDOW 0.5
#define CROWDED_SHARE 0.65 /* of the link in use: with less, frames were held by jitter */
#define ROOMY_SHARE 0.45   /* under which more detail is tried */
#define FIRST_PATIENCE 3.0
#define MOST_PATIENCE 24.0

static const Flight *flight_at(const Pacer *pacer, int index)
{
    return &pacer->flights[(pacer->first + index) % PACER_FLIGHTS];
}

static double learnt_byte_time(const Pacer *pacer)
{
    return pacer->hearing && pacer->sum_weight > 0 ? pacer->sum_time / pacer->sum_weight : 0;
}

/* On the link or within the budget, whichever is slower. */
static double byte_time_allowed(const Pacer *pacer)
{
    return num_max(learnt_byte_time(pacer), pacer->budget > 0 ? 1 / pacer->budget : 0);
}

size_t pacer_allowance(const Pacer *pacer)
{
    const double byte_time = byte_time_allowed(pacer);
    if (pacer->detail == DETAIL_FULL || byte_time <= 0)
        return 0;
    return (size_t)num_clamp(num_max(FRAME_ALLOWED, pacer->period) / byte_time, SMALL_FRAME,
                             HUGE_FRAME);
}

void pacer_hear(Pacer *pacer, double now, double round_trip)
{
    /* That first answer may have queued behind the first frame. */
    pacer->hearing = pacer->doubting = true;
    pacer->round_trip = pacer->best_trip = pacer->doubted_trip = round_trip;
    pacer->trip_start = now;
    pacer->trip_window = TRIP_WINDOW;
    pacer->last_echo = now;
    pacer->last_ask = -INFINITY;
    pacer->sum_time = pacer->sum_weight = 0;
}

void pacer_deafen(Pacer *pacer)
{
    pacer->hearing = pacer->doubting = false;
    pacer->count = 0;
    pacer->confirmed_tick = pacer->last_tick;
}

/* When the wire should have carried the frames in flight: all, or up to the first query. */
static double wire_free(const Pacer *pacer, bool to_first_query)
{
    const double byte_time = learnt_byte_time(pacer);
    double free = pacer->last_echo - pacer->round_trip;
    for (int i = 0; i < pacer->count; i++) {
        const Flight *flight = flight_at(pacer, i);
        free = num_max(free, flight->sent) + flight->bytes * byte_time;
        if (flight->asks && to_first_query)
            return free;
    }
    return to_first_query ? INFINITY : free;
}

static double echo_due(const Pacer *pacer)
{
    return wire_free(pacer, true) + pacer->round_trip;
}

double pacer_stall_time(const Pacer *pacer)
{
    return echo_due(pacer) + STALL_SECONDS;
}

/* Detail goes as soon as frames are held back, and returns warily: warier each time it fails. */
static void weigh_detail(Pacer *pacer, double now)
{
    const double elapsed = now - pacer->window_start;
    if (elapsed < DETAIL_WINDOW)
        return;
    const double share = pacer->window_bytes * byte_time_allowed(pacer) / elapsed;
    const bool crowded = pacer->window_held * 3 > pacer->window_sent && share > CROWDED_SHARE;
    if (share > ROOMY_SHARE)
        pacer->roomy_since = now;
    if (crowded && pacer->detail < DETAIL_BARE) {
        pacer->detail++;
        const bool failed = now - pacer->restored_at < MOST_PATIENCE;
        pacer->patience =
            num_clamp(failed ? 2 * pacer->patience : 0, FIRST_PATIENCE, MOST_PATIENCE);
    } else if (pacer->detail > DETAIL_FULL && now - pacer->roomy_since > pacer->patience) {
        pacer->detail--;
        pacer->roomy_since = pacer->restored_at = now;
    }
    pacer->window_start = now;
    pacer->window_bytes = pacer->window_sent = pacer->window_held = 0;
}

static bool awaits_echo(const Pacer *pacer)
{
    return !isinf(wire_free(pacer, true));
}

bool pacer_admit(Pacer *pacer, double now)
{
    weigh_detail(pacer, now);
    const bool fits = pacer->count < PACER_FLIGHTS - 2 &&
                      wire_free(pacer, false) <= now + QUEUE_ALLOWED &&
                      now < echo_due(pacer) + OVERDUE_ALLOWED;
    const bool room =
        pacer->budget_free <= now + QUEUE_ALLOWED && (!pacer->hearing || !pacer->count || fits);
    pacer->window_sent += room;
    pacer->window_held += !room;
    pacer->held |= !room;
    return room && !(pacer->doubting && awaits_echo(pacer));
}

static void drop_flights(Pacer *pacer, int count)
{
    pacer->first = (pacer->first + count) % PACER_FLIGHTS;
    pacer->count -= count;
}

static void add_flight(Pacer *pacer, Flight flight)
{
    pacer->flights[(pacer->first + pacer->count++) % PACER_FLIGHTS] = flight;
    if (flight.asks)
        pacer->last_ask = flight.sent;
}

bool pacer_ping(Pacer *pacer, double now)
{
    if (!pacer->doubting || awaits_echo(pacer))
        return false;
    /* Frames that asked nothing may still be on the wire: this query then only waits them out. */
    pacer->doubting = pacer->count > 0;
    add_flight(pacer, (Flight){now, 0, pacer->last_tick, true, !pacer->doubting});
    return true;
}

bool pacer_send(Pacer *pacer, double now, size_t bytes, uint32_t tick)
{
    const bool news = bytes > 0 || tick != pacer->confirmed_tick;
    pacer->last_tick = tick;
    pacer->window_bytes += (double)bytes;
    /* Credit left over from a frame ago still counts, or frame times would waste the budget. */
    if (pacer->budget > 0)
        pacer->budget_free =
            num_max(pacer->budget_free, now - 2 * QUEUE_ALLOWED) + (double)bytes / pacer->budget;
    if (!pacer->hearing)
        pacer->confirmed_tick = tick;
    /* Frames sent before the first echo are kept too: they may still be on the wire after it. */
    if (!pacer->hearing && pacer->count == PACER_FLIGHTS / 2)
        drop_flights(pacer, 1);
    if (!news || pacer->count == PACER_FLIGHTS)
        return false;
    const bool asks = pacer->hearing && (now - pacer->last_ask >= ASK_GAP || bytes > LARGE_FRAME ||
                                         pacer->doubting || pacer->detail != DETAIL_FULL ||
                                         (double)bytes * learnt_byte_time(pacer) > TIGHT_TIME);
    add_flight(pacer, (Flight){now, (uint32_t)bytes, tick, asks});
    return asks;
}

void pacer_insist(Pacer *pacer)
{
    pacer->last_ask = -INFINITY;
}

/*
 * A trip may be long because of a queue or of the route, and to mistake the one for the other
 * would keep the queue for ever. So if it matters, the pacer lets the link drain and times a bare
 * query.
 */
static void weigh_trip(Pacer *pacer, double now, double trip, bool is_ping)
{
    if (is_ping) {
        /* One late echo is not a longer route: those before it must have been as late. */
        const double bare = num_min(trip, pacer->doubted_trip);
        const bool moved = bare > pacer->round_trip + HICCUP_ALLOWED;
        pacer->trip_window =
            moved ? TRIP_WINDOW : num_min(2 * pacer->trip_window, LONGEST_TRIP_WINDOW);
        pacer->round_trip = bare;
    }
    pacer->round_trip = num_min(pacer->round_trip, trip);
    pacer->best_trip = num_min(pacer->best_trip, trip);
    if (now < pacer->trip_start + pacer->trip_window)
        return;
    pacer->doubting |= pacer->held && (pacer->detail != DETAIL_FULL ||
                                       pacer->best_trip > pacer->round_trip + TRIP_MARGIN);
    pacer->held = false;
    pacer->doubted_trip = pacer->best_trip;
    pacer->best_trip = INFINITY;
    pacer->trip_start = now;
}

/*
 * Finds the byte time that explains an echo: of the frames up to its query, the run that kept the
 * wire busy is the one that implies the fastest link. It goes into a least-squares fit, in which
 * large frames say most, as jitter drowns the time of small ones.
 */
static void weigh_rate(Pacer *pacer, double now, int last)
{
    double bytes = 0, seconds = 0, run_bytes = 0;
    for (int i = last; i >= 0; i--) {
        const Flight *flight = flight_at(pacer, i);
        const double run_seconds =
            num_max(0, now - num_max(pacer->last_echo, flight->sent + pacer->round_trip));
        run_bytes += flight->bytes;
        if (run_seconds * bytes <= seconds * run_bytes) {
            bytes = run_bytes;
            seconds = run_seconds;
        }
    }
    /* One hiccup says little of the rate, so a sample can claim only so much. */
    if (pacer->sum_weight > 0)
        seconds = num_min(seconds, 2 * bytes * learnt_byte_time(pacer) + HICCUP_ALLOWED);
    pacer->sum_time = pacer->sum_time * MEMORY + bytes * seconds;
    pacer->sum_weight = pacer->sum_weight * MEMORY + bytes * bytes;
}

void pacer_echo(Pacer *pacer, double now)
{
    if (!awaits_echo(pacer))
        return;
    int last = 0;
    while (!flight_at(pacer, last)->asks)
        last++;
    const Flight *flight = flight_at(pacer, last);
    pacer->confirmed_tick = flight->tick;
    const double round_trip = pacer->round_trip;
    weigh_trip(pacer, now, now - flight->sent, flight->is_ping);
    weigh_rate(pacer, now, last);
    /* A rate that was reckoned from a wrong round trip is a guess, which any frame outweighs. */
    if (fabs(pacer->round_trip - round_trip) > HICCUP_ALLOWED) {
        pacer->sum_time = learnt_byte_time(pacer) * GUESS_WEIGHT;
        pacer->sum_weight = GUESS_WEIGHT;
    }
    drop_flights(pacer, last + 1);
    pacer->last_echo = now;
}

void pacer_rebase(Pacer *pacer, uint32_t tick)
{
    for (int i = 0; i < PACER_FLIGHTS; i++)
        pacer->flights[i].tick = tick;
    pacer->last_tick = pacer->confirmed_tick = tick;
}
