#include "sim/shots.h"

bool shots_add(Shots *shots, Shot shot)
{
    if (shots->count == SHOTS_MAX)
        return false;
    shots->at[shots->count++] = shot;
    return true;
}

void shots_remove(Shots *shots, int index)
{
    shots->count--;
    memmove(&shots->at[index], &shots->at[index + 1],
            (size_t)(shots->count - index) * sizeof(Shot));
}

int shots_of_kind(const Shots *shots, int kind)
{
    int count = 0;
    for (int i = 0; i < shots->count; i++)
        count += shots->at[i].kind == kind;
    return count;
}

void shots_hash(const Shots *shots, Hash *hash)
{
    hash_int(hash, shots->count);
    for (int i = 0; i < shots->count; i++) {
        hash_vec(hash, shots->at[i].at);
        hash_vec(hash, shots->at[i].velocity);
        hash_int(hash, shots->at[i].kind);
    }
}

void shots_trace(const Shots *shots, TraceList *list)
{
    for (int i = 0; i < shots->count; i++)
        trace_add(list, shots->at[i].at);
}
