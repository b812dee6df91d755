/* A grid of aliens that moves as one. Row 0 is the top, column 0 the left. */
#ifndef SIM_FLEET_H
#define SIM_FLEET_H

#include "sim/rules.h"

enum { FLEET_MAX_COLUMNS = 20, FLEET_MAX_ROWS = 10 };

typedef struct {
    int column, row;
} Slot;

typedef struct {
    int columns, rows;
    Vec origin;  /* the centre of the alien in slot (0, 0), whether or not it is there */
    Vec pitch;   /* from one slot to the next */
    int heading; /* -1 left, 1 right */
    int count;   /* of aliens in their slots */
    uint16_t present[FLEET_MAX_COLUMNS]; /* a bit for each row */
} Fleet;

/* The outermost occupied columns, and the lowest occupied row. */
typedef struct {
    int left, right, bottom;
} FleetEdges;

/* A fleet with every slot filled. */
Fleet fleet_full(int columns, int rows, Vec origin, Vec pitch, int heading);

static inline bool fleet_has(const Fleet *fleet, Slot slot)
{
    return (fleet->present[slot.column] >> slot.row) & 1;
}

static inline Vec fleet_centre(const Fleet *fleet, Slot slot)
{
    return (Vec){fleet->origin.x + slot.column * fleet->pitch.x,
                 fleet->origin.y + slot.row * fleet->pitch.y};
}

void fleet_set(Fleet *fleet, Slot slot, bool present);

/* Visits each alien, row by row from the top: for (Slot s = FLEET_START; fleet_next(f, &s);) */
#define FLEET_START ((Slot){-1, 0})
bool fleet_next(const Fleet *fleet, Slot *slot);

/* The row of a column's lowest alien; -1 if it has none. */
int fleet_lowest(const Fleet *fleet, int column);

/* The occupied slot whose cell holds a point. False if there is none. */
bool fleet_slot_at(const Fleet *fleet, Vec point, Slot *slot);

/* These three need a fleet that is not empty. */
FleetEdges fleet_edges(const Fleet *fleet);
/* The lowest alien of a column picked evenly among the occupied ones. */
Slot fleet_pick_lowest(const Fleet *fleet, Rng *rng);
/* Any alien, picked evenly. */
Slot fleet_pick_any(const Fleet *fleet, Rng *rng);

void fleet_hash(const Fleet *fleet, Hash *hash);
void fleet_trace(const Fleet *fleet, TraceList *list);

#endif
