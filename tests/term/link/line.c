#include "term/link/line.h"

#include "sim/num.h"

enum {
    QUERY_BYTES = 4,
    NUDGE_BYTES = 3,
    SSH_FRAMING = 36,
    SEGMENT_SIZE = 1448,
    PACKET_HEADERS = 66
};

/* tmux words a frame at greater length than the game does. */
#define RELAY_SWELL 1.3
#define ACKNOWLEDGEMENT_DELAY 0.04

static Answer *answer_at(Line *line, unsigned index)
{
    return &line->answers[index % PACER_FLIGHTS];
}

static size_t headers_for(const Link *link, size_t bytes)
{
    const size_t packets = (bytes + SSH_FRAMING + SEGMENT_SIZE - 1) / SEGMENT_SIZE;
    return link->headerless ? 0 : SSH_FRAMING + packets * PACKET_HEADERS;
}

/* TCP acknowledges every second packet at once, and a lone one late. */
static double acknowledge(Line *line, double due)
{
    Answer *last = answer_at(line, line->asked - 1);
    const bool second = line->holds_acknowledgement && due < last->due;
    line->holds_acknowledgement = !second;
    if (second)
        last->due = due;
    return second ? due : due + ACKNOWLEDGEMENT_DELAY;
}

static void carry(Line *line, size_t bytes, bool asks)
{
    const Link *link = &line->link;
    if (bytes == 0)
        return;
    bytes = (size_t)((double)bytes * (link->relayed ? RELAY_SWELL : 1));
    line->traffic.written += bytes + SSH_FRAMING;
    bytes += headers_for(link, bytes);
    line->wire_free =
        num_max(line->wire_free, line->now - link->burst / link->rate) + (double)bytes / link->rate;
    if (!asks && !link->relayed)
        return;
    double due =
        num_max(line->wire_free, line->now) + link->trip + rng_range(&line->rng, 0, link->jitter);
    line->traffic.least_trip = num_min(line->traffic.least_trip, due - line->now);
    if (link->relayed && !link->prompt)
        due = acknowledge(line, due);
    else if (link->grid > 0)
        due = ceil(due / link->grid) * link->grid;
    due = num_max(due, answer_at(line, line->asked - 1)->due);
    *answer_at(line, line->asked++) = (Answer){due, line->traffic.written};
}

Line line_open(Link link, uint64_t seed, size_t first_frame)
{
    Line line = {link, .rng = {seed}, .now = 100, .traffic = {1, 1}};
    line.traffic.least_trip = link.trip + PACKET_HEADERS / link.rate;
    pacer_expect(&line.pacer, line.now);
    line_send(&line, first_frame, 0);
    const size_t ahead = seed % 3 * first_frame / 2;
    line.first_trip = link.trip + (double)(ahead + headers_for(&link, ahead)) / link.rate;
    line.first_echo = link.relayed ? INFINITY : line.now + line.first_trip;
    return line;
}

static void take_answers(Line *line)
{
    if (line->first_trip > 0 && line->now >= line->first_echo) {
        pacer_hear(&line->pacer, line->first_echo, line->first_trip);
        line->first_echo = INFINITY;
    }
    for (; !line->link.dead && line->answered < line->asked; line->answered++) {
        const Answer *answer = answer_at(line, line->answered);
        if (answer->due > line->now)
            break;
        pacer_echo(&line->pacer, answer->due);
        line->traffic.acknowledged = answer->covers;
        line->last_answer = answer->due;
    }
    line->traffic.since_acknowledgement = line->now - line->last_answer;
    if (line->link.relayed)
        pacer_follow(&line->pacer, line->now, &line->traffic);
}

bool line_wait(Line *line, double seconds)
{
    line->now += seconds;
    take_answers(line);
    if (!pacer_admit(&line->pacer, line->now))
        return false;
    const bool pings = pacer_ping(&line->pacer, line->now);
    if (pings)
        carry(line, line->link.relayed ? NUDGE_BYTES : QUERY_BYTES, true);
    return !pings;
}

double line_send(Line *line, size_t bytes, uint32_t tick)
{
    const bool asks = pacer_send(&line->pacer, line->now, bytes, tick);
    carry(line, bytes + (asks ? QUERY_BYTES : 0), asks);
    return num_max(0, line->wire_free - line->now);
}
