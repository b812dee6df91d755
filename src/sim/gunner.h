/*
 * The autopilots' aim at a moving fleet, for shots that climb straight. It leads its target, and
 * leaves alone the aliens that shots in flight will kill.
 */
#ifndef SIM_GUNNER_H
#define SIM_GUNNER_H

#include "sim/fleet.h"

typedef struct {
    Fleet targets; /* a copy of the fleet, less those already claimed */
    Vec alien;     /* width and height */
    double climb;  /* of a shot, per tick */
    double step;   /* of the ship, per tick */
    const void *game;
    Vec (*drift)(const void *game, int ticks); /* how far the fleet will have moved by then */
} Gunner;

/* Takes out of the targets the alien that a shot with its tip here will hit. False if it misses. */
bool gunner_claim(Gunner *gunner, Vec tip);

/* The x from which to take the next shot. */
double gunner_goal(const Gunner *gunner, Vec muzzle);

#endif
