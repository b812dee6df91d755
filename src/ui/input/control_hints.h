/* How to play, in words that are true for the terminal, the settings and the device in use. */
#ifndef UI_INPUT_CONTROL_HINTS_H
#define UI_INPUT_CONTROL_HINTS_H

#include "ui/input/controls.h"
#include "ui/widgets/legend.h"

/*
 * How to move and fire, and the game's special buttons if they are asked for. `controls` is NULL
 * outside a game, where the keys are meant.
 */
void control_hints_add(Hints *hints, const Controls *controls, const ControlContext *context,
                       bool specials);

/* A sentence on how the keys steer, and one on the mouse, which is empty if the mouse is off. */
const char *control_hints_keys(const ControlContext *context);
const char *control_hints_mouse(const ControlContext *context);

/* Both sentences, in a band across the field, above the barriers. */
void control_hints_draw(const ControlContext *context);

#endif
