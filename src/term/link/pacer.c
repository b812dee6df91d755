#include "term/link/pacer.h"

#include "sim/num.h"

#define QUEUE_ALLOWED 0.008 /* half a frame: the nearest frame to a free wire goes */
#define LONG_FRAME 0.06     /* after a longer one, the next waits a little more */
#define MOST_CAUTION 0.024
#define GLANCE_PAUSE 0.012   /* of idle wire before a glance, by which a queue would shorten it */
#define OVERDUE_ALLOWED 0.12 /* an echo later than this stops frames until it comes */
#define STALL_SECONDS 0.9
#define ASK_GAP 0.1        /* between queries on a link with room to spare: echoes cost wake-ups */
#define TIGHT_TIME 0.002   /* a frame that takes this long on the wire is worth timing */
#define FRAME_ALLOWED 0.03 /* of the wire's time, for one frame on a crowded link */
#define SMALL_FRAME 200    /* in bytes: a fleet's step, which is not worth parting */
#define LARGE_FRAME 4000
#define HUGE_FRAME 1e6

#define EXPECT_SECONDS 1.0
#define EXPECTED_BYTE_TIME (1.0 / 8000) /* 64 kbit/s */
#define RELAY_SECONDS 0.01              /* in which tmux and sshd pass a frame on */

static Flight *flight_at(Pacer *pacer, int index)
{
    return &pacer->flights[(pacer->first + index) % PACER_FLIGHTS];
}

static uint32_t with_headers(uint64_t bytes, int headers)
{
    return (uint32_t)(bytes + (bytes + PACKET_LOAD - 1) / PACKET_LOAD * headers);
}

/* On the link or within the budget, whichever is slower. */
static double byte_time_allowed(const Pacer *pacer)
{
    return num_max(gauge_byte_time(&pacer->gauge), pacer->budget > 0 ? 1 / pacer->budget : 0);
}

double pacer_round_trip(const Pacer *pacer)
{
    return pacer->gauge.round_trip;
}

size_t pacer_allowance(const Pacer *pacer)
{
    const double byte_time = byte_time_allowed(pacer);
    if (pacer->detail == DETAIL_FULL || byte_time <= 0)
        return 0;
    return (size_t)num_clamp(num_max(FRAME_ALLOWED, pacer->period) / byte_time - SSH_HEADERS,
                             SMALL_FRAME, HUGE_FRAME);
}

static void confirm(Pacer *pacer, uint32_t delivered)
{
    pacer->delivered_tick = delivered;
    const bool unseen = pacer->needs_witness && pacer->witnessed_tick < delivered;
    pacer->confirmed_tick = unseen ? pacer->witnessed_tick : delivered;
}

void pacer_need_witness(Pacer *pacer, bool needed)
{
    if (needed && !pacer->needs_witness)
        pacer->witnessed_tick = pacer->confirmed_tick;
    pacer->needs_witness = needed;
    confirm(pacer, pacer->delivered_tick);
}

void pacer_mark(Pacer *pacer)
{
    pacer->marked_tick = pacer->last_tick;
}

void pacer_witness(Pacer *pacer)
{
    pacer->witnessed_tick = pacer->marked_tick;
    confirm(pacer, pacer->delivered_tick);
}

void pacer_rebase(Pacer *pacer, uint32_t tick)
{
    for (int i = 0; i < PACER_FLIGHTS; i++)
        pacer->flights[i].tick = tick;
    pacer->last_tick = pacer->marked_tick = pacer->witnessed_tick = tick;
    confirm(pacer, tick);
}

void pacer_deafen(Pacer *pacer)
{
    pacer->feedback = FEEDBACK_NONE;
    pacer->gauge = (Gauge){.round_trip = pacer->gauge.round_trip};
    pacer->expected_until = 0;
    pacer->count = 0;
    pacer->witnessed_tick = pacer->confirmed_tick;
    confirm(pacer, pacer->last_tick);
}

void pacer_expect(Pacer *pacer, double now)
{
    pacer_deafen(pacer);
    pacer->expected_until = now + EXPECT_SECONDS;
}

static void begin(Pacer *pacer, Feedback feedback, double now, double round_trip)
{
    pacer->feedback = feedback;
    pacer->gauge = gauge_start(feedback == FEEDBACK_TRAFFIC, now, round_trip);
    pacer->last_echo = now;
    pacer->last_ask = pacer->last_progress = -INFINITY;
}

void pacer_hear(Pacer *pacer, double now, double round_trip)
{
    begin(pacer, FEEDBACK_ECHOES, now, round_trip);
}

/* When the wire should have carried the frames in flight: all, or up to the first query. */
static double wire_free(const Pacer *pacer, double byte_time, bool to_first_query)
{
    double free = pacer->last_echo - gauge_echo_delay(&pacer->gauge);
    for (int i = 0; i < pacer->count; i++) {
        const Flight *flight = &pacer->flights[(pacer->first + i) % PACER_FLIGHTS];
        free = num_max(free, flight->sent) + flight->bytes * byte_time;
        if (flight->asks && to_first_query)
            return free;
    }
    return to_first_query ? INFINITY : free;
}

static double echo_due(const Pacer *pacer)
{
    return wire_free(pacer, gauge_byte_time(&pacer->gauge), true) + gauge_echo_delay(&pacer->gauge);
}

static bool awaits_echo(const Pacer *pacer)
{
    return !isinf(echo_due(pacer));
}

double pacer_stall_time(const Pacer *pacer)
{
    return num_max(echo_due(pacer), pacer->last_progress) + STALL_SECONDS;
}

/* A long frame's time is the less certain, and a moment of idle wire after it costs the less. */
static double queue_allowed(const Pacer *pacer, double byte_time)
{
    const Flight *newest = &pacer->flights[(pacer->first + pacer->count - 1) % PACER_FLIGHTS];
    const double caution = num_clamp(newest->bytes * byte_time - LONG_FRAME, 0, MOST_CAUTION);
    return (pacer->gauge.trust == TRIP_STALE ? -GLANCE_PAUSE : QUEUE_ALLOWED) - caution;
}

static bool wire_has_room(const Pacer *pacer, double now)
{
    const bool knows_rate = gauge_knows_rate(&pacer->gauge);
    if (pacer->count == 0 || (!pacer->feedback && now >= pacer->expected_until))
        return true;
    const double byte_time = knows_rate ? gauge_byte_time(&pacer->gauge) : EXPECTED_BYTE_TIME;
    const double margin = queue_allowed(pacer, byte_time);
    return pacer->count < PACER_FLIGHTS - 2 && wire_free(pacer, byte_time, false) <= now + margin &&
           now < echo_due(pacer) + OVERDUE_ALLOWED;
}

bool pacer_admit(Pacer *pacer, double now)
{
    pacer->detail = detail_weigh(&pacer->load, pacer->detail, now, byte_time_allowed(pacer));
    const bool drains = pacer->gauge.trust == TRIP_DOUBTED;
    const bool room = pacer->budget_free <= now + QUEUE_ALLOWED &&
                      (drains ? !awaits_echo(pacer) : wire_has_room(pacer, now));
    /* To wait for a measurement is no sign of a crowded link. */
    if (!drains && (gauge_knows_rate(&pacer->gauge) || pacer->budget > 0)) {
        pacer->load.sent += room;
        pacer->load.held += !room;
        pacer->gauge.held |= !room;
    }
    return room;
}

static void drop_flights(Pacer *pacer, int count)
{
    pacer->first = (pacer->first + count) % PACER_FLIGHTS;
    pacer->count -= count;
}

static void add_flight(Pacer *pacer, Flight flight)
{
    *flight_at(pacer, pacer->count++) = flight;
    if (flight.asks)
        pacer->last_ask = flight.sent;
}

bool pacer_ping(Pacer *pacer, double now)
{
    if (pacer->gauge.trust == TRIP_TRUSTED ||
        (pacer->gauge.trust == TRIP_DOUBTED && awaits_echo(pacer)))
        return false;
    /* Frames that asked nothing may still be on the wire: this query then only waits them out. */
    const FlightKind kind = pacer->gauge.trust == TRIP_STALE ? FLIGHT_GLANCE
                            : pacer->count > 0               ? FLIGHT_FRAME
                                                             : FLIGHT_PING;
    if (kind != FLIGHT_FRAME)
        pacer->gauge.trust = TRIP_TRUSTED;
    add_flight(pacer, (Flight){now, SSH_HEADERS, pacer->last_tick, true, kind});
    return true;
}

static bool is_worth_asking(const Pacer *pacer, double now, uint32_t bytes)
{
    const bool tight = pacer->detail != DETAIL_FULL || gauge_is_rough(&pacer->gauge) ||
                       bytes > LARGE_FRAME || bytes * gauge_byte_time(&pacer->gauge) > TIGHT_TIME;
    return now - pacer->last_ask >= ASK_GAP || (bytes > 0 && tight);
}

bool pacer_send(Pacer *pacer, double now, size_t bytes, uint32_t tick)
{
    const bool news = bytes > 0 || tick != pacer->delivered_tick;
    const uint32_t packed = with_headers(bytes, SSH_HEADERS);
    const bool queries =
        news && pacer->feedback == FEEDBACK_ECHOES && is_worth_asking(pacer, now, packed);
    const uint32_t cost = queries && !bytes ? SSH_HEADERS : packed;
    pacer->last_tick = tick;
    if (pacer->feedback != FEEDBACK_TRAFFIC)
        pacer->load.bytes += cost;
    /* Credit left over from a frame ago still counts, or frame times would waste the budget. */
    if (pacer->budget > 0)
        pacer->budget_free =
            num_max(pacer->budget_free, now - 2 * QUEUE_ALLOWED) + cost / pacer->budget;
    if (!pacer->feedback)
        confirm(pacer, tick);
    /* Frames sent before the first echo are kept too: they may still be on the wire after it. */
    if (!pacer->feedback && pacer->count == PACER_FLIGHTS / 2)
        drop_flights(pacer, 1);
    if (!news || pacer->count == PACER_FLIGHTS)
        return false;
    add_flight(pacer, (Flight){now, cost, tick, queries || pacer->feedback == FEEDBACK_TRAFFIC});
    return queries;
}

void pacer_insist(Pacer *pacer)
{
    pacer->last_ask = -INFINITY;
}

/*
 * Finds the byte time that explains an echo: of the frames up to its query, the run that kept the
 * wire busy is the one that implies the fastest link.
 */
static void weigh_rate(Pacer *pacer, double now, int last)
{
    double bytes = 0, seconds = 0, run_bytes = 0;
    for (int i = last; i >= 0; i--) {
        const Flight *flight = flight_at(pacer, i);
        const double run_seconds = num_max(
            0, now - num_max(pacer->last_echo, flight->sent + gauge_echo_delay(&pacer->gauge)));
        run_bytes += flight->bytes;
        if (run_seconds * bytes <= seconds * run_bytes) {
            bytes = run_bytes;
            seconds = run_seconds;
        }
    }
    gauge_take_sample(&pacer->gauge, bytes, seconds);
}

/* The flights up to `last` have arrived, as became known at `now`. */
static void land(Pacer *pacer, double now, int last)
{
    const Flight *flight = flight_at(pacer, last);
    const double round_trip = pacer->gauge.round_trip;
    /* One acknowledgement may be for several, of which one was sent to be timed. */
    for (int i = 0; i <= last; i++)
        if (i == last || flight_at(pacer, i)->kind != FLIGHT_FRAME)
            gauge_take_trip(&pacer->gauge, now, now - flight_at(pacer, i)->sent,
                            flight_at(pacer, i)->kind, pacer->detail != DETAIL_FULL);
    weigh_rate(pacer, now, last);
    gauge_review_rate(&pacer->gauge, round_trip);
    confirm(pacer, flight->tick);
    drop_flights(pacer, last + 1);
    pacer->last_echo = now;
}

void pacer_echo(Pacer *pacer, double now)
{
    if (pacer->feedback != FEEDBACK_ECHOES || !awaits_echo(pacer))
        return;
    int last = 0;
    while (!flight_at(pacer, last)->asks)
        last++;
    land(pacer, now, last);
}

/* A multiplexer words a frame in its own way, so it weighs what the connection has gained. */
static void place_flights(Pacer *pacer, double now, const Traffic *traffic)
{
    uint32_t fresh = with_headers(traffic->written - pacer->traffic.written, TCP_HEADERS);
    const bool gained = fresh > 0;
    pacer->load.bytes += pacer->count > 0 ? fresh : 0;
    for (int i = 0; i < pacer->count; i++) {
        Flight *flight = flight_at(pacer, i);
        if (flight->end || (!gained && now < flight->sent + RELAY_SECONDS))
            continue;
        flight->bytes = fresh;
        flight->end = traffic->written;
        fresh = 0;
    }
    /* The rest is another pane's, or the tail of a frame. */
    if (fresh && traffic->written > traffic->acknowledged && pacer->count < PACER_FLIGHTS)
        add_flight(pacer,
                   (Flight){now, fresh, pacer->last_tick, true, FLIGHT_FRAME, traffic->written});
}

static bool is_acknowledged(Pacer *pacer, int index)
{
    const uint64_t end = index < pacer->count ? flight_at(pacer, index)->end : 0;
    return end && end <= pacer->traffic.acknowledged;
}

void pacer_follow(Pacer *pacer, double now, const Traffic *traffic)
{
    if (pacer->feedback != FEEDBACK_TRAFFIC) {
        pacer_deafen(pacer);
        begin(pacer, FEEDBACK_TRAFFIC, now, traffic->least_trip);
        pacer->traffic = (Traffic){traffic->acknowledged, traffic->acknowledged};
    }
    const double heard = now - traffic->since_acknowledgement;
    if (traffic->acknowledged > pacer->traffic.acknowledged)
        pacer->last_progress = heard;
    place_flights(pacer, now, traffic);
    pacer->traffic = *traffic;

    int last = -1;
    for (int i = 0; is_acknowledged(pacer, i); i++)
        last = flight_at(pacer, i)->bytes ? i : last;
    /* The kernel's clock is coarse, and must not shorten the round trip. */
    if (last >= 0)
        land(pacer, num_max(heard, flight_at(pacer, last)->sent + traffic->least_trip), last);
    for (; is_acknowledged(pacer, 0); drop_flights(pacer, 1))
        confirm(pacer, flight_at(pacer, 0)->tick);
}
