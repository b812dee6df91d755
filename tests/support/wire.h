/* One direction of a simulated link. Like SSH, it buffers without bound and never pushes back. */
#ifndef SUPPORT_WIRE_H
#define SUPPORT_WIRE_H

#include "base/util.h"

typedef struct {
    double sent, due; /* by clock_seconds() */
    double lag;       /* seconds spent waiting for the wire and on it, beyond the delay */
    size_t start, size;
} Packet;

/* A Wire of zeroes is empty. It keeps all that it has carried. */
typedef struct {
    char *bytes; /* with a NUL after them */
    size_t size, capacity;
    Packet *packets;
    int count;
    int next;       /* the first packet that has not arrived */
    double free_at; /* when the last bit will have left */
} Wire;

/* A speed of 0 is unlimited. */
void wire_send(Wire *wire, const char *bytes, size_t size, double kbit, double delay);

/* When the next packet arrives; INFINITY if there is none. */
double wire_due(const Wire *wire);

/* Takes the next packet if it has arrived; otherwise NULL. */
const Packet *wire_receive(Wire *wire);

void wire_free(Wire *wire);

#endif
