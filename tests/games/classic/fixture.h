/* A game of Classic for a test to arrange. */
#ifndef TESTS_CLASSIC_FIXTURE_H
#define TESTS_CLASSIC_FIXTURE_H

#include "games/classic/state.h"
#include "support/trial.h"

static Classic game;
static Trial trial;

static inline void play(uint8_t buttons, int ticks)
{
    trial_play(&trial, (Input){buttons}, ticks);
}

/* The standard game without bombs. */
static inline Setup calm(int level)
{
    Setup setup = rules_setup(&classic_rules, 1);
    setup.wave = level;
    setup.tunables[CLASSIC_BOMB_RATE] = 0;
    return setup;
}

/* Past the countdown. */
static inline void begin(Setup setup)
{
    trial = trial_start(&classic_rules, &game, setup);
    play(0, 150);
}

static inline void begin_with(ClassicSetting setting, double value)
{
    Setup setup = calm(1);
    setup.tunables[setting] = value;
    begin(setup);
}

/* Leaves one invader, and stops it there. */
static inline void leave_one_at(double x, double y)
{
    game.fleet = fleet_full(1, 1, (Vec){x, y}, game.fleet.pitch, -1);
    game.fleet_speed = 0;
}

static inline void place(Shots *shots, double x, double y)
{
    shots_add(shots, (Shot){{x, y}});
}

#endif
