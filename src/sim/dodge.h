/*
 * The autopilots' way round danger, for a ship that moves along a line. It marks when each place
 * within reach is deadly, and works back from the horizon to the moves that stay alive.
 */
#ifndef SIM_DODGE_H
#define SIM_DODGE_H

#include "sim/input.h"
#include "sim/outlook.h"

enum { DODGE_TICKS = 96 };

typedef struct {
    Box ship;
    double step;
    uint64_t allowed;             /* a bit for each place, a step apart, round the ship's */
    uint64_t deadly[DODGE_TICKS]; /* entry 0 is the coming tick */
} Dodge;

/* The ship moves `step` a tick, and its centre stays within min_x .. max_x. */
void dodge_start(Dodge *dodge, Box ship, double step, double min_x, double max_x);

/* A box that is deadly from tick `first` to tick `last`; the coming tick is 1. */
void dodge_box(Dodge *dodge, Box box, int first, int last);

/* A deadly box that is here now and keeps its velocity, which is per tick. */
void dodge_mover(Dodge *dodge, Box box, Vec velocity);

/* True if standing still or moving can keep the ship alive for that many ticks. */
bool dodge_can_survive(const Dodge *dodge, int ticks);

/* Fills in a zeroed outlook for a move to the left or the right. */
void dodge_outlook(const Dodge *dodge, Input move, Outlook *outlook);

/* The button (left, right or none) that nears `goal_x` most, of those that survive longest. */
uint8_t dodge_toward(const Dodge *dodge, double goal_x);

#endif
