#include "sim/rng.h"

uint64_t rng_next(Rng *rng)
{
    rng->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
}

double rng_range(Rng *rng, double low, double high)
{
    return low + (high - low) * ((double)(rng_next(rng) >> 11) * 0x1p-53);
}

int rng_below(Rng *rng, int count)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)count) >> 32);
}

bool rng_chance(Rng *rng, double probability)
{
    return rng_range(rng, 0, 1) < probability;
}
