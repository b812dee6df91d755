/*
 * A simulated player. It wants what the autopilot wants, but sees new things 200 ms late, decides
 * about ten times a second, and presses at most six keys a second.
 */
#ifndef BENCH_STEERING_PLAYER_H
#define BENCH_STEERING_PLAYER_H

#include "steering_keyboard.h"

typedef enum {
    HABIT_NEWCOMER, /* holds keys, as if that worked */
    HABIT_ADEPT,    /* knows the scheme: taps, or ends a latch */
    HABIT_DRIVER,   /* a newcomer who never aims */
} Habit;

typedef struct {
    const Game *game;
    bool releases;
    Steering steering;
    Habit habit;
    Connection connection;
} Trial;

/* The score of one game, which is cut off after five minutes. */
int64_t trial_score(const Trial *trial, uint64_t seed);

#endif
