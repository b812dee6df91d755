/*
 * Smart steering's guess at when a key was let go, for every game. Until a keyboard starts to
 * repeat, a tap and a hold are the same bytes, so the situation has to tell them apart: nobody
 * means to stop in harm's way. It only ever lengthens a move that was pressed for.
 */
#ifndef UI_INPUT_RELEASE_GUESS_H
#define UI_INPUT_RELEASE_GUESS_H

#include "ui/input/control_context.h"

/* A move is about to end. The fewest ticks more that take the ship clear; 0 if it is, or none do.
 */
int guess_run_on(const ControlContext *context, Input move);

/* Whether a move that can no longer be heard from may go on for that long: the way is open. */
bool guess_way_is_open(const ControlContext *context, Input move, int ticks);

#endif
