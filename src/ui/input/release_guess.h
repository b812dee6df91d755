/*
 * Smart steering's guess at when a key was let go, for every game. Until a keyboard starts to
 * repeat, a tap and a hold are the same bytes, so the situation has to tell them apart: nobody
 * means to stop in harm's way. It only ever lengthens a move that was pressed for.
 */
#ifndef UI_INPUT_RELEASE_GUESS_H
#define UI_INPUT_RELEASE_GUESS_H

#include "ui/input/control_context.h"

typedef struct {
    Input move;
    int ticks;
    double gain; /* by how much it lessens the risk */
} RunOn;

/*
 * A move is about to end, but for the keys in `kept`. The shortest way on, by those and any of its
 * other keys, that takes the ship clear. It has no ticks if the ship is clear, or if nothing helps.
 */
RunOn guess_run_on(const ControlContext *context, Input move, Input kept);

/* Whether a move that can no longer be heard from may go on for that long: the way is open. */
bool guess_way_is_open(const ControlContext *context, Input move, int ticks);

#endif
