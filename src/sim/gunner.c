#include "sim/gunner.h"

/*
 * How many ticks of travel a target is worth. A narrow fleet turns less often and a shallow one
 * has further to fall, so the outer columns and the low rows go first.
 */
enum { OUTER_COLUMN_TICKS = 30, ROW_TICKS = 6 };

/* The fleet's drift when a shot that leaves `tip_y` after `delay` ticks reaches a row. */
static Vec drift_on_arrival(const Gunner *gunner, int row, double tip_y, int delay)
{
    const double foot = fleet_centre(&gunner->targets, (Slot){0, row}).y + gunner->alien.y / 2;
    Vec drift = {0, 0};
    /* The second pass allows for the fleet coming down to meet the shot. */
    for (int pass = 0; pass < 2; pass++) {
        const int flight = imax(0, num_floor((tip_y - foot - drift.y) / gunner->climb)) + 1;
        drift = gunner->drift(gunner->game, delay + flight);
        if (drift.y == 0)
            break;
    }
    return drift;
}

bool gunner_claim(Gunner *gunner, Vec tip)
{
    Fleet *targets = &gunner->targets;
    if (targets->count == 0)
        return false;
    for (Slot slot = {0, fleet_edges(targets).bottom}; slot.row >= 0; slot.row--) {
        if (fleet_centre(targets, slot).y - gunner->alien.y / 2 > tip.y)
            continue;
        const double x = tip.x - drift_on_arrival(gunner, slot.row, tip.y, 0).x;
        for (slot.column = 0; slot.column < targets->columns; slot.column++) {
            if (fleet_has(targets, slot) &&
                fabs(fleet_centre(targets, slot).x - x) < gunner->alien.x / 2) {
                fleet_set(targets, slot, false);
                return true;
            }
        }
    }
    return false;
}

double gunner_goal(const Gunner *gunner, Vec muzzle)
{
    const Fleet *targets = &gunner->targets;
    if (targets->count == 0)
        return muzzle.x;
    const FleetEdges edges = fleet_edges(targets);
    double goal = muzzle.x, least = DBL_MAX;
    for (int column = edges.left; column <= edges.right; column++) {
        const Slot slot = {column, fleet_lowest(targets, column)};
        if (slot.row < 0)
            continue;
        const double now = fleet_centre(targets, slot).x;
        const double soon = now + drift_on_arrival(gunner, slot.row, muzzle.y, 0).x;
        const int travel = num_floor(fabs(soon - muzzle.x) / gunner->step);
        const bool outer = column == edges.left || column == edges.right;
        const double cost = travel - outer * OUTER_COLUMN_TICKS - slot.row * ROW_TICKS;
        if (cost < least) {
            least = cost;
            goal = now + drift_on_arrival(gunner, slot.row, muzzle.y, travel).x;
        }
    }
    return goal;
}
