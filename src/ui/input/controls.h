/*
 * From keys and the mouse to one Input a tick. Most terminals never say that a key was let go, and
 * repeat only the last one pressed, so there each release is guessed and the gun fires by itself.
 */
#ifndef UI_INPUT_CONTROLS_H
#define UI_INPUT_CONTROLS_H

#include "term/input/decoder.h"
#include "ui/input/line_steering.h"
#include "ui/input/twin_stick.h"

/* A zeroed Controls has nothing pressed. */
typedef struct {
    Key held[ACTION_COUNT];     /* by which key, of those whose release will be reported */
    bool pressed[ACTION_COUNT]; /* since the last tick, however briefly */

    /* For the keys whose release will not. */
    LineSteering line;
    TwinStick twin;
    int fire_ticks;

    int aimed_ticks; /* for which the gun is still the player's to aim */
    bool pointing, clicking;
    int column, row;
} Controls;

void controls_event(Controls *controls, const ControlContext *context, const TermEvent *event,
                    double now);
Input controls_tick(Controls *controls, const ControlContext *context);

/* Lets go of everything. The mouse keeps the steering if it had it. */
void controls_drop(Controls *controls);

/* Whether the gun fires by itself. */
bool controls_auto_fire(const ControlContext *context);

/* True if the player is known to be holding something down, though nothing is being sent. */
bool controls_busy(const Controls *controls, const ControlContext *context);

#endif
