/* A game of Vector for a test to arrange. */
#ifndef TESTS_VECTOR_FIXTURE_H
#define TESTS_VECTOR_FIXTURE_H

#include "games/vector/barrier.h"
#include "support/trial.h"

enum { NEVER = 1000000 }; /* ticks */

static Vector game;
static Trial trial;

static inline void play(uint8_t buttons, int ticks)
{
    trial_play(&trial, (Input){buttons}, ticks);
}

static inline void begin(int round, uint64_t seed)
{
    Setup setup = rules_setup(&vector_rules, seed);
    setup.wave = round;
    trial = trial_start(&vector_rules, &game, setup);
}

/* With a vulnerable ship, and a fleet that holds its fire. */
static inline void begin_calm(int round)
{
    begin(round, 1);
    game.banner = game.invulnerable = 0;
    game.fire_timer = NEVER;
}

/* Leaves one alien of a row, where round 1's next step of 1 will bring its centre to a place. */
static inline void leave_one(int row, double x, double y)
{
    for (Slot slot = FLEET_START; fleet_next(&game.fleet, &slot);)
        fleet_set(&game.fleet, slot, slot.column == 0 && slot.row == row);
    game.fleet.origin = (Vec){x - 1, y - row * game.fleet.pitch.y};
}

/* A shot that the next tick will bring to a place. */
static inline void send(Shots *shots, double x, double y, double step)
{
    shots_add(shots, (Shot){{x, y - step}, {0, step}});
}

#endif
