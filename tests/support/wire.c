#include "support/wire.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void wire_send(Wire *wire, const char *bytes, size_t size, double kbit, double delay)
{
    if (wire->size + size >= wire->capacity) {
        wire->capacity = 2 * (wire->size + size) + 1;
        wire->bytes = xrealloc(wire->bytes, wire->capacity, 1);
    }
    wire->packets = xgrow(wire->packets, wire->count, sizeof(Packet));
    double now = clock_seconds();
    wire->free_at = fmax(now, wire->free_at) + (kbit > 0 ? (double)size * 8 / (kbit * 1000) : 0);
    wire->packets[wire->count++] =
        (Packet){now, wire->free_at + delay, wire->free_at - now, wire->size, size};
    memcpy(wire->bytes + wire->size, bytes, size);
    wire->size += size;
    wire->bytes[wire->size] = '\0';
}

double wire_due(const Wire *wire)
{
    return wire->next < wire->count ? wire->packets[wire->next].due : INFINITY;
}

const Packet *wire_receive(Wire *wire)
{
    return wire_due(wire) <= clock_seconds() ? &wire->packets[wire->next++] : NULL;
}

void wire_free(Wire *wire)
{
    free(wire->bytes);
    free(wire->packets);
}
