/*
 * Arithmetic that gives the same bits on every machine. Rules may use + - * /, sqrt, fabs, floor
 * and ceil, which IEEE 754 defines exactly, and these in place of the rest of libm.
 */
#ifndef SIM_NUM_H
#define SIM_NUM_H

#include "base/util.h"

#include <float.h>
#include <math.h>

_Static_assert(FLT_EVAL_METHOD == 0 || FLT_EVAL_METHOD == 16,
               "replays need doubles without excess precision");

#define NUM_PI 3.14159265358979323846

static inline double num_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double num_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double num_clamp(double value, double low, double high)
{
    return num_max(low, num_min(value, high));
}

/* floor() and rounding (halves up) to an int, without a call into libm. */
static inline int num_floor(double value)
{
    const int whole = (int)value;
    return whole - (whole > value);
}

static inline int num_round(double value)
{
    return num_floor(value + 0.5);
}

/* The fewest ticks that cover a duration. The margin keeps 1.15 s at 60 Hz from becoming 70. */
static inline int num_ticks(double seconds, int hz)
{
    return -num_floor(1e-9 - seconds * hz);
}

/* Runs a timer down by a tick, stopping at 0. True if it is at 0 afterwards. */
static inline bool num_run_down(int *ticks)
{
    if (*ticks > 0)
        --*ticks;
    return *ticks == 0;
}

double num_sin(double radians);
double num_cos(double radians);

/* base^exponent, for 0 <= base <= 1 and exponent > 0. */
double num_pow(double base, double exponent);

#endif
