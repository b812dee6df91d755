/*
 * From keys and the mouse to one Input a tick. Most terminals never say that a key was let go, and
 * repeat only the last one pressed, so there a tap moves a step and the gun fires by itself.
 */
#ifndef UI_INPUT_CONTROLS_H
#define UI_INPUT_CONTROLS_H

#include "games/game.h"
#include "store/config/settings.h"
#include "term/input/decoder.h"
#include "ui/input/twin_stick.h"

/* What the controls need to know of the world. */
typedef struct {
    const Game *game;
    const Settings *settings;
    const Scene *scene; /* to tell where the mouse points */
    bool releases;      /* the terminal reports them */
} ControlContext;

/* A zeroed Controls has nothing pressed. */
typedef struct {
    bool held[ACTION_COUNT];
    bool pressed[ACTION_COUNT]; /* since the last tick, however briefly */

    int heading, run_ticks; /* of tap or latch steering */
    double last_tap;
    bool repeating;
    int fire_ticks;

    bool pointing, clicking;
    int column, row;

    TwinStick twin;
} Controls;

void controls_event(Controls *controls, const ControlContext *context, const TermEvent *event,
                    double now);
Input controls_tick(Controls *controls, const ControlContext *context);

/* Lets go of everything. The mouse keeps the steering if it had it. */
void controls_drop(Controls *controls);

bool controls_fire_themselves(const Controls *controls, const ControlContext *context);

/* True if the player is known to be holding something down, though nothing is being sent. */
bool controls_busy(const Controls *controls, const ControlContext *context);

#endif
