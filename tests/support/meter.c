#include "support/meter.h"

#include <stdlib.h>
#include <string.h>

static const double FRAME_GAP = 0.004; /* writes further apart belong to different frames */

static int compare(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double meter_percentile(double *values, int count, double share)
{
    if (count == 0)
        return 0;
    qsort(values, count, sizeof *values, compare);
    return values[imin(count - 1, (int)(count * share))];
}

/* The length of the query or frame bracket that the bytes begin with, or 0. */
static size_t query_length(const char *bytes)
{
    static const char *const QUERIES[] = {"\033[5n", "\033[6n",     "\033[c",
                                          "\033[0c", "\033[?2026h", "\033[?2026l"};
    for (int i = 0; i < COUNT(QUERIES); i++)
        if (strncmp(bytes, QUERIES[i], strlen(QUERIES[i])) == 0)
            return strlen(QUERIES[i]);
    return 0;
}

static bool draws(const Wire *wire, const Packet *packet)
{
    for (size_t at = 0, length; at < packet->size; at += length)
        if ((length = query_length(wire->bytes + packet->start + at)) == 0)
            return true;
    return false;
}

static Figures read_packets(const Wire *wire, int first)
{
    Figures figures = {0};
    int count = wire->count - first;
    double *lags = xcalloc(count + 1, sizeof *lags), *gaps = xcalloc(count + 1, sizeof *gaps);
    double drawn = 0;
    for (int i = 0; i < count; i++) {
        const Packet *packet = &wire->packets[first + i];
        figures.bytes += packet->size;
        lags[i] = packet->lag;
        if (!draws(wire, packet))
            continue;
        if (packet->sent - drawn > FRAME_GAP)
            gaps[figures.frames++] = packet->sent - drawn;
        drawn = packet->sent;
    }
    figures.lag_p95_ms = 1000 * meter_percentile(lags, count, 0.95);
    figures.frame_gap_p99_ms = 1000 * meter_percentile(gaps + 1, imax(0, figures.frames - 1), 0.99);
    free(lags);
    free(gaps);
    return figures;
}

Figures meter_read(const Pty *pty, int first, double seconds)
{
    Figures figures = read_packets(pty_output(pty), first);
    figures.kb_per_second = (double)figures.bytes / seconds / 1000;
    figures.frames_per_second = figures.frames / seconds;
    return figures;
}

Figures meter_run(Pty *pty, double seconds)
{
    int first = pty_output(pty)->count;
    Usage before = process_usage(pty_process(pty));
    pty_run(pty, seconds);
    Usage after = process_usage(pty_process(pty));
    Figures figures = meter_read(pty, first, seconds);
    figures.cpu_percent = (after.cpu_seconds - before.cpu_seconds) / seconds * 100;
    figures.wakeups_per_second = (double)(after.wakeups - before.wakeups) / seconds;
    figures.peak_kb = after.peak_kb;
    figures.total_peak_kb = after.total_peak_kb;
    return figures;
}
