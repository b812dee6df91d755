#include "term/link/pacer.h"

#include "sim/num.h"

/* What a packet costs besides its load: TCP, IP and Ethernet; and with SSH's own framing. */
enum { PACKET_LOAD = 1400, TCP_HEADERS = 66, SSH_HEADERS = TCP_HEADERS + 36 };

#define QUEUE_ALLOWED 0.008 /* half a frame: the nearest frame to a free wire goes */
#define LONG_FRAME 0.06     /* after a longer one, the next waits a little more */
#define MOST_CAUTION 0.024
#define OVERDUE_ALLOWED 0.12 /* an echo later than this stops frames until it comes */
#define STALL_SECONDS 0.9
#define ASK_GAP 0.1        /* between queries on a link with room to spare: echoes cost wake-ups */
#define TIGHT_TIME 0.002   /* a frame that takes this long on the wire is worth timing */
#define FRAME_ALLOWED 0.03 /* of the wire's time, for one frame on a crowded link */
#define SMALL_FRAME                                                                                \
    200 /* in bytes: a fleet's step and a few shots, which are not worth parting                   \
         */
#define LARGE_FRAME 4000
#define HUGE_FRAME 1e6

#define EXPECT_SECONDS 1.0
#define EXPECTED_BYTE_TIME (1.0 / 8000) /* 64 kbit/s */
#define RELAY_SECONDS 0.01              /* in which tmux and sshd pass a frame on */

#define TRIP_WINDOW 1.0
#define LONGEST_TRIP_WINDOW 8.0
#define TRIP_MARGIN 0.012
#define GLANCE_PAUSE 0.012 /* of idle wire before a glance, by which a queue would shorten it */
#define HICCUP_ALLOWED 0.05
#define MEMORY 0.97 /* what remains of the earlier samples after each new one */
#define DELAY_MEMORY 0.75
#define SHORT_MEMORY 0.3
#define LATE_ECHOES_FOR_CHANGE 3
#define GUESS_WEIGHT (100.0 * 100)      /* that of a sample of 100 bytes */
#define MOST_LATENESS 0.012             /* OpenSSH holds an echo for 0 to 20 ms */
#define MOST_ACKNOWLEDGEMENT_DELAY 0.04 /* some systems hold that of a lone packet so long */

static Flight *flight_at(Pacer *pacer, int index)
{
    return &pacer->flights[(pacer->first + index) % PACER_FLIGHTS];
}

static uint32_t with_headers(uint64_t bytes, int headers)
{
    return (uint32_t)(bytes + (bytes + PACKET_LOAD - 1) / PACKET_LOAD * headers);
}

static double learnt_byte_time(const Pacer *pacer)
{
    return pacer->feedback && pacer->sum_weight > 0 ? pacer->sum_time / pacer->sum_weight : 0;
}

/* On the link or within the budget, whichever is slower. */
static double byte_time_allowed(const Pacer *pacer)
{
    return num_max(learnt_byte_time(pacer), pacer->budget > 0 ? 1 / pacer->budget : 0);
}

/* How long the far end usually sits on its answer. Taken for time on the wire, it would idle it. */
static double lateness(const Pacer *pacer)
{
    return num_max(pacer->acknowledgement_delay, num_min(2 * pacer->jitter, MOST_LATENESS));
}

/* From when the wire has carried a frame to when that is known here. */
static double echo_delay(const Pacer *pacer)
{
    /* The kernel's least round trip may date from when the link was faster. */
    const double query_time =
        pacer->feedback == FEEDBACK_ECHOES ? SSH_HEADERS * learnt_byte_time(pacer) : 0;
    return num_max(0, pacer->round_trip - query_time) + lateness(pacer);
}

double pacer_round_trip(const Pacer *pacer)
{
    return pacer->round_trip;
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
    pacer->trust = TRIP_TRUSTED;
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
    pacer->traffic = (Traffic){0};
    pacer->round_trip = pacer->best_trip = pacer->doubted_trip = round_trip;
    pacer->trip_start = pacer->last_echo = now;
    pacer->trip_window = TRIP_WINDOW;
    pacer->last_ask = pacer->last_progress = -INFINITY;
    pacer->sum_time = pacer->sum_weight = pacer->jitter = pacer->acknowledgement_delay = 0;
}

void pacer_hear(Pacer *pacer, double now, double round_trip)
{
    begin(pacer, FEEDBACK_ECHOES, now, round_trip);
    pacer->trust = TRIP_DOUBTED; /* that first answer may have queued behind the first frame */
}

/* When the wire should have carried the frames in flight: all, or up to the first query. */
static double wire_free(const Pacer *pacer, double byte_time, bool to_first_query)
{
    double free = pacer->last_echo - echo_delay(pacer);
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
    return wire_free(pacer, learnt_byte_time(pacer), true) + echo_delay(pacer);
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
    return (pacer->trust == TRIP_STALE ? -GLANCE_PAUSE : QUEUE_ALLOWED) - caution;
}

static bool wire_has_room(const Pacer *pacer, double now)
{
    const bool knows_rate = pacer->feedback && pacer->sum_weight > 0;
    if (pacer->count == 0 || (!pacer->feedback && now >= pacer->expected_until))
        return true;
    const double byte_time = knows_rate ? learnt_byte_time(pacer) : EXPECTED_BYTE_TIME;
    const double margin = queue_allowed(pacer, byte_time);
    return pacer->count < PACER_FLIGHTS - 2 && wire_free(pacer, byte_time, false) <= now + margin &&
           now < echo_due(pacer) + OVERDUE_ALLOWED;
}

bool pacer_admit(Pacer *pacer, double now)
{
    pacer->detail = detail_weigh(&pacer->load, pacer->detail, now, byte_time_allowed(pacer));
    const bool drains = pacer->trust == TRIP_DOUBTED;
    const bool room = pacer->budget_free <= now + QUEUE_ALLOWED &&
                      (drains ? !awaits_echo(pacer) : wire_has_room(pacer, now));
    /* To wait for a measurement is no sign of a crowded link. */
    if (!drains && (pacer->sum_weight > 0 || pacer->budget > 0)) {
        pacer->load.sent += room;
        pacer->load.held += !room;
        pacer->held |= !room;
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
    if (pacer->trust == TRIP_TRUSTED || (pacer->trust == TRIP_DOUBTED && awaits_echo(pacer)))
        return false;
    /* Frames that asked nothing may still be on the wire: this query then only waits them out. */
    const FlightKind kind = pacer->trust == TRIP_STALE ? FLIGHT_GLANCE
                            : pacer->count > 0         ? FLIGHT_FRAME
                                                       : FLIGHT_PING;
    if (kind != FLIGHT_FRAME)
        pacer->trust = TRIP_TRUSTED;
    add_flight(pacer, (Flight){now, SSH_HEADERS, pacer->last_tick, true, kind});
    return true;
}

static bool is_worth_asking(const Pacer *pacer, double now, uint32_t bytes)
{
    const bool tight = pacer->detail != DETAIL_FULL || pacer->sum_weight <= GUESS_WEIGHT * 100 ||
                       bytes > LARGE_FRAME || bytes * learnt_byte_time(pacer) > TIGHT_TIME;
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

/* So much that the ping itself would now take longer. */
static bool has_slowed(const Pacer *pacer)
{
    return pacer->feedback == FEEDBACK_ECHOES &&
           SSH_HEADERS * (learnt_byte_time(pacer) - pacer->pinged_byte_time) > TRIP_MARGIN / 2;
}

static double most_acknowledgement_delay(const Pacer *pacer)
{
    return pacer->feedback == FEEDBACK_TRAFFIC ? MOST_ACKNOWLEDGEMENT_DELAY : 0;
}

/* An acknowledgement may or may not have been held, so it only puts bounds on the trip. */
static void take_ping(Pacer *pacer, double trip, bool moved)
{
    const double doubt = most_acknowledgement_delay(pacer);
    if (pacer->round_trip < trip - doubt)
        pacer->round_trip = trip - doubt / 2;
    if (moved)
        pacer->trip_window = TRIP_WINDOW;
    pacer->pinged_byte_time = learnt_byte_time(pacer);
}

/*
 * A trip may be long because of a queue or of the route, and to mistake the one for the other
 * would keep the queue for ever. So while frames are being held, the pacer now and then glances at
 * the bare round trip, which costs one frame. Only if that has changed does it let the link drain.
 */
static void weigh_trip(Pacer *pacer, double now, double trip, FlightKind kind)
{
    const double longest = pacer->round_trip +
                           num_max(lateness(pacer), most_acknowledgement_delay(pacer)) +
                           2 * TRIP_MARGIN;
    /* One late echo is not a longer route: those before it must have been as late. */
    const double bare = num_min(trip, pacer->doubted_trip);
    const bool shorter = trip < pacer->round_trip - TRIP_MARGIN;
    if (kind == FLIGHT_PING)
        take_ping(pacer, bare, bare > longest);
    else if ((shorter && pacer->held) || (kind == FLIGHT_GLANCE && bare > longest))
        pacer->trust = TRIP_DOUBTED;
    else if (kind == FLIGHT_GLANCE)
        pacer->trip_window = num_min(2 * pacer->trip_window, LONGEST_TRIP_WINDOW);
    pacer->round_trip = num_min(pacer->round_trip, trip);
    /* A lone packet is not held every time. */
    if (kind != FLIGHT_FRAME)
        pacer->acknowledgement_delay =
            num_clamp(trip - pacer->round_trip, pacer->acknowledgement_delay * DELAY_MEMORY,
                      most_acknowledgement_delay(pacer));
    pacer->best_trip = num_min(pacer->best_trip, trip);
    if (now < pacer->trip_start + pacer->trip_window)
        return;
    const bool matters = pacer->detail != DETAIL_FULL || pacer->best_trip > longest;
    if (pacer->held && matters && pacer->trust == TRIP_TRUSTED)
        pacer->trust = has_slowed(pacer) ? TRIP_DOUBTED : TRIP_STALE;
    pacer->held = false;
    pacer->doubted_trip = pacer->best_trip;
    pacer->best_trip = INFINITY;
    pacer->trip_start = now;
}

/*
 * A least-squares fit, in which large frames say most, as jitter drowns the time of small ones. One
 * late echo is a hiccup, and can claim only so much; several in a row are a link that has changed.
 */
static void take_sample(Pacer *pacer, double bytes, double seconds)
{
    const double expected = bytes * learnt_byte_time(pacer), error = seconds - expected;
    const bool late = error > expected / 3 + 2 * pacer->jitter + TRIP_MARGIN;
    pacer->late_echoes = late ? pacer->late_echoes + 1 : 0;
    const bool changed = pacer->late_echoes >= LATE_ECHOES_FOR_CHANGE;
    if (changed) {
        pacer->trip_window = TRIP_WINDOW;
    } else if (pacer->sum_weight > 0) {
        seconds = num_min(seconds, 2 * expected + HICCUP_ALLOWED);
        /* Jitter makes echoes early as often as late; a rate that is too hopeful does not. */
        pacer->jitter += (2 * num_clamp(-error, 0, HICCUP_ALLOWED) - pacer->jitter) * (1 - MEMORY);
    }
    const double memory = changed ? SHORT_MEMORY : MEMORY;
    pacer->sum_time = pacer->sum_time * memory + bytes * seconds;
    pacer->sum_weight = pacer->sum_weight * memory + bytes * bytes;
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
        const double run_seconds =
            num_max(0, now - num_max(pacer->last_echo, flight->sent + echo_delay(pacer)));
        run_bytes += flight->bytes;
        if (run_seconds * bytes <= seconds * run_bytes) {
            bytes = run_bytes;
            seconds = run_seconds;
        }
    }
    take_sample(pacer, bytes, seconds);
}

/* The flights up to `last` have arrived, as became known at `now`. */
static void land(Pacer *pacer, double now, int last)
{
    const Flight *flight = flight_at(pacer, last);
    const double round_trip = pacer->round_trip;
    /* One acknowledgement may be for several, of which one was sent to be timed. */
    for (int i = 0; i <= last; i++)
        if (i == last || flight_at(pacer, i)->kind != FLIGHT_FRAME)
            weigh_trip(pacer, now, now - flight_at(pacer, i)->sent, flight_at(pacer, i)->kind);
    weigh_rate(pacer, now, last);
    /* A rate that was reckoned from a wrong round trip is a guess, which any frame outweighs. */
    if (fabs(pacer->round_trip - round_trip) > HICCUP_ALLOWED) {
        pacer->sum_time = learnt_byte_time(pacer) * GUESS_WEIGHT;
        pacer->sum_weight = GUESS_WEIGHT;
    }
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
