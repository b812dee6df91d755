#include "term/link/line.h"

#include "sim/num.h"

enum { QUERY_BYTES = 4 };

static void carry(Line *line, size_t bytes, bool asks)
{
    bytes += asks ? QUERY_BYTES : 0;
    line->wire_free = num_max(line->wire_free, line->now) + (double)bytes / line->link.rate;
    if (!asks)
        return;
    const double due =
        line->wire_free + line->link.trip + rng_range(&line->rng, 0, line->link.jitter);
    line->echoes[line->asked % PACER_FLIGHTS] =
        num_max(due, line->echoes[(line->asked - 1) % PACER_FLIGHTS]);
    line->asked++;
}

Line line_open(Link link, uint64_t seed, size_t first_frame)
{
    Line line = {link, .rng = {seed}, .now = 100};
    line_send(&line, first_frame, 0);
    const double trip = link.trip + (double)(seed % 3 * first_frame) / 2 / link.rate;
    line.now += trip;
    pacer_hear(&line.pacer, line.now, trip);
    return line;
}

bool line_wait(Line *line, double seconds)
{
    line->now += seconds;
    while (!line->link.dead && line->answered < line->asked &&
           line->echoes[line->answered % PACER_FLIGHTS] <= line->now)
        pacer_echo(&line->pacer, line->echoes[line->answered++ % PACER_FLIGHTS]);
    if (!pacer_admit(&line->pacer, line->now))
        return false;
    const bool pings = pacer_ping(&line->pacer, line->now);
    if (pings)
        carry(line, 0, true);
    return !pings;
}

double line_send(Line *line, size_t bytes, uint32_t tick)
{
    carry(line, bytes, pacer_send(&line->pacer, line->now, bytes, tick));
    return line->wire_free - line->now;
}
