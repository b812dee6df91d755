/* Four keys that move and four that aim, for terminals with and without key releases. */
#ifndef UI_TWIN_STICK_H
#define UI_TWIN_STICK_H

#include "sim/input.h"
#include "store/settings.h"

/* The first eight actions: left, right, up and down, to move and then to aim. */
enum { STICK_ACTIONS = ACTION_AIM_DOWN + 1 };

/* A zeroed TwinStick is at rest. */
typedef struct {
    double until[STICK_ACTIONS]; /* without releases: how long each counts as held */
} TwinStick;

/* Any key was pressed or repeated; `action` is ACTION_COUNT if it has none. */
void twin_stick_key(TwinStick *stick, Action action, double now);

/* `down` says which of the eight are held, or is NULL if the terminal cannot tell. */
Input twin_stick_tick(TwinStick *stick, const bool *down, double now);

#endif
