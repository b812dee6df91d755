/* What a program on a Pty costs, and what its player gets, over a stretch of time. */
#ifndef SUPPORT_METER_H
#define SUPPORT_METER_H

#include "support/pty.h"

typedef struct {
    size_t bytes;
    int frames; /* bursts of output that hold more than queries */
    double kb_per_second, frames_per_second;
    double frame_gap_p99_ms;
    double lag_p95_ms;  /* what the link's speed adds to its round trip */
    double cpu_percent; /* of one core; this and the rest as process_usage() counts them */
    double wakeups_per_second;
    long peak_kb, total_peak_kb;
} Figures;

Figures meter_run(Pty *pty, double seconds);

/* Only the figures of the output, from its packet `first` on, which took that long. */
Figures meter_read(const Pty *pty, int first, double seconds);

/* The value that `share` (0 to 1) of the values lie below; 0 if there are none. Sorts them. */
double meter_percentile(double *values, int count, double share);

#endif
