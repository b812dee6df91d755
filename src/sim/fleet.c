#include "sim/fleet.h"

Fleet fleet_full(int columns, int rows, Vec origin, Vec pitch, int heading)
{
    Fleet fleet = {columns, rows, origin, pitch, heading, columns * rows};
    for (int column = 0; column < columns; column++)
        fleet.present[column] = (uint16_t)((1U << rows) - 1);
    return fleet;
}

void fleet_set(Fleet *fleet, Slot slot, bool present)
{
    if (fleet_has(fleet, slot) == present)
        return;
    fleet->present[slot.column] ^= (uint16_t)(1U << slot.row);
    fleet->count += present ? 1 : -1;
}

bool fleet_next(const Fleet *fleet, Slot *slot)
{
    for (; slot->row < fleet->rows; slot->row++, slot->column = -1)
        while (++slot->column < fleet->columns)
            if (fleet_has(fleet, *slot))
                return true;
    return false;
}

static int lowest_row(unsigned rows)
{
    int row = -1;
    for (; rows; rows >>= 1)
        row++;
    return row;
}

int fleet_lowest(const Fleet *fleet, int column)
{
    return lowest_row(fleet->present[column]);
}

bool fleet_slot_at(const Fleet *fleet, Vec point, Slot *slot)
{
    slot->column = num_round((point.x - fleet->origin.x) / fleet->pitch.x);
    slot->row = num_round((point.y - fleet->origin.y) / fleet->pitch.y);
    return slot->column >= 0 && slot->column < fleet->columns && slot->row >= 0 &&
           slot->row < fleet->rows && fleet_has(fleet, *slot);
}

FleetEdges fleet_edges(const Fleet *fleet)
{
    FleetEdges edges = {.left = -1};
    unsigned rows = 0;
    for (int column = 0; column < fleet->columns; column++) {
        if (!fleet->present[column])
            continue;
        if (edges.left < 0)
            edges.left = column;
        edges.right = column;
        rows |= fleet->present[column];
    }
    edges.bottom = lowest_row(rows);
    return edges;
}

Slot fleet_pick_lowest(const Fleet *fleet, Rng *rng)
{
    int occupied[FLEET_MAX_COLUMNS] = {0}, count = 0;
    for (int column = 0; column < fleet->columns; column++)
        if (fleet->present[column])
            occupied[count++] = column;
    const int column = occupied[rng_below(rng, count)];
    return (Slot){column, fleet_lowest(fleet, column)};
}

Slot fleet_pick_any(const Fleet *fleet, Rng *rng)
{
    Slot slot = FLEET_START;
    for (int skip = rng_below(rng, fleet->count); skip >= 0; skip--)
        fleet_next(fleet, &slot);
    return slot;
}

void fleet_hash(const Fleet *fleet, Hash *hash)
{
    hash_vec(hash, fleet->origin);
    hash_int(hash, fleet->heading);
    for (int column = 0; column < fleet->columns; column++)
        hash_int(hash, fleet->present[column]);
}

void fleet_trace(const Fleet *fleet, TraceList *list)
{
    for (Slot slot = FLEET_START; fleet_next(fleet, &slot);)
        trace_add(list, fleet_centre(fleet, slot));
}
