/* A digest of a game's state, fed field by field so that padding and byte order play no part. */
#ifndef SIM_HASH_H
#define SIM_HASH_H

#include "sim/geom.h"
#include "sim/rng.h"

#include <string.h>

typedef struct {
    uint64_t value;
} Hash;

static inline void hash_int(Hash *hash, int64_t value)
{
    Rng mixer = {hash->value ^ (uint64_t)value};
    hash->value = rng_next(&mixer);
}

static inline void hash_real(Hash *hash, double value)
{
    int64_t bits = 0;
    if (value != 0) /* -0 is 0 */
        memcpy(&bits, &value, sizeof bits);
    hash_int(hash, bits);
}

static inline void hash_vec(Hash *hash, Vec v)
{
    hash_real(hash, v.x);
    hash_real(hash, v.y);
}

#endif
