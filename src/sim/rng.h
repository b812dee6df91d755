/*
 * A seeded generator (SplitMix64). Draw one number per statement: C leaves the order of arguments
 * and operands open, and compilers differ.
 */
#ifndef SIM_RNG_H
#define SIM_RNG_H

#include "base/util.h"

typedef struct {
    uint64_t state; /* any value is a good seed */
} Rng;

uint64_t rng_next(Rng *rng);

/* Uniform in [low, high). */
double rng_range(Rng *rng, double low, double high);

/* Uniform in 0 .. count - 1. */
int rng_below(Rng *rng, int count);

bool rng_chance(Rng *rng, double probability);

#endif
