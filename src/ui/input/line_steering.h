/* Left and right from keys whose release is never reported. */
#ifndef UI_INPUT_LINE_STEERING_H
#define UI_INPUT_LINE_STEERING_H

#include "ui/input/control_context.h"

/* A zeroed LineSteering is at rest. */
typedef struct {
    int heading, run_ticks;
    double last_tap;
    bool joined, repeating; /* the last key followed another like it: soon, and at once */
    bool may_run_on;        /* smart steering has yet to look at where this run ends */
} LineSteering;

/* -1 for left, 1 for right, and 0 for any other action. */
int line_heading(Action action);

/* Any key was pressed or repeated; `action` is ACTION_COUNT if it has none. */
void line_steering_key(LineSteering *line, const Game *game, Steering steering, Action action,
                       bool shift, double now);

Input line_steering_tick(LineSteering *line, const ControlContext *context);

#endif
