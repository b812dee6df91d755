#include "sim/dodge.h"
#include "sim/fleet.h"
#include "support/test.h"

static Fleet two_columns_left(void)
{
    Fleet fleet = fleet_full(4, 3, (Vec){10, 10}, (Vec){20, 10}, 1);
    for (Slot slot = FLEET_START; fleet_next(&fleet, &slot);)
        fleet_set(&fleet, slot,
                  (slot.column == 1 && slot.row < 2) || (slot.column == 2 && !slot.row));
    return fleet;
}

TEST(edges_are_those_of_the_living)
{
    const Fleet fleet = two_columns_left();
    const FleetEdges edges = fleet_edges(&fleet);
    ck_assert_int_eq(fleet.count, 3);
    ck_assert(edges.left == 1 && edges.right == 2 && edges.bottom == 1);
}

TEST(columns_are_picked_evenly_and_their_lowest_alien_shoots)
{
    const Fleet fleet = two_columns_left();
    Rng rng = {1};
    int from_column_one = 0;
    for (int i = 0; i < 2000; i++) {
        const Slot slot = fleet_pick_lowest(&fleet, &rng);
        ck_assert_int_eq(slot.row, slot.column == 1);
        from_column_one += slot.column == 1;
    }
    ck_assert(from_column_one > 900 && from_column_one < 1100);
}

TEST(a_dodge_leaves_the_goal_to_let_a_shot_by)
{
    Box ship = {90, 100, 20, 10}, shot = {99, 0, 2, 6};
    for (int tick = 0; tick < 60; tick++) {
        Dodge dodge;
        dodge_start(&dodge, ship, 5, 0, 200);
        dodge_mover(&dodge, shot, (Vec){0, 3});
        ship.x = input_steer((Input){dodge_toward(&dodge, 100)}, ship.x, 5, 0);
        shot.y += 3;
        ck_assert(!box_overlaps(ship, shot));
    }
    ck_assert_double_eq(ship.x, 90);
}
